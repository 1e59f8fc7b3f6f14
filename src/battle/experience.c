#include "battle/experience.h"

#include "base/number.h"
#include "rules/level.h"
#include "rules/threat.h"
#include "rules/upkeep.h"

/* The threat that each side brought, and how much of it was beaten. */
typedef struct Ledger {
    double brought[MOST_SIDES], beaten[MOST_SIDES];
    double *of_figure; /* by unit */
} Ledger;

static void enter_unit(Ledger *ledger, const Result *result, int number)
{
    const Pack *pack = result->scenario->pack;
    const Unit *unit = &result->scenario->units[number];
    const UnitResult *after = &result->units[number];
    double start = (double)unit->state.figures, left = (double)after->state.figures;
    double fled = after->routed ? left * pack->settings[SETTING_ROUTED_WORTH] / 100 : 0;
    double each = unit_threat(pack, unit).score / start;
    ledger->of_figure[number] = each;
    ledger->brought[unit->side] += each * start;
    ledger->beaten[unit->side] += each * (start - left + fled);
}

/* What a figure of a side earns for each point of its own threat. */
static double earning_of_side(const Ledger *ledger, const Scenario *scenario, int side)
{
    double earning = 0;
    for (int enemy = 0; enemy < scenario->side_count; enemy++) {
        double against_it = 0;
        for (int other = 0; other < scenario->side_count; other++)
            if (other != enemy) against_it += ledger->brought[other];
        if (enemy != side && against_it > 0) earning += ledger->beaten[enemy] / against_it;
    }
    return earning * scenario->pack->settings[SETTING_EXPERIENCE] / 100;
}

/* Experience is kept to hundredths, so that it reads well and pastes exactly. */
static double as_experience(double amount)
{
    return smaller(round_half_up(amount * 100) / 100, MOST_EXPERIENCE);
}

static Deed battle_deed(const Result *result, const Unit *unit, const UnitResult *after)
{
    DeedOutcome outcome = result->winner == unit->side ? DEED_WON : DEED_LOST;
    return (Deed){DEED_BATTLE, result->scenario->name, .outcome = result->winner == NONE ? DEED_DRAWN : outcome,
                  .losses = unit->state.figures - after->state.figures, .earned = after->earned};
}

static void grow(Context *context, Result *result, int number, double earned)
{
    const Pack *pack = result->scenario->pack;
    const Unit *unit = &result->scenario->units[number];
    UnitResult *after = &result->units[number];
    UnitState state = after->state;
    int level = unit->level, most_deeds = (int)pack->settings[SETTING_CHRONICLE];
    if (state.figures) {
        after->earned = as_experience(earned);
        state.experience = smaller(tidy(state.experience + after->earned), MOST_EXPERIENCE);
        level = (int)larger(level, level_earned(pack, state.experience));
    }
    state.chronicle = chronicle_with(context->arena, state.chronicle, battle_deed(result, unit, after), most_deeds);
    if (level > unit->level) {
        Deed rise = {DEED_LEVEL, level_rank(pack, level), .level = level};
        state.chronicle = chronicle_with(context->arena, state.chronicle, rise, most_deeds);
    }
    Unit *grown = ARENA_NEW(context->arena, Unit, 1);
    if (!grown) return;
    *grown = unit_changed(context, pack, unit, level, state);
    after->unit = grown;
    after->state = grown->state;
}

static bool took_part(const Result *result, int number)
{
    return result->scenario->units[number].state.figures && !result->units[number].absent;
}

void experience_award(Context *context, Result *result)
{
    const Scenario *scenario = result->scenario;
    Ledger ledger = {.of_figure = ARENA_NEW(context->arena, double, scenario->unit_count)};
    if (!ledger.of_figure) return;
    if (scenario->mode->mark_absent) scenario->mode->mark_absent(result);
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (took_part(result, unit)) enter_unit(&ledger, result, unit);

    double earnings[MOST_SIDES];
    for (int side = 0; side < scenario->side_count; side++) earnings[side] = earning_of_side(&ledger, scenario, side);
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (took_part(result, unit))
            grow(context, result, unit, ledger.of_figure[unit] * earnings[scenario->units[unit].side]);
}
