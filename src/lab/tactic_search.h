/* Searches for the tactic that does best against the worst of some enemy tactics. */
#ifndef FRAY_LAB_TACTIC_SEARCH_H
#define FRAY_LAB_TACTIC_SEARCH_H

#include "lab/tactic_ground.h"

enum { MOST_TACTICS = 32 };

/* Each has all of the plan's splits, of which only one side's count. */
typedef struct Tactics {
    const Split *items[MOST_TACTICS];
    int count;
} Tactics;

typedef struct Question {
    int side;
    const Tactics *known; /* its own: at least one. The answer is no worse than any, and is one unless it is better. */
    const Tactics *enemy;
    uint64_t effort; /* in assaults */
} Question;

/* Returns NULL, and reports why, if the search was stopped. The answer is in the ground's arena. */
const Split *tactic_search(Ground *ground, const Question *question);

#endif
