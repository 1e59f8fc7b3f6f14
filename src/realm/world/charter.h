/* A world's charter: its rules and its land, which its copies share. */
#ifndef FRAY_REALM_WORLD_CHARTER_H
#define FRAY_REALM_WORLD_CHARTER_H

#include "battle/scenario.h"
#include "realm/world/state.h"

/* From a pack's document that extends nothing. The charter owes nothing to it, has one holder, and has room for a land
 * that is yet to be made or read. Returns NULL, and reports why, if no world can be played by that pack. */
Charter *charter_create(Context *context, const Value *pack);
void charter_release(Charter *charter);

/* Gives a scenario the charter's pack, which is not read again, and reads it. */
const Scenario *charter_read_scenario(Context *context, const Charter *charter, Value *scenario);
/* Gives one the whole pack, so that it opens in any engine. */
void charter_put_rules(Value *scenario, const Charter *charter);

#endif
