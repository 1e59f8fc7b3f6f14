/* The smart bot with some effort: it plays out the best choices of its rule of thumb, and takes the one that ends best.
 *
 * The weaker half of the choices is dropped at each stage. All of them are played with the same dice, so that luck
 * tells them apart as little as it can. It never sees the battle's own dice, or an enemy's plan. */
#ifndef FRAY_BATTLE_SKIRMISH_SEARCH_H
#define FRAY_BATTLE_SKIRMISH_SEARCH_H

#include "battle/skirmish/skirmish.h"

/* It makes no more than `effort` simulations. */
Choice choose_by_search(Skirmish *skirmish, int effort, Dice dice);

#endif
