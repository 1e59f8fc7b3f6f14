/* The functions of <fray/engine.h>. */
#include "api/disk.h"
#include "api/handles.h"
#include "call/call.h"

#include <errno.h>
#include <stdlib.h>

_Static_assert(ATOMIC_BOOL_LOCK_FREE == 2, "fray_cancel must be safe in a signal handler");

const char *fray_version(void)
{
    return FRAY_VERSION;
}

FrayEngine *fray_open(void)
{
    FrayEngine *engine = calloc(1, sizeof *engine);
    if (!engine) return NULL;
    atomic_init(&engine->cancelled, false);
    engine->host.watcher.cancelled = &engine->cancelled;
    engine->host.files.user = engine;
    return engine;
}

void fray_close(FrayEngine *engine)
{
    if (!engine) return;
    host_free(&engine->host);
    arena_free(&engine->reply);
    diagnostics_clear(&engine->diagnostics);
    free(engine);
}

static const char *ask_resolver(void *user, const char *path, size_t most, Source *source)
{
    FrayEngine *engine = user;
    const char *problem = engine->resolver(engine->resolver_user, path, most, &source->bytes, &source->size);
    if (!source->bytes) source->bytes = "", source->size = 0;
    /* A wait for a file that the caller cut short is no fault of the input. */
    if (problem && is_cancelled(&engine->cancelled) && engine->diagnostics.status == FRAY_OK)
        engine->diagnostics.status = FRAY_CANCELLED;
    return problem;
}

/* strerror follows the locale and need not be safe among threads. */
static const char *ask_disk(void *user, const char *path, size_t most, Source *source)
{
    FrayEngine *engine = user;
    switch (disk_read(path, most, &engine->file_bytes, &source->size)) {
    case 0: source->bytes = engine->file_bytes; return NULL;
    case ENOMEM: engine->diagnostics.status = FRAY_OUT_OF_MEMORY; return OUT_OF_MEMORY_MESSAGE;
    case ENOENT:
    case ENOTDIR: return "there is no such file";
    case EISDIR: return "it is a folder";
    case EACCES: return "permission is denied";
    default: return "the system refuses to read it";
    }
}

void engine_begin(FrayEngine *engine, bool from_disk)
{
    atomic_store(&engine->cancelled, false);
    diagnostics_clear(&engine->diagnostics);
    engine->host.files.resolve = engine->resolver ? ask_resolver : from_disk || engine->allows_files ? ask_disk : NULL;
}

FrayStatus engine_end(FrayEngine *engine, const Context *context)
{
    free(engine->file_bytes);
    engine->file_bytes = NULL;
    engine->diagnostics.status = context_status(context);
    diagnostics_sort(&engine->diagnostics);
    return engine->diagnostics.status;
}

const char *fray_call(FrayEngine *engine, const char *request)
{
    if (!engine) return OUT_OF_MEMORY_REPLY;
    /* The request may be part of the last reply. */
    Arena last = engine->reply;
    engine->reply = (Arena){0};
    engine_begin(engine, false);
    Context context = {&engine->reply, &engine->diagnostics};
    const char *reply =
        check_given(&context, request, "request") ? call_answer(&context, &engine->host, request) : NULL;
    arena_free(&last);
    return engine_end(engine, &context) == FRAY_OK ? reply : call_failure(&context);
}

void fray_cancel(FrayEngine *engine)
{
    if (engine) atomic_store(&engine->cancelled, true);
}

FrayStatus fray_last_status(const FrayEngine *engine)
{
    return engine ? engine->diagnostics.status : FRAY_OUT_OF_MEMORY;
}

const char *fray_last_message(const FrayEngine *engine)
{
    const FrayDiagnostic *first = fray_diagnostic(engine, 0);
    return first ? first->summary : "";
}

size_t fray_diagnostic_count(const FrayEngine *engine)
{
    return fray_last_status(engine) == FRAY_OUT_OF_MEMORY ? 1 : (size_t)engine->diagnostics.count;
}

const FrayDiagnostic *fray_diagnostic(const FrayEngine *engine, size_t index)
{
    /* Any other error may only be an effect of this one. */
    static const FrayDiagnostic NO_MEMORY = {OUT_OF_MEMORY_MESSAGE, OUT_OF_MEMORY_MESSAGE, "", "", .rule = ""};
    if (index >= fray_diagnostic_count(engine)) return NULL;
    return fray_last_status(engine) == FRAY_OUT_OF_MEMORY ? &NO_MEMORY : &engine->diagnostics.items[index];
}

void fray_set_progress(FrayEngine *engine, FrayProgress *progress, void *user)
{
    if (!engine) return;
    engine->host.watcher.progress = progress;
    engine->host.watcher.user = user;
}

void fray_set_resolver(FrayEngine *engine, FrayResolver *resolver, void *user)
{
    if (!engine) return;
    engine->resolver = resolver;
    engine->resolver_user = user;
}

void fray_allow_files(FrayEngine *engine)
{
    if (engine) engine->allows_files = true;
}
