/* The one interface that every kind of battle has. A mode is a folder here and a row in MODES. */
#ifndef FRAY_BATTLE_MODE_H
#define FRAY_BATTLE_MODE_H

#include "base/chance.h"
#include "base/meter.h"
#include "base/vectors.h"
#include "battle/event.h"
#include "io/record.h"

/* How battles are to be fought. Only `plain` changes what a seed gives, and nothing changes the distribution. */
typedef struct BattleSetup {
    EventLog *log; /* or NULL */
    Vectors vectors;
    bool plain; /* takes every chance from `choose`, with no tuned kernel */
} BattleSetup;

/* What can be seen of any battle. Each mode's own state begins with one. */
typedef struct Battle {
    const Scenario *scenario;
    EventLog *log; /* or NULL */
    Meter meter;
    bool over;
    int winner; /* a side, or NONE for a draw */
    int round;
    int64_t *figures; /* each unit's living, routed ones too */
    Chance chance;

    /* All else that changes, as one block with no pointers, in which equal bytes mean equal futures. A mode's `create`
     * sets these two, or leaves them 0 if its battles cannot be copied. */
    void *state;
    size_t state_size;
} Battle;

typedef struct Mode {
    const char *name;
    const Shape *shape;             /* of its scenarios */
    const EventKind *const *events; /* beside the common ones; ended by NULL */
    double most_figures;            /* on a side */
    bool certain;                   /* it has no dice, so one battle is the whole forecast */

    /* Adds the sides and their units to a scenario that has its pack, and reports every error. */
    void (*read)(const Record *root, Scenario *scenario);
    /* For a scenario with no errors: works out all that its battles share, and the work that one takes. */
    void (*prepare)(Context *context, Scenario *scenario);

    /* Takes all the memory that a battle needs, so that it can be started any number of times. It may return NULL. */
    Battle *(*create)(Arena *arena, const Scenario *scenario, const BattleSetup *setup);
    void (*start)(Battle *battle, uint64_t seed, uint64_t trial);
    /* Fights on by one round, or by less in a plain battle, spending from the meter. If the meter stops, the battle is
     * of no further use. */
    void (*advance)(Battle *battle);

    /* The rest may be NULL. */

    /* Marks the units of a result that took no part, from its events. */
    void (*mark_absent)(Result *result);
    /* Adds the mode's own keys to a result, from its events. */
    void (*write_result)(Value *reply, const Result *result);
    /* Adds the `units` and the `tiles` with which a battle that is over has ended. */
    void (*write_outcome)(Value *map, const Battle *battle);
    const struct Stepping *stepping;
} Mode;

extern const Mode *const MODES[]; /* ended by NULL */

/* The dice of a seat's bot for the coming round. They are its own, and owe nothing to any earlier decision. */
static inline Dice bot_dice(const Battle *battle, int seat)
{
    Dice key = dice_start(battle->chance.dice.seed, battle->chance.dice.trial, DICE_BOTS);
    return dice_start(dice_long_word(&key), (uint64_t)battle->round << 32 | (uint32_t)seat, DICE_BOTS);
}

/* For modes: the battle is over. */
static inline void battle_end(Battle *battle, int winner)
{
    battle->over = true;
    battle->winner = winner;
    LOG_EVENT(battle->log, &EVENT_END, battle->round, .side = winner);
}

#endif
