/* Builds the tree from libyaml's events. Working by events lets the limits stop a hostile file at once. */
#include "io/yaml.h"

#include "base/number.h"
#include "io/fold.h"

#include <string.h>
#include <yaml.h>

typedef struct Reader {
    Context *context;
    Source source;
    Limits limits;
    Extent extent;
    yaml_parser_t parser;
    yaml_event_t event;
    Names anchors;
    const Value **anchored;
} Reader;

static Position position_of(yaml_mark_t mark)
{
    return (Position){(int)mark.line + 1, (int)mark.column + 1};
}

static Value *give_up(Reader *reader, const char *message)
{
    report_at(reader->context, reader->source.file, position_of(reader->event.start_mark), "%s", message);
    return NULL;
}

static const char *advice_for(const Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    if (strstr(parser->problem, "tab") || strstr(parser->problem, "cannot start any token"))
        return "indent with spaces, never tabs, and put quotes round text that starts with a symbol";
    if (parser->context && strstr(parser->context, "flow"))
        return arena_format(reader->context->arena, "check the commas and brackets from line %d on",
                            position_of(parser->context_mark).line);
    if (parser->context && strstr(parser->context, "quoted"))
        return arena_format(reader->context->arena, "check the quotes that open on line %d",
                            position_of(parser->context_mark).line);
    return "check the indentation, and that each key has a colon and a space after it";
}

static void report_syntax(Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        report_no_memory(reader->context);
    else if (parser->error == YAML_READER_ERROR)
        report_at(reader->context, reader->source.file, source_position(reader->source, parser->problem_offset),
                  "this is not valid UTF-8 text (%s); save the file as UTF-8", parser->problem);
    else
        report_at(reader->context, reader->source.file, position_of(parser->problem_mark),
                  "this is not valid YAML: %s; %s", parser->problem, source_advice(reader->source, advice_for(reader)));
}

static bool next_event(Reader *reader)
{
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event)) return true;
    report_syntax(reader);
    return false;
}

static bool is_one_of(const char *text, const char *a, const char *b, const char *c)
{
    return strcmp(text, a) == 0 || strcmp(text, b) == 0 || strcmp(text, c) == 0;
}

/* Only what JSON would call a number becomes one. The likes of 007 and 1_000 stay text, which a field that wants a
 * number still reads. */
Value yaml_plain_scalar(const char *text)
{
    if (!*text || strcmp(text, "~") == 0 || is_one_of(text, "null", "Null", "NULL")) return (Value){.text = text};
    if (is_one_of(text, "true", "True", "TRUE")) return (Value){VALUE_FLAG, .text = text, .flag = true};
    if (is_one_of(text, "false", "False", "FALSE")) return (Value){VALUE_FLAG, .text = text, .flag = false};

    const char *digits = text + (*text == '-');
    size_t length = strspn(digits, "0123456789");
    uint64_t whole = 0;
    double real = 0;
    bool is_json = length && (length == 1 || *digits != '0') && !strchr(text, '_');
    if (is_json && number_parse_unsigned(digits, &whole) && whole <= INT64_MAX)
        return (Value){VALUE_WHOLE, .text = text, .whole = *text == '-' ? -(int64_t)whole : (int64_t)whole};
    if (is_json && digits[length] && number_parse(text, strlen(text), &real))
        return (Value){VALUE_REAL, .text = text, .real = real};
    return (Value){VALUE_TEXT, .text = text};
}

/* Every value, read or copied, is made here and counted against the limits. Keys count only by their bytes. */
static Value *admit(Reader *reader, const Value *content, int depth)
{
    reader->extent.values++;
    reader->extent.bytes += (content->text ? strlen(content->text) : 0) + (content->key ? strlen(content->key) : 0);
    reader->extent.depth = content->kind >= VALUE_LIST ? depth : 0;
    Position position = position_of(reader->event.start_mark);
    if (!extent_check(reader->context, reader->extent, reader->limits, reader->source.file, position)) return NULL;

    Value *value = value_alias(reader->context->arena, content);
    if (!value) return NULL;
    value->file = reader->source.file;
    value->parent = NULL;
    if (!value->position.line) value->position = position;
    if (value->kind >= VALUE_LIST) value->items = NULL, value->count = 0;
    return value;
}

static Value *copy(Reader *reader, const Value *original, int depth)
{
    Value *value = admit(reader, original, depth);
    FOR_EACH_VALUE (item, original)
        if (!value || !value_append(value, copy(reader, item, depth + 1))) return NULL;
    return value;
}

static Value *read_alias(Reader *reader, int depth)
{
    const char *anchor = (const char *)reader->event.data.alias.anchor;
    int number = names_find(&reader->anchors, anchor);
    if (number != NONE) return copy(reader, reader->anchored[number], depth);
    return give_up(reader, arena_format(reader->context->arena, "the alias %s names no anchor that ends before it%s",
                                        quoted(reader->context, anchor),
                                        suggestion(reader->context, anchor, &reader->anchors)));
}

static bool remember(Reader *reader, const char *anchor, const Value *value)
{
    Arena *arena = reader->context->arena;
    if (names_find(&reader->anchors, anchor) == NONE) {
        reader->anchored = arena_grow(arena, reader->anchored, (size_t)reader->anchors.count, sizeof(Value *));
        if (!reader->anchored) return false;
    }
    int number = names_add(&reader->anchors, arena, anchor, anchor);
    if (number != NONE) reader->anchored[number] = value;
    return number != NONE;
}

/* Whether this is a scalar that neither quotes nor a tag mark as text. */
static bool is_plain(const yaml_event_t *event)
{
    if (event->type != YAML_SCALAR_EVENT || event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE) return false;
    const char *tag = (const char *)event->data.scalar.tag;
    return !tag || strcmp(tag, YAML_STR_TAG) != 0;
}

static Value *read_scalar(Reader *reader, int depth)
{
    const char *bytes = (const char *)reader->event.data.scalar.value;
    size_t length = reader->event.data.scalar.length;
    if (memchr(bytes, '\0', length)) return give_up(reader, "text cannot hold a NUL character; remove the \\0");
    const char *text = arena_text(reader->context->arena, bytes, length);
    Value content = is_plain(&reader->event) ? yaml_plain_scalar(text) : (Value){VALUE_TEXT, .text = text};
    return admit(reader, &content, depth);
}

static Value *read_value(Reader *reader, int depth);

static Value *read_list(Reader *reader, int depth)
{
    Value *list = admit(reader, &(Value){.kind = VALUE_LIST}, depth);
    while (list && next_event(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT) return list;
        if (!value_append(list, read_value(reader, depth + 1))) break;
    }
    return NULL;
}

/* Gives a map each member of `donor` that it lacks, in any spelling. */
static bool inherit(Reader *reader, Value *map, Names *present, const Value *donor)
{
    Arena *arena = reader->context->arena;
    if (donor->kind != VALUE_MAP) {
        report_at(reader->context, donor->file, donor->position,
                  "<< takes a mapping or a list of them, as in <<: *base");
        return false;
    }
    for (int i = 0; i < donor->count; i++) {
        Value *member = donor->items[i];
        int known = present->count;
        if (names_add(present, arena, member->name, NULL) < known) continue;
        member->parent = NULL;
        if (!value_append(map, member)) return false;
    }
    return true;
}

static bool merge(Reader *reader, Value *map, const Value *donors)
{
    Names present = {0};
    FOR_EACH_VALUE (member, map) names_add(&present, reader->context->arena, member->name, NULL);
    FOR_EACH_VALUE (donor, donors)
        if (!inherit(reader, map, &present, donor)) return false;
    return true;
}

static Value *read_member(Reader *reader, int depth)
{
    reader->extent.values--;
    const Value *key = read_value(reader, depth);
    if (!key) return NULL;
    if (key->kind >= VALUE_LIST) {
        report_at(reader->context, key->file, key->position, "a key must be a name; look for a doubled bracket");
        return NULL;
    }
    Value *member = next_event(reader) ? read_value(reader, depth) : NULL;
    if (!member) return NULL;
    member->key = key->text;
    member->name = fold_name(reader->context->arena, key->text);
    member->key_position = key->position;
    return member;
}

static Value *read_map(Reader *reader, int depth)
{
    Value *map = admit(reader, &(Value){.kind = VALUE_MAP}, depth), *donors = NULL;
    while (map && next_event(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT) return !donors || merge(reader, map, donors) ? map : NULL;
        bool plain_key = is_plain(&reader->event);
        Value *member = read_member(reader, depth + 1);
        if (!member) break;
        if (!plain_key || strcmp(member->key, "<<") != 0) {
            value_append(map, member);
            continue;
        }
        if (!donors) donors = value_new(reader->context->arena, VALUE_LIST);
        if (member->kind != VALUE_LIST) value_append(donors, member);
        for (int i = 0; member->kind == VALUE_LIST && i < member->count; i++) value_append(donors, member->items[i]);
    }
    return NULL;
}

static Value *read_value(Reader *reader, int depth)
{
    const yaml_event_t *event = &reader->event;
    if (event->type == YAML_ALIAS_EVENT) return read_alias(reader, depth);

    bool scalar = event->type == YAML_SCALAR_EVENT, list = event->type == YAML_SEQUENCE_START_EVENT;
    const char *anchor = (const char *)(scalar ? event->data.scalar.anchor
                                        : list ? event->data.sequence_start.anchor
                                               : event->data.mapping_start.anchor);
    if (anchor) anchor = arena_text(reader->context->arena, anchor, strlen(anchor));
    Value *value = scalar ? read_scalar(reader, depth) : list ? read_list(reader, depth) : read_map(reader, depth);
    if (reader->context->arena->failed || (value && anchor && !remember(reader, anchor, value))) return NULL;
    return value;
}

/* Empty documents, as a stray "---" makes, are passed over. */
static Value *read_stream(Reader *reader)
{
    Value *root = NULL;
    while (next_event(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT) {
            if (!root) report_at(reader->context, reader->source.file, (Position){1, 1}, "the document is empty");
            return root;
        }
        if (reader->event.type != YAML_DOCUMENT_START_EVENT) continue;
        Value *value = next_event(reader) ? read_value(reader, 1) : NULL;
        if (!value) break;
        if (value->kind == VALUE_NULL) continue;
        if (root) {
            report(reader->context, value, "a second document starts here; keep one in a file, or remove the ---");
            break;
        }
        root = value;
    }
    return NULL;
}

Value *yaml_read(Context *context, Source source, Limits limits)
{
    Reader reader = {.context = context, .source = source, .limits = limits};
    if (!yaml_parser_initialize(&reader.parser)) {
        report_no_memory(context);
        return NULL;
    }
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)source.bytes, source.size);
    Value *root = read_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}
