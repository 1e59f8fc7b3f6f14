/* A unit's sheet: all that it is, and where each of its numbers comes from. */
#ifndef FRAY_RULES_UNIT_SHEET_H
#define FRAY_RULES_UNIT_SHEET_H

#include "rules/unit.h"

/* Adds the keys of the `unit` call's reply. */
void unit_write_sheet(Value *reply, const Pack *pack, const Unit *unit);
/* Adds a spell as a sheet describes it, and returns the entry. */
Value *put_spell(Value *parent, const char *key, const Pack *pack, const Spell *spell);

#endif
