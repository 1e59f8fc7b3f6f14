/* What a game shows. Nothing here gives away the seed, or orders that the seat who asks could not see. */
#ifndef FRAY_BATTLE_GAME_VIEW_H
#define FRAY_BATTLE_GAME_VIEW_H

#include "battle/game/game.h"

/* Adds how far the game has got, and the decisions that are pending. */
void game_write_status(Value *reply, const Game *game);
/* Adds the board and the units, and the orders of the seat's own side. The seat is NONE for an onlooker. */
void game_write_view(Context *context, Value *reply, const Game *game, int seat);
/* Adds the events from that number on. */
void game_write_events(Value *list, const Game *game, int first);

typedef struct Preview {
    int seat;
    const Value *orders;
    bool enemies_act; /* they follow the smart bot's rule of thumb; else they give no orders */
    int trials;
    uint64_t seed;
    Meter meter;
} Preview;

/* Adds the odds of the coming advance if a seat gives those orders, as far as that seat can know them. */
void game_write_odds(Context *context, Value *reply, const Game *game, const Preview *preview);

#endif
