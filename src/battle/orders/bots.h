/* The bots. None reads another side's orders, and none touches the battle's dice.
 *
 * `random` gives legal orders evenly. `charge` sends the units that are nearest to an enemy at it. `smart` follows a
 * rule of thumb and then, with any effort, searches for better orders by playing the turn out. */
#ifndef FRAY_BATTLE_ORDERS_BOTS_H
#define FRAY_BATTLE_ORDERS_BOTS_H

#include "battle/orders/front.h"

/* All the memory that the bots of one battle need. */
typedef struct Mind Mind;
Mind *mind_create(Arena *arena, const Scenario *scenario);

/* A seat's orders for the coming turn, which last until its next. They depend only on the board, the seed and the
 * turn. The work is spent from the battle's meter. */
Sheet bot_decide(Front *front, int seat, Bot bot);

/* The cheapest way for a unit to a space, round enemies and closed terrain. Returns its steps; or 0 if there is no
 * way, or none within `most`. */
int find_way(Front *front, int unit, Space to, Space *path, int most);

#endif
