/* A number of a scenario or of its pack, named by a path, that a sweep turns. It need not be written in the file. */
#ifndef FRAY_LAB_KNOB_H
#define FRAY_LAB_KNOB_H

#include "battle/scenario.h"

enum { MOST_KNOB_STEPS = 16 };

typedef struct Knob {
    bool in_pack;
    const char *steps[MOST_KNOB_STEPS]; /* folded keys, and places in lists as digits */
    int count;
} Knob;

/* Returns false, and reports at `at` what is wrong or what may have been meant, if the path names no number. */
bool knob_read(Context *context, const Value *at, const char *path, const Scenario *scenario, Knob *knob);

bool knobs_are_same(const Knob *first, const Knob *second);

/* A document with the knob at that number. It shares all else with the original. */
const Value *knob_turn(Arena *arena, const Knob *knob, const Value *document, double number);

#endif
