/* The marches of a turn. All stacks move together, a step at a time, in an order that the dice draw afresh. */
#ifndef FRAY_REALM_ARMIES_MARCH_H
#define FRAY_REALM_ARMIES_MARCH_H

#include "base/dice.h"
#include "realm/world/state.h"

/* Fights the lairs that stacks have reached, moves the rest, fights the clashes on the way and then the assaults, and
 * founds the cities. */
void march_all(Realm *realm, Dice *dice);

/* Shuffles a list evenly. */
void list_shuffle(List list, Dice *dice);

#endif
