/* The part of a saved skirmish that its events do not tell. */
#ifndef FRAY_BATTLE_SKIRMISH_SAVE_H
#define FRAY_BATTLE_SKIRMISH_SAVE_H

#include "battle/result.h"

void skirmish_save(Value *state, const Battle *battle);
void skirmish_restore(Context *context, Battle *battle, const Result *so_far, const Value *value);

#endif
