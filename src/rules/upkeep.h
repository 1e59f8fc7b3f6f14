/* What becomes of a unit between battles: it changes, rests, and is paid. */
#ifndef FRAY_RULES_UPKEEP_H
#define FRAY_RULES_UPKEEP_H

#include "rules/unit.h"

/* Takes so much from each figure's wounds, and any more that leaves the figure at least 1 hp. */
void unit_heal(Arena *arena, Unit *unit, double healed);

/* The unit at another level and in another state, whose enchantments may differ. Its morale and mana stay as far short
 * of full as they were. Its wounds stay too, as far as its hp allows. */
Unit unit_changed(Context *context, const Pack *pack, const Unit *unit, int level, UnitState state);

/* The unit after some seasons. Enchantments with turns wear off at once. Each season then takes its `heal`, rounded
 * down, from every figure's wounds, and gives back the pack's `recovery` of morale and mana. */
Unit unit_rested(Context *context, const Pack *pack, const Unit *unit, int seasons);

/* What all of its figures are paid each turn: nothing, if it is tagged sovereign or wild. */
double unit_wages(const Pack *pack, const Unit *unit);

#endif
