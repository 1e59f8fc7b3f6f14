/* What stands behind the public handles, and the steps that every public call takes. */
#ifndef FRAY_API_HANDLES_H
#define FRAY_API_HANDLES_H

#include "battle/scenario.h"
#include "call/host.h"

#include <fray/fray.h>

struct FrayEngine {
    Host host;
    atomic_bool cancelled;
    FrayResolver *resolver;
    void *resolver_user;
    bool allows_files;

    char *file_bytes; /* of the file that was read last in this call */

    /* These last until the next call. */
    Arena reply;
    Diagnostics diagnostics;
};

/* What every other handle begins with. The handle lives in this arena, with all that it owns. */
typedef struct Handle {
    Arena arena;
    const char *json; /* written when it is first asked for */
} Handle;

struct FrayScenario {
    Handle handle;
    const Scenario *scenario;
};

/* Forgets the last call, and points the host's files at the resolver, at the disk, or nowhere. */
void engine_begin(FrayEngine *engine, bool from_disk);
/* Settles the call's status and the order of its errors. */
FrayStatus engine_end(FrayEngine *engine, const Context *context);

/* Begins a call that makes a handle. Gives a zeroed one of that size and a context that allocates in it, or NULL. */
void *handle_begin(FrayEngine *engine, bool from_disk, size_t size, Context *context);
/* Ends the call. Returns the handle, or frees it and returns NULL if the call has failed. */
void *handle_finish(FrayEngine *engine, Handle *handle, const Context *context);
void handle_free(Handle *handle);

typedef void ReplyWriter(Value *reply, const void *subject);
/* The handle's JSON, or NULL if memory has run out. */
const char *handle_json(Handle *handle, ReplyWriter *write, const void *subject);

/* Reports an argument that is NULL, and returns whether it is not. */
bool check_given(Context *context, const void *argument, const char *name);
/* Copies a caller's options, which may be NULL and may be of an older or a newer release, into zeroed ones of ours. */
bool options_read(Context *context, const void *given, void *options, size_t size);

#endif
