#include "base/log.h"

#include "base/clock.h"

#include <stdlib.h>
#include <time.h>

/* In ASCII, so that no name can move a terminal's cursor or begin a line of its own. */
static void write_line(const char *level, const char *message, json_t *details)
{
    json_t *line = make("{s:s?, s:s, s:s}", "time", time_text(time(NULL)), "level", level, "message", message);
    char *text = must(json_dumps(merged(line, details), JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(4)));
    fprintf(stderr, "%s\n", text);
    free(text);
}

void log_info(const char *message, json_t *details)
{
    write_line("info", message, details);
}

void log_error(const char *message, json_t *details)
{
    write_line("error", message, details);
}
