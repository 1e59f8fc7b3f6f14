/* The strikes of a clash, a figure at a time, with every chance from `choose`. */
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
    *percent = 0;
    return (100 * damage - left) / 100;
}

static void strike_figure(Clash *clash, const Strike *strike, const Fighter *target, int32_t *health, uint8_t *shield)
{
    int64_t left = *health - pass_shield(strike_roll(strike, &clash->chance), target->shield, shield);
    bool falls = left <= 0;
    if (!falls && left < target->collapse_under) falls = happens(&clash->chance, 1 - (double)left / target->hp);
    *health = falls ? 0 : (int32_t)left;
}

/* Returns whether the striker strikes again. */
static bool strike_once(Clash *clash, const Host *strikers, int striker, Host *targets, bool superior)
{
    const Scenario *scenario = clash->battle.scenario;
    int32_t figure = (int32_t)choose_evenly(&clash->chance, targets->figures);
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
    return happens(&clash->chance, 1 - 1.0 / rapid_fire_against(from, to));
}

static void remove_fallen(Host *host)
{
    const int32_t *from = host->health;
    int32_t *to = host->health;
    for (int i = 0; i < host->army->count; i++) {
        const int32_t *first = to;
        for (const int32_t *end = from + host->in_field[i]; from < end; from++)
            if (*from) *to++ = *from;
        host->standing[i] = (int32_t)(to - first);
    }
}

void clash_strike_plainly(Clash *clash, const Host *strikers, Host *targets, bool superior)
{
    memset(clash->shields, 100, (size_t)targets->figures);
    for (int striker = 0; striker < strikers->army->count; striker++) {
        int64_t stops = host_stops(strikers, striker);
        while (stops && meter_spend(&clash->battle.meter, 1))
            if (!strike_once(clash, strikers, striker, targets, superior)) stops--;
    }
    remove_fallen(targets);
}
