/* The strikes of a clash, one at a time, with every chance from `choose`.
 *
 * Exact odds merge states that are equal, so nothing is left behind that no longer matters. */
#include "battle/clash/clash.h"
#include "rules/strike.h"

#include <string.h>

/* Returns the wounds that get past a shield, of which *percent is left. Amounts here are in hundredths. */
static int64_t pass_shield(int64_t damage, int64_t shield, uint8_t *percent)
{
    int64_t left = shield * *percent;
    if (100 * damage < left) {
        *percent -= (uint8_t)(100 * damage / shield);
        return 0;
    }
    if (shield) *percent = 0;
    return (100 * damage - left) / 100;
}

static void strike_figure(Clash *clash, const Strike *strike, const Fighter *target, int32_t *health, uint8_t *shield)
{
    int64_t left = *health - pass_shield(strike_roll(strike, &clash->battle.chance), target->shield, shield);
    bool falls = left <= 0;
    if (!falls && left < target->collapse_under) falls = happens(&clash->battle.chance, 1 - (double)left / target->hp);
    *health = falls ? 0 : (int32_t)left;
    if (falls) *shield = 0;
}

/* It makes no difference which of a fighter's figures is which, so one that was struck moves up among the weaker. */
static void keep_in_order(int32_t *health, uint8_t *shields, int32_t first, int32_t figure)
{
    int32_t left = health[figure];
    uint8_t shield = shields[figure];
    for (; figure > first; figure--) {
        if (health[figure - 1] < left || (health[figure - 1] == left && shields[figure - 1] <= shield)) break;
        health[figure] = health[figure - 1];
        shields[figure] = shields[figure - 1];
    }
    health[figure] = left;
    shields[figure] = shield;
}

/* Returns whether the striker strikes again. */
static bool strike_once(Clash *clash, const Host *strikers, int striker, Host *targets, bool superior)
{
    const Scenario *scenario = clash->battle.scenario;
    int32_t figure = (int32_t)choose_evenly(&clash->battle.chance, host_figures(targets));
    int target = 0;
    while (targets->starts[target + 1] <= figure) target++;

    const Fighter *fighter = &targets->army->fighters[target];
    const Unit *from = &scenario->units[strikers->army->fighters[striker].unit], *to = &scenario->units[fighter->unit];
    int32_t *health = &targets->health[figure];
    bool stood = *health > 0;
    if (stood) {
        Strike strike = strike_of_units(scenario->pack, from, to);
        if (superior) strike = strike_resisted(scenario->pack, strike, clash->plan->superiority);
        strike_figure(clash, &strike, fighter, health, &clash->shields[figure]);
    }
    if (clash->scores) {
        Score *score = &clash->scores[striker * targets->army->count + target];
        score->strikes++;
        score->kills += stood && !*health;
    }
    if (clash->battle.chance.path) keep_in_order(targets->health, clash->shields, targets->starts[target], figure);
    return happens(&clash->battle.chance, 1 - 1.0 / rapid_fire_against(from, to));
}

static void remove_fallen(Host *host)
{
    int32_t standing = 0;
    for (int i = 0; i < host->army->count; i++) {
        for (int32_t figure = host->starts[i]; figure < host->starts[i + 1]; figure++) {
            int32_t health = host->health[figure];
            host->health[figure] = 0;
            if (health) host->health[standing++] = health;
        }
        host->starts_now[i + 1] = standing;
    }
}

/* Returns whether any fighter has a strike left to make. */
static bool find_striker(Progress *progress, const Host *strikers)
{
    for (; progress->striker < strikers->army->count; progress->striker++, progress->stops = 0)
        if (progress->stops < host_stops(strikers, progress->striker)) return true;
    return false;
}

bool clash_strike_plainly(Clash *clash, const Host *strikers, Host *targets, bool superior)
{
    Progress *progress = clash->progress;
    size_t figures = (size_t)host_figures(targets);
    if (!progress->shields_filled) memset(clash->shields, FULL_SHIELD, figures);
    progress->shields_filled = true;
    if (find_striker(progress, strikers)) {
        progress->stops += !strike_once(clash, strikers, progress->striker, targets, superior);
        meter_spend(&clash->battle.meter, 1);
        return false;
    }
    remove_fallen(targets);
    memset(clash->shields, 0, figures);
    progress->shields_filled = false;
    progress->striker = 0;
    return true;
}
