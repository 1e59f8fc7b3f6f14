/* What every assault of one scenario shares: who fights beside whom, their pools, and each pool's blow on each other.
 *
 * Only a reinforcement that stays out of the garrison can be larger than it, and beating one admits no other. So the
 * garrison is the same however often it is worked out, and each unit belongs to one army for good. */
#ifndef FRAY_BATTLE_ASSAULT_PLAN_H
#define FRAY_BATTLE_ASSAULT_PLAN_H

#include "battle/assault/split.h"
#include "battle/scenario.h"

enum { MOST_REINFORCEMENTS = 1024 };

/* What a scenario lists under one heading: the attacker, the city's own units and militia, or a reinforcement. */
typedef struct Detachment {
    const char *id; /* a reinforcement's */
    const Value *source;
    int first_unit, unit_count;
    Tactic tactic;
    Effects effects;
    int64_t size; /* a reinforcement's */
} Detachment;

/* Units that are alike. */
typedef struct Pool {
    const int *units; /* own units, militia, then reinforcements as admitted */
    int unit_count;
    int split; /* its type's, among the plan's */
    Mission mission;
    int64_t population;
} Pool;

/* Those who fight as one. A table of blows has a row for each pool that is struck, and a column for each that strikes.
 * It gives a blow in the target's hit points, so 1 kills one figure. */
typedef struct Army {
    const Detachment *leader;  /* whose tactic it follows */
    Detachment *const *allies; /* the reinforcements in it, as admitted */
    int ally_count;
    Pool *pools;
    int pool_count;
    int first_split, split_count;
    const double *on_itself;
    const double *on_attacker, *from_attacker; /* a defending army's */
} Army;

/* The reinforcements that stay out follow these, the largest first. */
enum { ARMY_ATTACKER, ARMY_GARRISON, ARMY_FIRST_OUTSIDE };

/* The pack's settings, as the factors and shares that the rules use. */
typedef struct AssaultRules {
    double attack_cover, reserve_cover, rear_attack, flank_strike, exhausted;
    double press_on_below, reserve_at, break_at;
    bool second_volley;
} AssaultRules;

typedef struct AssaultPlan {
    /* These are read from the scenario. */
    Detachment attacker, city;
    int militia;                /* the last of the city's units, or NONE */
    Detachment *reinforcements; /* as listed */
    int reinforcement_count;
    Detachment **ranked; /* those admitted, from the smallest up; then the others, from the largest down */
    int admitted;

    /* assault_prepare works out the rest. */
    AssaultRules rules;
    Army *armies;
    int army_count;
    int most_pools; /* in any army */
    Split *splits;  /* as written: one for each type of each army, army by army */
    int *split_types;
    int split_count;
} AssaultPlan;

/* Ranks the reinforcements, and admits those that fit in `room`. */
void plan_admit(Arena *arena, AssaultPlan *plan, const Scenario *scenario, int64_t room);

void assault_prepare(Context *context, Scenario *scenario);

/* `figures` has a number for each of the scenario's units. */
static inline int64_t pool_figures(const Pool *pool, const int64_t *figures)
{
    int64_t total = 0;
    for (int i = 0; i < pool->unit_count; i++) total += figures[pool->units[i]];
    return total;
}

int64_t army_size(const Army *army, const int64_t *figures);

static inline bool takes_the_field(const Army *outside, int64_t garrison_size)
{
    return outside->leader->size > garrison_size;
}

#endif
