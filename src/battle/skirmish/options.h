/* What a player is told before choosing a turn: what the actor can do, and what would come of one choice. */
#ifndef FRAY_BATTLE_SKIRMISH_OPTIONS_H
#define FRAY_BATTLE_SKIRMISH_OPTIONS_H

#include "battle/skirmish/skirmish.h"

void skirmish_write_options(Value *reply, Battle *battle, int seat);
/* Adds `legal`, and then why not, or the way and what the action would meet. It moves the actor, so it is for a copy.
 */
void write_verdict(Value *verdict, Skirmish *skirmish, const Choice *choice);

#endif
