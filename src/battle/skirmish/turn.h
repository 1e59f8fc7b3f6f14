/* The order of turns, and one unit's turn: a move, and then an action.
 *
 * A unit first acts at time 1 / initiative, and then 1 / initiative after each of its turns, by its initiative when
 * that turn ends. Each turn is a round of the battle. */
#ifndef FRAY_BATTLE_SKIRMISH_TURN_H
#define FRAY_BATTLE_SKIRMISH_TURN_H

#include "battle/skirmish/skirmish.h"

/* Time is counted in ticks. Rounding loses less than one a turn, so times that are less than TIE apart are equal. */
#define TICKS (INT64_C(1) << 40)
#define TIE (INT64_C(1) << 20)

static inline int64_t ticks_of(const Token *token)
{
    return TICKS / token->profile.initiative;
}

void skirmish_start(Battle *battle, uint64_t seed, uint64_t trial);
void skirmish_advance(Battle *battle);
/* Advances as if the actor had chosen this, whatever its plan says. */
void skirmish_take_turn(Skirmish *skirmish, const Choice *choice);

static inline bool follows_plan(const Skirmish *skirmish, int unit)
{
    return skirmish->tokens[unit].planned < combatant(skirmish, unit)->plan_length;
}

/* Whether no more than one side can fight, or the last turn has been taken. */
bool skirmish_is_decided(const Skirmish *skirmish);

/* What would keep the actor from getting to where it means to act. If it can walk there, the latest search has the way.
 */
Hitch hitch_in_setting_out(Skirmish *skirmish, const Choice *choice);
/* What would keep it from an action, standing as `token` does. */
Hitch hitch_in_action(const Skirmish *skirmish, const Token *token, const Choice *choice);

#endif
