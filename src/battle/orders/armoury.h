/* Remembers the strike of one unit at another. A board can hold millions of pairs in dozens of situations, and few of
 * them ever meet, so each strike is worked out when it is first made. */
#ifndef FRAY_BATTLE_ORDERS_ARMOURY_H
#define FRAY_BATTLE_ORDERS_ARMOURY_H

#include "battle/orders/front.h"

typedef struct Weapon {
    uint64_t key; /* 0 for none */
    bool is_sure; /* it always does `strike.high`, and draws no dice */
    Strike strike;
} Weapon;

/* A hash table with open addressing, never more than half full. */
typedef struct Armoury {
    int bits, room;
    Weapon *weapons;
} Armoury;

Armoury *armoury_create(Arena *arena, const Scenario *scenario);
void armoury_empty(Armoury *armoury);

/* A weapon stays where it is until the next call of this, which makes room for one against each pool. */
static inline void armoury_make_room(Armoury *armoury)
{
    if (armoury->room < POOLS) armoury_empty(armoury);
}

/* 30 bits for a unit and, if it matters to the unit, its terrain. */
static inline uint64_t armoury_key(const Front *front, int unit)
{
    bool minds = unit != NONE && fighter(front, unit)->minds_terrain;
    uint64_t terrain = minds ? cell_at(front, front->pieces[unit].space)->tile.terrain : 0;
    return terrain << 15 | (uint64_t)(unit + 1);
}

/* For armoury_weapon: fills an empty slot but for its key. */
void armoury_forge(const Front *front, Weapon *slot, int striker, int target, bool reacting);

/* For the two as they stand. `target` is NONE for a building, and `reacting` says that it began the exchange. */
static inline const Weapon *armoury_weapon(const Front *front, int striker, int target, bool reacting)
{
    const Armoury *armoury = front->armoury;
    uint64_t key = armoury_key(front, striker) << 32 | armoury_key(front, target) << 1 | reacting;
    uint64_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - armoury->bits);
    for (; armoury->weapons[slot].key != key; slot = (slot + 1) & ((1U << armoury->bits) - 1)) {
        if (armoury->weapons[slot].key) continue;
        armoury->weapons[slot].key = key;
        armoury_forge(front, &armoury->weapons[slot], striker, target, reacting);
        break;
    }
    return &armoury->weapons[slot];
}

#endif
