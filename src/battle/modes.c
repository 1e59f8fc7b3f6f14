/* The table of modes. */
#include "battle/assault/mode.h"
#include "battle/clash/mode.h"
#include "battle/orders/mode.h"
#include "battle/skirmish/mode.h"

const Mode *const MODES[] = {&CLASH_MODE, &ASSAULT_MODE, &ORDERS_MODE, &SKIRMISH_MODE, NULL};
