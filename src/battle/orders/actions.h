/* What is legal, the exchange of fire, and every order but the move. */
#ifndef FRAY_BATTLE_ORDERS_ACTIONS_H
#define FRAY_BATTLE_ORDERS_ACTIONS_H

#include "battle/orders/front.h"

/* Why a seat's order for a living unit is illegal, if it is. A unit moves only by its own order, so the answer holds
 * until the order is carried out. */
Fault fault_in_order(const Front *front, int seat, const Order *order);
/* Why the tile under a unit does not suit an order, if it does not. That can change within a turn. */
Fault fault_in_ground(const Front *front, int unit, OrderKind kind);

typedef enum Company { ARMED_FRIENDS, ARMED_ENEMIES, LOCKED_ENEMIES } Company;

/* The ground units next to a space that are of that company to `unit`. */
Around firers_around(const Front *front, Space space, int unit, Company company);

/* Each returns the stage that comes next. */
Stage action_begin(Front *front);
/* An active attack on the action's `foe`, if an enemy is there. */
Stage attack(Front *front);
Stage react(Front *front);
Stage shell_again(Front *front);

#endif
