/* Seeded commands of every kind, about half of them legal. */
#ifndef FRAY_TESTS_REALM_WHIMS_H
#define FRAY_TESTS_REALM_WHIMS_H

#include "fixture.h"

/* For try_order. It depends only on the world and the dice. */
const char *whim_of(Context *context, Dice *dice, const Player *player);

#endif
