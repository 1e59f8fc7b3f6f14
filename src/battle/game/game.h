/* A game: a battle that lasts from call to call, and advances as its seats decide.
 *
 * It owns all that it needs, its scenario too. A function that reports an error leaves the game as it was. */
#ifndef FRAY_BATTLE_GAME_GAME_H
#define FRAY_BATTLE_GAME_GAME_H

#include "battle/battle.h"
#include "battle/stepping.h"

/* Orders are kept as JSON, which takes a fraction of the memory of a tree. */
typedef struct Move {
    int step, seat;
    const char *orders;
} Move;

typedef struct Chair {
    bool is_player; /* else its bot decides */
    Bot bot;
    const char *submitted; /* for the coming advance, or NULL */
    Arena arena;           /* for that alone, so that changing one's mind costs no memory */
} Chair;

typedef struct Game {
    Arena arena;
    struct Rulebook *rulebook; /* holds the scenario, and is shared with clones */
    const Scenario *scenario;
    const Stepping *stepping;
    Battle *battle;
    Battle *spare; /* all work is done on a copy */
    EventLog log;
    int dice; /* the DICE_VERSION that gave every event; else an older one, or 0 */
    int step;
    Chair *chairs; /* by seat */
    Move *moves;
    int move_count;
} Game;

/* Each returns NULL, and reports why, if it cannot. A new game's seats are all players'. */
Game *game_start(Context *context, const Scenario *scenario, uint64_t seed, uint64_t trial);
Game *game_clone(Context *context, const Game *game);
void game_free(Game *game);

/* Gives the rest of the game other dice, so that a clone can be played out without foreseeing the original. */
void game_reseed(Game *game, uint64_t seed);

bool game_awaits(const Game *game, int seat);
/* Whether a seat is awaited, and has neither submitted nor been left to its bot. */
bool game_is_pending(const Game *game, int seat);

/* The spare battle, standing as the game does, with no log. It lasts until the game's next function. */
Battle *game_copy(const Game *game, Meter meter);

/* For a seat that is awaited. A submission replaces the seat's earlier one; `verdicts` is as in Stepping. */
void game_submit(Context *context, Game *game, int seat, const Value *orders, Value *verdicts);
void game_suggest(Context *context, const Game *game, int seat, Bot bot, Meter meter, Value *orders);
/* Bots decide for every awaited seat that has not submitted, and the battle advances once. */
void game_advance(Context *context, Game *game, Meter meter);

/* What the events give so far, in the context's arena, or NULL. It shares the game's log. */
Result *game_so_far(Context *context, const Game *game);

/* For the game's own files. */
void game_note_move(Game *game, Move move);
/* Reads orders that the game has kept. */
const Value *game_orders(Context *context, const char *orders);
/* Adds each decision that has been used, as DECISION_SHAPE has it. */
void game_write_moves(Context *context, Value *list, const Game *game);

#endif
