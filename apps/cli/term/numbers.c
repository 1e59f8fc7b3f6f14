#include "numbers.h"

#include "text.h"

#include <math.h>
#include <string.h>

const char *fixed(double number, int decimals)
{
    const char *plain = format("%.*f", decimals, fabs(number));
    size_t digits = strcspn(plain, ".");
    char *text = lasting(2 * strlen(plain) + 2, 1), *end = text;
    if (number < 0) *end++ = '-';
    for (size_t i = 0; plain[i]; i++) {
        if (i > 0 && i < digits && (digits - i) % 3 == 0) *end++ = ',';
        *end++ = plain[i];
    }
    return text;
}

const char *amount(double number)
{
    if (number != 0 && fabs(number) < 0.01) return format("%.2g", number);
    const char *text = fixed(number, 2);
    size_t length = strlen(text);
    while (text[length - 1] == '0') length--;
    return format("%.*s", (int)(length - (text[length - 1] == '.')), text);
}

const char *signed_amount(double number)
{
    return format("%s%s", number < 0 ? "" : "+", amount(number));
}

const char *counted(double number, const char *noun)
{
    return format("%s %s%s", amount(number), noun, number == 1 ? "" : "s");
}

const char *percent(double chance)
{
    enum { MOST_DECIMALS = 6 };
    if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
    double from_an_end = 100 * fmin(chance, 1 - chance), last_place = 0.1;
    for (int decimals = 1; decimals <= MOST_DECIMALS; decimals++) {
        if (from_an_end >= last_place) return format("%.*f%%", decimals, 100 * chance);
        last_place /= 10;
    }
    return chance < 0.5 ? "<0.000001%" : ">99.999999%";
}
