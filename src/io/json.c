#include "io/json.h"

#include "io/fold.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* jansson builds the whole tree before it returns, at some 200 bytes a value, so the limits are checked first. The
 * same pass finds the longest stretch with no punctuation, which no token can exceed. */
static bool is_within_limits(Context *context, Source source, Limits limits, size_t *longest)
{
    Extent extent = {.bytes = source.size};
    bool in_string = false, value_is_due = true;
    size_t at = 0;
    for (size_t start = 0; at < source.size && extent.depth <= limits.depth && extent.values <= limits.values; at++) {
        char letter = source.bytes[at];
        if (at - start > *longest) *longest = at - start;
        if (in_string) {
            in_string = letter != '"';
            at += letter == '\\';
        } else if ((unsigned char)letter > ' ') {
            bool opens = letter == '[' || letter == '{', closes = letter == ']' || letter == '}';
            extent.depth += opens - closes;
            extent.values += value_is_due && !closes;
            value_is_due = opens || letter == ',';
            in_string = letter == '"';
            if (value_is_due || closes) start = at;
        }
    }
    Position position = at < source.size ? source_position(source, at - 1) : (Position){0};
    return extent_check(context, extent, limits, source.file, position);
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
    size_t flags = JSON_ENCODE_ANY | JSON_REAL_PRECISION((size_t)digits_needed(json_real_value(real)));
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

/* When its buffer for a token fails to grow, jansson carries on blindly: it drops characters, or overruns the heap.
 * So it is fed ["xxx...x", document], where the first string makes the buffer large enough for every later token.
 * If the last x finds the buffer still stuck, the feed stops before the quote that would do the harm. */
typedef enum FeedPart { FEED_OPENING, FEED_PADDING, FEED_PROBE, FEED_COMMA, FEED_DOCUMENT, FEED_CLOSING } FeedPart;

typedef struct Feed {
    Source parts[FEED_CLOSING + 1]; /* what is left of each */
    FeedPart at;
    size_t document_end;
} Feed;

static Feed feed_of(Source source, size_t longest_token)
{
    /* The buffer doubles, so three quarters of a power of two is far from any length at which it grows. */
    enum { SMALLEST_BUFFER = 64, SPARE = 8 };
    size_t buffer = SMALLEST_BUFFER;
    while (buffer < longest_token + SPARE) buffer *= 2;
    Feed feed = {
        {{NULL, "[\"", 2}, {.size = buffer / 4 * 3}, {NULL, "x", 1}, {NULL, "\",\n", 3}, source, {NULL, " ]", 2}}};
    for (FeedPart part = 0; part <= FEED_DOCUMENT; part++) feed.document_end += feed.parts[part].size;
    return feed;
}

static size_t feed_next(void *buffer, size_t room, void *user)
{
    Feed *feed = user;
    while (!feed->parts[feed->at].size && feed->at < FEED_CLOSING) feed->at++;
    if (feed->at == FEED_COMMA && errno == ENOMEM) return 0;
    errno = 0;
    Source *part = &feed->parts[feed->at];
    size_t size = part->size < room ? part->size : room;
    part->size -= size;
    if (feed->at == FEED_PADDING) {
        memset(buffer, 'x', size);
    } else {
        memcpy(buffer, part->bytes, size);
        part->bytes += size;
    }
    return size;
}

static void report_syntax(Context *context, Source source, const json_error_t *error, bool past_the_end)
{
    Position position = {error->line - 1, error->column > 0 ? error->column : 1};
    enum json_error_code code = json_error_code(error);
    if (code == json_error_invalid_utf8 || memchr(source.bytes, '\0', source.size))
        report_at(context, source.file, position, "this is not valid UTF-8 text; save the file as UTF-8");
    else if (past_the_end)
        report_at(context, source.file, source_position(source, source.size),
                  "this is not valid JSON: it is cut short, or a bracket or a quote has no match");
    else if (code == json_error_duplicate_key)
        report_at(context, source.file, position, "a key is repeated (%s); remove one", error->text);
    else if (code == json_error_numeric_overflow)
        report_at(context, source.file, position, "%s: that is past every limit; write a seed in quotes", error->text);
    else if (code == json_error_null_character || code == json_error_null_byte_in_key)
        report_at(context, source.file, position, "text cannot hold a NUL character; remove the \\u0000");
    else
        report_at(context, source.file, position, "this is not valid JSON: %s; %s", error->text,
                  source_advice(source, "look for a comment, a stray comma or a missing quote"));
}

Value *json_read(Context *context, Source source, Limits limits)
{
    size_t longest_token = 0;
    if (!is_within_limits(context, source, limits, &longest_token)) return NULL;
    Feed feed = feed_of(source, longest_token);
    json_error_t error;
    json_t *pair = json_load_callback(feed_next, &feed, JSON_REJECT_DUPLICATES, &error);
    Value *root = NULL;
    if (!pair && (errno == ENOMEM || !*error.text || error.line < 2))
        report_no_memory(context);
    else if (!pair)
        report_syntax(context, source, &error, (size_t)error.position > feed.document_end);
    else if (json_array_size(pair) > 2)
        report_at(context, source.file, (Position){0},
                  "this is not valid JSON: a second value follows the first; look for a bracket that closes too soon");
    else
        root = value_from(context->arena, source.file, json_array_get(pair, 1));
    json_decref(pair);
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
    size_t flags = JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION((size_t)digits);
    size_t size = json ? json_dumpb(json, NULL, 0, flags) : 0;
    char *text = size ? ARENA_NEW(arena, char, size + 1) : NULL;
    if (text && json_dumpb(json, text, size, flags) != size) text = NULL;
    json_decref(json);
    return text;
}

/* JSON would give 1.10 back as 1.1, and True as true, and either may be a name. Readers take a number or a flag in
 * quotes, so these stay as they were typed. */
static bool json_would_respell(const Value *value)
{
    if (!value->position.line) return false;
    if (value->kind == VALUE_FLAG) return value->text[0] == 'T' || value->text[0] == 'F';
    return value->kind == VALUE_REAL && (strpbrk(value->text, "eE") || value->text[strlen(value->text) - 1] == '0');
}

void put_as_typed(Value *parent, const char *key, const Value *value)
{
    bool is_meta = value->name && strcmp(value->name, "meta") == 0;
    if (value->kind >= VALUE_LIST && !is_meta) {
        Value *copy = value->kind == VALUE_MAP ? put_map(parent, key) : put_list(parent, key);
        FOR_EACH_VALUE (item, value) put_as_typed(copy, value->kind == VALUE_MAP ? item->key : NULL, item);
    } else if (!is_meta && json_would_respell(value)) {
        put_text(parent, key, value->text);
    } else {
        put_value(parent, key, value);
    }
}
