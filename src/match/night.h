/* One war from a war file, from the lock to the new owners. */
#ifndef FRAY_MATCH_NIGHT_H
#define FRAY_MATCH_NIGHT_H

#include "match/match.h"

/* Adds the keys of the `war` call's reply. Bots fight match k as trial k of the options' seed. With no options they
 * fight none, which is enough to find every error in the file. */
void night_run(Context *context, Value *reply, const WarRules *rules, const Value *document,
               const BattleOptions *options);

#endif
