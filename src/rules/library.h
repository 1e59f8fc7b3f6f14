/* Finds the pack that a document names, and folds in all that it extends. */
#ifndef FRAY_RULES_LIBRARY_H
#define FRAY_RULES_LIBRARY_H

#include "io/files.h"
#include "rules/pack.h"

/* A file that is compiled into the library. Each table of them ends with one that has no name. */
typedef struct Builtin {
    const char *name;
    Source source;
} Builtin;

extern const Builtin BUILTIN_PACKS[];

/* A pack that was read once, for later documents to name. */
typedef struct LoadedPack {
    const char *key;
    const Pack *pack;
    Arena arena;
    struct LoadedPack *older;
} LoadedPack;

/* Where a name is looked for, in this order: the loaded packs, the built-in ones, and the files. */
typedef struct Library {
    const LoadedPack *loaded;
    Files files;
} Library;

/* Whether a loaded or a built-in pack has that folded name. */
bool library_has_pack(const Library *library, const char *key);

/* `reference` is a pack's name, a path relative to the document that holds it, or a pack in place. Returns NULL as
 * pack_read does. */
const Pack *library_pack(Context *context, const Library *library, const Value *reference);

#endif
