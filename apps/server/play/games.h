/* Live battles on a board: matches, lairs and practice. Each is a machine, with a time for each move, and bots for
 * whoever is away. */
#ifndef FRAY_SERVER_GAMES_H
#define FRAY_SERVER_GAMES_H

#include "play/machine.h"

typedef struct Game {
    Machine *machine; /* it has the game's id */
    json_t *about;    /* as it is stored, and as the shape Game describes it */
    int64_t deadline; /* of the move; 0 if nobody is waited for */
    struct Game *next;
} Game;

/* Returns NULL, or why it could not. */
const char *games_load(Server *server);
void games_unload(Server *server);

/* `about` has at least its `kind`. `people` maps the seats that people play to their accounts. Returns NULL, and the
 * engine's refusal, if the scenario does not start. */
Game *game_start(Server *server, json_t *about, json_t *scenario, json_t *people, Answer *answer);
/* NULL unless it is live. */
Game *game_find(const Server *server, int64_t id);
/* The one of its `seats` that an account plays, or NULL. */
json_t *game_seat(const json_t *about, int64_t account);
/* Whether any of its people is not away. */
bool game_is_attended(const Game *game);

Answer game_submit(Game *game, json_t *seat, json_t *orders);
/* While a seat is away, a bot plays it and nobody waits. */
void game_set_away(Game *game, json_t *seat, bool away);
/* Stores it for good and frees it. One that is not over has no result. */
void game_close(Game *game);
/* Closes every game that belongs to the world. */
void games_abandon_fights(Server *server);

/* Starts each step that is due. */
void games_tick(Server *server);

#endif
