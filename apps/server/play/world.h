/* The server's one world: its lobby, who is in it, and the realm that it runs. A war service has a war in its place. */
#ifndef FRAY_SERVER_WORLD_H
#define FRAY_SERVER_WORLD_H

#include "play/machine.h"

typedef enum Phase { PHASE_LOBBY, PHASE_RUNNING, PHASE_OVER } Phase;
extern const char *const PHASE_NAMES[];

/* After missing so many turns, or moves on a board, a player is away, and is not waited for. */
enum { MISSES_TO_BE_AWAY = 2 };

typedef struct World {
    int64_t number; /* from 1 */
    Phase phase;
    bool is_slow, paused;
    bool is_hurried;      /* the host has ended the turn */
    int64_t turn_ends;    /* 0 while the turn has no time limit */
    int64_t seconds_left; /* of the turn, while it is paused */

    /* The rest is not stored. A lobby has a realm too, which only tells what the real one will allow. */
    Machine *machine;
    json_t *status; /* the engine's */
    int64_t turn;
    bool is_stale; /* a command has come since that was read */
    bool may_have_fights, all_ready, may_be_ready;
    json_t *next_war;   /* a time, or a turn */
    int64_t wake, told; /* when the wars must next be told the time, and when they last were */
    double turn_began;
} World;

/* An account's id in the engine; and back, with 0 for a bot. */
const char *player_of(int64_t account);
int64_t account_of(const char *player);

/* The pack of the next world. One that has begun keeps its own. */
static inline json_t *world_rules(const Server *server)
{
    return get(server->config, "rules");
}

/* Returns NULL, or why it could not. A new database gets a lobby, or a war. */
const char *world_load(Server *server);
void world_unload(Server *server);
/* Stores it, and tells everyone. */
void world_changed(Server *server);

/* Each gives the engine's refusal, and then nothing has changed. */
Answer world_open_lobby(Server *server);
Answer world_start(Server *server, bool is_slow, int64_t bots);

/* Applies a command, as the host's if `player` is NULL, and publishes what it led to. The reply is scratch. */
Answer world_command(Server *server, const char *player, json_t *command);
/* The same for a whole request. */
Answer world_apply(Server *server, json_t *request);
Answer world_view(const Server *server, const char *player, const char *view, json_t *keys);
/* The engine's status, read again if it is stale. */
json_t *world_status(Server *server);

/* members.c */
json_t *world_member(Server *server, int64_t account);
/* `member` has an `account`, a `name` and perhaps a `race`. One whose name a bot has gets their number after it. */
Answer world_join(Server *server, const json_t *member);
json_t *join_command(const json_t *member);
/* The player has done something, so this turn is not missed, and they are back if they were away. */
void world_note_presence(Server *server, int64_t account);
void world_set_ready(Server *server, int64_t account, bool ready);
void world_stop_waiting_for(Server *server, int64_t account);
/* Counts who has missed the turn that has just been run. Returns whether anyone is not away. */
bool members_begin_turn(Server *server);

/* turns.c */
int64_t world_turn_seconds(const Server *server);
/* Tells the wars the time, if they go by the calendar. */
void world_tell_time(Server *server);
void world_read_calendar(Server *server);
void world_tick(Server *server);

#endif
