/* Round 0 of a fight: each pool is apportioned over its groups. */
#include "battle/assault/apportion.h"
#include "battle/assault/fight.h"

enum { WORK_OF_A_POOL = 30 };

void fight_create(Fight *fight, Arena *arena, const AssaultPlan *plan)
{
    fight->rules = &plan->rules;
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        for (GroupKind kind = 0; kind < GROUP_COUNT; kind++)
            fight->groups[side][kind] = (Group){side, kind, ARENA_NEW(arena, Company, plan->most_pools)};
        for (int i = 0; i < 2; i++) fight->pours[side][i].hurts = ARENA_NEW(arena, Hurt, plan->most_pools);
    }
}

static void form_groups(Fight *fight, int side, const double *on_enemy)
{
    const Army *army = fight->armies[side];
    Group *groups = fight->groups[side];
    for (Group *group = groups; group < groups + GROUP_COUNT; group++) {
        group->count = group->specialists = 0;
        group->figures = 0;
        group->cover = group->vigour = 1;
        group->blows[side] = army->on_itself;
        group->blows[!side] = on_enemy;
        group->pool_count = army->pool_count;
    }
    groups[GROUP_ATTACK].cover = fight->rules->attack_cover;
    groups[GROUP_RESERVE].cover = fight->rules->reserve_cover;
    fight->freed[side] = 0;
}

static void fill_groups(Fight *fight, int side, const Split *splits, const int64_t *figures)
{
    const Army *army = fight->armies[side];
    for (int number = 0; number < army->pool_count; number++) {
        const Pool *pool = &army->pools[number];
        int64_t shares[GROUP_COUNT];
        apportion(pool_figures(pool, figures), splits[pool->split].weights, GROUP_COUNT, shares);
        for (GroupKind kind = 0; kind < GROUP_COUNT; kind++)
            if (shares[kind])
                group_add(&fight->groups[side][kind], (Company){(double)shares[kind], number, pool->mission});
        /* Beside its deployment, a pool costs the sharing of its dead. */
        fight->work += (uint64_t)(WORK_OF_A_POOL + pool->unit_count * pool->unit_count / 2);
    }
}

void fight_deploy(Fight *fight, const Army *attacker, const Army *defender, const Split *splits, const int64_t *figures)
{
    fight->armies[ATTACKER] = attacker;
    fight->armies[DEFENDER] = defender;
    fight->round = 0;
    form_groups(fight, ATTACKER, defender->from_attacker);
    form_groups(fight, DEFENDER, defender->on_attacker);
    fill_groups(fight, ATTACKER, splits, figures);
    fill_groups(fight, DEFENDER, splits, figures);
}

double fight_figures(const Fight *fight, int side)
{
    double figures = 0;
    for (GroupKind kind = 0; kind < GROUP_COUNT; kind++) figures += fight->groups[side][kind].figures;
    return figures;
}
