/* What a patch did to a forecast, and whether that is more than noise. */
#ifndef FRAY_LAB_CHANGE_H
#define FRAY_LAB_CHANGE_H

#include "lab/odds.h"

/* Adds `against`, the old odds, and `change`. Both are of one scenario. */
void change_write(Value *reply, const Odds *odds, const Odds *old);

/* Reads a scenario again with the old pack, and says so in any error. */
const Scenario *change_read_old(Context *context, const Pack *old, const Value *document);

#endif
