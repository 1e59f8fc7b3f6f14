/* The intervals take the two forecasts as independent. They share their dice, which only makes a difference steadier,
 * and makes it exactly 0 where the patch has no bearing. */
#include "lab/change.h"

static bool put_shift(Value *map, Estimate shift)
{
    put_estimate(map, "by", shift);
    put_flag(map, "significant", excludes_zero(shift));
    return excludes_zero(shift);
}

/* Newcombe's interval, which suits lopsided ones such as Wilson's. */
static Estimate difference(Estimate now, Estimate old)
{
    double by = now.value - old.value;
    return (Estimate){tidy(by), tidy(by - joint_margin(now.value - now.low, old.high - old.value)),
                      tidy(by + joint_margin(now.high - now.value, old.value - old.low))};
}

void change_write(Value *reply, const Odds *odds, const Odds *old)
{
    odds_write(put_map(reply, "against"), old);
    const Scenario *scenario = odds->scenario;
    Value *change = put_map(reply, "change"), *wins = put_map(change, "wins"), *units = put_list(change, "units");
    bool significant = false;
    for (int i = 0; i <= scenario->side_count; i++) {
        int side = i < scenario->side_count ? i : NONE;
        significant |= put_shift(put_map(wins, winner_name(scenario, side)),
                                 difference(odds_win(odds, side), odds_win(old, side)));
    }
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        int before = names_find(&old->scenario->unit_ids, scenario->unit_ids.items[unit].key);
        if (before == NONE) continue;
        Value *map = put_map(units, NULL);
        put_text(map, "id", scenario->units[unit].id);
        significant |=
            put_shift(map, difference(odds_mean(odds, &odds->units[unit]), odds_mean(old, &old->units[before])));
    }
    put_flag(change, "significant", significant);
}

const Scenario *change_read_old(Context *context, const Pack *old, const Value *document)
{
    Diagnostics errors = {0};
    const Scenario *scenario = scenario_read_with(&(Context){context->arena, &errors}, old, document);
    report_all(context, &errors, "with the old pack, ");
    diagnostics_clear(&errors);
    return scenario;
}
