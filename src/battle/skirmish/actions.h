/* What a unit can do once it has moved: attack, defend, cast a spell or wait. */
#ifndef FRAY_BATTLE_SKIRMISH_ACTIONS_H
#define FRAY_BATTLE_SKIRMISH_ACTIONS_H

#include "battle/skirmish/skirmish.h"

/* For an action that has no hitch. It rolls nothing. */
void begin_action(Skirmish *skirmish, const Choice *choice);
/* Returns whether the action is done, as it is unless the battle is plain or the meter has stopped. */
bool carry_on_action(Skirmish *skirmish);
/* Counts the actor's turn against each of its enchantments, apart from one that it has just cast on itself. */
void wane_enchantments(Skirmish *skirmish);

/* Those that the actor would make, if the target lasted. */
int32_t strikes_against(const Skirmish *skirmish, int target);
/* Whether the actor's spell would reach a unit if it were cast on a space. */
bool spell_reaches(const Skirmish *skirmish, int spell, Space at, int unit);

/* Whether a spell's `target` allows a unit. The caster is its own ally. */
static inline bool spell_allows(const Skirmish *skirmish, const Spell *spell, int caster, int unit)
{
    return spell->target == TARGET_ANY || are_foes(skirmish, caster, unit) == (spell->target == TARGET_ENEMY);
}

#endif
