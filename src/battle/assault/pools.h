/* Sorts an army's units into pools of those that are alike. */
#ifndef FRAY_BATTLE_ASSAULT_POOLS_H
#define FRAY_BATTLE_ASSAULT_POOLS_H

#include "battle/assault/plan.h"

/* Gives an army its pools, which stand in the order of their types however the units were listed. Workers and units
 * with no figures join none. `scratch` is for memory that is not needed afterwards. */
void pools_form(Arena *arena, Arena *scratch, const Scenario *scenario, Army *army);

#endif
