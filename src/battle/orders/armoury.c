#include "battle/orders/armoury.h"

#include <string.h>

enum { FEWEST_BITS = 6, MOST_BITS = 14 };

/* Open addressing, never more than half full. */
struct Armoury {
    int bits, count;
    uint64_t *keys; /* 0 for none */
    Strike *strikes;
};

Armoury *armoury_create(Arena *arena, const Scenario *scenario)
{
    int bits = FEWEST_BITS;
    while (bits < MOST_BITS && 1 << bits < 16 * scenario->unit_count * scenario->unit_count) bits++;
    Armoury *armoury = ARENA_NEW(arena, Armoury, 1);
    if (armoury)
        *armoury = (Armoury){bits, 0, ARENA_NEW(arena, uint64_t, 1 << bits), ARENA_NEW(arena, Strike, 1 << bits)};
    return armoury;
}

void armoury_make_room(Armoury *armoury)
{
    if (2 * (armoury->count + POOLS) <= 1 << armoury->bits) return;
    memset(armoury->keys, 0, sizeof *armoury->keys << armoury->bits);
    armoury->count = 0;
}

static Strike work_out(const Front *front, int striker, int target, bool reacting)
{
    const Scenario *scenario = front->battle.scenario;
    const Unit *striking = &scenario->units[striker];
    const Unit *struck = target == NONE ? &front->plan->building : &scenario->units[target];
    Stance first = {striking, situation_of(front, striker, reacting ? WHEN_DEFENDING : WHEN_ATTACKING), struck};
    Stance second = {struck, NO_SITUATION, striking};
    if (target != NONE) second.situation = situation_of(front, target, reacting ? WHEN_ATTACKING : WHEN_DEFENDING);
    return strike_between(scenario->pack, &first, &second);
}

/* 30 bits for a unit and, if it matters to the unit, its terrain. */
static uint64_t key_of(const Front *front, int unit)
{
    if (unit == NONE) return 0;
    uint64_t terrain =
        fighter(front, unit)->minds_terrain ? cell_at(front, front->pieces[unit].space)->tile.terrain : 0;
    return terrain << 15 | (uint64_t)(unit + 1);
}

const Strike *armoury_strike(const Front *front, int striker, int target, bool reacting)
{
    Armoury *armoury = front->armoury;
    uint64_t key = key_of(front, striker) << 32 | key_of(front, target) << 1 | reacting;
    uint64_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - armoury->bits);
    while (armoury->keys[slot] != key) {
        if (armoury->keys[slot]) {
            slot = (slot + 1) & ((1U << armoury->bits) - 1);
        } else {
            armoury->keys[slot] = key;
            armoury->strikes[slot] = work_out(front, striker, target, reacting);
            armoury->count++;
        }
    }
    return &armoury->strikes[slot];
}
