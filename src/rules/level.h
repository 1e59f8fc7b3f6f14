/* The pack's table of levels, with their ranks, and the traits and spells that come with a level. */
#ifndef FRAY_RULES_LEVEL_H
#define FRAY_RULES_LEVEL_H

#include "rules/pack.h"

#define MOST_LEVEL 1e6
#define MOST_EXPERIENCE 1e15

/* Each reads a list, which may be NULL, for a pack that has its traits. */
void levels_read(Context *context, Pack *pack, const Value *list);
Lessons lessons_read(Context *context, const Pack *pack, const Value *list);

/* The highest level that so much experience earns: 1 in a pack with no table. */
int level_earned(const Pack *pack, double experience);

/* A level beyond the table has the experience and the rank of the last. With no table they are 0 and NULL. */
double level_experience(const Pack *pack, int level);
const char *level_rank(const Pack *pack, int level);

#endif
