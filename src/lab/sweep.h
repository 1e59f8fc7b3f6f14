/* A scenario's odds at every point of a grid. The last axis changes fastest, and every point has the same seed. */
#ifndef FRAY_LAB_SWEEP_H
#define FRAY_LAB_SWEEP_H

#include "lab/knob.h"
#include "lab/odds.h"
#include "lab/shard.h"

enum { MOST_AXES = 6, MOST_POINTS = 20000 };

typedef struct Axis {
    const char *path;
    Knob knob;
    double *values;
    int count;
} Axis;

typedef struct Sweep {
    const Scenario *scenario;
    const Pack *old; /* or NULL */
    OddsOptions options;
    Axis axes[MOST_AXES];
    int axis_count, size;
} Sweep;

extern const Study SWEEP_STUDY;

/* Gives a sweep that has its scenario the axes of a list such as ["d1.figures=10..50:5", "clash.rounds=3,6,12"]. */
bool sweep_read_axes(Context *context, const Value *list, Sweep *sweep);

/* Adds the keys of the `sweep` call's reply. */
void sweep_write(Context *context, Value *reply, const Sweep *sweep, Shard shard);

#endif
