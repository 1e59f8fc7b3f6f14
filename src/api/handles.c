#include "api/handles.h"

#include "io/json.h"

#include <string.h>

void *handle_begin(FrayEngine *engine, bool from_disk, size_t size, Context *context)
{
    if (!engine) return NULL;
    engine_begin(engine, from_disk);
    Arena first = {0};
    Handle *handle = arena_alloc(&first, 1, size);
    if (!handle) {
        engine->diagnostics.status = FRAY_OUT_OF_MEMORY;
        return NULL;
    }
    handle->arena = first;
    *context = (Context){&handle->arena, &engine->diagnostics};
    return handle;
}

void *handle_finish(FrayEngine *engine, Handle *handle, const Context *context)
{
    if (engine_end(engine, context) == FRAY_OK) return handle;
    handle_free(handle);
    return NULL;
}

void handle_free(Handle *handle)
{
    if (!handle) return;
    Arena arena = handle->arena;
    arena_free(&arena);
}

const char *handle_json(Handle *handle, ReplyWriter *write, const void *subject)
{
    if (handle->json) return handle->json;
    Arena scratch = {0};
    Value *reply = value_new(&scratch, VALUE_MAP);
    if (reply) write(reply, subject);
    if (!scratch.failed) handle->json = json_write(&handle->arena, reply);
    arena_free(&scratch);
    return handle->json;
}

bool check_given(Context *context, const void *argument, const char *name)
{
    if (!argument) report(context, NULL, "the argument \"%s\" is NULL", name);
    return argument != NULL;
}

bool options_read(Context *context, const void *given, void *options, size_t size)
{
    enum { LARGEST_OPTIONS = 4096 };
    if (!given) return true;
    size_t given_size = *(const size_t *)given;
    if (given_size < sizeof given_size || given_size > LARGEST_OPTIONS) {
        report(context, NULL, "the options have a size of %zu; set .size to the size of the struct", given_size);
        return false;
    }
    for (size_t at = size; at < given_size; at++) {
        if (((const char *)given)[at] == 0) continue;
        report(context, NULL, "the options set a member that Fray %s does not have; use a newer Fray", FRAY_VERSION);
        return false;
    }
    memcpy(options, given, given_size < size ? given_size : size);
    return true;
}
