/* Lays one pack's document over another's: mappings merge key by key, and lists and values replace. */
#ifndef FRAY_RULES_MERGE_H
#define FRAY_RULES_MERGE_H

#include "base/context.h"

/* `base` is an earlier result, or NULL. The new tree shares their values, and each keeps its origin. */
const Value *pack_merge(Context *context, const Value *base, const Value *pack);

#endif
