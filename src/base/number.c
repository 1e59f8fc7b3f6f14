#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 100, LARGEST_EXPONENT = 9999 };

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool parse_exponent(const char *at, const char *end, int *exponent)
{
    bool negative = at < end && *at == '-';
    if (at < end && (*at == '-' || *at == '+')) at++;
    if (at == end) return false;
    int size = 0;
    for (; at < end; at++) {
        if (!is_digit(*at) || size > LARGEST_EXPONENT) return false;
        size = size * 10 + (*at - '0');
    }
    *exponent = negative ? -size : size;
    return true;
}

/* strtod rounds correctly but takes its decimal point from the host's locale, so it is given "125e-2" for "1.25". */
bool number_parse(const char *text, size_t length, double *number)
{
    if (length > LONGEST_NUMBER) return false;
    char plain[LONGEST_NUMBER + 16];
    const char *at = text, *end = text + length;
    size_t used = 0;
    int digits = 0, decimals = 0, exponent = 0;
    bool past_point = false;

    if (at < end && (*at == '-' || *at == '+')) plain[used++] = *at++;
    for (; at < end && *at != 'e' && *at != 'E'; at++) {
        if (is_digit(*at)) {
            plain[used++] = *at;
            digits++;
            decimals += past_point;
        } else if (*at == '.' && !past_point) {
            past_point = true;
        } else if (*at != '_' || !digits || at + 1 == end || !is_digit(at[1])) {
            return false;
        }
    }
    if (!digits || (at < end && !parse_exponent(at + 1, end, &exponent))) return false;
    if (snprintf(plain + used, sizeof plain - used, "e%d", exponent - decimals) < 0) return false;
    *number = strtod(plain, NULL);
    return isfinite(*number);
}

bool number_parse_unsigned(const char *text, uint64_t *number)
{
    *number = 0;
    for (const char *at = text; *at; at++) {
        if (!is_digit(*at) || __builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, (uint64_t)(*at - '0'), number))
            return false;
    }
    return *text != '\0';
}

static const char *grouped(Arena *arena, uint64_t whole)
{
    if (whole < 1000) return arena_format(arena, "%d", (int)whole);
    return arena_format(arena, "%s,%03d", grouped(arena, whole / 1000), (int)(whole % 1000));
}

const char *number_text(Arena *arena, double number)
{
    const char *sign = number < 0 ? "-" : "";
    double size = fabs(number);
    if (!(size < 1e19)) return arena_format(arena, "%.0e", number);
    if (size >= 1e12) return arena_format(arena, "%s%s", sign, grouped(arena, (uint64_t)size));

    uint64_t millionths = (uint64_t)(size * 1e6 + 0.5);
    int fraction = (int)(millionths % 1000000), places = 6;
    const char *whole = grouped(arena, millionths / 1000000);
    if (!fraction) return arena_format(arena, "%s%s", sign, whole);
    for (; fraction % 10 == 0; fraction /= 10) places--;
    return arena_format(arena, "%s%s.%0*d", sign, whole, places, fraction);
}
