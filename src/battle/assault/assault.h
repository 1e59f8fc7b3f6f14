/* An assault from the first fight to the last: who meets the attacker, whose figures the dead were, and whether the
 * attacker goes on. */
#ifndef FRAY_BATTLE_ASSAULT_ASSAULT_H
#define FRAY_BATTLE_ASSAULT_ASSAULT_H

#include "battle/assault/fight.h"

typedef struct Assault {
    Battle battle;
    const AssaultPlan *plan;
    const Split *splits; /* the plan's, unless others are being tried */
    Fight fight;
    int beaten; /* in the field */
    int64_t size_at_start, garrison_size;
    bool sacked;
    int64_t *doomed; /* each unit's dead in this fight that are not yet taken from its figures */
    int64_t *fallen; /* those of them that fell in this round */
} Assault;

Battle *assault_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup);
void assault_start(Battle *battle, uint64_t seed, uint64_t trial);
/* It advances by a whole fight, since no unit's losses are known until the fight is over. */
void assault_advance(Battle *battle);

/* Fights it all again with other splits and other figures for the units, spending from its meter as that stands. No
 * unit may have more figures than the scenario gives it. */
void assault_try(Assault *assault, const Split *splits, const int64_t *figures);

#endif
