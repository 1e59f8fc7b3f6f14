/* Stacks, and the tiles that hold them. A tile's units are all of one formation and within its limit, unless the tile
 * is a city's. */
#ifndef FRAY_REALM_ARMIES_STACK_H
#define FRAY_REALM_ARMIES_STACK_H

#include "realm/armies/troop.h"

/* A stack with no units yet, which must be given one; or NULL if memory has run out. */
Stack *stack_create(Realm *realm, City *home, Space space);
/* Moves a unit in from any other stack. */
void stack_add(Realm *realm, Stack *stack, Troop *troop);
/* A stack that loses its last unit is gone, and any loot with it. */
void stack_remove(Realm *realm, Troop *troop);
void stack_place(Realm *realm, Stack *stack, Space space);
void stack_send(Stack *stack, Errand errand, Space to);
void stack_hand_over_loot(Stack *from, Stack *to);

/* Puts a new unit in an idle stack of a city's that suits it, or else in one of its own. */
void city_quarter(Realm *realm, City *city, Troop *troop);

static inline Formation stack_formation(const Stack *stack)
{
    return ((const Troop *)stack->troops.items[0])->profile->unit.type->formation;
}

int stack_limit(const Realm *realm, const Player *player, Formation formation);
/* Whether so many more units of a player's may end their move on a tile. */
bool tile_has_room(const Realm *realm, const Player *player, Space space, Formation formation, int units);
/* A stack on the tile that is not the player's or an ally's, or NULL. */
Stack *foe_at(const Realm *realm, const Player *player, Space space);

/* Its slowest unit's. A unit that has never moved may have more for the coming turn. */
double stack_moves(const Realm *realm, const Stack *stack, bool coming_turn);
bool stack_fights(const Stack *stack);
/* Whether one of its units has, in this turn. */
bool stack_has_fought(const Stack *stack);
/* The people of its fighting units, as an assault counts them. */
int64_t stack_size(const Realm *realm, const Stack *stack);
double stack_threat(const Stack *stack);
/* The people of its settlers. */
int64_t stack_settlers(const Realm *realm, const Stack *stack);

int player_troop_count(const Player *player);

#endif
