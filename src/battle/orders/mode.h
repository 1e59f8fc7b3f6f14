/* Orders: a board on which all sides write their orders, and then the orders are carried out. */
#ifndef FRAY_BATTLE_ORDERS_MODE_H
#define FRAY_BATTLE_ORDERS_MODE_H

#include "battle/mode.h"

extern const Mode ORDERS_MODE;

#endif
