#include "battle/orders/armoury.h"

enum { FEWEST_BITS = 6, MOST_BITS = 13 };

Armoury *armoury_create(Arena *arena, const Scenario *scenario)
{
    int bits = FEWEST_BITS;
    while (bits < MOST_BITS && 1 << bits < 8 * scenario->unit_count * scenario->unit_count) bits++;
    Armoury *armoury = ARENA_NEW(arena, Armoury, 1);
    if (armoury) *armoury = (Armoury){bits, 1 << (bits - 1), ARENA_NEW(arena, Weapon, 1 << bits)};
    return armoury;
}

void armoury_empty(Armoury *armoury)
{
    for (int slot = 0; slot < 1 << armoury->bits; slot++) armoury->weapons[slot].key = 0;
    armoury->room = 1 << (armoury->bits - 1);
}

void armoury_forge(const Front *front, Weapon *slot, int striker, int target, bool reacting)
{
    const Scenario *scenario = front->battle.scenario;
    const Unit *striking = &scenario->units[striker];
    const Unit *struck = target == NONE ? &front->plan->building : &scenario->units[target];
    Stance first = {striking, situation_of(front, striker, reacting ? WHEN_DEFENDING : WHEN_ATTACKING), struck};
    Stance second = {struck, NO_SITUATION, striking};
    if (target != NONE) second.situation = situation_of(front, target, reacting ? WHEN_ATTACKING : WHEN_DEFENDING);

    Strike strike = slot->strike = strike_between(scenario->pack, &first, &second);
    slot->is_sure = strike.hit >= 1 && strike.low == strike.high && strike.crit_chance <= 0 && strike.block_chance <= 0;
    front->armoury->room--;
}
