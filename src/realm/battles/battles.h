/* The battles of a world. Each is written as a scenario, fought by the same code as any other, and its result applied.
 * A forecast writes the same scenario from what one player can see. */
#ifndef FRAY_REALM_BATTLES_BATTLES_H
#define FRAY_REALM_BATTLES_BATTLES_H

#include "realm/world/state.h"

/* The sides of a lair's scenario, in their order. */
#define DELVERS_SIDE "delvers"
#define LAIR_SIDE "lair"

/* Whose knowledge a scenario is written from. With no player it is the truth. */
typedef struct Witness {
    const Player *player;
    const Value *guess; /* the units that stand in for an enemy who cannot be seen, or NULL */
    bool has_guessed;
} Witness;

/* Adds `tactic`. */
void put_tactic(Value *map, const Realm *realm, Tactic tactic);

/* Each adds all the keys of a scenario but `rules`. A unit's id is "u" and its number. For a witness, an
 * assault may lack its attackers or its city, and has a guess in their place. */
void clash_write(Value *map, const Realm *realm, const Stack *attacker, Space space, Witness *witness);
void assault_write(Value *map, const Realm *realm, List attackers, const City *city, Witness *witness);
void lair_write(Value *map, const Realm *realm, const Stack *stack, const Lair *lair);

/* Whether a stack has a unit that can still fight in this turn, and the tile has one too or else only workers. */
bool clash_can_start(const Realm *realm, const Stack *attacker, Space space);
void fight_clash(Realm *realm, Stack *attacker, Space space, uint64_t seed);

/* The stacks that have reached the city that they were sent to. Those of one home fight as one army, and the armies in
 * the order in which they came. */
void fight_assaults(Realm *realm, List besiegers);

double lair_threat(const Realm *realm, const Lair *lair);
/* Why a stack cannot fight a lair, or NULL. */
const char *bar_to_delving(const Realm *realm, const Stack *stack, const Lair *lair);
/* Bots fight for both sides. */
void fight_lair(Realm *realm, Stack *stack, Lair *lair, uint64_t seed);
/* Applies the reply of `game_result` to a lair that has a delver; or reports why it does not fit, and changes nothing.
 */
bool finish_lair(Context *context, Realm *realm, Lair *lair, const Value *result, bool only_check);
void lairs_pass_season(Realm *realm);

#endif
