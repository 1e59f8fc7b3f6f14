/* The story of a battle. story.c tells what every mode shares: the forces, each round's totals and the result.
 * What happens inside a round is told by the mode's own Teller, which is a file here and a row in TELLERS. */
#ifndef FRAY_CLI_STORY_H
#define FRAY_CLI_STORY_H

#include "roster.h"

typedef struct Story {
    const json_t *reply;
    Roster roster;
    bool full;
} Story;

/* One round, or several in a row, and their events. Round 0 is whatever comes before the first. */
typedef struct Passage {
    int first_round, last_round;
    json_t *events;
} Passage;

typedef struct Teller {
    const char *mode;
    void (*tell_round)(const Story *story, const Passage *round);
    /* For the middle of a long battle: only what changed its course. */
    void (*tell_turning_points)(const Story *story, const Passage *rounds);
    /* In place of both, for a battle that is more than one run of rounds: tells all of it. */
    void (*tell_course)(const Story *story);
} Teller;

extern const Teller CLASH_TELLER, ASSAULT_TELLER, ORDERS_TELLER, SKIRMISH_TELLER;

/* Each tells some events of a battle on its board. `figures` has each unit's before them, and is changed. */
void tell_orders(const Roster *roster, const json_t *events, double *figures);
void tell_skirmish(const Roster *roster, const json_t *events, double *figures);

/* A unit's figures after a round; after round 0, those that it brought. */
double story_figures(const Story *story, int unit, int round);
/* "25 → 22". */
const char *change_text(double before, double after);

#endif
