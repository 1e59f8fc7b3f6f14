/* A weekly calendar in a time zone, turned into moments in UTC.
 *
 * A time that a clock change skips moves to the first moment after the gap. One that it repeats happens at the first.
 */
#ifndef FRAY_IO_CALENDAR_H
#define FRAY_IO_CALENDAR_H

#include "io/zone.h"

enum { MONDAY, WEDNESDAY = 2, SATURDAY = 5, WEEK_DAYS = 7, EVERY_DAY = (1 << WEEK_DAYS) - 1 };

typedef struct Calendar {
    unsigned days; /* a bit for each day of the week, and at least one */
    int at;        /* seconds since local midnight */
    const char *zone;
} Calendar;

/* Reads the days, the time of day and the zone. Each may be NULL, and the calendar then keeps what it has. */
void calendar_read(Context *context, const Value *days, const Value *at, const Value *zone, Calendar *calendar);

/* The first appointment at or after a moment. */
Moment calendar_next(const Calendar *calendar, Moment from);

/* What local clocks show at a moment: "Sat 2027-03-20 20:00". */
const char *calendar_local_text(Arena *arena, const Calendar *calendar, Moment moment);

/* Reads a date and time, which is the calendar's local time if it has no offset; or else seconds since 1970. */
Moment calendar_read_moment(Context *context, const Calendar *calendar, const Value *value);

#endif
