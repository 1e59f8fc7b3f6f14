/* A forecast, sampled or exact. Trial k is the battle with the same seed and that trial, and the sums are whole
 * numbers, so the threads change nothing. */
#ifndef FRAY_LAB_ODDS_H
#define FRAY_LAB_ODDS_H

#include "battle/battle.h"

#include <fray/odds.h>

#define MOST_TRIALS 1e12

typedef struct OddsOptions {
    uint64_t seed;
    uint64_t trials; /* 0 for 10,000, or fewer of a very large battle */
    uint64_t budget; /* for all the trials together; 0 limits only each one, as a battle */
    int threads;     /* 0 or 1 for the caller's alone */
    bool plain;      /* see BattleSetup */
    Vectors vectors;
    Watcher watcher; /* its progress counts trials, or the states of exact odds */
    FrayMethod method;
    bool outcomes; /* lists each distinct end state */
} OddsOptions;

typedef struct Spread {
    double mean, sd;
    int64_t least, most;
} Spread;

/* The chance that a side's living figures number from `from` to `to`. */
typedef struct Bar {
    int64_t from, to;
    double chance;
} Bar;

enum { MOST_BARS = 16 };

typedef struct SideOdds {
    FrayChance win;
    Spread figures;
    Bar bars[MOST_BARS];
    int bar_count;
} SideOdds;

typedef struct Odds {
    const Scenario *scenario;
    uint64_t seed, trials; /* no trials if they were enumerated */
    bool exact;            /* nothing was sampled */
    bool cancelled;        /* fewer trials were run than were asked for */
    SideOdds sides[MOST_SIDES];
    FrayChance draw;
    Spread rounds;
    Spread *units;
    const Value *outcomes; /* a list, as the reply gives it; or NULL */
    const char *fallback;  /* why they were sampled, if exact odds were tried first; or NULL */
} Odds;

/* Returns NULL, and reports why, if it is over budget or is cancelled before any trial has ended. */
const Odds *odds_forecast(Context *context, const Scenario *scenario, const OddsOptions *options);

/* Adds the keys of the `odds` call's reply. */
void odds_write(Value *reply, const Odds *odds);

#endif
