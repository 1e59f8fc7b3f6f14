/* Splits a whole number in proportion to weights, by largest remainder. */
#ifndef FRAY_BATTLE_ASSAULT_APPORTION_H
#define FRAY_BATTLE_ASSAULT_APPORTION_H

#include "battle/scenario.h"

/* A side's units, and the militia. */
enum { MOST_SHARES = MOST_UNITS_A_SIDE + 1 };

/* The shares add up to `amount`, and each is within 1 of amount * weight / the sum of the weights. Of equal
 * remainders the earlier wins. The weights may all be 0 only if the amount is. */
void apportion(int64_t amount, const int64_t *weights, int count, int64_t *shares);

#endif
