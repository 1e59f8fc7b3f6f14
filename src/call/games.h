/* The games that an engine holds, and the calls that step them. */
#ifndef FRAY_CALL_GAMES_H
#define FRAY_CALL_GAMES_H

#include "battle/game/game.h"
#include "call/call.h"

#define GAME_FIELD                                                                                             \
    {                                                                                                          \
        "game", FIELD_WHOLE, "The number that the game was given.", .required = true, .least = 1, .most = 1e15 \
    }

/* The game that a request names; or NULL, and it reports why. */
Game *request_game(const Request *request);

/* games.c: a game's life. */
extern const Call CALL_GAME_START, CALL_GAME_CLONE, CALL_GAME_SAVE, CALL_GAME_LOAD, CALL_GAME_RESULT, CALL_GAME_CLOSE;
/* turns.c: playing it. */
extern const Call CALL_GAME_VIEW, CALL_GAME_OPTIONS, CALL_GAME_CHECK, CALL_GAME_ODDS, CALL_GAME_SUGGEST,
    CALL_GAME_SUBMIT, CALL_GAME_ADVANCE;

#endif
