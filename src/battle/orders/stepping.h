/* Steps a battle of orders. An advance is one turn, and a decision is a seat's new orders for it. */
#ifndef FRAY_BATTLE_ORDERS_STEPPING_H
#define FRAY_BATTLE_ORDERS_STEPPING_H

#include "battle/stepping.h"

extern const Stepping ORDERS_STEPPING;

#endif
