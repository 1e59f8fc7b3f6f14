/* A replay: a scenario with its pack folded in, and the events of one battle. It needs no other file, and since it
 * stores the events it plays whatever the dice of a later release would give. */
#ifndef FRAY_BATTLE_REPLAY_H
#define FRAY_BATTLE_REPLAY_H

#include "battle/battle.h"

/* The version of the replay format and of the events' schema: a replay's `fray_replay` key. */
enum { REPLAY_VERSION = 1 };

/* They admit whatever Fray writes: a scenario, a pack, and MOST_EVENTS. */
#define REPLAY_LIMITS ((Limits){(size_t)512 * MIB, 72, 16000000})

extern const Shape REPLAY_SHAPE;

/* Whether a document is meant as a replay. */
bool is_replay(const Value *document);

/* Adds a replay's keys to a map. The result should have a detailed log. */
void replay_write(Value *map, const Result *result);

/* The result that a replay's events give. Returns NULL, and reports why, if the document is no replay. */
const Result *replay_read(Context *context, const Value *document);

/* What a save shares with a replay: the dice, the scenario, the events and the decisions. */
extern const Field HISTORY_FIELDS[];
void history_write(Value *map, const Result *result);
/* The result is not worked out yet. Returns NULL if there has been any error. */
Result *history_read(const Record *record);

typedef struct Verdict {
    bool refought;        /* its dice are this release's, so it was also fought again */
    const char *mismatch; /* the first thing that disagrees, or NULL if nothing does */
} Verdict;

/* Checks a replay that has been read against its own hash and winner, and against the rules. Of the options, it uses
 * the budget, the vectors and the watcher. The verdict holds only if the context has no error afterwards. */
Verdict replay_verify(Context *context, const Value *document, const Result *result, const BattleOptions *options);

#endif
