/* Running totals over battles. They are whole numbers, so they come out the same in any order. */
#ifndef FRAY_LAB_TALLY_H
#define FRAY_LAB_TALLY_H

#include "base/wide.h"
#include "lab/outcomes.h"

typedef struct Moments {
    Wide sum, squares;
    int64_t least, most;
} Moments;

/* A side's survivors are counted in this many equal bins, which are later joined into bars. */
enum { BINS = 4096 };

typedef struct SideTally {
    uint64_t wins;
    Moments figures;
    int bin_shift; /* a bin is 2 to this power figures wide */
    uint64_t *bins;
} SideTally;

typedef struct Tally {
    const Scenario *scenario;
    uint64_t weight; /* of all its battles: 1 for each trial */
    uint64_t work;
    Moments rounds;
    SideTally sides[MOST_SIDES];
    Moments *units;
    bool lists_outcomes;
    Outcomes outcomes; /* whoever made the tally clears them */
} Tally;

/* An empty one, or NULL. */
Tally *tally_create(Arena *arena, const Scenario *scenario, bool lists_outcomes);
/* Counts a battle that is over. */
void tally_add(Tally *tally, const Battle *battle, uint64_t weight);
/* Adds `part` to `whole`, and leaves it empty. */
void tally_move(Tally *whole, Tally *part);
/* Of those around the chances to win and to draw. */
double tally_widest_interval(const Tally *tally);
/* Sets the chances and the spreads of odds that have room for every unit. It needs a battle at least. */
void tally_conclude(const Tally *tally, Odds *odds);

#endif
