/* A small mean is drawn by walking up the distribution. A larger one is drawn by Hoermann's transformed rejection
 * (BTRS), whose hat covers the true probabilities: a candidate is kept or refused by those, so nothing is
 * approximated beyond the rounding of doubles. */
#include "base/binomial.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

/* The hat is only valid from this mean on. */
#define LEAST_MEAN_FOR_REJECTION 10.0
/* This near the mode, multiplying out the ratio of two probabilities is quicker than taking logarithms. */
#define NEAR_THE_MODE 16.0

/* libm's logarithm differs between platforms. With x = m * 2^e and m near 1, log m = 2 atanh((m - 1) / (m + 1)). */
static double logarithm(double x)
{
    const uint64_t root_half = UINT64_C(0x3FE6A09E667F3BCD), fraction = (UINT64_C(1) << 52) - 1;
    uint64_t bits = 0;
    memcpy(&bits, &x, sizeof bits);
    bits += (UINT64_C(1023) << 52) - root_half;
    int exponent = (int)(bits >> 52) - 1023;
    bits = (bits & fraction) + root_half;
    memcpy(&x, &bits, sizeof x);

    double s = (x - 1) / (x + 1), s2 = s * s, s4 = s2 * s2;
    double even = 1 + s4 * (1.0 / 5 + s4 * (1.0 / 9 + s4 * (1.0 / 13 + s4 * (1.0 / 17))));
    double odd = 1.0 / 3 + s4 * (1.0 / 7 + s4 * (1.0 / 11 + s4 * (1.0 / 15 + s4 * (1.0 / 19))));
    return exponent * 0.6931471805599453 + 2 * s * (even + s2 * odd);
}

/* log k! less Stirling's formula for it, (k + 1/2) log(k + 1) - (k + 1) + log(2 pi) / 2. */
static double stirling_error(double k)
{
    enum { SERIES_FROM = 16 };
    double below = 0;
    for (int whole = k < SERIES_FROM ? (int)k : SERIES_FROM; whole < SERIES_FROM; whole++) {
        below += (whole + 1.5) * logarithm((whole + 2.0) / (whole + 1.0)) - 1;
        k = whole + 1;
    }
    double r = 1 / (k + 1), r2 = r * r;
    return below + r * (1.0 / 12 - r2 * (1.0 / 360 - r2 * (1.0 / 1260 - r2 * (1.0 / 1680))));
}

/* Whether height <= P(k) / P(mode), for n tries with odds of p / (1 - p). */
static bool is_under_the_curve(double height, double k, double mode, double n, double odds)
{
    if (fabs(k - mode) <= NEAR_THE_MODE) {
        double lower = k < mode ? k : mode, up = 1, down = 1;
        for (int step = (int)fabs(k - mode); step > 0; step--) {
            up *= (n + 1 - (lower + step)) * odds;
            down *= lower + step;
        }
        return k > mode ? height * down <= up : height * up <= down;
    }
    double ratio = (mode + 0.5) * logarithm((mode + 1) / (odds * (n - mode + 1))) +
                   (n + 1) * logarithm((n - mode + 1) / (n - k + 1)) +
                   (k + 0.5) * logarithm(odds * (n - k + 1) / (k + 1)) + stirling_error(mode) +
                   stirling_error(n - mode) - stirling_error(k) - stirling_error(n - k);
    return logarithm(height) <= ratio;
}

static int64_t draw_by_rejection(Dice *dice, double n, double p)
{
    double spread = sqrt(n * p * (1 - p));
    double b = 1.15 + 2.53 * spread, a = -0.0873 + 0.0248 * b + 0.01 * p;
    for (;;) {
        double u = dice_fraction(dice) - 0.5, v = 1 - dice_fraction(dice), edge = 0.5 - fabs(u);
        if (edge == 0) continue;
        double k = floor((2 * a / edge + b) * u + n * p + 0.5);
        if (k < 0 || k > n) continue;
        if (edge >= 0.07 && v * b <= 0.92 * b - 4.2) return (int64_t)k;
        double height = v * (2.83 + 5.1 / b) * spread / (a / (edge * edge) + b);
        if (is_under_the_curve(height, k, floor((n + 1) * p), n, p / (1 - p))) return (int64_t)k;
    }
}

/* (1 - p)^n, by squaring its complement, which keeps its digits when p is tiny. */
static double chance_of_none(int64_t n, double p)
{
    double some = 0;
    for (; n; n >>= 1) {
        if (n & 1) some += p - some * p;
        p *= 2 - p;
    }
    return 1 - some;
}

static int64_t draw_by_walking(Dice *dice, int64_t n, double p)
{
    double none = chance_of_none(n, p), odds = p / (1 - p);
    for (;;) {
        double left = dice_fraction(dice), mass = none;
        for (int64_t k = 0; k <= n && mass > 0; k++) {
            if (left < mass) return k;
            left -= mass;
            mass *= odds * (double)(n - k) / (double)(k + 1);
        }
    }
}

int64_t draw_binomial(Dice *dice, int64_t tries, uint64_t part, uint64_t whole)
{
    if (tries == 0 || part == 0) return 0;
    if (part > whole - part) return tries - draw_binomial(dice, tries, whole - part, whole);
    double p = (double)part / (double)whole;
    if ((double)tries * p < LEAST_MEAN_FOR_REJECTION) return draw_by_walking(dice, tries, p);
    return draw_by_rejection(dice, (double)tries, p);
}

/* At least as many tries are still to come as successes are missing, so that many are drawn at once. */
int64_t draw_failures(Dice *dice, int64_t successes, uint64_t part, uint64_t whole)
{
    int64_t failures = 0;
    for (int64_t missing = successes; missing;) {
        missing = draw_binomial(dice, missing, whole - part, whole);
        failures += missing;
    }
    return failures;
}
