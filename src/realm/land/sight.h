/* Fog of war. The land, its climate and where the lairs lie are known to all. A player sees whatever else is near their
 * own and their guild's cities and stacks, but not into a foreign city, and remembers the cities that they have seen.
 */
#ifndef FRAY_REALM_LAND_SIGHT_H
#define FRAY_REALM_LAND_SIGHT_H

#include "realm/land/land.h"

typedef struct Eye {
    Space space;
    int radius;
} Eye;

/* What a player knows of others, each list in the order of its ids. */
typedef struct Survey {
    List eyes;
    List stacks; /* those in sight, allies' too */
    List cities; /* those in sight or remembered, allies' too */
    List lairs;  /* those in sight */
} Survey;

bool player_sees(const Realm *realm, const Player *player, Space space);
bool player_sees_stack(const Realm *realm, const Player *player, const Stack *stack);
bool player_knows_city(const Realm *realm, const Player *player, const City *city);

/* Leaves out what is the player's own. Without `allies`, it is only what their own eyes see, which is much cheaper. */
Survey player_survey(Arena *arena, const Realm *realm, const Player *player, bool allies);

/* Remembers the cities that the player's own eyes see. */
void player_look_around(Realm *realm, Player *player);

/* All that can be told of a city's soldiers from outside: they are from `least` to `most` people. */
typedef struct Rumour {
    int64_t least, most;
} Rumour;
Rumour garrison_rumour(const Realm *realm, const City *city);

#endif
