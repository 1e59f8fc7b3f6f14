#include "rules/upkeep.h"

#include "base/number.h"

void unit_heal(Arena *arena, Unit *unit, double healed)
{
    UnitState *state = &unit->state;
    double deepest = unit_stat(unit, STAT_HP) - 1;
    /* The old list may be another unit's too. */
    Wound *wounds = state->wound_count ? ARENA_NEW(arena, Wound, state->wound_count) : NULL;
    int count = 0;
    for (int i = 0; wounds && i < state->wound_count; i++) {
        double amount = smaller(state->wounds[i].amount - healed, deepest);
        if (amount <= 0) continue;
        if (!count || wounds[count - 1].amount != amount) wounds[count++].amount = (int32_t)amount;
        wounds[count - 1].figures += state->wounds[i].figures;
    }
    state->wounds = wounds;
    state->wound_count = count;
}

static bool bears_the_same_spells(const UnitState *a, const UnitState *b)
{
    if (a->enchantment_count != b->enchantment_count) return false;
    for (int i = 0; i < a->enchantment_count; i++)
        if (a->enchantments[i].spell != b->enchantments[i].spell) return false;
    return true;
}

static double carried_over(double left, Stat stat, const Unit *before, const Unit *after)
{
    return tidy(smaller(larger(left + unit_stat(after, stat) - unit_stat(before, stat), 0), STAT_FIELDS[stat].most));
}

Unit unit_changed(Context *context, const Pack *pack, const Unit *unit, int level, UnitState state)
{
    Unit after = *unit;
    after.level = level;
    after.state = state;
    if (level == unit->level && bears_the_same_spells(&state, &unit->state)) return after;

    /* What the change makes invalid, such as a load on a capacity that shrinks, is for the next scenario to report. */
    Diagnostics ignored = {0};
    bool whole = unit_assemble(&(Context){context->arena, &ignored}, pack, &after, unit->around, unit->around_count);
    diagnostics_clear(&ignored);
    if (!whole) return *unit;
    after.state.morale = carried_over(state.morale, STAT_MORALE, unit, &after);
    after.state.mana = carried_over(state.mana, STAT_MANA, unit, &after);
    unit_heal(context->arena, &after, 0);
    return after;
}

static UnitState with_lasting_enchantments(Arena *arena, UnitState state)
{
    Enchantment *lasting = ARENA_NEW(arena, Enchantment, state.enchantment_count);
    int count = 0;
    for (int i = 0; lasting && i < state.enchantment_count; i++)
        if (state.enchantments[i].turns == 0) lasting[count++] = state.enchantments[i];
    state.enchantments = lasting;
    state.enchantment_count = count;
    return state;
}

static double recovered(double left, double full, double percent)
{
    return larger(left, tidy(smaller(left + full * percent / 100, full)));
}

Unit unit_rested(Context *context, const Pack *pack, const Unit *unit, int seasons)
{
    Unit after = unit_changed(context, pack, unit, unit->level, with_lasting_enchantments(context->arena, unit->state));
    UnitState *state = &after.state;
    unit_heal(context->arena, &after, seasons * round_down(unit_stat(&after, STAT_HEAL)));
    state->morale =
        recovered(state->morale, unit_stat(&after, STAT_MORALE), seasons * pack->settings[SETTING_RECOVERY_MORALE]);
    state->mana = recovered(state->mana, unit_stat(&after, STAT_MANA), seasons * pack->settings[SETTING_RECOVERY_MANA]);
    return after;
}

double unit_wages(const Pack *pack, const Unit *unit)
{
    if (unit_has_tag(pack, unit, "sovereign") || unit_has_tag(pack, unit, "wild")) return 0;
    return tidy((double)unit->state.figures * unit_stat(unit, STAT_WAGE));
}
