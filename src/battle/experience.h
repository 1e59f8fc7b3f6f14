/* What a battle of any mode teaches those who live through it.
 *
 * A beaten figure is worth its share of the threat with which its unit entered: in full if it fell, and in part if it
 * fled. That worth is shared among the figures of all the other sides, each in proportion to its own threat, and the
 * shares of the fallen are lost. A unit's experience is that of any one of its figures. */
#ifndef FRAY_BATTLE_EXPERIENCE_H
#define FRAY_BATTLE_EXPERIENCE_H

#include "battle/result.h"

/* For a result whose events have all been played: gives each unit its experience, its level and its chronicle. */
void experience_award(Context *context, Result *result);

#endif
