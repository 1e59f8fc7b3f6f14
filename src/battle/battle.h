/* Fights a battle of any mode to its end. */
#ifndef FRAY_BATTLE_BATTLE_H
#define FRAY_BATTLE_BATTLE_H

#include "battle/result.h"

/* In strikes: about a minute's work. */
#define DEFAULT_BUDGET UINT64_C(20000000000)

typedef struct BattleOptions {
    uint64_t seed, trial;
    uint64_t budget; /* 0 for the default */
    bool events;     /* keeps a detailed log */
    bool plain;      /* see BattleSetup */
    Vectors vectors;
    Watcher watcher;        /* its progress counts strikes */
    const Value *decisions; /* of a game that is to be fought again; else NULL */
} BattleOptions;

/* Returns NULL, and reports why, if the battle is over budget or is cancelled. */
const Result *battle_fight(Context *context, const Scenario *scenario, const BattleOptions *options);

/* For whoever fights many: one battle's memory, or NULL, and then one battle in it. The meter says if it was stopped.
 */
Battle *battle_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup);
void battle_run(Battle *battle, uint64_t seed, uint64_t trial, Meter meter);
/* Only sets a battle up, for whoever advances it themselves. */
void battle_start(Battle *battle, uint64_t seed, uint64_t trial, Meter meter);
/* Makes one battle stand as another of its scenario does, in a mode that has a `state`. It keeps its log and meter. */
void battle_copy(Battle *to, const Battle *from);

/* Returns whether work that is sure to be needed fits a budget, and reports if it does not. */
bool check_budget(Context *context, double work, uint64_t budget);
/* Reports why a meter has stopped. */
void report_stopped(Context *context, const Meter *meter);

#endif
