/* A unit as a scenario gives it and as a result reports it. The two have the same keys, so one can be pasted into the
 * other. */
#ifndef FRAY_RULES_UNIT_DOCUMENT_H
#define FRAY_RULES_UNIT_DOCUMENT_H

#include "io/record.h"
#include "rules/unit.h"

extern const Field UNIT_FIELDS[];
/* The keys that only a result has. A scenario accepts and ignores them. */
extern const Field UNIT_RESULT_FIELDS[];

/* Where a unit stands, and what reaches it there. */
typedef struct Posting {
    int side;
    Situation situation;
    const Origin *around;
    int around_count;
} Posting;

/* Reads and assembles a unit. It returns false if not even its type is known, having still checked the rest. */
bool unit_read(const Record *record, const Pack *pack, const Posting *posting, Unit *unit);

/* Gives wounds to a state that has its figures. `hp` is 0 where it is not known. */
void wounds_read(Context *context, const Value *value, double hp, UnitState *state);

/* Assembles a unit that no file lists, at full strength. */
bool unit_raise(Context *context, const Pack *pack, const Posting *posting, Unit *unit);

/* Adds to a map what the unit is, and then the state that it is in. */
void unit_write(Value *map, const Pack *pack, const Unit *unit);
void unit_write_state(Value *map, const Pack *pack, const UnitState *state);

#endif
