/* The clash: stack against stack. Every figure rolls its own strikes and carries its own wounds. */
#ifndef FRAY_BATTLE_CLASH_MODE_H
#define FRAY_BATTLE_CLASH_MODE_H

#include "battle/mode.h"

extern const Mode CLASH_MODE;

#endif
