/* How a battle stands before its first event, and what its things are called: with the events, enough to draw it. */
#ifndef FRAY_BATTLE_OPENING_H
#define FRAY_BATTLE_OPENING_H

#include "battle/result.h"

void opening_write(Value *map, const Scenario *scenario);
/* A result and, with `events`, its opening and its events, whatever their detail. */
void result_write_as_reply(Value *reply, const Result *result, bool events);

#endif
