/* The commands, by the file that carries them out, and the steps that one file asks of another. */
#ifndef FRAY_WAR_COMMANDS_H
#define FRAY_WAR_COMMANDS_H

#include "war/act.h"

/* guilds.c */
extern const WarCommand WAR_ENROL, WAR_FOUND, WAR_EDIT_GUILD;
/* `name`, `symbol`, `colours` and `open`. */
extern const Field BANNER_FIELDS[];
/* A guild that chooses nothing still looks unlike most others. */
Banner default_banner(const char *id, const char *key);
/* Changes what a record gives of a banner, and refuses a name that a guild other than `own` has. */
void banner_read(const Record *record, const War *war, const Guild *own, Banner *banner);
/* Ends a guild whose last member has left. */
void guild_dissolve(const Act *act, Guild *guild, const WarPlayer *last);

/* members.c */
extern const WarCommand WAR_APPLY, WAR_DECLINE, WAR_INVITE, WAR_ADMIT, WAR_REJECT, WAR_LEAVE, WAR_EXPEL, WAR_SET_RANK;
bool check_has_no_guild(const Act *act, const WarPlayer *player);
void guild_take_in(War *war, Guild *guild, WarPlayer *player, GuildRank rank);

/* bank.c */
extern const WarCommand WAR_DEPOSIT, WAR_PAY, WAR_REWARD;
extern const Shape REWARD_SHAPE;
void bank_pay_out(const Act *act, Guild *guild, const WarPlayer *player, int64_t amount);
/* The Rewards that a report brings, checked but not yet paid. `winner` is the side that won the battle, or NONE. */
List rewards_read(const Act *act, const Match *match, MatchOutcome outcome, int winner);
void rewards_pay(const Act *act, const Match *match, const List *rewards);

/* rosters.c */
extern const WarCommand WAR_SIGN_UP, WAR_WITHDRAW;
/* Takes someone who has left their guild off their roster. */
void roster_lose(const Act *act, WarPlayer *player);
/* Drops the rosters that are no entry: when they lock, and again when the war starts. */
void rosters_check(const Act *act, Territory *territory);
void rosters_unlock(Territory *territory);
void rosters_release(const List *rosters);

/* arena.c */
extern const WarCommand WAR_ARENA;
void arena_start_day(War *war);

/* bracket.c */
/* Seeds every territory's bracket, and makes the first matches due. */
void brackets_start(const Act *act);
/* Makes a match whose sides are known due; or decides it, if either has nobody to play. */
void match_ready(const Act *act, Match *match);
/* Applies a result, and all that follows from it. A correction gives its event's name, and else NULL. */
void match_decide(const Act *act, Match *match, MatchOutcome outcome, int winner, const char *event_name);
/* Takes back a result and the byes that followed from it. */
void match_undo(Match *match);
Value *match_event(const Act *act, const char *name, const Match *match);
Value *territory_event(const Act *act, const char *name, const Territory *territory);

/* results.c */
extern const WarCommand WAR_BEGIN, WAR_REPORT, WAR_CORRECT, WAR_SET_OWNER;

/* clock.c */
extern const WarCommand WAR_ADVANCE;
void clock_advance(const Act *act, Moment now);
/* Ends the running war if every territory is settled. */
void clock_end_war(const Act *act);

#endif
