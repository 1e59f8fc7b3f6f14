#include "output.h"

#include "errors.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Fifteen digits print 0.52 as "0.52", but a few numbers need seventeen. */
static bool fits_short_digits(json_t *json)
{
    if (json_is_real(json)) return strtod(format("%.15g", json_real_value(json)), NULL) == json_real_value(json);
    FOR_EACH_JSON (item, json)
        if (!fits_short_digits(item)) return false;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
        if (!fits_short_digits(json_object_iter_value(at))) return false;
    return true;
}

const char *json_text(const json_t *json, size_t flags)
{
    size_t digits = fits_short_digits((json_t *)json) ? 15 : 17;
    char *dumped = or_exit(json_dumps(json, flags | JSON_REAL_PRECISION(digits)));
    const char *text = format("%s", dumped);
    free(dumped);
    return text;
}

static bool write_and_close(FILE *file, const char *text, bool to_disk)
{
    if (!file) return false;
    bool written = fprintf(file, "%s\n", text) >= 0 && fflush(file) == 0 && (!to_disk || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

static bool replace_file(const char *path, const char *text, const struct stat *old)
{
    const char *draft = format("%s.%ld.part", path, (long)getpid());
    FILE *file = fopen(draft, "wx");
    if (!file) return false;
    if (old) fchmod(fileno(file), old->st_mode);
    if (write_and_close(file, text, true) && rename(draft, path) == 0) return true;
    int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

bool output_save(const char *path, const char *text)
{
    struct stat old;
    bool exists = stat(path, &old) == 0, saved = false;
    /* A device or a pipe is written to, not replaced; and a link goes on pointing at its file. */
    char *target = realpath(path, NULL);
    if (exists && !S_ISREG(old.st_mode))
        saved = write_and_close(fopen(path, "w"), text, false);
    else
        saved = replace_file(target ? target : path, text, exists ? &old : NULL);
    const char *cause = strerror(errno);
    if (!saved) complain("cannot write \"%s\": %s", harmless(path), cause);
    free(target);
    return saved;
}

bool output_finish(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) return true;
    /* A reader that has seen enough, such as head, needs no message. */
    if (errno != EPIPE) warn("fray: cannot write the output: %s", strerror(errno));
    return false;
}
