#include "lab/states.h"

#include <string.h>

/* A state's words are the battle's own three numbers, then its units' figures, and then the mode's state. */
enum { WORD_OVER, WORD_WINNER, WORD_ROUND, FIRST_FIGURES };

static size_t word_count(const Battle *battle)
{
    return FIRST_FIGURES + (size_t)battle->scenario->unit_count +
           (battle->state_size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
}

size_t state_size(const Battle *battle)
{
    return sizeof(State) + word_count(battle) * sizeof(uint64_t);
}

void state_capture(State *state, const Battle *battle)
{
    size_t units = (size_t)battle->scenario->unit_count, count = word_count(battle);
    state->words[count - 1] = 0;
    state->words[WORD_OVER] = battle->over;
    state->words[WORD_WINNER] = (uint64_t)(battle->winner - NONE);
    state->words[WORD_ROUND] = (uint64_t)battle->round;
    memcpy(state->words + FIRST_FIGURES, battle->figures, units * sizeof *battle->figures);
    memcpy(state->words + FIRST_FIGURES + units, battle->state, battle->state_size);
    state->hash = 0;
    for (size_t i = 0; i < count; i++)
        state->hash = ((state->hash >> 32 | state->hash << 32) ^ state->words[i]) * UINT64_C(0x9E3779B97F4A7C15);
}

void state_restore(Battle *battle, const State *state)
{
    size_t units = (size_t)battle->scenario->unit_count;
    battle->over = state->words[WORD_OVER];
    battle->winner = (int)state->words[WORD_WINNER] + NONE;
    battle->round = (int)state->words[WORD_ROUND];
    memcpy(battle->figures, state->words + FIRST_FIGURES, units * sizeof *battle->figures);
    memcpy(battle->state, state->words + FIRST_FIGURES + units, battle->state_size);
}

bool state_equals(const State *a, const State *b, size_t size)
{
    return a->hash == b->hash && memcmp(a->words, b->words, size - sizeof(State)) == 0;
}

/* The slot that holds this state, or the free one where it belongs. */
static uint32_t *slot_of(const States *states, const State *state, size_t size)
{
    size_t last = states->slot_count - 1, slot = (size_t)(state->hash >> 32) & last;
    while (states->slots[slot] && !state_equals(states->items[states->slots[slot] - 1], state, size))
        slot = (slot + 1) & last;
    return &states->slots[slot];
}

static bool make_room(States *states, size_t size)
{
    enum { FEWEST_SLOTS = 64 };
    State **items = arena_grow(&states->arena, states->items, states->count, sizeof(State *));
    if (!items) return false;
    states->items = items;
    if (2 * states->count < states->slot_count) return true;

    size_t slot_count = states->slot_count ? 2 * states->slot_count : FEWEST_SLOTS;
    uint32_t *slots = ARENA_NEW(&states->arena, uint32_t, slot_count);
    if (!slots) return false;
    states->slots = slots;
    states->slot_count = slot_count;
    for (size_t i = 0; i < states->count; i++) *slot_of(states, items[i], size) = (uint32_t)i + 1;
    return true;
}

State *states_find(States *states, const State *state, size_t size)
{
    uint32_t number = states->count ? *slot_of(states, state, size) : 0;
    if (number) return states->items[number - 1];
    State *copy = arena_alloc(&states->arena, 1, size);
    if (!copy || !make_room(states, size)) return NULL;
    memcpy(copy, state, size);
    copy->probability = 0;
    *slot_of(states, copy, size) = (uint32_t)states->count + 1;
    return states->items[states->count++] = copy;
}

void states_clear(States *states)
{
    arena_free(&states->arena);
    *states = (States){0};
}
