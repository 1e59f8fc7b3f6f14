#include "rules/load.h"

#include "base/number.h"
#include "rules/shapes.h"

#include <string.h>

static double weight_in(const Pack *pack, const Unit *unit, Slot slot)
{
    return unit->equipment[slot] == NONE ? 0 : pack->items[unit->equipment[slot]].weight;
}

static double weight_of(const Pack *pack, const Unit *unit)
{
    double weight = 0;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) weight += weight_in(pack, unit, slot);
    return weight;
}

static double capacity_of(const Unit *unit, bool enchanted)
{
    double add = 0, percent = 0;
    for (int i = unit->first_modifier[STAT_CAPACITY]; i < unit->first_modifier[STAT_CAPACITY + 1]; i++) {
        const Modifier *modifier = &unit->modifiers[i];
        if (!effect_is_constant(&modifier->effect)) continue;
        if (!enchanted && strcmp(modifier->kind, "enchantment") == 0) continue;
        add += modifier->effect.add;
        percent += modifier->effect.percent;
    }
    return stat_total(STAT_CAPACITY, unit->type->base[STAT_CAPACITY], add, percent);
}

Load unit_load(const Pack *pack, const Unit *unit)
{
    Load load = {.weight = weight_of(pack, unit), .capacity = capacity_of(unit, true)};
    load.percent = 100 * load.weight / load.capacity;
    if (!at_least(pack->settings[SETTING_OVERLADEN_OVER], load.percent)) {
        load.burden = "overladen";
        load.penalty = pack->settings[SETTING_OVERLADEN];
    } else if (!at_least(pack->settings[SETTING_LADEN_OVER], load.percent)) {
        load.burden = "laden";
        load.penalty = pack->settings[SETTING_LADEN];
    }
    return load;
}

/* The heaviest of the items that the unit itself names, or if it names none the heaviest of all. */
static Slot slot_to_blame(const Pack *pack, const Unit *unit, const Value *named)
{
    Slot blamed = 0;
    for (Slot slot = 1; slot < SLOT_COUNT; slot++) {
        int keener = !!value_get(named, SLOT_NAMES[slot]) - !!value_get(named, SLOT_NAMES[blamed]);
        if (keener > 0 || (keener == 0 && weight_in(pack, unit, slot) > weight_in(pack, unit, blamed))) blamed = slot;
    }
    return blamed;
}

void unit_check_load(Context *context, const Pack *pack, const Unit *unit)
{
    double weight = weight_of(pack, unit), capacity = capacity_of(unit, false);
    if (at_least(capacity, weight)) return;
    const Value *named = value_get(unit->source, "equipment");
    Slot slot = slot_to_blame(pack, unit, named);
    const Value *place = value_get(named, SLOT_NAMES[slot]);
    /* A slot that names an unknown item is empty, and has been reported. */
    if (unit->equipment[slot] == NONE) return;
    report(
        context, place ? place : unit->source,
        "%s is too heavy for %s: its items would weigh %s, and its capacity is %s; carry less, or raise its capacity",
        quoted(context, pack->items[unit->equipment[slot]].entry.name), quoted(context, unit->id),
        number_text(context->arena, weight), number_text(context->arena, capacity));
}
