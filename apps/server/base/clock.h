/* The time by which turns, wars, moves and sessions fall due, in seconds since 1970. A test can set it by hand. */
#ifndef FRAY_SERVER_CLOCK_H
#define FRAY_SERVER_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

typedef struct Clock {
    bool by_hand;
    int64_t time; /* if it is set by hand */
} Clock;

int64_t clock_now(const Clock *clock);

/* Seconds that only ever rise, for measuring how long something takes. */
double stopwatch(void);

/* Such as "2027-03-20T19:00:00Z". A time of 0 means never, and is NULL. */
const char *time_text(int64_t time);
/* 0 if it is not in that form. */
int64_t time_read(const char *text);

#endif
