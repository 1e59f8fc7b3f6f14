/* Units from a line of YAML, for the tests of the rules. */
#ifndef FRAY_TESTS_RULES_FIXTURE_H
#define FRAY_TESTS_RULES_FIXTURE_H

#include "support/support.h"

#include "rules/unit.h"

/* The unit that a scenario would make of this mapping, or NULL. It may report errors. */
Unit *try_unit(Context *context, const Pack *pack, const char *text);
/* One figure with these keys beside, as in "type: archer, level: 2". Any error fails the test. */
Unit *unit_of(Context *context, const Pack *pack, const char *keys);

/* One damage type of a stat, with no opponent. */
double typed_stat(const Pack *pack, const Unit *unit, Stat stat, const char *damage_type);

#endif
