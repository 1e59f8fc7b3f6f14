#include "rules/library.h"

#include "io/fold.h"
#include "rules/merge.h"
#include "rules/sheet.h"

#include <string.h>

enum { MOST_ANCESTORS = 32 };

/* The packs that are waiting for this one, nearest first. */
typedef struct Chain {
    const char *file;
    const struct Chain *child;
    int length;
} Chain;

static const Pack *find_loaded(const Library *library, const char *key)
{
    for (const LoadedPack *loaded = library->loaded; loaded; loaded = loaded->older)
        if (strcmp(loaded->key, key) == 0) return loaded->pack;
    return NULL;
}

static const Builtin *find_builtin(const char *key)
{
    for (const Builtin *builtin = BUILTIN_PACKS; builtin->name; builtin++)
        if (strcmp(builtin->name, key) == 0) return builtin;
    return NULL;
}

bool library_has_pack(const Library *library, const char *key)
{
    return find_loaded(library, key) || find_builtin(key);
}

static void report_unknown_pack(Context *context, const Library *library, const Value *reference, const char *key)
{
    Names known = {0};
    for (const Builtin *builtin = BUILTIN_PACKS; builtin->name; builtin++)
        names_add(&known, context->arena, builtin->name, builtin->name);
    for (const LoadedPack *loaded = library->loaded; loaded; loaded = loaded->older)
        names_add(&known, context->arena, loaded->key, loaded->key);
    report(context, reference, "unknown pack %s (a file's name needs its extension)%s",
           quoted(context, reference->text), suggestion(context, key, &known));
}

static const Value *read_named(Context *context, const Library *library, const Value *reference, const Chain *chain)
{
    const char *key = fold_name(context->arena, reference->text);
    const Pack *loaded = find_loaded(library, key);
    if (loaded) return loaded->document;
    const Builtin *builtin = find_builtin(key);
    if (builtin) return document_parse(context, builtin->source, DOCUMENT_LIMITS);
    if (!strpbrk(key, "./\\")) {
        report_unknown_pack(context, library, reference, key);
        return NULL;
    }

    const char *path = path_beside(context->arena, reference->file, reference->text);
    for (; chain; chain = chain->child) {
        if (!chain->file || strcmp(chain->file, path) != 0) continue;
        report(context, reference, "%s extends itself, in a cycle; remove one \"extends\"", quoted(context, path));
        return NULL;
    }
    const Value *document = sheet_or_document_read(context, &library->files, path, reference);
    if (document) document_check_keys(context, document);
    return document;
}

static const Value *resolve(Context *context, const Library *library, const Value *reference, const Chain *chain)
{
    if (chain && chain->length > MOST_ANCESTORS) {
        report(context, reference, "\"extends\" goes past the limit of %d packs; look for a cycle", MOST_ANCESTORS);
        return NULL;
    }
    const Value *document = value_is_scalar(reference) ? read_named(context, library, reference, chain) : reference;
    if (!document) return NULL;
    if (document->kind != VALUE_MAP) {
        report(context, document, "expected a pack, which is a mapping, but this is %s",
               describe_value(context, document));
        return NULL;
    }
    if (!check_format_version(context, document)) return NULL;

    const Value *extends = value_get(document, "extends");
    Chain link = {document->parent ? NULL : document->file, chain, chain ? chain->length + 1 : 1};
    const Value *base = extends ? resolve(context, library, extends, &link) : NULL;
    if (extends && !base) return NULL;
    document = sheet_fold_in(context, &library->files, document, base);
    return document ? pack_merge(context, base, document) : NULL;
}

const Pack *library_pack(Context *context, const Library *library, const Value *reference)
{
    if (value_is_scalar(reference)) {
        const Pack *loaded = find_loaded(library, fold_name(context->arena, reference->text));
        if (loaded) return loaded;
    }
    const Value *document = resolve(context, library, reference, NULL);
    return document && !context->arena->failed ? pack_read(context, document) : NULL;
}
