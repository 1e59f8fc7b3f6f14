/* All that is the same in every battle of one clash: who fights, and with what numbers. */
#ifndef FRAY_BATTLE_CLASH_PLAN_H
#define FRAY_BATTLE_CLASH_PLAN_H

#include "battle/scenario.h"

/* A unit that takes part: it is no worker, and has figures. Chances run from 0 to 1. */
typedef struct Fighter {
    int unit;
    int32_t figures;
    int32_t hp, shield;
    int32_t collapse_under; /* it may collapse with fewer hit points than this; at least 1 */
    int32_t strikes;        /* 0 if it has no attack against any enemy */
    int32_t escapees;       /* those who would rally; 0 if it cannot */
    bool can_rout;
    double resolve;
} Fighter;

typedef struct Army {
    Fighter *fighters;
    int count;
    int32_t figures;
    double terror;
    bool can_leave;                /* some fighter can rout or rally */
    const struct Arsenal *arsenal; /* the kernel's tables */
} Army;

typedef struct ClashPlan {
    Army armies[2];
    int rounds;
    double shock, superiority;
    double shocking_share, superior_ratio; /* shock_losses and superiority_at, out of 1 */
} ClashPlan;

void clash_prepare(Context *context, Scenario *scenario);

/* The r of "strikes again with chance (r - 1) / r". */
int32_t rapid_fire_against(const Unit *striker, const Unit *target);

#endif
