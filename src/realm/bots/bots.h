/* The bots that play whole realms. They give the players' commands, and see no more than a player does: their own
 * Player, the land, and what player_survey and garrison_rumour tell. */
#ifndef FRAY_REALM_BOTS_BOTS_H
#define FRAY_REALM_BOTS_BOTS_H

#include "base/dice.h"
#include "realm/world/state.h"

/* The first temperament only keeps an absent player's cities. Those that follow it are dealt to a world's bots, and
 * any after them must be asked for by name. */
enum { STEWARD, DEALT_TEMPERAMENTS = 6 };

/* Ended by NULL. */
extern const char *const TEMPERAMENTS[];
int temperament_count(void);

/* Gives a player's commands for the coming turn. The context is the bot's own, and is thrown away afterwards. */
void bot_play(Context *context, Realm *realm, Player *player, Dice *dice);

#endif
