/* One type against another at equal cost, from both sides.
 *
 * A battle scores the share of its cost that the enemy lost, less the share that the type lost. A budget that buys 16.4
 * figures fields 17 in 40% of the battles and 16 in the rest, so that a score moves smoothly with a cost. The dice
 * follow from the seed and the two names, so a score owes nothing to the other types, the threads or the shards. */
#ifndef FRAY_LAB_DUEL_H
#define FRAY_LAB_DUEL_H

#include "lab/tournament.h"

/* Both numbers have six decimals, so they come back from JSON as they were. */
typedef struct Score {
    double mean, margin;
    uint64_t trials;
} Score;

/* The score of the first against the second. It takes memory that does not grow with the trials. */
Score duel_fight(Context *context, const Tournament *tournament, const Entrant *first, const Entrant *second);

double to_six_decimals(double number);

#endif
