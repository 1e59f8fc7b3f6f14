/* Takes the engine's own schemas in as components of the API's, so that nothing is said twice. */
#include "http/shapes.h"
#include "play/engine.h"

#include <ctype.h>
#include <string.h>

/* With the prefix "War", both "guild_view" and "war_guild_view" are "WarGuildView". */
static const char *component_name(const char *prefix, const char *name)
{
    const char *camel = "";
    for (const char *word = name; *word; word += *word != '\0') {
        int length = (int)strcspn(word, "_");
        if (length) camel = printed("%s%c%.*s", camel, toupper((unsigned char)*word), length - 1, word + 1);
        word += length;
    }
    return strncmp(camel, prefix, strlen(prefix)) == 0 ? camel : printed("%s%s", prefix, camel);
}

/* It also opens each object to other keys, since later releases may add them. */
static void rewrite(json_t *schema, const char *prefix)
{
    const char *target = get_text(schema, "$ref"), *key = NULL;
    if (target) json_object_update(schema, shapes_type(component_name(prefix, strrchr(target, '/') + 1)));
    if (json_is_false(get(schema, "additionalProperties"))) json_object_del(schema, "additionalProperties");
    json_t *member = NULL;
    json_object_foreach (schema, key, member) rewrite(member, prefix);
    FOR_EACH_JSON (item, schema) rewrite(item, prefix);
}

/* Adds the definitions in a reply, and returns the rest of it. */
static json_t *take_in(json_t *schemas, json_t *request, const char *prefix)
{
    FrayEngine *engine = must(fray_open());
    json_t *reply = must(answer_tree(engine_ask(engine, request))), *definition = NULL;
    fray_close(engine);
    rewrite(reply, prefix);
    const char *name = NULL;
    json_object_foreach (get(reply, "definitions"), name, definition)
        set(schemas, component_name(prefix, name), definition);
    return reply;
}

static json_t *take_in_wars(json_t *schemas, const char *kind)
{
    return take_in(schemas, make("{s:s, s:s}", "call", "schema", "kind", kind), "War");
}

static void add_war_reply(json_t *schemas, const char *kind)
{
    json_t *required = get(take_in_wars(schemas, kind), "required");
    set(set_text(get(schemas, component_name("War", kind)), "type", "object"), "required", required);
}

static json_t *one_of(json_t *choices)
{
    return make("{s:s, s:O}", "type", "object", "oneOf", choices);
}

bool is_ruling(const char *command)
{
    return strcmp(command, "correct") == 0 || strcmp(command, "set_owner") == 0;
}

/* Returns the commands that players give. */
static json_t *add_wars(json_t *schemas)
{
    add_war_reply(schemas, "war_view");
    add_war_reply(schemas, "war_event");
    json_t *all = get(take_in_wars(schemas, "war_command"), "oneOf"), *players = make("[]"), *rulings = make("[]");
    FOR_EACH_JSON (command, all) {
        if (!get_is(command, "$comment", "host")) json_array_append(players, command);
        if (is_ruling(get_text(get(get(command, "properties"), "command"), "const")))
            json_array_append(rulings, command);
    }
    set(schemas, "WarCommand", one_of(all));
    set(schemas, "Ruling", one_of(rulings));
    return players;
}

void shapes_add_engines(json_t *schemas)
{
    static const char *const NAMES[] = {"View", "Report", "Action", "Rules", "Books"};
    for (size_t i = 0; i < LENGTH_OF(NAMES); i++) set(schemas, NAMES[i], shapes_type("object"));
    set(schemas, "Command", one_of(add_wars(schemas)));
    set(schemas, "News", shapes_type("WarEvent"));
}
