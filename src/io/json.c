#include "io/json.h"

#include "io/fold.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* jansson builds the whole tree before it returns, at some 200 bytes a value, so the limits are checked first. */
static bool is_within_limits(Context *context, Source source, Limits limits, Extent *extent)
{
    bool in_string = false;
    size_t at = 0;
    for (; at < source.size && extent->depth <= limits.depth && extent->values <= limits.values; at++) {
        char letter = source.bytes[at];
        if (letter == '"')
            in_string = !in_string;
        else if (in_string)
            at += letter == '\\';
        else if (letter == ',')
            extent->values++;
        else if (letter == '[' || letter == '{')
            extent->depth++, extent->values++;
        else if (letter == ']' || letter == '}')
            extent->depth--;
    }
    Position position = at < source.size ? source_position(source, at - 1) : (Position){0};
    return extent_check(context, *extent, limits, source.file, position);
}

/* Fifteen digits print 0.52 as "0.52". A few numbers need seventeen to be read back the same. */
static int digits_needed(double real)
{
    char text[40];
    return snprintf(text, sizeof text, "%.15g", real) > 0 && strtod(text, NULL) == real ? 15 : 17;
}

static const char *real_text(Arena *arena, const json_t *real)
{
    char text[40];
    size_t flags = JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits_needed(json_real_value(real)));
    size_t length = json_dumpb(real, text, sizeof text, flags);
    if (length == 0) arena->failed = true;
    return arena_text(arena, text, length);
}

static Value scalar_from(Arena *arena, const json_t *json)
{
    if (json_is_string(json))
        return (Value){VALUE_TEXT, .text = arena_text(arena, json_string_value(json), json_string_length(json))};
    if (json_is_integer(json)) {
        int64_t whole = json_integer_value(json);
        return (Value){VALUE_WHOLE, .text = arena_format(arena, "%" PRId64, whole), .whole = whole};
    }
    if (json_is_real(json)) return (Value){VALUE_REAL, .text = real_text(arena, json), .real = json_real_value(json)};
    if (json_is_boolean(json))
        return (Value){VALUE_FLAG, .text = json_is_true(json) ? "true" : "false", .flag = json_is_true(json)};
    return (Value){.kind = json_is_object(json) ? VALUE_MAP : json_is_array(json) ? VALUE_LIST : VALUE_NULL};
}

static Value *value_from(Arena *arena, const char *file, json_t *json)
{
    Value content = scalar_from(arena, json);
    Value *value = value_alias(arena, &content);
    if (!value) return NULL;
    value->file = file;

    for (size_t i = 0; i < json_array_size(json); i++)
        if (!value_append(value, value_from(arena, file, json_array_get(json, i)))) return NULL;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        Value *member = value_append(value, value_from(arena, file, json_object_iter_value(at)));
        if (!member) return NULL;
        member->key = arena_text(arena, json_object_iter_key(at), strlen(json_object_iter_key(at)));
        member->name = fold_name(arena, member->key);
    }
    return value;
}

static void report_syntax(Context *context, Source source, const json_error_t *error)
{
    Position position = {error->line > 0 ? error->line : 1, error->column > 0 ? error->column : 1};
    enum json_error_code code = json_error_code(error);
    if (code == json_error_invalid_utf8 || memchr(source.bytes, '\0', source.size))
        report_at(context, source.file, position, "this is not valid UTF-8 text; save the file as UTF-8");
    else if (code == json_error_duplicate_key)
        report_at(context, source.file, position, "a key is repeated (%s); remove one", error->text);
    else if (code == json_error_numeric_overflow)
        report_at(context, source.file, position, "%s: that is past every limit; write a seed in quotes", error->text);
    else
        report_at(context, source.file, position,
                  "this is not valid JSON: %s; look for a comment, a stray comma or a missing quote", error->text);
}

/* jansson carries on blindly when the buffer for a token fails to grow. So it starts only if all the memory that it
 * could need has just been shown to be there. */
static bool has_room_to_parse(Context *context, Extent extent)
{
    enum { BYTES_A_VALUE = 256, COPIES_OF_TEXT = 4 };
    Arena probe = {0};
    bool room = arena_alloc(&probe, (size_t)extent.values + 1, BYTES_A_VALUE) &&
                arena_alloc(&probe, extent.bytes, COPIES_OF_TEXT);
    context_release(context, &probe);
    return room;
}

Value *json_read(Context *context, Source source, Limits limits)
{
    Extent extent = {.bytes = source.size};
    if (!is_within_limits(context, source, limits, &extent) || !has_room_to_parse(context, extent)) return NULL;
    json_error_t error;
    errno = 0;
    json_t *json = json_loadb(source.bytes, source.size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!json && (errno == ENOMEM || !*error.text))
        report_no_memory(context);
    else if (!json)
        report_syntax(context, source, &error);
    Value *root = json ? value_from(context->arena, source.file, json) : NULL;
    json_decref(json);
    return context->arena->failed ? NULL : root;
}

static json_t *json_from(const Value *value, int *digits)
{
    switch (value->kind) {
    case VALUE_NULL: return json_null();
    case VALUE_FLAG: return json_boolean(value->flag);
    case VALUE_WHOLE: return json_integer(value->whole);
    case VALUE_TEXT: return json_string(value->text);
    case VALUE_REAL:
        /* Only a number that a user wrote has to come back to its last bit. */
        if (value->text && *digits < 17) *digits = digits_needed(value->real);
        return json_real(value->real);
    default: break;
    }
    json_t *container = value->kind == VALUE_MAP ? json_object() : json_array();
    FOR_EACH_VALUE (item, value) {
        json_t *json = json_from(item, digits);
        if (value->kind == VALUE_MAP ? json_object_set_new(container, item->key, json)
                                     : json_array_append_new(container, json)) {
            json_decref(container);
            return NULL;
        }
    }
    return container;
}

const char *json_write(Arena *arena, const Value *value)
{
    int digits = 15;
    json_t *json = value ? json_from(value, &digits) : NULL;
    size_t flags = JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(digits);
    size_t size = json ? json_dumpb(json, NULL, 0, flags) : 0;
    char *text = size ? ARENA_NEW(arena, char, size + 1) : NULL;
    if (text && json_dumpb(json, text, size, flags) != size) text = NULL;
    json_decref(json);
    return text;
}
