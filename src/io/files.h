/* The files that documents name. They come through the caller's resolver: nothing here opens one. */
#ifndef FRAY_IO_FILES_H
#define FRAY_IO_FILES_H

#include "io/document.h"

typedef struct Files {
    const Value *supplied; /* a map from paths to texts, which comes first; or NULL */
    /* As FrayResolver, but it need not read more than one byte past `most`. It may be NULL. */
    const char *(*resolve)(void *user, const char *path, size_t most, Source *source);
    void *user;
} Files;

/* The path of `named` as seen from the folder of `file`, which may be NULL. */
const char *path_beside(Arena *arena, const char *file, const char *named);

/* Gets a file's bytes, which last until the next file is asked for. If it cannot be had, the error is placed at
 * `named_at`. */
bool files_fetch(Context *context, const Files *files, const char *path, const Value *named_at, size_t most,
                 Source *source);
/* Gets a file, and parses it. */
Value *files_read(Context *context, const Files *files, const char *path, const Value *named_at, Limits limits);

/* Whether a value is text that is itself a document, and not the name of one. */
bool holds_a_document(const Value *value);
/* The document that a value is, holds as text, or names by a path from its own file. NULL gives NULL. */
const Value *files_document(Context *context, const Files *files, const Value *value);

#endif
