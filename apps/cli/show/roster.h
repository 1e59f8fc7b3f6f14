/* The sides and the units of a battle's or a forecast's reply, by number. */
#ifndef FRAY_CLI_ROSTER_H
#define FRAY_CLI_ROSTER_H

#include "reply.h"

enum { NOBODY = -1 };

typedef struct RosterUnit {
    const json_t *json;
    const char *name; /* in its side's colour */
    int side;
} RosterUnit;

typedef struct RosterSide {
    const char *key;  /* as the reply gives it */
    const char *name; /* in its colour */
    int first_unit, unit_count;
    double start;
} RosterSide;

typedef struct Roster {
    RosterUnit *units;
    RosterSide *sides;
    int unit_count, side_count;
    json_t *unit_numbers; /* by id */
} Roster;

Roster roster_read(const json_t *reply);
void roster_free(Roster *roster);

/* The unit or the side that a member of an object names, or NOBODY. */
int roster_unit(const Roster *roster, const json_t *object, const char *key);
int roster_side(const Roster *roster, const json_t *object, const char *key);

/* How many of a side's units a table lists. The rest share one row. */
int roster_listed(const RosterSide *side, bool full);
/* The unit's type, or nothing if its id says the same. */
const char *roster_type(const RosterUnit *unit);

#endif
