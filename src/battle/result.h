/* How a battle ended, worked out from its events alone. */
#ifndef FRAY_BATTLE_RESULT_H
#define FRAY_BATTLE_RESULT_H

#include "battle/board/board.h"

typedef struct UnitResult {
    const Unit *unit; /* at the level that it has reached */
    UnitState state;
    double earned; /* experience */
    bool routed, absent;
    int32_t wounds_step; /* above 1 if its wounds were rounded down to multiples of this */
    Space space;         /* on a board */
} UnitResult;

struct Result {
    const Scenario *scenario;
    uint64_t seed, trial;
    int dice; /* the DICE_VERSION that it was fought with */
    EventLog log;
    const Value *decisions; /* of a game: a list, as DECISION_SHAPE has them; else NULL */

    /* result_work_out sets the rest. */
    int winner; /* a side, or NONE for a draw */
    int rounds;
    UnitResult *units;
    Tile *tiles;       /* by space, on a board */
    int64_t *by_round; /* a row of every unit's figures for each round */
    int by_round_rows;
    uint64_t hash;
};

/* Plays the log over the scenario's units. Returns false, and reports why, if the events do not fit them. */
bool result_work_out(Context *context, Result *result);

/* The same for a battle that may not be over. */
bool result_so_far(Context *context, Result *result);

/* Adds the keys of the `battle` call's reply, and the events if the log is detailed. */
void result_write(Value *reply, const Result *result);

/* As replies give it: 16 hexadecimal digits. */
const char *hash_written(Arena *arena, uint64_t hash);
/* A side's name, or "draw" for NONE. */
const char *winner_name(const Scenario *scenario, int winner);

#endif
