/* The `realm_schema` call. Unlike a schema for editors, it allows one spelling of each thing, so that a program's types
 * can be generated from it. */
#include "call/catalog.h"
#include "call/realms.h"
#include "realm/commands/command.h"
#include "realm/guilds/fights.h"
#include "realm/views/view.h"
#include "realm/world/replies.h"
#include "war/war.h"

#include <string.h>

typedef struct Contract {
    Arena *arena;
    Catalog catalog;
} Contract;

static const char *define(Contract *contract, const Shape *shape)
{
    int number = shape ? catalog_add(&contract->catalog, contract->arena, shape) : NONE;
    return number == NONE ? "" : contract->catalog.names.items[number].key;
}

static const Shape *shape_of(Contract *contract, const char *name, const Field *first, const Field *second)
{
    Shape *shape = ARENA_NEW(contract->arena, Shape, 1);
    if (shape) *shape = (Shape){name, {first, second}};
    return shape;
}

static void put_item(Contract *contract, Value *schema, const Field *field)
{
    static const char *const TYPES[] = {
        [FIELD_NUMBER] = "number", [FIELD_PERCENT] = "number", [FIELD_WHOLE] = "integer",
        [FIELD_SEED] = "string",   [FIELD_FLAG] = "boolean",   [FIELD_CHOICE] = "string",
        [FIELD_NAME] = "string",   [FIELD_TEXT] = "string",    [FIELD_RECORD] = NULL};
    if (field->shape == &ROW_OF_NUMBERS) {
        put_text(schema, "type", "array");
        put_text(put_map(schema, "items"), "type", "integer");
    } else if (field->shape) {
        put_text(schema, "$ref", arena_format(contract->arena, "#/definitions/%s", define(contract, field->shape)));
    } else if (TYPES[field->kind]) {
        put_text(schema, "type", TYPES[field->kind]);
    }
    Value *choices = field->kind == FIELD_CHOICE ? put_list(schema, "enum") : NULL;
    for (int i = 0; choices && field->choices[i]; i++) put_text(choices, NULL, field->choices[i]);
    if (field->most <= 0) return;
    put_number(schema, "minimum", field->least);
    put_number(schema, "maximum", field->most);
}

/* A $ref stands alone, since draft 7 ignores whatever is beside one. */
static void put_property(Contract *contract, Value *schema, const Field *field)
{
    put_text(schema, "description", field->help);
    bool is_anything = field->kind == FIELD_ANY && field->form == FORM_ONE && !field->shape;
    bool is_nullable = !field->required && !is_anything;
    if (is_nullable || (field->shape && field->form == FORM_ONE)) {
        Value *cases = put_list(schema, is_nullable ? "anyOf" : "allOf");
        schema = put_map(cases, NULL);
        if (is_nullable) put_text(put_map(cases, NULL), "type", "null");
    }
    if (field->form != FORM_ONE) {
        put_text(schema, "type", field->form == FORM_LIST ? "array" : "object");
        schema = put_map(schema, field->form == FORM_LIST ? "items" : "additionalProperties");
    }
    put_item(contract, schema, field);
}

static void put_definition(Contract *contract, Value *schema, const Shape *shape)
{
    put_text(schema, "title", shape->name);
    put_text(schema, "type", "object");
    put_flag(schema, "additionalProperties", false);
    Value *properties = put_map(schema, "properties"), *required = put_list(schema, "required");
    FOR_EACH_FIELD (field, shape) {
        Value *property = put_map(properties, field->name);
        put_property(contract, property, field);
        if (field->required) put_text(required, NULL, field->name);
        /* A command's shape is named for it. */
        if (strcmp(field->name, "command") == 0)
            put_text(property, "const", arena_text(contract->arena, shape->name, strcspn(shape->name, " ")));
    }
}

static void put_commands(Contract *contract, Value *reply)
{
    Value *players = put_map(reply, "commands"), *hosts = put_map(reply, "host_commands");
    for (const CommandKind *const *kind = REALM_COMMANDS; *kind; kind++)
        put_text((*kind)->is_hosts ? hosts : players, (*kind)->name, define(contract, &(*kind)->shape));
    for (const WarCommand *const *kind = WAR_COMMANDS; *kind; kind++) {
        if (is_worlds_to_give((*kind)->name)) continue;
        if ((*kind)->givers & BY_PLAYER) put_text(players, (*kind)->name, define(contract, &(*kind)->shape));
        if ((*kind)->givers & BY_HOST) put_text(hosts, (*kind)->name, define(contract, &(*kind)->shape));
    }
}

static void answer_schema(const Request *request, Value *reply)
{
    static const Field IN_WORDS[] = {
        HAS(WHOLE, "turn", "The world's turn."), HAS(TEXT, "text", "A sentence that tells it."), {0}};
    Contract contract = {request->context->arena};
    put_text(reply, "$schema", "http://json-schema.org/draft-07/schema#");
    put_commands(&contract, reply);
    Value *views = put_map(reply, "views");
    for (const View *const *view = REALM_VIEWS; *view; view++) {
        Value *map = put_map(views, (*view)->name);
        put_text(map, "description", (*view)->help);
        put_text(map, "for",
                 (*view)->audience == FOR_ANYONE ? "anyone" : ((*view)->audience == FOR_THE_HOST ? "host" : "player"));
        put_text(map, "request",
                 define(&contract, shape_of(&contract, arena_format(contract.arena, "%s request", (*view)->name),
                                            (*view)->keys, NULL)));
        put_text(map, "reply", define(&contract, (*view)->reply));
    }
    put_text(reply, "event", define(&contract, &REALM_EVENT_SHAPE));
    put_text(reply, "war_event",
             define(&contract, shape_of(&contract, "war event", WAR_EVENT_SHAPE.tables[0], IN_WORDS)));
    put_text(reply, "report", define(&contract, &REPORT_SHAPE));
    put_text(reply, "status", define(&contract, &STATUS_SHAPE));
    put_text(reply, "action", define(&contract, &ACTION_SHAPE));
    put_text(reply, "fight", define(&contract, &FIGHT_REPLY_SHAPE));
    Value *definitions = put_map(reply, "definitions");
    for (int i = 0; i < contract.catalog.names.count && !contract.arena->failed; i++)
        if (contract.catalog.shapes[i] != &ROW_OF_NUMBERS)
            put_definition(&contract, put_map(definitions, contract.catalog.names.items[i].key),
                           contract.catalog.shapes[i]);
}

const Call CALL_REALM_SCHEMA = {"realm_schema",
                                "JSON Schema for a world's commands, views and events.",
                                {"realm_schema request", {CALL_FIELDS}},
                                answer_schema};
