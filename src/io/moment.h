/* Moments in UTC, and dates as they are written. No time zone is known here; calendar.h has those. */
#ifndef FRAY_IO_MOMENT_H
#define FRAY_IO_MOMENT_H

#include "base/arena.h"

#include <stdint.h>

/* Seconds since 1970-01-01T00:00:00Z. Where time is counted in turns, it is a turn. */
typedef int64_t Moment;

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/* The start of the year 2500, which is within the time zones' reach. */
#define LAST_MOMENT INT64_C(16725225600)
#define NEVER INT64_MAX

/* Reads "20:00" or "8:30:15" as seconds since midnight. */
bool time_of_day_parse(const char *text, int *seconds);

/* Reads a date, with or without a time, as in "2027-03-20T19:00:00Z". With neither Z nor an offset, it gives what a
 * local clock shows, counted as if that were UTC. */
bool moment_parse(const char *text, Moment *moment, bool *is_local);

/* Such as "2027-03-20T19:00:00Z". */
const char *moment_text(Arena *arena, Moment moment);

#endif
