/* The engine: JSON calls, what went wrong in the last call, and the hooks that a host can set.
 *
 * An engine belongs to one thread at a time; fray_cancel alone may be called from another. Engines share nothing.
 * A string that a function here returns belongs to the engine, and lasts until its next call. */
#ifndef FRAY_ENGINE_H
#define FRAY_ENGINE_H

#include <fray/status.h>
#include <stddef.h>
#include <stdint.h>

typedef struct FrayEngine FrayEngine;

/* The release, such as "0.1.0". */
FRAY_API const char *fray_version(void);

/* Returns NULL if memory has run out. Any function here takes that NULL, and reports FRAY_OUT_OF_MEMORY. */
FRAY_API FrayEngine *fray_open(void);
FRAY_API void fray_close(FrayEngine *engine);

/* Answers a JSON request, such as {"call": "odds", "scenario": ...}, with JSON. It never returns NULL. */
FRAY_API const char *fray_call(FrayEngine *engine, const char *request);

/* Stops the call that is running, if there is one. It is safe from any thread and from a signal handler.
 * A forecast that has finished some trials returns those; any other run ends with FRAY_CANCELLED. */
FRAY_API void fray_cancel(FrayEngine *engine);

/* How the last call ended, and its first error as "file:line:column: message [path]", or "" if it had none. */
FRAY_API FrayStatus fray_last_status(const FrayEngine *engine);
FRAY_API const char *fray_last_message(const FrayEngine *engine);

/* One error of the last call. The engine owns it, and later releases may add members at its end. */
typedef struct FrayDiagnostic {
    const char *summary; /* all of the below on one line */
    const char *message; /* the cause and, where there is one, a suggestion */
    const char *file;    /* "" if the document came as text or as an object */
    const char *path;    /* such as "sides.attacker.units[2].type"; "" for the whole document */
    int line;            /* from 1; 0 if unknown, as for a wrong value in JSON */
    int column;
    const char *rule; /* the name of the rule that a refused command breaks; else "" */
} FrayDiagnostic;

FRAY_API size_t fray_diagnostic_count(const FrayEngine *engine);
/* Returns NULL past the last one. */
FRAY_API const FrayDiagnostic *fray_diagnostic(const FrayEngine *engine, size_t index);

/* Called on the caller's thread, several times a second during a long run. It may call fray_cancel, and nothing else
 * on this engine. NULL removes the hook. */
typedef void FrayProgress(void *user, uint64_t done, uint64_t total);
FRAY_API void fray_set_progress(FrayEngine *engine, FrayProgress *progress, void *user);

/* Supplies a file that a request or a document names. `path` is already joined to the folder of that document. It sets
 * *bytes and *size and returns NULL, or returns the reason why it cannot. Either must last until it is next called.
 * A file of more than `most` bytes is refused, so one byte past that is as good as all of it. NULL removes the hook. */
typedef const char *FrayResolver(void *user, const char *path, size_t most, const char **bytes, size_t *size);
FRAY_API void fray_set_resolver(FrayEngine *engine, FrayResolver *resolver, void *user);

/* Lets requests and documents name files on disk when no resolver is set. A new engine knows only the built-in packs.
 * Do not allow files where strangers write the requests. */
FRAY_API void fray_allow_files(FrayEngine *engine);

#endif
