/* How sweeps and tests write a path, such as units.lancer.hp, and a range, such as 70%..90%. */
#ifndef FRAY_LAB_NOTATION_H
#define FRAY_LAB_NOTATION_H

#include "base/names.h"

/* The first step of a path. */
const char *path_step(Arena *arena, const char *path);
/* Moves past the known name with which a folded path opens, and returns its number; or NONE. A name may hold dots. */
int path_take(Arena *arena, const char **path, const Names *known);

typedef struct Range {
    double from, to; /* infinite at an open end */
    bool percent;    /* some number in it has the sign */
} Range;

/* Reads "1..5", "1..", "..5" or "3". */
bool range_parse(Arena *arena, const char *text, Range *range);

#endif
