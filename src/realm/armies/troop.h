/* A unit in a world: what it is made of, and how it gains and loses figures. */
#ifndef FRAY_REALM_ARMIES_TROOP_H
#define FRAY_REALM_ARMIES_TROOP_H

#include "realm/world/state.h"

enum { MOST_FIGURES_IN_A_TROOP = 1000000 };

/* What a unit like this one is in a player's service, with their race and research. NULL if memory has run out. */
const Profile *profile_for(Realm *realm, const Player *player, const Troop *troop);
/* The same for a unit that is only supposed, and for a fresh one of a type. They leave the world as it is, and their
 * player may be NULL. */
const Profile *profile_supposing(const Realm *realm, const Player *player, const Troop *troop);
const Profile *profile_of_type(const Realm *realm, const Player *player, int type);

/* After a change to its level, items, enchantments or owner's research. Its morale and mana stay as far short of full
 * as they were, and its wounds as far as its hp allows. */
void troop_refit(Realm *realm, const Player *player, Troop *troop);

/* A fresh unit with no figures, in no stack; or NULL if memory has run out. */
Troop *troop_raise(Realm *realm, const Player *player, int type);
/* Gives a unit a copy of a state's wounds, enchantments and the rest, but not of its figures or chronicle. */
void troop_take_state(Realm *realm, Troop *troop, const UnitState *state);

/* As a battle or a sheet needs it. It shares the unit's memory. */
Unit troop_as_unit(const Troop *troop);
/* Adds the keys of a scenario's unit, but for its id. */
void troop_write(Value *map, const Realm *realm, const Troop *troop);

static inline bool troop_fights(const Troop *troop)
{
    return unit_fights(&troop->profile->unit);
}

/* The share of its hit points that it has left. */
double troop_health(const Troop *troop);
double troop_threat(const Troop *troop);

void troop_note(Realm *realm, Troop *troop, Deed deed);
/* Adds experience, and any level that it earns. */
void troop_learn(Realm *realm, Troop *troop, double earned);

/* Each enters the figures in the books. A unit that loses its last leaves its stack. */
void troop_gain(Realm *realm, Troop *troop, int64_t figures, Cause cause);
void troop_release(Realm *realm, Troop *troop, int64_t figures, Cause cause);
/* The same, but their people are gone too, and a sovereign will return. */
void troop_lose(Realm *realm, Troop *troop, int64_t figures, Cause cause);

/* Moves figures from one unit to another of the same make. The unhurt go first. */
void troop_transfer(Realm *realm, Troop *from, Troop *to, int64_t figures);

#endif
