/* What a season does to a player's units. */
#ifndef FRAY_REALM_ARMIES_UPKEEP_H
#define FRAY_REALM_ARMIES_UPKEEP_H

#include "realm/world/state.h"

int64_t troop_wages(const Troop *troop);
int64_t player_wages(const Player *player);

/* Pays the units while the gold lasts, the oldest stack first. They rest, the unpaid lose heart or desert, stacks that
 * held their ground fortify, and a fallen sovereign may return. */
void armies_pass_season(Realm *realm, Player *player);

#endif
