/* The calls about territory wars. */
#ifndef FRAY_CALL_WARS_H
#define FRAY_CALL_WARS_H

#include "call/call.h"
#include "war/war.h"

/* The version of the format of a saved war: its `fray_war` key. */
enum { WAR_SAVE_VERSION = 1 };

extern const Shape WAR_SAVE_SHAPE;

/* It lives in its own arena, with its rules. */
typedef struct HeldWar {
    Arena arena;
    const Value *setup; /* a war file with the rules alone, and its whole pack in place */
    const WarRules *rules;
    War *war;
} HeldWar;

void held_war_free(HeldWar *held);

bool is_saved_war(const Value *document);
/* Reports every error in a war file or a saved war, and adds what `check` says of it to a map. */
void wars_check(const Request *request, const Value *document, Value *checked);
/* Reports every error in a pack's `wars` and `territories`. */
void wars_check_pack(Context *context, const Pack *pack);

/* The keys and the answer of a call for a war's next starts. `war` may be NULL. */
extern const Field CALENDAR_FIELDS[];
void wars_answer_calendar(const Request *request, Value *reply, const War *war);

extern const Call CALL_WAR, CALL_WAR_START, CALL_WAR_COMMAND, CALL_WAR_VIEW, CALL_WAR_MATCH, CALL_WAR_CALENDAR,
    CALL_WAR_SAVE, CALL_WAR_LOAD, CALL_WAR_CLOSE;

#endif
