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

static void add_wars(json_t *schemas)
{
    add_war_reply(schemas, "war_view");
    add_war_reply(schemas, "war_event");
    json_t *all = get(take_in_wars(schemas, "war_command"), "oneOf"), *rulings = make("[]");
    FOR_EACH_JSON (command, all)
        if (is_ruling(get_text(get(get(command, "properties"), "command"), "const")))
            json_array_append(rulings, command);
    set(schemas, "WarCommand", one_of(all));
    set(schemas, "Ruling", one_of(rulings));
}

/* `name` is that of one of the realm's definitions. */
static json_t *realms(const json_t *name)
{
    return shapes_type(component_name("Realm", json_string_value(name)));
}

/* An object that is never sent. It lets a client's types look up a view's by its name. */
static json_t *table_of_views(json_t *views, const char *part)
{
    json_t *table = make("{s:s, s:{}, s:[]}", "type", "object", "properties", "required"), *view = NULL;
    const char *name = NULL;
    json_object_foreach (views, name, view) {
        if (get_is(view, "for", "host")) continue;
        set(get(table, "properties"), name, set(realms(get(view, part)), "description", get(view, "description")));
        json_array_append(get(table, "required"), make("s", name));
    }
    return table;
}

static void add_realm(json_t *schemas)
{
    json_t *contract = take_in(schemas, make("{s:s}", "call", "realm_schema"), "Realm"),
           *views = get(contract, "views");
    json_t *commands = make("[]"), *replies = make("[]"), *item = NULL;
    const char *name = NULL;
    json_object_foreach (get(contract, "commands"), name, item) json_array_append(commands, realms(item));
    set(schemas, "Command", one_of(commands));
    set(schemas, "ViewKeys", table_of_views(views, "request"));
    set(schemas, "Views", table_of_views(views, "reply"));
    json_object_foreach (get(get(schemas, "Views"), "properties"), name, item) json_array_append(replies, item);
    set(schemas, "View", make("{s:O}", "anyOf", replies));
    set(schemas, "News",
        make("{s:[O, O, O]}", "anyOf", realms(get(contract, "event")), realms(get(contract, "war_event")),
             shapes_type("WarEvent")));
    set(schemas, "Report", realms(get(contract, "report")));
    set(schemas, "Action", realms(get(contract, "action")));
    set(schemas, "WorldStatus", realms(get(contract, "status")));
    set(schemas, "Rules", realms(get(get(views, "rules"), "reply")));
    set(schemas, "Books", realms(get(get(views, "books"), "reply")));
}

void shapes_add_engines(json_t *schemas)
{
    add_wars(schemas);
    add_realm(schemas);
}
