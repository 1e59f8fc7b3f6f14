#include "battle/clash/plan.h"

#include "base/number.h"
#include "battle/clash/arsenal.h"

int32_t rapid_fire_against(const Unit *striker, const Unit *target)
{
    Stance stance = stance_of(striker, target);
    return (int32_t)stance_stat(&stance, STAT_RAPID_FIRE);
}

static Fighter fighter_of(const ClashPlan *plan, const Scenario *scenario, int number)
{
    const Unit *unit = &scenario->units[number];
    double hp = unit_stat(unit, STAT_HP), rally = unit->state.rally_spent ? 0 : unit_stat(unit, STAT_RALLY);
    return (Fighter){.unit = number,
                     .figures = (int32_t)unit->state.figures,
                     .hp = (int32_t)hp,
                     .shield = (int32_t)unit_stat(unit, STAT_SHIELD),
                     .collapse_under = (int32_t)larger(1, round_up(hp * unit_stat(unit, STAT_COLLAPSE_BELOW) / 100)),
                     .strikes = (int32_t)unit_stat(unit, STAT_STRIKES),
                     .escapees =
                         rally > 0 ? (int32_t)larger(1, round_down((double)unit->state.figures * rally / 100)) : 0,
                     .can_rout = plan->shock > 0 || unit->state.morale <= TOLERANCE,
                     .resolve = unit_stat(unit, STAT_RESOLVE) / 100};
}

static void muster(Arena *arena, const ClashPlan *plan, const Scenario *scenario, const Side *side, Army *army)
{
    army->fighters = ARENA_NEW(arena, Fighter, side->unit_count);
    for (int number = side->first_unit; army->fighters && number < side->first_unit + side->unit_count; number++) {
        const Unit *unit = &scenario->units[number];
        if (!unit_fights(unit) || !unit->state.figures) continue;
        Fighter fighter = army->fighters[army->count++] = fighter_of(plan, scenario, number);
        army->figures += fighter.figures;
        army->terror = larger(army->terror, unit_stat(unit, STAT_TERROR) / 100);
        army->can_leave |= fighter.can_rout || fighter.escapees;
    }
}

static bool is_armed_against(const Scenario *scenario, const Fighter *fighter, const Army *enemy)
{
    for (int i = 0; i < enemy->count; i++) {
        const Unit *target = &scenario->units[enemy->fighters[i].unit];
        if (strike_of_units(scenario->pack, &scenario->units[fighter->unit], target).armed) return true;
    }
    return false;
}

/* The strikes of the first round, leaving out rapid fire. */
static double arm(const Scenario *scenario, Army *army, const Army *enemy)
{
    double strikes = 0;
    for (Fighter *fighter = army->fighters; fighter < army->fighters + army->count; fighter++) {
        if (!is_armed_against(scenario, fighter, enemy)) fighter->strikes = 0;
        strikes += (double)fighter->figures * fighter->strikes;
    }
    return strikes;
}

/* n figures with k amounts of health among them can stand in (n + k) choose n ways. */
static double ways_to_stand(const Army *army)
{
    const double too_many = 1e18;
    double ways = 1;
    for (const Fighter *fighter = army->fighters; fighter < army->fighters + army->count; fighter++)
        for (int32_t n = 1; n <= fighter->figures && ways < too_many; n++) ways *= ((double)fighter->hp + n) / n;
    return ways;
}

void clash_prepare(Context *context, Scenario *scenario)
{
    const double *settings = scenario->pack->settings;
    ClashPlan *plan = scenario->plan = ARENA_NEW(context->arena, ClashPlan, 1);
    if (!plan) return;
    *plan = (ClashPlan){.rounds = (int)settings[SETTING_CLASH_ROUNDS],
                        .shock = settings[SETTING_SHOCK],
                        .shocking_share = smaller(1, settings[SETTING_SHOCK_LOSSES] / 100),
                        .superior_ratio = settings[SETTING_SUPERIORITY_AT] / 100,
                        .superiority = settings[SETTING_SUPERIORITY]};
    Army *attacker = &plan->armies[ATTACKER], *defender = &plan->armies[DEFENDER];
    muster(context->arena, plan, scenario, &scenario->sides[ATTACKER], attacker);
    muster(context->arena, plan, scenario, &scenario->sides[DEFENDER], defender);
    if (context->arena->failed) return;

    double strikes = arm(scenario, attacker, defender) + arm(scenario, defender, attacker);
    attacker->arsenal = arsenal_build(context->arena, scenario, attacker, defender);
    defender->arsenal = arsenal_build(context->arena, scenario, defender, attacker);
    /* Terror can end a clash before its first strike. */
    scenario->least_work = attacker->terror > 0 || defender->terror > 0 ? 0 : strikes;
    scenario->likely_states = ways_to_stand(attacker) * ways_to_stand(defender);
    scenario->usual_work = strikes * plan->rounds;
}
