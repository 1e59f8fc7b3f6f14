/* One fight: two armies in their seven groups, and the eight rounds. */
#ifndef FRAY_BATTLE_ASSAULT_FIGHT_H
#define FRAY_BATTLE_ASSAULT_FIGHT_H

#include "battle/assault/plan.h"
#include "battle/assault/pour.h"

enum { LAST_ROUND = 8 };

typedef struct Fight {
    const AssaultRules *rules;
    EventLog *log; /* or NULL */
    const Army *armies[2];
    Group groups[2][GROUP_COUNT];
    Pour pours[2][2];  /* each side has up to two in the air */
    unsigned freed[2]; /* a bit for each flank that has destroyed its opposing maneuver group */
    int round;
    uint64_t work; /* in strikes of one company on another */
} Fight;

/* Takes the memory for any fight of the plan. The arena says if there was none. */
void fight_create(Fight *fight, Arena *arena, const AssaultPlan *plan);

/* Round 0. `figures` has a number for each of the scenario's units. */
void fight_deploy(Fight *fight, const Army *attacker, const Army *defender, const Split *splits,
                  const int64_t *figures);

double fight_figures(const Fight *fight, int side);

static inline bool fight_goes_on(const Fight *fight)
{
    return fight->round < LAST_ROUND && fight_figures(fight, ATTACKER) > 0 && fight_figures(fight, DEFENDER) > 0;
}

void fight_round(Fight *fight);

#endif
