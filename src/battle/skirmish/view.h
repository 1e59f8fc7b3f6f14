/* What anyone can see of a skirmish beyond its events: the coming turns, each unit's state, and the spells. */
#ifndef FRAY_BATTLE_SKIRMISH_VIEW_H
#define FRAY_BATTLE_SKIRMISH_VIEW_H

#include "battle/skirmish/skirmish.h"

void skirmish_write_view(Value *view, const Battle *battle, int side);

/* Adds a unit's wounds as pairs [amount, figures], from its front figure back to the last that is hurt. */
void write_line(Value *list, const Skirmish *skirmish, int unit);

#endif
