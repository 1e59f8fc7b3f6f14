/* The move: first find the reach, then walk, and then make the attack that was planned. */
#ifndef FRAY_BATTLE_ORDERS_MOVE_H
#define FRAY_BATTLE_ORDERS_MOVE_H

#include "battle/orders/front.h"

/* What a move would do in this turn, as the board stands. */
typedef struct Reach {
    int landing; /* the entry on which it ends; 0 is the unit's own space */
    int foe;     /* the entry that it attacks, or where it collides in the air; or 0 */
    int looked;  /* the last entry that it looked at */
    bool closed; /* it meets closed terrain, and is dropped */
} Reach;

Reach find_reach(const Front *front, int unit, const Space *path, int steps);

/* Each returns the stage that comes next. */
Stage move_begin(Front *front);
Stage move_leave(Front *front);
Stage move_enter(Front *front);
Stage move_arrive(Front *front);
Stage move_return(Front *front);

#endif
