/* What a mode offers so that its battles can be stepped: fought one advance at a time, with decisions from outside.
 *
 * A decision is a seat's `orders`, a list whose entries only the mode understands. Such a mode has a board and a
 * `state`. Each function is called between two advances of a battle that is not plain. */
#ifndef FRAY_BATTLE_STEPPING_H
#define FRAY_BATTLE_STEPPING_H

#include "battle/result.h"

typedef struct Stepping {
    int play_effort; /* a bot's default against a person */

    /* Whether the next advance needs a decision from the seat. */
    bool (*awaits)(const Battle *battle, int seat);
    /* Adds the legal choices of a seat that is awaited. */
    void (*write_options)(Value *reply, Battle *battle, int seat);
    /* Reports what makes no sense. It adds to `verdicts` an entry for each order, with `legal` and else a `reason`. */
    void (*check)(Context *context, Battle *battle, int seat, const Value *orders, Value *verdicts);
    /* The decision stands until the seat's next, and must be replaced before an advance that outlives the arena. */
    void (*submit)(Context *context, Battle *battle, int seat, const Value *orders);
    /* Adds what a bot would decide, spending from the meter. */
    void (*suggest)(Value *orders, Battle *battle, int seat, Bot bot);

    /* NOWHERE for a unit that is gone. */
    Space (*space_of)(const Battle *battle, int unit);
    /* Wipes from the state whatever a side cannot see. */
    void (*conceal)(Battle *battle, int side);
    /* Adds to a view what the events do not tell and the side can see. The side is NONE for an onlooker. */
    void (*write_view)(Value *view, const Battle *battle, int side);

    /* Adds to a save all of the state that the events do not tell. */
    void (*save)(Value *state, const Battle *battle);
    /* Sets the state of a battle that has its round and figures, and reports anything that could not have happened. */
    void (*restore)(Context *context, Battle *battle, const Result *so_far, const Value *state);
} Stepping;

/* A decision as a replay or a save lists it. Its `step` counts the advances before the one that used it. */
extern const Shape DECISION_SHAPE;

typedef struct Decision {
    int step, seat;
    const Value *orders;
} Decision;

/* Its seat is NONE after an error. */
Decision decision_read(Context *context, const Value *value, const Scenario *scenario);

#endif
