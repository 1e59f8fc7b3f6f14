#include "io/calendar.h"

#include "io/field.h"
#include "io/fold.h"

#include <string.h>

static const char *const DAY_NAMES[] = {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};

/* 1970 began on a Thursday. */
enum { FIRST_WEEKDAY = 3 };

/* A day is named by its first three letters, or by more of them. */
static unsigned read_day(Context *context, const Value *value)
{
    const char *name = read_name(context, value);
    if (!name) return 0;
    const char *key = fold_name(context->arena, name);
    for (int day = 0; day < WEEK_DAYS; day++)
        if (strlen(key) >= 3 && strncmp(key, DAY_NAMES[day], strlen(key)) == 0) return 1U << day;
    report(context, value, "unknown day %s; list days in brackets, as in [mon, wed, sat]", quoted(context, name));
    return 0;
}

void calendar_read(Context *context, const Value *days, const Value *at, const Value *zone, Calendar *calendar)
{
    const Value *list = read_list(context, days);
    unsigned listed = 0;
    FOR_EACH_VALUE (day, list) listed |= read_day(context, day);
    if (list && !list->count) report(context, days, "list at least one day, as in [mon, wed, sat]");
    if (listed) calendar->days = listed;

    const char *time = read_text(context, at);
    int seconds = calendar->at;
    if (time && !time_of_day_parse(time, &seconds))
        report(context, at, "expected a time of day from \"00:00\" to \"23:59\", but this is %s",
               quoted(context, time));
    else
        calendar->at = seconds;
    if (zone) calendar->zone = zone_read(context, zone);
}

/* The first moment at which the zone's clocks show `local` or later. They change at most once within a day of it. */
static Moment first_moment_showing(const char *zone, Moment local)
{
    int before = zone_offset(zone, local - DAY), after = zone_offset(zone, local + DAY);
    if (before == after || zone_offset(zone, local - before) == before) return local - before;
    if (zone_offset(zone, local - after) == after) return local - after;

    Moment early = local - after, late = local - before;
    while (late - early > 1) {
        Moment middle = early + (late - early) / 2;
        if (zone_offset(zone, middle) == before)
            early = middle;
        else
            late = middle;
    }
    return late;
}

/* The local date, in days since 1970. */
static int64_t calendar_day(const Calendar *calendar, Moment moment)
{
    return (moment + zone_offset(calendar->zone, moment)) / DAY;
}

Moment calendar_next(const Calendar *calendar, Moment from)
{
    /* A gap can push yesterday's appointment past midnight. */
    for (int64_t day = calendar_day(calendar, from) - 1;; day++) {
        if (!(calendar->days >> (day + FIRST_WEEKDAY) % WEEK_DAYS & 1)) continue;
        Moment start = first_moment_showing(calendar->zone, day * DAY + calendar->at);
        if (start >= from) return start;
    }
}

const char *calendar_local_text(Arena *arena, const Calendar *calendar, Moment moment)
{
    enum { TO_CAPITAL = 'A' - 'a' };
    Moment local = moment + zone_offset(calendar->zone, moment);
    const char *day = DAY_NAMES[(local / DAY + FIRST_WEEKDAY) % WEEK_DAYS];
    int minutes = (int)(local % DAY / MINUTE);
    return arena_format(arena, "%c%.2s %.10s %02d:%02d", day[0] + TO_CAPITAL, day + 1, moment_text(arena, local),
                        minutes / 60, minutes % 60);
}

Moment calendar_read_moment(Context *context, const Calendar *calendar, const Value *value)
{
    Moment moment = 0;
    bool is_local = false;
    if (value->kind == VALUE_WHOLE) {
        moment = value->whole;
    } else if (value->kind != VALUE_TEXT || !moment_parse(value->text, &moment, &is_local)) {
        report(context, value, "expected a date and time, as in 2027-03-20T19:00:00Z, but this is %s",
               describe_value(context, value));
        return 0;
    }
    if (is_local && moment >= 0 && moment <= LAST_MOMENT) moment = first_moment_showing(calendar->zone, moment);
    if (moment >= 0 && moment <= LAST_MOMENT) return moment;
    report(context, value, "a moment must be from 1970 to 2499, and as a number it counts seconds");
    return 0;
}
