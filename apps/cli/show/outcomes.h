/* Shows a forecast's end states: a row for each, with the units and the tiles in which they differ. */
#ifndef FRAY_CLI_OUTCOMES_H
#define FRAY_CLI_OUTCOMES_H

#include "roster.h"

/* `trials` is 0 if the chances are exact. */
void show_outcomes(const json_t *reply, const Roster *roster, double trials, bool full);

#endif
