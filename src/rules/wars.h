/* The rules of territory wars: a pack's `wars` and `territories`, with what a war file changes in them. */
#ifndef FRAY_RULES_WARS_H
#define FRAY_RULES_WARS_H

#include "io/calendar.h"
#include "rules/unit_document.h"

enum { MOST_TERRITORIES = 1000, MOST_TEAM_SIZE = 64 };

typedef enum Peace { PEACE_EXPERIENCE, PEACE_GOLD, PEACE_CRAFTING, PEACE_PRICES, PEACE_COUNT } Peace;

/* What a territory is, whoever owns it. */
typedef struct WarPlace {
    const char *id, *label, *mode;
    const Value *source; /* for its board, description, lore, icon and meta */
    int rank;
    int max_turns; /* 0 for the mode's default */
    double match_budget;
    const UnitType *default_unit; /* NULL only in a pack with no type that fights */
    double peace[PEACE_COUNT];
    Effects combat;
} WarPlace;

typedef struct WarRules {
    const Pack *pack;
    const Value *settings; /* the `wars` that were given, over the pack's; it may be NULL */

    Calendar calendar;
    int every_turns;                    /* above 0 if time is counted in turns */
    Moment lock_before, deadline, late; /* in the clock's own unit; the last two are 0 for none */

    int team_size, min_team, member_cap, arena_limit, tenure_cap, first_rating, rating_swing;
    double tax, tenure_bonus, discount_cap;
    double match_gold, match_experience, loser_share;

    Names place_names;
    WarPlace *places;
    int place_count;
} WarRules;

extern const Shape WARS_SHAPE, TERRITORY_SHAPE, LISTED_TERRITORY_SHAPE;
/* By Peace. */
extern const Field PEACE_FIELDS[];

/* Reads the rules into the context's arena, or returns NULL and reports why. `wars` changes the pack's settings, and
 * a list of `territories` replaces the pack's; either may be NULL. */
const WarRules *war_rules_read(Context *context, const Pack *pack, const Value *wars, const Value *territories);

/* Reads a unit as a player names it: a type, or a unit as a scenario gives it. NULL is the default unit. */
bool war_unit_read(Context *context, const WarRules *rules, const WarPlace *place, const Value *value, Unit *unit);

#endif
