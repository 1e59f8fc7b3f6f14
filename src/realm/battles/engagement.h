/* What the three battles share: putting units in a scenario, fighting it, and taking its result back into the world. */
#ifndef FRAY_REALM_BATTLES_ENGAGEMENT_H
#define FRAY_REALM_BATTLES_ENGAGEMENT_H

#include "battle/battle.h"
#include "realm/armies/stack.h"
#include "realm/battles/battles.h"
#include "realm/world/news.h"

/* How one of a scenario's units came out of its battle. */
typedef struct Fate {
    const char *id;
    const UnitType *type;
    Troop *troop;  /* NULL for a militia or a lair's guards */
    Player *owner; /* of a Troop */
    int side;
    int64_t start;
    UnitState state;
    int level;
    double earned;
    bool routed, absent;
} Fate;

typedef struct Engagement {
    Realm *realm;
    Space space;
    List troops;                   /* that may be in it */
    Player *parties[DEFENDER + 1]; /* who leads each side; NULL for a lair */
    Arena arena;                   /* for all but the reports */

    /* These are set once it has been fought. */
    const char *mode, *title;
    Fate *fates;
    int fate_count;
    int winner;
    bool is_sack;
    const Value *account; /* the battle as its reports show it, or NULL if nobody reads one */
} Engagement;

/* Adds a unit to a scenario's list, and returns its entry. */
Value *put_troop(Value *units, const Realm *realm, const Troop *troop);
/* The same for each of a stack's units that fights. */
void put_fighters(Value *units, const Realm *realm, const Stack *stack);
/* Adds a witness's guess, or else so many people of the pack's militia. */
void put_guess(Value *units, const Realm *realm, Witness *witness, int64_t people);

void engagement_enlist(Engagement *engagement, const Stack *stack);
/* An empty scenario, in memory that will last for as long as it is needed. */
Value *engagement_scenario(Engagement *engagement);
/* Returns false if the battle is past some limit of its mode, having told its first party why. */
bool engagement_fight(Engagement *engagement, Value *scenario, uint64_t seed);
/* The Troop that has a scenario's id, or NULL. */
Troop *engagement_troop(const Engagement *engagement, const char *id);

/* Sends the reports, and gives each unit its losses, state and experience, and each winner its glory. */
void engagement_apply(Engagement *engagement);
void engagement_end(Engagement *engagement);

/* report.c. The account is a reply of `battle` less its dice, and less the units whose Fate is absent. */
bool wants_reports(const Engagement *engagement);
const Value *account_of(Arena *arena, const Engagement *engagement, const Value *reply);
void send_reports(Engagement *engagement);

#endif
