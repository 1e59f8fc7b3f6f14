/* The parts of a saved war. Moments are numbers there, and whatever follows from the rest is left out. */
#ifndef FRAY_WAR_SAVE_H
#define FRAY_WAR_SAVE_H

#include "io/field.h"

extern const Shape SAVED_PLAYER_SHAPE, SAVED_GUILD_SHAPE, SAVED_FIGHTER_SHAPE, SAVED_ROSTER_SHAPE, SAVED_MATCH_SHAPE;
extern const Shape SAVED_TERRITORY_SHAPE, SAVED_RECEIPT_SHAPE;
extern const Field SAVED_MOMENT;

#endif
