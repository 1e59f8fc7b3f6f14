#include "io/moment.h"

#include <inttypes.h>
#include <string.h>

enum { FIRST_YEAR = 1970, MONTHS = 12 };

static bool is_leap(int year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int days_in_month(int year, int month)
{
    static const int DAYS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return DAYS[month - 1] + (month == 2 && is_leap(year));
}

static int leap_years_before(int year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

static int64_t first_day_of(int year)
{
    return 365 * (int64_t)(year - FIRST_YEAR) + leap_years_before(year) - leap_years_before(FIRST_YEAR);
}

/* Each of these moves past what it reads. */

static bool take_one_of(const char **text, const char *characters)
{
    bool found = **text && strchr(characters, **text);
    *text += found;
    return found;
}

static bool take_digits(const char **text, size_t fewest, size_t most, int *number)
{
    size_t length = strspn(*text, "0123456789");
    if (length < fewest || length > most) return false;
    for (*number = 0; length; length--) *number = 10 * *number + *(*text)++ - '0';
    return true;
}

static bool take_time(const char **text, int *seconds)
{
    int hour = 0, minute = 0, second = 0;
    if (!take_digits(text, 1, 2, &hour) || !take_one_of(text, ":") || !take_digits(text, 2, 2, &minute)) return false;
    if (take_one_of(text, ":") && !take_digits(text, 2, 2, &second)) return false;
    *seconds = hour * HOUR + minute * MINUTE + second;
    return hour < 24 && minute < 60 && second < 60;
}

static bool take_date(const char **text, int64_t *days)
{
    int year = 0, month = 0, day = 0;
    if (!take_digits(text, 4, 4, &year) || !take_one_of(text, "-") || !take_digits(text, 2, 2, &month) ||
        !take_one_of(text, "-") || !take_digits(text, 2, 2, &day))
        return false;
    if (month < 1 || month > MONTHS || day < 1 || day > days_in_month(year, month)) return false;
    *days = first_day_of(year) + day - 1;
    while (--month) *days += days_in_month(year, month);
    return true;
}

bool time_of_day_parse(const char *text, int *seconds)
{
    text += strspn(text, " ");
    return take_time(&text, seconds) && !text[strspn(text, " ")];
}

bool moment_parse(const char *text, Moment *moment, bool *is_local)
{
    int64_t days = 0;
    int seconds = 0, offset = 0;
    if (!take_date(&text, &days) || (take_one_of(&text, "Tt ") && !take_time(&text, &seconds))) return false;
    if (take_one_of(&text, ".")) text += strspn(text, "0123456789");

    *is_local = !*text;
    bool is_behind = *text == '-';
    if (take_one_of(&text, "+-")) {
        if (!take_time(&text, &offset)) return false;
    } else {
        take_one_of(&text, "Zz");
    }
    *moment = days * DAY + seconds + (is_behind ? offset : -offset);
    return !*text;
}

const char *moment_text(Arena *arena, Moment moment)
{
    int64_t days = moment / DAY, seconds = moment % DAY;
    int year = FIRST_YEAR + (int)(days / 366), month = 1;
    while (first_day_of(year + 1) <= days) year++;
    for (days -= first_day_of(year); days >= days_in_month(year, month); month++) days -= days_in_month(year, month);
    return arena_format(arena, "%04d-%02d-%02" PRId64 "T%02" PRId64 ":%02" PRId64 ":%02" PRId64 "Z", year, month,
                        days + 1, seconds / HOUR, seconds / MINUTE % 60, seconds % 60);
}
