/* Remembers the strike of one unit at another. A board can hold millions of pairs in dozens of situations, and few of
 * them ever meet, so each strike is worked out when it is first made. */
#ifndef FRAY_BATTLE_ORDERS_ARMOURY_H
#define FRAY_BATTLE_ORDERS_ARMOURY_H

#include "battle/orders/front.h"

typedef struct Armoury Armoury;

Armoury *armoury_create(Arena *arena, const Scenario *scenario);

/* A strike that has been asked for stays where it is until the next call of this, which makes room for POOLS more. */
void armoury_make_room(Armoury *armoury);

/* For the two as they stand. `target` is NONE for a building, and `reacting` says that it began the exchange. */
const Strike *armoury_strike(const Front *front, int striker, int target, bool reacting);

#endif
