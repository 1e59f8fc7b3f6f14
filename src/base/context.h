/* What any piece of work needs: memory for what it makes, and somewhere to say what went wrong.
 *
 * A reader reports an error and carries on with a default, so one pass finds all the errors in a file. */
#ifndef FRAY_BASE_CONTEXT_H
#define FRAY_BASE_CONTEXT_H

#include "base/value.h"

#include <fray/engine.h>

/* A zeroed Diagnostics is an empty list. It has its own memory, since it outlives the work that failed. */
typedef struct Diagnostics {
    Arena arena;
    FrayDiagnostic *items;
    int count;
    int reports; /* repeats too, and those past the most that are kept */
    FrayStatus status;
} Diagnostics;

typedef struct Context {
    Arena *arena;
    Diagnostics *diagnostics;
} Context;

void diagnostics_clear(Diagnostics *diagnostics);
/* Puts each file's errors in the order of its lines. */
void diagnostics_sort(Diagnostics *diagnostics);

FrayStatus context_status(const Context *context);

static inline bool context_ok(const Context *context)
{
    return context_status(context) == FRAY_OK;
}

/* Whether there are already so many errors that no more will be kept. */
bool context_is_flooded(const Context *context);

/* Bad input at a value, which may be NULL; at its key; or at a position in a file that has no tree yet. */
void report(Context *context, const Value *at, const char *pattern, ...) PRINTF_LIKE(3, 4);
void report_key(Context *context, const Value *at, const char *pattern, ...) PRINTF_LIKE(3, 4);
void report_at(Context *context, const char *file, Position position, const char *pattern, ...) PRINTF_LIKE(4, 5);
/* A command that is well formed, but breaks the rule of that name. The name is not copied. */
void refuse(Context *context, const Value *at, const char *rule, const char *pattern, ...) PRINTF_LIKE(4, 5);

/* A failure that has no place. */
void report_failure(Context *context, FrayStatus status, const char *message);
/* Reports again all that other work has, with `lead` before each message. */
void report_all(Context *context, const Diagnostics *others, const char *lead);
void report_no_memory(Context *context);
/* Frees an arena of scratch memory, and reports if it had run out. */
void context_release(Context *context, Arena *scratch);

/* A user's text for a message: in quotes, and cut short if it is long. */
const char *quoted(Context *context, const char *text);

#endif
