/* Scenarios from text, and their battles and odds. Any error fails the test, except in try_scenario. */
#ifndef FRAY_TESTS_BATTLES_H
#define FRAY_TESTS_BATTLES_H

#include "support/support.h"

#include "lab/odds.h"

const Scenario *try_scenario(Context *context, const char *text);
const Scenario *scenario_of(Context *context, const char *text);

/* A clash. `rules` is the inside of a pack in flow style, whose damage types are `cut` (physical) and `beam`. The other
 * two are the insides of lists of units. */
const Scenario *clash_of(Context *context, const char *rules, const char *attackers, const char *defenders);

/* A clash with up to `units` units of up to `figures` figures a side, using a random choice of the rules. */
const Scenario *random_clash(Context *context, Dice *dice, int units, int figures);

const Result *fight(Context *context, const Scenario *scenario, BattleOptions options);
/* Sampled, unless the options name a method. */
const Odds *forecast(Context *context, const Scenario *scenario, OddsOptions options);

/* Each side's wins, the rounds and each unit's figures differ by no more than sampling would make them. */
void assert_same_odds(const Odds *first, const Odds *second);

#endif
