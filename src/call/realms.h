/* The worlds that an engine holds, and the calls that run them. */
#ifndef FRAY_CALL_REALMS_H
#define FRAY_CALL_REALMS_H

#include "call/call.h"

/* Whether a document is meant as a saved world. */
bool is_saved_world(const Value *document);
/* Reports what is wrong with one, and adds its `kind` to a map. */
void saved_world_check(Context *context, const Value *document, Value *checked);

extern const Call CALL_REALM_START, CALL_REALM_LOAD, CALL_REALM_COMMAND, CALL_REALM_CHECK, CALL_REALM_VIEW,
    CALL_REALM_TURN, CALL_REALM_FIGHT, CALL_REALM_CALENDAR, CALL_REALM_SAVE, CALL_REALM_CLOSE;
/* campaigns.c. The second reports every error in a campaign file, and adds what `check` says of it to a map. */
extern const Call CALL_CAMPAIGN;
void campaign_check(const Request *request, const Value *document, Value *checked);
/* contract.c */
extern const Call CALL_REALM_SCHEMA;

#endif
