/* The skirmish: units take turns on a board by their initiative, and may cast spells. */
#ifndef FRAY_BATTLE_SKIRMISH_MODE_H
#define FRAY_BATTLE_SKIRMISH_MODE_H

#include "battle/mode.h"

extern const Mode SKIRMISH_MODE;

#endif
