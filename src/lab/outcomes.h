/* The distinct ways in which battles have ended, with a weight for each. Two are the same if they read the same. */
#ifndef FRAY_LAB_OUTCOMES_H
#define FRAY_LAB_OUTCOMES_H

#include "base/number.h"
#include "lab/odds.h"
#include "lab/states.h"

/* A zeroed Outcomes is an empty one. */
typedef struct Outcomes {
    Arena arena;
    Names texts; /* each as JSON */
    uint64_t *weights;
    size_t bytes;
    States seen; /* writing an outcome out is slow, so each small state is written only once */
    State *captured;
} Outcomes;

/* A weight as a chance. Only the whole is 1, even in a reply's 15 digits. */
static inline double share_of(uint64_t part, uint64_t whole)
{
    return part == whole ? 1 : smaller((double)part / (double)whole, 1 - 1e-15);
}

/* Counts a battle that is over. */
void outcomes_add(Outcomes *outcomes, const Battle *battle, uint64_t weight);
/* Adds `part` to `whole`, and leaves it empty. */
void outcomes_move(Outcomes *whole, Outcomes *part);
void outcomes_clear(Outcomes *outcomes);

/* Returns whether all that were added are there, and reports why if they are not. */
bool outcomes_check(Context *context, const Outcomes *outcomes);
/* A list of them in the context's arena, the likeliest first. `whole` is the weight of them all. */
const Value *outcomes_list(Context *context, const Outcomes *outcomes, uint64_t whole);

#endif
