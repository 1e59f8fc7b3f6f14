/* A command while it is carried out, and what the commands share.
 *
 * Each command first reads its keys and checks every rule, and only if act_ok still holds does it change anything. */
#ifndef FRAY_WAR_ACT_H
#define FRAY_WAR_ACT_H

#include "war/build.h"

typedef struct Act {
    Context *context;
    War *war;
    Record record;
    WarPlayer *player; /* NULL for the host */
    int64_t purse;
    Value *events; /* or NULL */
    int reports;   /* the context's, before the command */
} Act;

/* `command` alone; and that with the `guild` that the host acts for. */
extern const Field COMMAND_FIELDS[], OFFICER_FIELDS[];

/* clang-format off */
#define PLAYER_FIELD(meaning) {"player", FIELD_NAME, meaning, .required = true}
#define TERRITORY_FIELD {"territory", FIELD_NAME, "The territory.", .required = true}
#define MATCH_FIELD {"match", FIELD_WHOLE, "The number of the match.", .required = true, .least = 1, .most = 1e15}
#define UNIT_FIELD {"unit", FIELD_ANY, .help = "A type, or a unit as a scenario gives it. The default is the territory's."}
#define REASON_FIELD {"reason", FIELD_NAME, .help = "Why, for the record."}
/* clang-format on */

bool act_ok(const Act *act);
/* The key of that name, or else the whole command: where a refusal points. */
const Value *act_at(const Act *act, const char *key);
/* Refuses one of the host's keys in a player's command. */
void act_check_hosts_key(const Act *act, const char *key);

/* What a value names. Each returns NULL for no value, and refuses a name that is not known. */
WarPlayer *known_player(Context *context, const War *war, const Value *name);
Guild *known_guild(Context *context, const War *war, const Value *name);
Territory *known_territory(Context *context, const War *war, const Value *name);
Match *known_match(Context *context, const War *war, const Value *number);

/* The same for the command's keys of those names. */
WarPlayer *act_player(const Act *act);
Guild *act_guild(const Act *act);
Territory *act_territory(const Act *act);
Match *act_match(const Act *act);

/* The guild that the command is for, in which its giver has at least that rank; or NULL, and it refuses. */
Guild *act_own_guild(const Act *act, GuildRank least);
/* The command's `player`, who is in that guild; or NULL. */
WarPlayer *act_member(const Act *act, const Guild *guild);
/* The command's `unit` as JSON, once it is found fit for the territory; or NULL. */
const char *act_unit(const Act *act, const Territory *territory);

/* Adds an event, which names whichever of the guild and the player is not NULL. It may return NULL. */
Value *act_event(const Act *act, const char *name, const Guild *guild, const WarPlayer *player);
/* Puts a copy of the text. */
void event_put_text(Value *event, const char *key, const char *text);
/* Makes an event private to a guild's members and some players. Any of them may be NULL. */
void event_restrict(Value *event, const Guild *guild, const WarPlayer *player, const WarPlayer *other);
/* Adds a note that has the time and the night. */
void act_note(const Act *act, List *notes, Note note);

#endif
