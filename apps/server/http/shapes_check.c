/* Holds a request to its shape. */
#include "http/shapes.h"

#include <inttypes.h>
#include <string.h>

static bool is_of_type(const json_t *value, const char *type)
{
    static const char *const NAMES[] = {
        [JSON_OBJECT] = "object", [JSON_ARRAY] = "array",  [JSON_STRING] = "string", [JSON_INTEGER] = "integer",
        [JSON_REAL] = "number",   [JSON_TRUE] = "boolean", [JSON_FALSE] = "boolean", [JSON_NULL] = "null"};
    return strcmp(NAMES[json_typeof(value)], type) == 0 || (json_is_integer(value) && strcmp(type, "number") == 0);
}

/* NULL if the value fits, else what it should be. */
static const char *expectation(const json_t *schema, const json_t *value)
{
    const char *type = get_text(schema, "type"), *words = NULL;
    FOR_EACH_JSON (word, get(schema, "enum")) {
        if (json_equal(word, value)) return NULL;
        words = words ? printed("%s or %s", words, dumped(word)) : dumped(word);
    }
    if (words) return words;
    if (get(schema, "maximum")) {
        int64_t least = get_whole(schema, "minimum"), most = get_whole(schema, "maximum");
        bool fits = json_is_integer(value) && json_integer_value(value) >= least && json_integer_value(value) <= most;
        return fits ? NULL : printed("a whole number from %" PRId64 " to %" PRId64, least, most);
    }
    return !type || is_of_type(value, type) ? NULL : printed("%s %s", strchr("aio", *type) ? "an" : "a", type);
}

static const char *keys_of(json_t *properties)
{
    const char *keys = NULL, *key = NULL;
    json_t *schema = NULL;
    json_object_foreach (properties, key, schema) keys = keys ? printed("%s, %s", keys, key) : key;
    return keys ? keys : "no keys";
}

Misfit shapes_check(const json_t *schemas, const char *shape, const json_t *value)
{
    json_t *schema = get(schemas, shape), *properties = get(schema, "properties"), *member = NULL;
    if (!json_is_object(value)) return (Misfit){NULL, "the body must be a JSON object"};
    if (!properties) return (Misfit){0};
    const char *key = NULL;
    json_object_foreach ((json_t *)value, key, member) {
        if (!get(properties, key) && !get(schema, "additionalProperties"))
            return (Misfit){key, printed("unknown key \"%s\"; this route takes %s", key, keys_of(properties))};
        const char *expected = expectation(get(properties, key), member);
        if (expected) return (Misfit){key, printed("\"%s\" must be %s", key, expected)};
    }
    FOR_EACH_JSON (name, get(schema, "required")) {
        key = json_string_value(name);
        if (!get(value, key)) return (Misfit){key, printed("\"%s\" is missing", key)};
    }
    return (Misfit){0};
}

void shapes_convert(const json_t *schemas, const char *shape, json_t *arguments)
{
    const char *key = NULL;
    json_t *schema = NULL;
    json_object_foreach (get(get(schemas, shape), "properties"), key, schema) {
        json_t *number = get_is(schema, "type", "integer") ? parsed(get_text(arguments, key)) : NULL;
        if (number) set(arguments, key, number);
    }
}
