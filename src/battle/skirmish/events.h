/* The events of a skirmish, and the part of a result that follows from them. */
#ifndef FRAY_BATTLE_SKIRMISH_EVENTS_H
#define FRAY_BATTLE_SKIRMISH_EVENTS_H

#include "battle/board/events.h"
#include "battle/skirmish/skirmish.h"

extern const EventKind EVENT_TURN, EVENT_FAILED, EVENT_ATTACK, EVENT_DEFEND, EVENT_WAIT;
extern const EventKind EVENT_CAST, EVENT_RESISTED, EVENT_BLAST, EVENT_HEALED, EVENT_ENCHANTED, EVENT_WANED;
extern const EventKind *const SKIRMISH_EVENTS[]; /* ended by NULL */

/* Logs each step of the actor's way to a space, which the latest search has found. */
void log_way(const Skirmish *skirmish, Space to);
/* For a battle that is over. */
void log_last_wounds(const Skirmish *skirmish);

/* Adds `failed`: the parts of turns that could not be carried out. */
void skirmish_write_result(Value *reply, const Result *result);

#endif
