/* What a bot might send an army against, judged only by what its player can see. Each function takes the army's threat
 * and where it stands, and returns the best tile for it or NOWHERE. */
#ifndef FRAY_REALM_BOTS_TARGETS_H
#define FRAY_REALM_BOTS_TARGETS_H

#include "realm/bots/bot.h"

Space stack_to_attack(const Bot *bot, double threat, Space from);
Space lair_to_delve(const Bot *bot, double threat, Space from);
/* It favours a city that is unguarded, and goes back to one as soon as its plague is over. */
Space city_to_raid(const Bot *bot, double threat, Space from, bool only_unguarded);
/* A city of an ally's that is in danger. */
Space city_to_reinforce(const Bot *bot, double threat, Space from);

/* The threat of the foreign stacks that it sees so near to a tile. */
double danger_near(const Bot *bot, Space space, int reach);
/* Whether an army of that threat can hope to sack a city. */
bool can_sack(const Bot *bot, double threat, const City *city);
/* Keeps it from raiding a city for some years. */
void shun(Bot *bot, const City *city);

#endif
