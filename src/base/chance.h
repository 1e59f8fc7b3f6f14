/* Where rule code gets its luck. Every chance goes through `choose`, which either rolls it or, for exact odds, follows
 * a path through all the branches. The rules cannot tell which. */
#ifndef FRAY_BASE_CHANCE_H
#define FRAY_BASE_CHANCE_H

#include "base/dice.h"

#include <stdbool.h>

/* The branches of one choice. They are equally likely, unless `weights` or `first` says otherwise. */
typedef struct Branches {
    uint64_t count;
    double first;       /* above 0, there are two branches and the first has this probability */
    const int *weights; /* each at least 0 */
    uint64_t weight;    /* their sum */
} Branches;

typedef struct Chance {
    Dice dice;
    struct Path *path; /* NULL to roll */
} Chance;

/* See path.h. */
uint64_t path_choose(struct Path *path, Branches branches);

static inline Chance chance_start(uint64_t seed, uint64_t trial)
{
    return (Chance){.dice = dice_start(seed, trial, DICE_RULES)};
}

static inline uint64_t choose(Chance *chance, Branches branches)
{
    /* Passing `branches` on whole would make the compiler build it in memory for every roll too. */
    if (__builtin_expect(chance->path != NULL, 0))
        return path_choose(chance->path, (Branches){branches.count, branches.first, branches.weights, branches.weight});
    if (branches.first > 0) return dice_fraction(&chance->dice) >= branches.first;
    if (!branches.weights && branches.count <= UINT32_MAX)
        return dice_scale(&chance->dice, dice_word(&chance->dice), (uint32_t)branches.count);
    if (!branches.weights) return dice_below(&chance->dice, branches.count);
    uint64_t roll = dice_below(&chance->dice, branches.weight), branch = 0, reached = 0;
    for (uint64_t i = 0; i + 1 < branches.count; i++) branch += roll >= (reached += (uint64_t)branches.weights[i]);
    return branch;
}

/* Evenly from 0 to count - 1. */
static inline int64_t choose_evenly(Chance *chance, int64_t count)
{
    return count > 1 ? (int64_t)choose(chance, (Branches){.count = (uint64_t)count}) : 0;
}

/* From 0 to count - 1, in proportion to weights of which at least one is above 0. */
static inline int choose_weighted(Chance *chance, const int *weights, int count)
{
    Branches branches = {.count = (uint64_t)count, .weights = weights};
    for (int i = 0; i < count; i++) branches.weight += (uint64_t)weights[i];
    return count > 1 ? (int)choose(chance, branches) : 0;
}

/* True with a probability from 0 to 1. What is certain draws nothing. */
static inline bool happens(Chance *chance, double probability)
{
    if (probability <= 0 || probability >= 1) return probability >= 1;
    return choose(chance, (Branches){.count = 2, .first = probability}) == 0;
}

#endif
