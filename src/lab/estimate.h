/* A sampled number with its 95% interval. */
#ifndef FRAY_LAB_ESTIMATE_H
#define FRAY_LAB_ESTIMATE_H

#include "base/number.h"
#include "base/value.h"

/* The standard deviations on each side of a normal mean that hold 95%. */
#define Z_95 1.959963984540054

typedef struct Estimate {
    double value, low, high;
} Estimate;

static inline Estimate estimate_around(double value, double margin)
{
    return (Estimate){value, tidy(value - margin), tidy(value + margin)};
}

static inline bool excludes_zero(Estimate estimate)
{
    return estimate.low > 0 || estimate.high < 0;
}

/* The margin of a sum or a difference of two independent estimates. */
static inline double joint_margin(double first, double second)
{
    return sqrt(first * first + second * second);
}

static inline void put_estimate(Value *map, const char *key, Estimate estimate)
{
    put_number(map, key, estimate.value);
    put_number(map, "low", estimate.low);
    put_number(map, "high", estimate.high);
}

#endif
