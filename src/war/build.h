/* Makes the pieces of a war, for its commands, its copies and its saves. Each returns NULL if memory has run out. */
#ifndef FRAY_WAR_BUILD_H
#define FRAY_WAR_BUILD_H

#include "war/state.h"

/* A war with its territories and nothing else. */
War *war_new(Context *context, const WarRules *rules);
/* Returns a war that is whole; or frees it, and reports if memory had run out. */
War *war_finish(Context *context, War *war, bool is_sound);
/* Whether the war is not spoiled. It reports if it is. */
bool war_is_sound(Context *context, const War *war);

/* A copy in the war's arena. NULL stays NULL. */
const char *war_text(War *war, const char *text);

/* These copy the texts that they are given. */
WarPlayer *war_add_player(War *war, const char *id, const char *key);
Guild *war_add_guild(War *war, const char *id, const char *key);
void guild_set_banner(War *war, Guild *guild, const Banner *banner, const char *name_key);
WarRoster *roster_new(War *war, const char *name, Guild *guild, Territory *territory);
WarFighter *roster_add(War *war, WarRoster *roster, WarPlayer *player, const char *unit);
void notes_add(War *war, List *notes, Note note);
void war_add_receipt(War *war, const char *id, uint64_t digest);

void guild_add_offer(War *war, List *offers, WarPlayer *player);
Match *war_add_arena_match(War *war, Match match);
/* Points each player who is on one of these rosters, and has not left, at it. */
void rosters_engage(const List *rosters);

/* Numbers the seeds that a territory's bracket has, and pairs them for the first round. Every match waits. */
void bracket_lay_out(War *war, Territory *territory, int64_t first_number);
/* The match in which the winner plays next; NULL after a final, and in the arena. */
Match *match_next(const Match *match);
/* The side that it takes there. */
int match_next_side(const Match *match);
/* The match whose winner takes a side of this one, which is past the first round. */
Match *match_before(const Match *match, int side);

#endif
