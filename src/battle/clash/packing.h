/* The quickest way to land on a fleet. Where no damage varies and hit points fit, a figure's health shares one word
 * with the percent of its shield that it has lost. A strike then takes from that word an amount that depends only on
 * the percent, and a table has it. */
#ifndef FRAY_BATTLE_CLASH_PACKING_H
#define FRAY_BATTLE_CLASH_PACKING_H

#include "battle/clash/arsenal.h"

/* The percent is the word's low byte. */
enum { PERCENT_BITS = 8 };

/* Gives the arsenal its `tolls`, and each volley its COLUMN_TOLLS, if its strikes can land that way. */
void arsenal_pack(Arena *arena, Arsenal *arsenal, const Army *army, const Army *enemy);

/* A toll is a wound in the high bits, less the percent that it drains. */
static inline int32_t wound_of(int32_t toll)
{
    return (toll + FULL_SHIELD) >> PERCENT_BITS;
}

static inline const int32_t *tolls_of(const Arsenal *arsenal, const Volley *volley, int target)
{
    return arsenal->tolls + *volley_entry(volley, COLUMN_TOLLS, target);
}

#endif
