/* The board battles that are played outside the turn, each under one id: "lair-12" or "match-7". */
#ifndef FRAY_REALM_GUILDS_FIGHTS_H
#define FRAY_REALM_GUILDS_FIGHTS_H

#include "io/field.h"
#include "realm/world/state.h"

/* It has one of the two; or neither, if there is no such fight. */
typedef struct OpenFight {
    Lair *lair;
    const struct Match *match;
} OpenFight;

extern const Shape FIGHT_SHAPE, FIGHT_REPLY_SHAPE;

/* Reports an id that names no open fight. */
OpenFight fight_read(Context *context, const Realm *realm, const Value *id);

/* Adds each open fight to a list, as FIGHT_SHAPE has it. */
void fights_write(Context *context, Value *list, const Realm *realm);
/* Adds `scenario` and `players`. */
void fight_write_scenario(Context *context, Value *reply, const Realm *realm, OpenFight fight);

/* Each returns whether it is accepted, and reports why not. */
bool fight_begin(Context *context, Realm *realm, OpenFight fight, bool only_check);
bool fight_finish(Context *context, Realm *realm, OpenFight fight, const Value *result, bool only_check);

#endif
