/* The bots. Each chooses for the unit whose turn it is, and changes nothing but the meter. */
#ifndef FRAY_BATTLE_SKIRMISH_BOTS_H
#define FRAY_BATTLE_SKIRMISH_BOTS_H

#include "battle/skirmish/skirmish.h"

Choice bot_choose(Skirmish *skirmish, Bot bot);

/* The enemy nearest to a space, and of equals the first listed. There is one as long as the battle lasts. */
int nearest_foe(const Skirmish *skirmish, Space from);
/* Where the actor ends this turn if it walks the cheapest way towards a unit, and stops once that is in range. */
Space approach(Skirmish *skirmish, int target);

/* The actor walks to a space, which may be its own, and waits. */
static inline Choice walk_to(const Skirmish *skirmish, Space to)
{
    return (Choice){.moves = to != skirmish->tokens[skirmish->moment->actor].space, .to = to};
}

#endif
