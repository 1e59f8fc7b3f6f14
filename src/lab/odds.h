/* A forecast, sampled or exact. Trial k is the battle with the same seed and that trial, and the sums are whole
 * numbers, so the threads change nothing. */
#ifndef FRAY_LAB_ODDS_H
#define FRAY_LAB_ODDS_H

#include "battle/battle.h"
#include "lab/estimate.h"
#include "lab/options.h"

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

/* The same, but any cancelling is a failure. */
const Odds *odds_forecast_whole(Context *context, const Scenario *scenario, const OddsOptions *options);

/* A side's chance to win, or with NONE that of a draw; and the mean of one of the spreads. */
Estimate odds_win(const Odds *odds, int side);
Estimate odds_mean(const Odds *odds, const Spread *spread);

/* Adds the keys of the `odds` call's reply. */
void odds_write(Value *reply, const Odds *odds);

#endif
