/* The territory wars inside a world: their commands move the players' gold, and their matches are fought on boards. */
#ifndef FRAY_REALM_GUILDS_GUILDS_H
#define FRAY_REALM_GUILDS_GUILDS_H

#include "base/dice.h"
#include "realm/world/state.h"

struct Match;

/* Takes each player's guild and peace bonuses from the war. */
void guilds_refresh(Context *context, Realm *realm);

/* Gives one of the wars' commands, for a player or with NULL for the host. A `unit` in it is the number of one of the
 * player's. Returns whether it was accepted, and reports why not. The world must have its `news`. */
bool guilds_command(Context *context, Realm *realm, Player *player, const Value *command);
/* Whether it would be, tried on a copy of the war. */
bool guilds_would_accept(Context *context, const Realm *realm, const Player *player, const Value *command);

/* Reports an open match, with its rewards. The winner is a side, or NONE for a draw. */
bool guilds_report(Context *context, Realm *realm, const struct Match *match, int winner);
/* Bots fight each match that is due and has not begun, and then those that this makes due among bots alone. */
void guilds_fight_matches(Realm *realm, Dice *dice);
/* Tells wars that count turns that a new one has begun. */
void guilds_pass_turn(Realm *realm);

/* The other Players of their guild, in an arena. */
List player_allies(Arena *arena, const Realm *realm, const Player *player);
/* The human Players who have a seat in a match, and no bot in their place. */
List match_humans(Arena *arena, const Realm *realm, const struct Match *match);
/* The ranks of a guild's territories, summed. The guild may be NULL. */
int guild_ranks(const Realm *realm, const struct Guild *guild);
const char *guild_id(const struct Guild *guild);

/* tidings.c: adds `turn` and `text` to one of the wars' events. */
void guilds_put_in_words(Context *context, const Realm *realm, Value *event);

#endif
