/* How a battle stands before its first event, and what its things are called: with the events, enough to draw it. */
#ifndef FRAY_BATTLE_OPENING_H
#define FRAY_BATTLE_OPENING_H

#include "battle/scenario.h"

void opening_write(Value *map, const Scenario *scenario);

#endif
