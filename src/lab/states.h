/* A set of a battle's states, in which equal ones are one. */
#ifndef FRAY_LAB_STATES_H
#define FRAY_LAB_STATES_H

#include "battle/scenario.h"

typedef struct State {
    union {
        double probability; /* of being in it */
        int outcome;        /* or, once it is over, the number of its outcome plus 1 */
    };
    uint64_t hash;
    uint64_t words[]; /* the battle, as states_capture lays it out */
} State;

/* A zeroed States is an empty one. They stay in the order in which they were first added. */
typedef struct States {
    Arena arena;
    State **items;
    size_t count;
    uint32_t *slots; /* open addressing; each holds a state's number plus 1 */
    size_t slot_count;
} States;

/* The bytes that one state of this battle takes. */
size_t state_size(const Battle *battle);
void state_capture(State *state, const Battle *battle);
void state_restore(Battle *battle, const State *state);
bool state_equals(const State *a, const State *b, size_t size);

/* The state that equals this one. If it is new it is copied, with no probability yet. NULL if memory has run out. */
State *states_find(States *states, const State *state, size_t size);
void states_clear(States *states);

#endif
