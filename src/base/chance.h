/* Where rule code gets its luck. Every chance goes through `choose`, so the rules never see a die. */
#ifndef FRAY_BASE_CHANCE_H
#define FRAY_BASE_CHANCE_H

#include "base/dice.h"

#include <stdbool.h>

typedef struct Chance {
    Dice dice;
} Chance;

/* The branches of one choice: `count` equally likely ones or, where `first` is above 0, two of which the first has
 * that probability. */
typedef struct Branches {
    uint64_t count;
    double first;
} Branches;

static inline Chance chance_start(uint64_t seed, uint64_t trial)
{
    return (Chance){.dice = dice_start(seed, trial, DICE_RULES)};
}

static inline uint64_t choose(Chance *chance, Branches branches)
{
    if (branches.first > 0) return dice_fraction(&chance->dice) >= branches.first;
    return dice_below(&chance->dice, branches.count);
}

/* Evenly from 0 to count - 1. */
static inline int64_t choose_evenly(Chance *chance, int64_t count)
{
    return count > 1 ? (int64_t)choose(chance, (Branches){.count = (uint64_t)count}) : 0;
}

/* True with a probability from 0 to 1. What is certain draws nothing. */
static inline bool happens(Chance *chance, double probability)
{
    if (probability <= 0 || probability >= 1) return probability >= 1;
    return choose(chance, (Branches){.count = 2, .first = probability}) == 0;
}

#endif
