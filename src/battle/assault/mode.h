/* The assault: an army against a city and its allies. It has no dice, and its cost does not grow with the head count.
 */
#ifndef FRAY_BATTLE_ASSAULT_MODE_H
#define FRAY_BATTLE_ASSAULT_MODE_H

#include "battle/mode.h"

extern const Mode ASSAULT_MODE;

#endif
