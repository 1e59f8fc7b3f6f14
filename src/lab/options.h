/* How many battles a study fights, and with what. */
#ifndef FRAY_LAB_OPTIONS_H
#define FRAY_LAB_OPTIONS_H

#include "base/meter.h"
#include "base/vectors.h"
#include "io/field.h"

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
    bool outcomes;    /* lists each distinct end state */
    double precision; /* the widest that an interval may be, or 0; `trials` is then a limit */
} OddsOptions;

/* `seed`, `trials` and `precision`. */
extern const Field TRIAL_FIELDS[];

/* Sets those that a map, which may be NULL, gives. Either of the last two replaces both. */
void options_read_trials(Context *context, const Value *map, OddsOptions *options);

/* The trials to have run before the first look at an interval, and before the next after one of that width. The second
 * is `done` if they are enough. Both follow from results alone, so threads change nothing. */
uint64_t options_first_trials(const OddsOptions *options, uint64_t batch);
uint64_t options_next_trials(const OddsOptions *options, uint64_t batch, uint64_t done, double width);

/* One of a run's equal steps. */
typedef struct Stage {
    Watcher whole;
    int number, count;
} Stage;

/* Tells the progress of a step as that of the whole run. The stage must last as long as the watcher. */
Watcher stage_watcher(Stage *stage);

#endif
