/* A world as bytes. A turn's copy is made by the same code as a save, so a world that is saved and loaded goes on just
 * as one that is not. The order here is the save format: any change to it raises REALM_SAVE_VERSION. */
#ifndef FRAY_REALM_WORLD_CODING_H
#define FRAY_REALM_WORLD_CODING_H

#include "realm/world/codec.h"
#include "realm/world/state.h"

void code_land(Codec *codec, Charter *charter);
/* All but the land and the wars. A reader is given an empty world of the same charter. */
void code_world(Codec *codec, Realm *realm);

#endif
