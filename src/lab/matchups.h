/* Every type of a tournament against every other. */
#ifndef FRAY_LAB_MATCHUPS_H
#define FRAY_LAB_MATCHUPS_H

#include "lab/shard.h"
#include "lab/standings.h"

extern const Study MATCHUPS_STUDY;

/* Fights a shard's pairs, in the old tournament too unless that is NULL. Returns them as standings_read takes them, or
 * NULL. */
const Value *matchups_fight(Context *context, const Tournament *tournament, const Tournament *old, const Shard *shard);

/* Adds the keys of the `matchups` call's reply. `old` may be NULL. */
void matchups_write(Context *context, Value *reply, const Tournament *tournament, const Pack *old, Shard shard);

#endif
