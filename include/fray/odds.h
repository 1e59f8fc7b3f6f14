/* A forecast: many trials of one battle added up, or its exact odds. */
#ifndef FRAY_ODDS_H
#define FRAY_ODDS_H

#include <fray/scenario.h>
#include <stdbool.h>

typedef struct FrayOdds FrayOdds;

typedef enum FrayMethod {
    FRAY_METHOD_DEFAULT = 0, /* sampled if `trials` is set, and else auto */
    FRAY_METHOD_AUTO = 1,    /* exact if that is quick, and else sampled */
    FRAY_METHOD_SAMPLED = 2,
    FRAY_METHOD_EXACT = 3 /* `work_budget` then counts states; 0 for 50 million */
} FrayMethod;

/* Set `size` to the size of the struct. Zero is the default for everything else. */
typedef struct FrayOddsOptions {
    size_t size;
    uint64_t seed;
    uint64_t trials;      /* 0 for 10,000, or fewer of a very large battle */
    uint64_t work_budget; /* the most strikes of all trials together; 0 limits only each one, as a battle */
    int threads;          /* 0 or 1 for the caller's thread alone; the result does not depend on it */
    int method;           /* a FrayMethod */
} FrayOddsOptions;

/* A chance from 0 to 1, and the ends of its 95% Wilson interval. */
typedef struct FrayChance {
    double p, low, high;
} FrayChance;

/* `options` may be NULL. */
FRAY_API FrayStatus fray_odds(FrayEngine *engine, const FrayScenario *scenario, const FrayOddsOptions *options,
                              FrayOdds **odds);
FRAY_API void fray_odds_free(FrayOdds *odds);

/* Whether nothing was sampled. The ends of each interval are then the chance itself. */
FRAY_API bool fray_odds_exact(const FrayOdds *odds);
/* The trials that were run: fewer than asked for if the forecast was cancelled, and 0 if it was enumerated. */
FRAY_API uint64_t fray_odds_trials(const FrayOdds *odds);
/* The chance that a side wins, or of FRAY_DRAW; all zero for a number out of range. */
FRAY_API FrayChance fray_odds_win(const FrayOdds *odds, int side);
/* The mean and the standard deviation of a unit's living figures; 0 for a number out of range. */
FRAY_API double fray_odds_mean(const FrayOdds *odds, int unit);
FRAY_API double fray_odds_sd(const FrayOdds *odds, int unit);
/* The whole forecast, as the `odds` call gives it. The odds own the text. It is NULL if memory has run out. */
FRAY_API const char *fray_odds_json(FrayOdds *odds);

#endif
