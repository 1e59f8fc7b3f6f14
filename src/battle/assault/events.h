/* The events of an assault, and the keys that they add to its result. */
#ifndef FRAY_BATTLE_ASSAULT_EVENTS_H
#define FRAY_BATTLE_ASSAULT_EVENTS_H

#include "battle/assault/fight.h"

/* Why a group pours. In a meeting, that of the two attack groups, neither is the one that attacks. */
typedef enum Action {
    ACTION_MEETING,
    ACTION_MELEE,
    ACTION_REAR_ATTACK,
    ACTION_FIGHT_BACK,
    ACTION_VOLLEY,
    ACTION_PRESS,
    ACTION_FRIENDLY_FIRE,
    ACTION_FLANK_STRIKE
} Action;

extern const EventKind EVENT_FIGHT, EVENT_REINFORCEMENT, EVENT_DEPLOY, EVENT_POUR, EVENT_MERGE, EVENT_EXHAUSTED,
    EVENT_BROKEN, EVENT_OVERRUN, EVENT_LOSSES, EVENT_OUTCOME;
extern const EventKind *const ASSAULT_EVENTS[];

/* Logs the opening of a fight that has just been deployed. */
void assault_log_deployment(const Fight *fight, const AssaultPlan *plan);

/* Adds `sacked` and `fights`. */
void assault_write_result(Value *reply, const Result *result);

/* Marks the defenders whom the attacker never reached. */
void assault_mark_absent(Result *result);

#endif
