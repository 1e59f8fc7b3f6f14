/* Encumbrance: a figure's load is the weight of its items as a percent of its capacity, and a great one slows it. */
#ifndef FRAY_RULES_LOAD_H
#define FRAY_RULES_LOAD_H

#include "rules/unit.h"

typedef struct Load {
    double weight, capacity, percent;
    const char *burden; /* "laden" or "overladen"; NULL for a load that is too light to matter */
    double penalty;     /* the initiative that it costs */
} Load;

/* Only the effects on capacity that hold everywhere count, so a load stays the same wherever the unit goes. */
Load unit_load(const Pack *pack, const Unit *unit);

/* Reports a load that is over 100% without the unit's enchantments, which may wear off. */
void unit_check_load(Context *context, const Pack *pack, const Unit *unit);

#endif
