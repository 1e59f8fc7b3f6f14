#include "http/shapes.h"

#include "base/embedded.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static json_t *reference_to(const char *name)
{
    return make("{s:s}", "$ref", printed("#/components/schemas/%s", name));
}

static json_t *single_type(const char *type)
{
    int length = (int)strlen(type);
    const char *end = length > 2 ? type + length - 2 : "", *space = strchr(type, ' ');
    if (strcmp(end, "[]") == 0)
        return make("{s:s, s:O}", "type", "array", "items", single_type(printed("%.*s", length - 2, type)));
    if (strcmp(end, "{}") == 0)
        return make("{s:s, s:O}", "type", "object", "additionalProperties",
                    single_type(printed("%.*s", length - 2, type)));
    if (space) {
        char *rest = NULL;
        json_int_t least = strtoll(space, &rest, 10), most = strtoll(rest, NULL, 10);
        return make("{s:s#, s:I, s:I}", "type", type, (int)(space - type), "minimum", least, "maximum", most);
    }
    if (isupper((unsigned char)*type)) return reference_to(type);
    if (strcmp(type, "time") == 0) return make("{s:s, s:s}", "type", "string", "format", "date-time");
    if (strcmp(type, "object") == 0) return make("{s:s, s:b}", "type", "object", "additionalProperties", true);
    return strcmp(type, "any") == 0 ? make("{}") : make("{s:s}", "type", type);
}

json_t *shapes_type(const char *type)
{
    json_t *words = make("[]"), *choices = make("[]");
    const char *at = type;
    do {
        int length = (int)strcspn(at, "|:");
        if (*at == '\'')
            json_array_append(words, make("s#", at + 1, length - 2));
        else
            json_array_append(choices, single_type(printed("%.*s", length, at)));
        at += length;
    } while (*at == '|' && at++);
    if (json_array_size(words)) json_array_insert(choices, 0, make("{s:s, s:O}", "type", "string", "enum", words));
    json_t *schema = json_array_size(choices) == 1 ? json_array_get(choices, 0) : make("{s:O}", "anyOf", choices);
    return *at ? set_text(schema, "description", at + 2) : schema;
}

static void add_members(json_t *schema, json_t *shape, const json_t *shapes)
{
    const char *key = NULL;
    json_t *type = NULL;
    json_object_foreach (shape, key, type) {
        if (strcmp(key, "...") == 0) {
            FOR_EACH_JSON (name, type) add_members(schema, get(shapes, json_string_value(name)), shapes);
            continue;
        }
        if (strcmp(key, "*") == 0) {
            set(schema, "additionalProperties", shapes_type(json_string_value(type)));
            continue;
        }
        const char *name = printed("%.*s", (int)strcspn(key, "?"), key);
        set(get(schema, "properties"), name, shapes_type(json_string_value(type)));
        if (!strchr(key, '?')) json_array_append(get(schema, "required"), make("s", name));
    }
}

json_t *shapes_load(void)
{
    json_t *schemas = make("{}"), *shapes = make("{}"), *shape = NULL;
    for (const Embedded *file = SHAPE_FILES; file->path; file++) json_object_update(shapes, parsed(file->bytes));
    const char *name = NULL;
    json_object_foreach (shapes, name, shape) {
        json_t *schema = json_is_string(shape) ? shapes_type(json_string_value(shape))
                                               : make("{s:s, s:{}, s:[]}", "type", "object", "properties", "required");
        if (json_is_object(shape)) add_members(schema, shape, shapes);
        set(schemas, name, schema);
    }
    return schemas;
}
