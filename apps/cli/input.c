#include "input.h"

#include "paths.h"
#include "targets.h"
#include "term/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Input {
    const char *path;
    int descriptor; /* -1 once all of it has been read */
    char *bytes;
    size_t size, room;
    struct Input *older;
} Input;

static Input *newest;

static Input *find_input(const char *path)
{
    Input *input = newest;
    while (input && strcmp(input->path, path) != 0) input = input->older;
    return input;
}

static Input *open_input(const char *path)
{
    int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (descriptor < 0) return NULL;
    Input *input = lasting(1, sizeof *input);
    *input = (Input){format("%s", path), descriptor, .older = newest};
    newest = input;
    return input;
}

static bool read_past(Input *input, size_t most)
{
    enum { STEP = 64 * 1024 };
    while (input->descriptor >= 0 && input->size <= most) {
        if (input->size == input->room) {
            input->room += input->room / 4 + STEP;
            input->bytes = or_exit(realloc(input->bytes, input->room));
        }
        ssize_t got = read(input->descriptor, input->bytes + input->size, input->room - input->size);
        if (got < 0) return false;
        input->size += (size_t)got;
        if (got > 0) continue;
        close(input->descriptor);
        input->descriptor = -1;
    }
    return true;
}

const char *input_resolve(void *user, const char *path, size_t most, const char **bytes, size_t *size)
{
    (void)user;
    const char *objection = targets_objection(path);
    if (objection) return objection;
    Input *input = find_input(path);
    if (!input) input = open_input(path);
    if (!input || !read_past(input, most)) return strerror(errno);
    *bytes = input->bytes;
    *size = input->size;
    return NULL;
}

bool input_was_read(const char *path)
{
    const Input *input = newest;
    while (input && !is_same_file(path, input->path)) input = input->older;
    return input != NULL;
}

const char *input_line(const char *path, int line)
{
    const Input *input = find_input(path);
    if (!input || line < 1 || memchr(input->bytes, '\0', input->size)) return NULL;
    const char *start = input->bytes, *end = start + input->size;
    if (input->size >= 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0) start += 3;
    for (; line > 1; line--) {
        start = memchr(start, '\n', (size_t)(end - start));
        if (!start++) return NULL;
    }
    /* Past this, a line is a whole file with no breaks, and no help to look at. */
    enum { LONGEST_LINE = 4096 };
    int length = 0;
    while (length < LONGEST_LINE && start + length < end && start[length] != '\n' && start[length] != '\r') length++;
    return length < LONGEST_LINE ? format("%.*s", length, start) : NULL;
}
