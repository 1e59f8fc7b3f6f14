/* A due match as a battle on its territory's board, and that battle's result as a report.
 *
 * The sides are `home` and `away`, in the order that a toss gives. Each player's unit is a fresh copy, resized to the
 * territory's budget, whose `id` and `owner` are the player. The side of the territory's owner bears its combat bonus.
 */
#ifndef FRAY_MATCH_MATCH_H
#define FRAY_MATCH_MATCH_H

#include "battle/battle.h"
#include "war/state.h"

/* The open match that a value gives the number of; or NULL, and it reports why. */
const Match *match_read(Context *context, const War *war, const Value *number);

/* Adds the keys of an open match's scenario to a map, with the whole pack in place. Its toss is that of seed 0. */
void match_write_scenario(Context *context, Value *map, const War *war, const Match *match);

/* Bots fight an open match. It changes nothing, and returns NULL, reporting why, if it cannot be fought. */
const Result *match_fight(Context *context, const War *war, const Match *match, const BattleOptions *options);

/* HOME or AWAY; NONE for a draw, or if there is no result. */
int match_side_that_won(const Result *result);

/* The host's command that reports a result, and pays the players. `winner` is HOME or AWAY, or NONE for a draw. */
const Value *match_report(Context *context, const Match *match, int winner);

/* Reports what is wrong with the territories' boards. */
void match_check_boards(Context *context, const WarRules *rules);

#endif
