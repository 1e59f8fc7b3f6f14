/* The damage step.
 *
 * Each firing figure makes its strikes, one at a time. A strike picks evenly from the targets that still stand, and
 * one whose wounds reach its hit points is killed. When the step ends, lesser wounds are forgotten unless the pack
 * keeps them, and a tile with no buildings is destroyed once. */
#ifndef FRAY_BATTLE_ORDERS_DAMAGE_H
#define FRAY_BATTLE_ORDERS_DAMAGE_H

#include "battle/orders/front.h"

/* Begins a step on a space. `unit` is the ground unit under fire, or NONE. */
void step_open(Front *front, Fire fire, int firer, Space space, int unit);
/* The same with any number of firers, in the order in which the scenario lists them. With none, there is no step. */
void volley_open(Front *front, Fire fire, Around firers, Space space, int unit);

static inline bool step_is_open(const Front *front)
{
    return front->progress->step.space != NOWHERE;
}

/* Makes strikes, and only one in a plain battle. The last of them ends the step. */
void step_go_on(Front *front);

/* Takes a unit that has been killed off the board, and leaves its gas. */
void unit_dies(Front *front, int unit);

#endif
