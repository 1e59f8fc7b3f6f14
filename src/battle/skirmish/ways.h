/* The cheapest ways for a unit over the terrain and round the other units.
 *
 * A search goes outwards from the unit, and first towards its goal if it has one (the A* method). It touches only the
 * spaces that it needs, so a short walk is as quick on the largest board as on the smallest. */
#ifndef FRAY_BATTLE_SKIRMISH_WAYS_H
#define FRAY_BATTLE_SKIRMISH_WAYS_H

#include "battle/skirmish/skirmish.h"

typedef struct Visit {
    int64_t cost;    /* of getting here */
    uint64_t search; /* the rest holds only if this is the latest */
    Space from;      /* NOWHERE where the unit stands */
    bool settled;
} Visit;

/* What the latest search found. */
typedef struct Ways {
    Visit *visits;  /* by space */
    Space *reached; /* in the order in which they were settled, the unit's own space first */
    int reached_count;
    uint64_t search;
    Heap frontier;
} Ways;

/* The arena says if there was no memory. */
Ways *ways_create(Arena *arena, Grid grid);

/* Reaches the spaces that a unit can walk to in this turn, the cheapest first, up to `most` of them. */
void ways_spread(Skirmish *skirmish, int unit, int most);
/* Whether it can walk to a space in this turn. */
bool ways_lead_to(Skirmish *skirmish, int unit, Space to);
/* The end of its cheapest way to another unit, however many turns that takes. With no way, it is the nearest space to
 * that unit that it can get to. */
Space ways_towards(Skirmish *skirmish, int unit, int other);
/* Leaves in `reached` only the way to one of its spaces, from the unit's own. Returns the number of steps. */
int ways_trace(Ways *ways, Space to);

#endif
