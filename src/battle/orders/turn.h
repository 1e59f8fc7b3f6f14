/* The turn: new orders join the lists, gas strikes, and the sides take turns down their lists. */
#ifndef FRAY_BATTLE_ORDERS_TURN_H
#define FRAY_BATTLE_ORDERS_TURN_H

#include "battle/orders/front.h"

void orders_start(Battle *battle, uint64_t seed, uint64_t trial);
void orders_advance(Battle *battle);

/* See OrdersPlan. It may return NULL. */
const Battle *play_prologue(Arena *arena, const Scenario *scenario);

/* Whether a seat has a living unit. */
bool seat_is_manned(const Front *front, int seat);
int tiles_owned(const Front *front, int side);

/* Puts a seat's order for a living unit at the end of its side's list, in place of the unit's earlier order. */
void give_order(Front *front, int seat, const Order *order);
/* Between turns: forgets the moves that every other side carries over. */
void forget_enemy_orders(Front *front, int side);

static inline Holder *list_of(const Front *front, int side)
{
    return front->lists + front->plan->first_slot[side];
}

#endif
