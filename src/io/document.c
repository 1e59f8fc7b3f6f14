#include "io/document.h"

#include "base/names.h"
#include "base/number.h"
#include "io/json.h"
#include "io/yaml.h"

#include <string.h>

static bool opens_like_json(Source source)
{
    const char *wanted = "{\"";
    for (size_t at = 0; at < source.size && *wanted; at++) {
        if (source.bytes[at] == *wanted)
            wanted++;
        else if (!source.bytes[at] || !strchr(" \t\r\n", source.bytes[at]))
            return false;
    }
    return *wanted == '\0';
}

Value *document_parse(Context *context, Source source, Limits limits)
{
    if (!extent_check(context, (Extent){.bytes = source.size}, limits, source.file, (Position){0})) return NULL;
    source = source_without_mark(source);

    Named named = source_named(context->arena, source);
    bool json = named == NAMED_JSON || (named != NAMED_YAML && opens_like_json(source));
    return json ? json_read(context, source, limits) : yaml_read(context, source, limits);
}

bool extent_check(Context *context, Extent extent, Limits limits, const char *file, Position position)
{
    if (extent.bytes > limits.bytes)
        report_at(context, file, position, "the document is too large: the limit is %zu MiB, with aliases expanded",
                  limits.bytes / MIB);
    else if (extent.depth > limits.depth)
        report_at(context, file, position, "the document is nested too deep: the limit is %d levels", limits.depth);
    else if (extent.values > limits.values)
        report_at(context, file, position, "the document has too many values: the limit is %s, with aliases expanded",
                  number_text(context->arena, limits.values));
    else
        return true;
    return false;
}

static void measure(const Value *value, int depth, Extent *extent)
{
    extent->values++;
    extent->bytes += (value->text ? strlen(value->text) : 0) + (value->key ? strlen(value->key) : 0);
    if (value->kind >= VALUE_LIST && depth > extent->depth) extent->depth = depth;
    FOR_EACH_VALUE (item, value) measure(item, depth + 1, extent);
}

bool document_check_limits(Context *context, const Value *root, Limits limits)
{
    Extent extent = {0};
    measure(root, 1, &extent);
    return extent_check(context, extent, limits, root->file, root->position);
}

static void report_repeat(Context *context, const Value *first, const Value *again)
{
    const char *where = "";
    if (first->key_position.line) where = arena_format(context->arena, " on line %d", first->key_position.line);
    report_key(context, again, "the key %s is repeated: %s is already given%s; remove one", quoted(context, again->key),
               quoted(context, first->key), where);
}

static void check_keys(Context *context, Arena *scratch, const Value *value, bool as_written)
{
    Names seen = {0};
    const Value **firsts = value->kind == VALUE_MAP ? ARENA_NEW(scratch, const Value *, value->count) : NULL;
    FOR_EACH_VALUE (item, value) {
        int number = firsts ? names_add(&seen, scratch, as_written ? item->key : item->name, NULL) : NONE;
        if (number != NONE && firsts[number])
            report_repeat(context, firsts[number], item);
        else if (number != NONE)
            firsts[number] = item;
        if (item->count)
            check_keys(context, scratch, item, as_written || (item->name && strcmp(item->name, "meta") == 0));
    }
}

void document_check_keys(Context *context, const Value *root)
{
    Arena scratch = {0};
    check_keys(context, &scratch, root, false);
    context_release(context, &scratch);
}
