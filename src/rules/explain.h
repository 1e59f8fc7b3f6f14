/* Why a strike is what it is, term by term. */
#ifndef FRAY_RULES_EXPLAIN_H
#define FRAY_RULES_EXPLAIN_H

#include "rules/unit.h"

/* Adds its keys to `reply`. */
void explain_strike(Value *reply, const Pack *pack, const Unit *striker, const Unit *target);

/* Adds to a list an effect and what it came with, and returns the entry. */
Value *put_modifier(Value *list, const Pack *pack, const Modifier *modifier);

#endif
