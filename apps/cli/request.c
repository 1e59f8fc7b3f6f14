#include "request.h"

#include "paths.h"
#include "show/reply.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void request_set_text(json_t *request, const char *key, const char *text)
{
    json_object_set_new(request, key, or_exit(json_string(text)));
}

void request_set_flag(json_t *request, const char *key, bool flag)
{
    json_object_set_new(request, key, json_boolean(flag));
}

/* Nine digits are few enough to type again. */
void pick_seed(json_t *request)
{
    if (part_of(request, "seed")) return;
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t noise = (uint64_t)now.tv_nsec ^ (uint64_t)now.tv_sec << 30 ^ (uint64_t)getpid() << 42;
    request_set_text(request, "seed", format("%" PRIu64, (noise * UINT64_C(0x9E3779B97F4A7C15) >> 24) % 1000000000));
}

void pick_threads(json_t *request)
{
    enum { MOST_THREADS = 256 };
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (!part_of(request, "threads") && cores > 1)
        request_set_text(request, "threads", format("%ld", cores < MOST_THREADS ? cores : MOST_THREADS));
}

void name_pack_or_file(json_t *request)
{
    const char *word = json_string_value(part_of(request, "file"));
    if (strpbrk(word, "./\\:{\n") || strcmp(word, "-") == 0 || is_file(word)) return;
    request_set_text(request, "pack", word);
    json_object_del(request, "file");
}
