#include "battle/assault/assault.h"

#include "battle/assault/apportion.h"
#include "battle/assault/events.h"

#include <string.h>

Battle *assault_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup)
{
    (void)setup;
    Assault *assault = ARENA_NEW(arena, Assault, 1);
    if (!assault) return NULL;
    assault->plan = scenario->plan;
    assault->doomed = ARENA_NEW(arena, int64_t, scenario->unit_count);
    assault->fallen = ARENA_NEW(arena, int64_t, scenario->unit_count);
    fight_create(&assault->fight, arena, assault->plan);
    return &assault->battle;
}

static void set_out(Assault *assault, const Split *splits)
{
    const Army *armies = assault->plan->armies;
    assault->splits = splits;
    assault->beaten = 0;
    assault->sacked = false;
    assault->size_at_start = army_size(&armies[ARMY_ATTACKER], assault->battle.figures);
    assault->garrison_size = army_size(&armies[ARMY_GARRISON], assault->battle.figures);
}

void assault_start(Battle *battle, uint64_t seed, uint64_t trial)
{
    (void)seed;
    (void)trial;
    Assault *assault = (Assault *)battle;
    set_out(assault, assault->plan->splits);
}

/* The largest reinforcement that is left, if it is larger than the garrison; or else the garrison. */
static const Army *next_defender(const Assault *assault)
{
    const AssaultPlan *plan = assault->plan;
    int largest = ARMY_FIRST_OUTSIDE + assault->beaten;
    bool in_field = largest < plan->army_count && takes_the_field(&plan->armies[largest], assault->garrison_size);
    return &plan->armies[in_field ? largest : ARMY_GARRISON];
}

/* Apportions each pool's dead over its units by `weights`. Its dead are those that its units still count as living,
 * and that its companies no longer have. */
static void share_dead(Assault *assault, int side, const int64_t *weights, int64_t *dead)
{
    const Army *army = assault->fight.armies[side];
    double standing[MOST_SHARES];
    for (int pool = 0; pool < army->pool_count; pool++) standing[pool] = 0;
    for (const Group *group = assault->fight.groups[side]; group < assault->fight.groups[side] + GROUP_COUNT; group++)
        for (int i = 0; i < group->count; i++) standing[group->companies[i].pool] += group->companies[i].figures;

    for (int number = 0; number < army->pool_count; number++) {
        const Pool *pool = &army->pools[number];
        int64_t own[MOST_SHARES], shares[MOST_SHARES];
        for (int i = 0; i < pool->unit_count; i++) own[i] = weights[pool->units[i]];
        apportion(pool_figures(pool, assault->battle.figures) - (int64_t)standing[number], own, pool->unit_count,
                  shares);
        for (int i = 0; i < pool->unit_count; i++) dead[pool->units[i]] = shares[i];
    }
}

static void bury(Assault *assault, int side, const int64_t *dead)
{
    const Army *army = assault->fight.armies[side];
    for (const Pool *pool = army->pools; pool < army->pools + army->pool_count; pool++) {
        for (const int *unit = pool->units; unit < pool->units + pool->unit_count; unit++) {
            int64_t losses = dead[*unit];
            if (!losses) continue;
            assault->battle.figures[*unit] -= losses;
            assault->doomed[*unit] -= losses;
            LOG_EVENT(assault->fight.log, &EVENT_LOSSES, assault->fight.round, .target = *unit, .losses = losses);
        }
    }
}

/* Fights with no log, and finds each unit's dead. Returns false if the meter stopped it. */
static bool decide(Assault *assault, const Army *defender)
{
    Battle *battle = &assault->battle;
    Fight *fight = &assault->fight;
    fight->log = NULL;
    fight->work = 0;
    fight_deploy(fight, &assault->plan->armies[ARMY_ATTACKER], defender, assault->splits, battle->figures);
    while (meter_spend(&battle->meter, fight->work) && fight_goes_on(fight)) {
        fight->work = 0;
        fight_round(fight);
    }
    for (int side = ATTACKER; side <= DEFENDER; side++) share_dead(assault, side, battle->figures, assault->doomed);
    return battle->meter.status == FRAY_OK;
}

/* Fights the same fight again for the log. A running total cannot simply be apportioned after each round: by largest
 * remainder, one more dead in the pool can mean one fewer in a unit. So a round's dead are shared by the losses that
 * each unit is now known to have coming, which no unit can pass and every unit reaches. */
static void recount(Assault *assault, const Army *defender)
{
    Fight *fight = &assault->fight;
    fight->log = assault->battle.log;
    fight_deploy(fight, &assault->plan->armies[ARMY_ATTACKER], defender, assault->splits, assault->battle.figures);
    assault_log_deployment(fight, assault->plan);
    while (fight_goes_on(fight)) {
        fight_round(fight);
        for (int side = ATTACKER; side <= DEFENDER; side++) {
            share_dead(assault, side, assault->doomed, assault->fallen);
            bury(assault, side, assault->fallen);
        }
    }
}

static void conclude(Assault *assault, bool storm)
{
    Battle *battle = &assault->battle;
    const Fight *fight = &assault->fight;
    double attackers = fight_figures(fight, ATTACKER), defenders = fight_figures(fight, DEFENDER);
    double size = (double)assault->size_at_start;
    double lost = (double)(assault->size_at_start - army_size(fight->armies[ATTACKER], battle->figures));
    int winner = defenders > 0 ? DEFENDER : ATTACKER;
    bool holds_the_ground = winner == ATTACKER && attackers > 0;

    battle->round = fight->round;
    LOG_EVENT(battle->log, &EVENT_OUTCOME, battle->round, .side = winner,
              .details = {attackers, defenders, lost > 0 ? tidy(100 * lost / size) : 0});
    assault->sacked = storm && holds_the_ground;
    if (!storm && holds_the_ground && !at_least(lost, fight->rules->press_on_below * size))
        assault->beaten++;
    else
        battle_end(battle, winner);
}

void assault_advance(Battle *battle)
{
    Assault *assault = (Assault *)battle;
    const Army *defender = next_defender(assault);
    if (!decide(assault, defender)) return;
    if (battle->log)
        recount(assault, defender);
    else
        for (int side = ATTACKER; side <= DEFENDER; side++) bury(assault, side, assault->doomed);
    conclude(assault, defender == &assault->plan->armies[ARMY_GARRISON]);
}

void assault_try(Assault *assault, const Split *splits, const int64_t *figures)
{
    Battle *battle = &assault->battle;
    memcpy(battle->figures, figures, (size_t)battle->scenario->unit_count * sizeof *figures);
    battle->over = false;
    set_out(assault, splits);
    while (!battle->over && battle->meter.status == FRAY_OK) assault_advance(battle);
}
