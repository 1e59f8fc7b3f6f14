/* Why the numbers are what they are: one strike term by term, and a unit's sheet. */
#ifndef FRAY_RULES_EXPLAIN_H
#define FRAY_RULES_EXPLAIN_H

#include "rules/unit.h"

/* Each adds its keys to `reply`. */
void explain_strike(Value *reply, const Pack *pack, const Unit *striker, const Unit *target);
void explain_unit(Value *reply, const Pack *pack, const Unit *unit);

#endif
