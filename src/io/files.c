#include "io/files.h"

#include <string.h>

static bool is_absolute(const char *path)
{
    return path[0] == '/' || (path[0] && path[1] == ':' && path[2] == '/');
}

const char *path_beside(Arena *arena, const char *file, const char *named)
{
    /* A document typed on Windows opens anywhere. */
    char *path = ARENA_NEW(arena, char, strlen(named) + 1);
    if (!path) return "";
    for (size_t i = 0; named[i]; i++) path[i] = (char)(named[i] == '\\' ? '/' : named[i]);
    while (strncmp(path, "./", 2) == 0 && path[2] != '/') path += 2;

    const char *slash = file && !is_absolute(path) ? strrchr(file, '/') : NULL;
    if (slash) return arena_format(arena, "%.*s/%s", (int)(slash - file), file, path);
    /* Only a caller, never a document, may ask for standard input. */
    return strcmp(path, "-") == 0 ? "./-" : path;
}

/* Drops each "folder/../", so that a supplied file is found from any other. */
static const char *without_detours(Arena *arena, const char *path)
{
    char *plain = ARENA_NEW(arena, char, strlen(path) + 1);
    if (!plain) return "";
    size_t size = 0, fixed = 0;
    while (*path) {
        size_t length = strcspn(path, "/");
        length += path[length] == '/';
        bool up = strncmp(path, "../", 3) == 0;
        if (up && size > fixed) {
            for (size--; size > fixed && plain[size - 1] != '/';) size--;
        } else if (strncmp(path, "./", 2) != 0) {
            memcpy(plain + size, path, length);
            size += length;
            if (up || *path == '/') fixed = size;
        }
        path += length;
    }
    plain[size] = '\0';
    return plain;
}

static const char *fetch(Context *context, const Files *files, const char *path, size_t most, Source *source)
{
    const char *wanted = files->supplied ? without_detours(context->arena, path) : path;
    FOR_EACH_VALUE (file, files->supplied) {
        if (file->kind != VALUE_TEXT || strcmp(without_detours(context->arena, file->key), wanted) != 0) continue;
        source->bytes = file->text;
        source->size = strlen(file->text);
        return NULL;
    }
    if (!files->resolve) return "this engine opens no files; supply its text under \"files\", or set a resolver";
    return files->resolve(files->user, path, most, source);
}

bool files_fetch(Context *context, const Files *files, const char *path, const Value *named_at, size_t most,
                 Source *source)
{
    *source = (Source){.file = arena_text(context->arena, path, strlen(path)), .bytes = ""};
    const char *problem = fetch(context, files, path, most, source);
    if (problem) report(context, named_at, "cannot read %s: %s", quoted(context, path), problem);
    return !problem;
}

Value *files_read(Context *context, const Files *files, const char *path, const Value *named_at, Limits limits)
{
    Source source;
    return files_fetch(context, files, path, named_at, limits.bytes, &source) ? document_parse(context, source, limits)
                                                                              : NULL;
}

bool holds_a_document(const Value *value)
{
    return value_is(value, VALUE_TEXT) &&
           (strchr(value->text, '\n') || *value->text == '{' || strstr(value->text, ": "));
}

const Value *files_document(Context *context, const Files *files, const Value *value)
{
    if (!value_is_scalar(value)) return value && document_check_limits(context, value, DOCUMENT_LIMITS) ? value : NULL;
    if (holds_a_document(value))
        return document_parse(context, (Source){.bytes = value->text, .size = strlen(value->text)}, DOCUMENT_LIMITS);
    return files_read(context, files, path_beside(context->arena, value->file, value->text), value, DOCUMENT_LIMITS);
}
