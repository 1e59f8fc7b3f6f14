/* The mix of types that no other mix beats. */
#ifndef FRAY_LAB_EQUILIBRIUM_H
#define FRAY_LAB_EQUILIBRIUM_H

#include "base/arena.h"

/* `score` is a row against a column, from -1 to 1, for a game in which what one gains the other loses. Returns each
 * row's share, or NULL if memory has run out. */
double *equilibrium_find(Arena *arena, const double *score, int count);

#endif
