#include "battle/assault/plan.h"

#include "base/number.h"
#include "battle/assault/pools.h"
#include "rules/strike.h"

#include <stdlib.h>

static int64_t detachment_size(const Scenario *scenario, const Detachment *detachment)
{
    int64_t size = 0;
    for (int i = 0; i < detachment->unit_count; i++) {
        const Unit *unit = &scenario->units[detachment->first_unit + i];
        if (unit_fights(unit)) size += unit->state.figures * (int64_t)unit_stat(unit, STAT_POPULATION);
    }
    return size;
}

/* Of equals, the one that is listed first comes first, in both directions. */
static int compare_sizes(const Detachment *a, const Detachment *b, int direction)
{
    if (a->size != b->size) return a->size < b->size ? -direction : direction;
    return (a > b) - (a < b);
}

static int smallest_first(const void *a, const void *b)
{
    return compare_sizes(*(Detachment *const *)a, *(Detachment *const *)b, 1);
}

static int largest_first(const void *a, const void *b)
{
    return compare_sizes(*(Detachment *const *)a, *(Detachment *const *)b, -1);
}

void plan_admit(Arena *arena, AssaultPlan *plan, const Scenario *scenario, int64_t room)
{
    int count = plan->reinforcement_count;
    Detachment **ranked = plan->ranked = ARENA_NEW(arena, Detachment *, count);
    if (!ranked) return;
    for (int i = 0; i < count; i++) {
        ranked[i] = &plan->reinforcements[i];
        ranked[i]->size = detachment_size(scenario, ranked[i]);
    }
    qsort(ranked, (size_t)count, sizeof *ranked, smallest_first);
    while (plan->admitted < count && ranked[plan->admitted]->size <= room) room -= ranked[plan->admitted++]->size;
    qsort(ranked + plan->admitted, (size_t)(count - plan->admitted), sizeof *ranked, largest_first);
}

int64_t army_size(const Army *army, const int64_t *figures)
{
    int64_t size = 0;
    for (const Pool *pool = army->pools; pool < army->pools + army->pool_count; pool++)
        size += pool_figures(pool, figures) * pool->population;
    return size;
}

static AssaultRules rules_of(const double *settings)
{
    return (AssaultRules){.attack_cover = (100 - settings[SETTING_ATTACK_FORMATION]) / 100,
                          .reserve_cover = (100 - settings[SETTING_RESERVE_FORMATION]) / 100,
                          .rear_attack = (100 + settings[SETTING_REAR_ATTACK]) / 100,
                          .flank_strike = settings[SETTING_FLANK_STRIKE] / 100,
                          .exhausted = (100 - settings[SETTING_EXHAUSTION]) / 100,
                          .press_on_below = settings[SETTING_PRESS_ON_BELOW] / 100,
                          .reserve_at = settings[SETTING_RESERVE_AT] / 100,
                          .break_at = settings[SETTING_BREAK_AT] / 100,
                          .second_volley = settings[SETTING_SECOND_VOLLEY] != 0};
}

static Army army_numbered(const AssaultPlan *plan, int number)
{
    if (number == ARMY_ATTACKER) return (Army){.leader = &plan->attacker};
    if (number == ARMY_GARRISON) return (Army){&plan->city, plan->ranked, plan->admitted};
    Detachment *const *outside = &plan->ranked[plan->admitted + number - ARMY_FIRST_OUTSIDE];
    return (Army){*outside, outside, 1};
}

static const Unit *sample_of(const Scenario *scenario, const Pool *pool)
{
    return &scenario->units[pool->units[0]];
}

static void list_splits(AssaultPlan *plan, const Scenario *scenario, Army *army)
{
    army->first_split = plan->split_count;
    for (Pool *pool = army->pools; pool < army->pools + army->pool_count; pool++) {
        int type = (int)(sample_of(scenario, pool)->type - scenario->pack->types);
        if (pool == army->pools || plan->split_types[plan->split_count - 1] != type) {
            plan->split_types[plan->split_count] = type;
            plan->splits[plan->split_count++] = tactic_split(&army->leader->tactic, scenario->pack, type);
        }
        pool->split = plan->split_count - 1;
    }
    army->split_count = plan->split_count - army->first_split;
}

/* Reading a scenario has no meter, so the work of averaging its strikes has a limit of its own. Each strike has a
 * few rolls free, since the limit on units already bounds those. */
static const double MOST_ROLLS_AVERAGED = 1e8, FREE_ROLLS = 200;

typedef struct Preparation {
    Context *context;
    const Scenario *scenario;
    double rolls_averaged;
} Preparation;

static double blow_of(Preparation *preparation, const Unit *striker, const Unit *target)
{
    if (preparation->rolls_averaged > MOST_ROLLS_AVERAGED) return 0;
    Strike strike = strike_of_units(preparation->scenario->pack, striker, target);
    preparation->rolls_averaged += larger(0, strike_mean_work(&strike) - FREE_ROLLS);
    if (preparation->rolls_averaged > MOST_ROLLS_AVERAGED)
        report(preparation->context, striker->source,
               "averaging the strikes of this many kinds of unit passes the limit of %s rolls; "
               "give crit_damage and block in rounder percents, or make more of the units alike",
               number_text(preparation->context->arena, MOST_ROLLS_AVERAGED));
    return unit_stat(striker, STAT_STRIKES) * strike_mean(&strike);
}

/* Only archers ever strike their own army. */
static const double *list_blows(Preparation *preparation, const Army *strikers, const Army *targets)
{
    int columns = strikers->pool_count;
    double *blows = ARENA_NEW(preparation->context->arena, double, columns * targets->pool_count);
    for (int row = 0; blows && row < targets->pool_count; row++) {
        const Unit *target = sample_of(preparation->scenario, &targets->pools[row]);
        double hp = unit_stat(target, STAT_HP);
        for (int column = 0; column < columns; column++) {
            const Pool *pool = &strikers->pools[column];
            if (strikers != targets || pool->mission == MISSION_ARCHERS)
                blows[row * columns + column] =
                    blow_of(preparation, sample_of(preparation->scenario, pool), target) / hp;
        }
    }
    return blows;
}

static void muster(Preparation *preparation, AssaultPlan *plan, Army *army)
{
    Arena scratch = {0};
    pools_form(preparation->context->arena, &scratch, preparation->scenario, army);
    context_release(preparation->context, &scratch);
    if (army->pool_count > plan->most_pools) plan->most_pools = army->pool_count;
    list_splits(plan, preparation->scenario, army);

    const Army *attacker = &plan->armies[ARMY_ATTACKER];
    army->on_itself = list_blows(preparation, army, army);
    if (army == attacker) return;
    army->on_attacker = list_blows(preparation, army, attacker);
    army->from_attacker = list_blows(preparation, attacker, army);
}

void assault_prepare(Context *context, Scenario *scenario)
{
    AssaultPlan *plan = scenario->plan;
    Preparation preparation = {context, scenario, 0};
    plan->rules = rules_of(scenario->pack->settings);
    plan->army_count = ARMY_FIRST_OUTSIDE + plan->reinforcement_count - plan->admitted;
    plan->armies = ARENA_NEW(context->arena, Army, plan->army_count);
    plan->splits = ARENA_NEW(context->arena, Split, scenario->unit_count);
    plan->split_types = ARENA_NEW(context->arena, int, scenario->unit_count);
    for (int number = 0; number < plan->army_count && context_ok(context); number++) {
        plan->armies[number] = army_numbered(plan, number);
        muster(&preparation, plan, &plan->armies[number]);
    }
    /* In each of eight rounds, about every unit strikes every other. */
    scenario->usual_work = 8.0 * scenario->unit_count * scenario->unit_count;
}
