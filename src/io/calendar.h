/* A weekly calendar in a time zone, turned into moments in UTC.
 *
 * A time that a clock change skips moves to the first moment after the gap. One that it repeats happens at the first.
 */
#ifndef FRAY_IO_CALENDAR_H
#define FRAY_IO_CALENDAR_H

#include "io/zone.h"

enum { MONDAY, WEDNESDAY = 2, SATURDAY = 5, WEEK_DAYS = 7 };

/* From Monday, and ended by NULL. */
extern const char *const DAY_NAMES[];

typedef struct Calendar {
    unsigned days; /* a bit for each day of the week, and at least one */
    int at;        /* seconds since local midnight */
    const char *zone;
} Calendar;

/* Reads the days, the time of day and the zone. Each may be NULL, and the calendar then keeps what it has. */
void calendar_read(Context *context, const Value *days, const Value *at, const Value *zone, Calendar *calendar);

/* The first appointment at or after a moment. */
Moment calendar_next(const Calendar *calendar, Moment from);

/* The local date, in days since 1970. */
int64_t calendar_day(const Calendar *calendar, Moment moment);

/* Reads a date and time, which is the calendar's local time if it has no offset; or else seconds since 1970. */
Moment calendar_read_moment(Context *context, const Calendar *calendar, const Value *value);

#endif
