/* The best tactic for one side of an assault.
 *
 * A win beats a loss, and for the attacker a sack beats any other win. Next comes the margin: the enemy's cost that is
 * destroyed, less one's own that is lost. The search counts its effort in assaults, never in time, and each part of it
 * has dice of its own, so the threads change nothing. */
#ifndef FRAY_LAB_TACTIC_H
#define FRAY_LAB_TACTIC_H

#include "battle/assault/split.h"
#include "battle/battle.h"

#define MOST_TACTIC_EFFORT 1e10

typedef struct TacticOptions {
    int side;
    bool robust;     /* the enemy answers with its best reply, and not as written */
    uint64_t effort; /* the assaults that one search tries; 0 for about two seconds' work */
    uint64_t budget; /* for all of them together; 0 for none */
    int threads;     /* 0 or 1 for the caller's alone */
    Watcher watcher; /* its progress counts assaults */
} TacticOptions;

/* How one assault ended. */
typedef struct Ending {
    int winner, rounds;
    bool sacked;
    double lost[2];  /* each side's, in cost or in size */
    int64_t dead[2]; /* in figures */
} Ending;

/* Both sides' tactics, as a split for each of the plan's, and what comes of them. */
typedef struct Play {
    const Split *splits;
    Ending ending;
} Play;

typedef struct Advice {
    const Scenario *scenario;
    int side;
    bool robust;
    bool by_size;       /* nobody in the scenario has a cost */
    int field_armies;   /* the reinforcements that are large enough to take the field */
    uint64_t assaults;  /* that were tried */
    Play written, best; /* the enemy's part of each is its best reply, if the advice is robust */
    /* Each unit's figures in the smallest army, of the same mix, with which the best tactic still wins as it does. Only
     * the side's own units shrink: not its militia, nor its reinforcements. NULL if it does not win. */
    const int64_t *fewest;
} Advice;

/* The scenario must be an assault. Returns NULL, and reports why, if the search is over budget or is cancelled. */
const Advice *tactic_advise(Context *context, const Scenario *scenario, const TacticOptions *options);

/* 0 for a loss, 1 for a win, and 2 for the attacker's sack. */
static inline int ending_rank(const Ending *ending, int side)
{
    return ending->winner == side ? 1 + ending->sacked : 0;
}

static inline double ending_margin(const Ending *ending, int side)
{
    return ending->lost[!side] - ending->lost[side];
}

static inline bool ending_beats(const Ending *ending, const Ending *other, int side)
{
    int rank = ending_rank(ending, side), other_rank = ending_rank(other, side);
    return rank != other_rank ? rank > other_rank : ending_margin(ending, side) > ending_margin(other, side);
}

/* Adds the keys of the `tactic` call's reply. */
void advice_write(Value *reply, const Advice *advice);
/* Adds the keys of the scenario, with the best tactic filled in. It names no file, so it opens anywhere. */
void advice_write_scenario(Value *map, const Advice *advice, const Library *library);

#endif
