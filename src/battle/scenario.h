/* A scenario: a mode, a pack, and sides with their units. It never changes once it is read, so threads share it. */
#ifndef FRAY_BATTLE_SCENARIO_H
#define FRAY_BATTLE_SCENARIO_H

#include "battle/mode.h"
#include "battle/seat.h"
#include "rules/library.h"
#include "rules/unit_document.h"

enum { MOST_SIDES = 8, MOST_UNITS_A_SIDE = 1024 };

/* The sides of a clash or an assault. */
enum { ATTACKER, DEFENDER };

typedef struct Side {
    const char *name;
    const Value *source;
    int first_unit, unit_count;
    int units_listed; /* those with errors too */
    double figures;
    int first_seat, seat_count; /* on a board */
} Side;

struct Scenario {
    const Mode *mode;
    const Pack *pack;
    const Value *document;
    const char *name; /* or NULL */
    Side sides[MOST_SIDES];
    int side_count;
    Unit *units; /* side by side, as listed */
    int unit_count;
    Names unit_ids;

    /* Only a battle on a board has these. */
    const struct Board *board;
    Seat *seats; /* side by side */
    Names seat_names;
    int *seat_of; /* by unit */

    /* In strikes, as a budget is: what one battle is sure to take, and a guess at what it does take. */
    double least_work, usual_work;
    /* A guess at the states that exact odds would meet: 0 for no guess, and INFINITY if bots roll their own dice. */
    double likely_states;
    void *plan; /* the mode's own */
};

/* The keys that every mode's scenarios have. */
extern const Field SCENARIO_FIELDS[];

/* Whether a document is meant as a scenario, and not as a pack. */
bool is_scenario(const Value *document);

/* Reads a scenario into the context's arena, and reports every error in it and in its pack. The document must last as
 * long as the scenario. Returns NULL if there was any error. */
const Scenario *scenario_read(Context *context, const Library *library, const Value *document);
/* The same with a pack in place of the one that its `rules` gives. */
const Scenario *scenario_read_with(Context *context, const Pack *pack, const Value *document);

/* The names of its sides, for look-ups. */
Names scenario_side_names(Arena *arena, const Scenario *scenario);

/* Adds the keys with which a reply about a scenario opens. */
void scenario_write_heading(Value *reply, const Scenario *scenario);
/* Adds the keys of its document with the whole pack in place, so that it opens anywhere and in any later release. */
void scenario_write_whole(Value *map, const Scenario *scenario);

/* For modes, as they read. Each unit joins the side that was added last. */
void scenario_add_side(Scenario *scenario, const char *name, const Value *source);
/* Both return the unit's number, or NONE if they have reported why it cannot join. */
int scenario_read_unit(Scenario *scenario, const Record *record, const Posting *posting);
int scenario_add_unit(Context *context, Scenario *scenario, const Unit *unit);

#endif
