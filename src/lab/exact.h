/* Exact odds, from the very rule code that fights a battle.
 *
 * It keeps the set of states that the battle can be in after so many steps. Each is advanced once for every way in
 * which the step's choices can fall, and equal results are merged, until every battle is over. */
#ifndef FRAY_LAB_EXACT_H
#define FRAY_LAB_EXACT_H

#include "lab/tally.h"

/* Adds every ending to the tally, weighted by its probability. The budget counts the states that are reached.
 * Returns NULL if it has, or if it has reported a failure; and else, with the tally spoilt, the limit that it met. */
const char *exact_enumerate(Context *context, Tally *tally, uint64_t budget, const Watcher *watcher);

#endif
