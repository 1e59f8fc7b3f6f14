/* The document that a request is about, held in it or named as its `file`. */
#ifndef FRAY_CALL_SUBJECT_H
#define FRAY_CALL_SUBJECT_H

#include "battle/result.h"
#include "call/request.h"

typedef enum SubjectKind {
    SUBJECT_SCENARIO,
    SUBJECT_PACK,
    SUBJECT_SUITE,
    SUBJECT_WAR_FILE,
    SUBJECT_CAMPAIGN_FILE,
    SUBJECT_REPLAY,
    SUBJECT_SAVE,
    SUBJECT_KINDS
} SubjectKind;

/* Each is also the key under which a request holds one. They are ended by NULL. */
extern const char *const SUBJECT_NAMES[];

typedef struct Subject {
    SubjectKind kind;
    const Value *document;
    const Pack *pack;         /* NULL for a suite, which is left for the call to read */
    const Scenario *scenario; /* NULL for a pack */
    const Result *result;     /* a replay's, or a save's so far; else NULL */
} Subject;

/* Reads the document, which may be of any kind that the request's shape has a key for. Returns whether the call has
 * had no error so far, so a call reads its other keys first. */
bool subject_read(const Request *request, Subject *subject);

/* Its two halves, for a call that reads some documents itself. The first gives only the kind that is expected, and the
 * document, which is NULL after an error. */
Subject subject_find(const Request *request);
bool subject_understand(const Request *request, Subject *subject);

#endif
