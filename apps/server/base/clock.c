#include "base/clock.h"

#include "base/json.h"

#include <time.h>

static const char PATTERN[] = "%Y-%m-%dT%H:%M:%SZ";

int64_t clock_now(const Clock *clock)
{
    return clock->by_hand ? clock->time : time(NULL);
}

double stopwatch(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

const char *time_text(int64_t time)
{
    time_t seconds = time;
    struct tm parts = {0};
    char text[32];
    return time && gmtime_r(&seconds, &parts) && strftime(text, sizeof text, PATTERN, &parts) ? printed("%s", text)
                                                                                              : NULL;
}

int64_t time_read(const char *text)
{
    struct tm parts = {0};
    const char *rest = text ? strptime(text, PATTERN, &parts) : NULL;
    return rest && !*rest ? timegm(&parts) : 0;
}
