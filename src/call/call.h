/* The table of named calls, JSON in and JSON out, behind fray_call and so behind the command and every binding.
 * A new call is a Call in the file of its family, and a row in CALLS. */
#ifndef FRAY_CALL_CALL_H
#define FRAY_CALL_CALL_H

#include "call/request.h"

typedef struct Call {
    const char *name;
    const char *help;
    Shape shape; /* of its requests */
    /* Adds its keys to the reply, which is dropped if anything is reported. */
    void (*answer)(const Request *request, Value *reply);
} Call;

extern const Call *const CALLS[]; /* ended by NULL */

extern const Call CALL_BATTLE, CALL_REPLAY, CALL_ODDS, CALL_TACTIC, CALL_EXPLAIN, CALL_UNIT, CALL_REST, CALL_CHECK,
    CALL_NEW, CALL_PACK, CALL_LOAD_PACK, CALL_SCHEMA, CALL_VERSION, CALL_SERVER_CONFIG;
extern const Call CALL_MATCHUPS, CALL_PRICE, CALL_SWEEP, CALL_MERGE, CALL_TEST, CALL_IMPORT;

/* The reply to a request, in the context's arena. Returns NULL, and reports why, if the call fails. */
const char *call_answer(Context *context, Host *host, const char *request);

/* The reply that tells of a failed call, in the context's arena; or OUT_OF_MEMORY_REPLY. */
const char *call_failure(Context *context);

#define OUT_OF_MEMORY_MESSAGE "there is not enough memory"
extern const char OUT_OF_MEMORY_REPLY[];

#endif
