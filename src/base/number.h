/* Rounding as exact fractions would, and numbers as text in any locale.
 *
 * Rules are worked in doubles, where 0.1 * 30 is a hair over 3. So a value within 10^-9 of a whole number or of a
 * half counts as that number. */
#ifndef FRAY_BASE_NUMBER_H
#define FRAY_BASE_NUMBER_H

#include "base/arena.h"

#include <math.h>
#include <stdint.h>

#define TOLERANCE 1e-9
/* Doubles hold every whole number up to this one. */
#define LARGEST_EXACT 9007199254740992.0

/* Past a million, the last few bits of a double are worth more than the tolerance. */
static inline double slack(double number)
{
    return number > 1e6 ? number * 1e-15 : TOLERANCE;
}

static inline double round_down(double number)
{
    return floor(number + slack(number));
}

static inline double round_up(double number)
{
    return ceil(number - slack(number));
}

static inline double round_half_up(double number)
{
    return round_down(number + 0.5);
}

static inline bool at_least(double number, double bound)
{
    return number + slack(number) >= bound;
}

static inline bool is_whole(double number)
{
    return fabs(number) <= LARGEST_EXACT && number == floor(number);
}

static inline double smaller(double a, double b)
{
    return a < b ? a : b;
}

static inline double larger(double a, double b)
{
    return a > b ? a : b;
}

/* Drops the noise below the tolerance, so that 114.99999999999999 is reported as 115. */
static inline double tidy(double number)
{
    return fabs(number) < 1e6 ? floor(number * 1e9 + 0.5) / 1e9 : number;
}

/* Reads all of `text` as a decimal number, such as "-12", "+.5", "1_000" or "2e6". */
bool number_parse(const char *text, size_t length, double *number);
/* Reads all of `text` as digits. It fails past 2^64 - 1. */
bool number_parse_unsigned(const char *text, uint64_t *number);

/* For messages: "50,000,000" or "0.25". */
const char *number_text(Arena *arena, double number);

#endif
