/* Steps a skirmish: one advance is one unit's turn, and its seat's orders are that turn. */
#ifndef FRAY_BATTLE_SKIRMISH_STEPPING_H
#define FRAY_BATTLE_SKIRMISH_STEPPING_H

#include "battle/stepping.h"

extern const Stepping SKIRMISH_STEPPING;

#endif
