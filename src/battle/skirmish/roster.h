/* All that is the same in every skirmish of one scenario: the plans, the ground, and the enchantments that can arise.
 */
#ifndef FRAY_BATTLE_SKIRMISH_ROSTER_H
#define FRAY_BATTLE_SKIRMISH_ROSTER_H

#include "battle/skirmish/choice.h"

/* The different ones in a skirmish, so that those on a unit are the bits of one word. */
enum { MOST_ENCHANTMENTS = 64 };

typedef struct Combatant {
    int side;
    int first_figure; /* among the state's wounds */
    bool fights;
    bool varies; /* some effect on it depends on its situation */
    const Choice *plan;
    int plan_length;
    double punch; /* what a figure does in a turn, as a bot reckons it */
} Combatant;

typedef struct Point {
    int16_t x, y;
} Point;

typedef struct Roster {
    int max_turns;
    Combatant *combatants; /* by unit */
    int figure_count;
    int32_t *wounds; /* of every figure as it enters, laid out as the state's are */

    Point *points;  /* by space */
    int32_t *costs; /* of entering each space; 0 where that cannot be done */

    Unit *spells;        /* by spell, for those that someone knows: a figure with its damage and no effects */
    int *enchantment_of; /* by spell; NONE if it leaves none, or cannot arise here */
    int enchantments[MOST_ENCHANTMENTS]; /* the spell of each */
    int enchantment_count;
    int most_modifiers; /* of a unit that bears them all */
} Roster;

void skirmish_prepare(Context *context, Scenario *scenario);

/* Moves and ranges count in eight directions. */
static inline int distance_between(const Roster *roster, Space a, Space b)
{
    int across = abs(roster->points[a].x - roster->points[b].x), down = abs(roster->points[a].y - roster->points[b].y);
    return across > down ? across : down;
}

#endif
