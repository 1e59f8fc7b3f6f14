/* Assaults from text, and what their results say. */
#ifndef FRAY_TESTS_SIEGES_H
#define FRAY_TESTS_SIEGES_H

#include "support/battles.h"

/* An assault under a pack whose numbers are easy to work by hand. Every type has 10 hp and a blow of 1, so ten figures
 * kill one. They are `foot`, `guard`, `bow`, `axe` and `horse`, one for each mission; `dummy`, which is unarmed;
 * `ghost`, which nothing harms; `giant`, of 5 people; and `porter`, a worker. The militia are foot.
 *
 * `settings` is the inside of the pack's assault section, and the other two the insides of the sides, in flow style. */
const char *siege_text(Context *context, const char *settings, const char *attacker, const char *defender);
const Scenario *siege_of(Context *context, const char *settings, const char *attacker, const char *defender);

/* The inside of a side or a reinforcement of the `ancient` pack: units of up to `figures` figures whose ids begin with
 * `prefix`, and a tactic. */
const char *random_army(Context *context, Dice *dice, const char *prefix, int types, int figures);
const Scenario *ancient_siege(Context *context, const char *attacker, const char *defender);
/* With a city and reinforcements. */
const Scenario *random_siege(Context *context, Dice *dice, int figures);

/* The reply of the `battle` call, with its events. */
const Value *battle_reply(Context *context, const Scenario *scenario);
/* A unit's figures after a round, counted over all the fights; after round 0, at the end. */
int64_t figures_after(const Value *reply, const char *id, int round);
/* The first round that has an event of that kind for that side, or 0. */
int round_of_event(const Value *reply, const char *kind, const char *side);

#endif
