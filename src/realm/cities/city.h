/* A city's life: its founding, its seasons and its end; and a player's start and ruin. */
#ifndef FRAY_REALM_CITIES_CITY_H
#define FRAY_REALM_CITIES_CITY_H

#include "realm/cities/economy.h"

/* Why no city can be founded on a tile, as far as a player knows, or with NULL in truth; or else NULL. */
const char *bar_to_settling(const Realm *realm, const Player *player, Space space);
/* The stack's settlers become a city, which is the home of the rest of it. */
void city_settle(Realm *realm, Stack *stack);
/* Its units go home to the owner's nearest. With no other city, the owner is ruined. */
void city_abandon(Realm *realm, City *city);
City *nearest_city(const Realm *realm, const Player *player, Space space);
/* Enters the loss in the books. */
void city_lose_people(Realm *realm, City *city, int64_t people, Cause cause);

/* The next start that is free, or NOWHERE. */
Space free_start(const Realm *realm);
int free_start_count(const Realm *realm);
/* Gives a player who has nothing a city, units and gold, and protects them. */
void player_start(Realm *realm, Player *player, Space start);
/* Takes away all that a player has. */
void player_ruin(Realm *realm, Player *player);

/* A name made of syllables, the same for the same number. */
const char *made_up_name(Arena *arena, uint64_t number, bool of_a_place);

/* Takes a project out of the queue, and gives back the gold and the people of what is not made. */
void project_cancel(Realm *realm, City *city, Project *project);
/* The turns until a project, or with NULL so much more work at the end of the queue, is done; 0 if never. */
int city_turns_for(const Economy *economy, const Project *project, int64_t work, bool is_district);

/* Works, taxes, feeds and grows all of a player's cities, and takes their research and crafting a season on. */
void cities_pass_season(Realm *realm, Player *player);

/* The next node on the way to a player's goal, or NONE. */
int player_studying(const Realm *realm, const Player *player);

#endif
