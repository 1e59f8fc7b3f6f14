/* The orders that are worth offering for a unit: every legal one but the moves, and one move to each space that it
 * can reach or attack in this turn. */
#ifndef FRAY_BATTLE_ORDERS_OPTIONS_H
#define FRAY_BATTLE_ORDERS_OPTIONS_H

#include "battle/orders/front.h"

/* No unit has more: the moves go NEAR_STEPS at most, and the bombardments FARTHEST_BOMBARD. */
enum {
    FARTHEST_BOMBARD = 10,
    MOST_OPTIONS = 2 * NEAR_STEPS * (NEAR_STEPS + 1) + 4 * FARTHEST_BOMBARD * FARTHEST_BOMBARD
};

/* Returns how many there are. The first is a stop. */
int list_options(const Front *front, int unit, Order options[MOST_OPTIONS]);

#endif
