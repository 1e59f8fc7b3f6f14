/* What a balance test expects: that a number of a forecast, or of matchups, lies in a range. */
#ifndef FRAY_LAB_EXPECTATION_H
#define FRAY_LAB_EXPECTATION_H

#include "lab/standings.h"

/* From best to worst. */
typedef enum Judgement { JUDGED_PASS, JUDGED_UNSURE, JUDGED_FAIL, JUDGEMENTS } Judgement;
extern const char *const JUDGEMENT_NAMES[];

typedef enum Measure {
    MEASURE_WINS,
    MEASURE_ROUNDS,
    MEASURE_UNITS,
    MEASURE_SIDES,
    MEASURE_SCORE,
    MEASURE_AVERAGE,
    MEASURE_BEST,
    MEASURE_WORST,
    MEASURE_EQUILIBRIUM,
    MEASURE_UNCOUNTERED,
    MEASURE_DOMINATED,
    MEASURES
} Measure;

enum { MOST_SUBJECTS = 2 };

typedef struct Expectation {
    const char *path, *range;
    Measure measure;
    int subjects[MOST_SUBJECTS]; /* the sides, units or types that the path names */
    double least, most;          /* infinite at an open end */
} Expectation;

typedef struct Expectations {
    Expectation *items;
    int count;
} Expectations;

/* Reads a test's `expect`, about a scenario or else about a tournament. A "*" in a path stands for each in turn. */
Expectations expectations_read(Context *context, const Value *map, const Scenario *scenario,
                               const Tournament *tournament);

Estimate expectation_in_odds(const Expectation *expectation, const Odds *odds);
Estimate expectation_in_standings(Arena *arena, const Expectation *expectation, const Standings *standings);

/* It passes if the whole interval is in the range, and fails if none of it is. Adds all that to a map. */
Judgement expectation_judge(Value *map, const Expectation *expectation, Estimate found, uint64_t trials);

#endif
