/* The cost at which a type breaks even: where its average score against the others, at their listed costs, is 0. */
#ifndef FRAY_LAB_PRICE_H
#define FRAY_LAB_PRICE_H

#include "lab/tournament.h"

/* Adds the keys of the `price` call's reply, for one entrant, or with NONE for each. */
void prices_write(Context *context, Value *reply, const Tournament *tournament, int only);

#endif
