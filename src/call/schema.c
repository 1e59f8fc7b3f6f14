/* The `schema` call: JSON Schema for editors and for programs, from the tables of fields.
 *
 * It describes documents in their plain spelling. Fray itself also takes other letter cases and numbers in quotes, and
 * only Fray can tell whether a name is known. */
#include "battle/mode.h"
#include "call/call.h"
#include "call/catalog.h"
#include "call/server_config.h"
#include "lab/suite.h"
#include "realm/campaign/file.h"
#include "rules/shapes.h"
#include "war/file.h"

typedef enum Covers {
    COVERS_ANY,
    COVERS_SCENARIO,
    COVERS_PACK,
    COVERS_SUITE,
    COVERS_CAMPAIGN,
    COVERS_WAR,
    COVERS_SERVER,
    COVERS_EVENT,
    COVERS_WAR_COMMAND,
    COVERS_WAR_EVENT,
    COVERS_WAR_VIEW
} Covers;
static const char *const COVERS_NAMES[] = {"any",    "scenario", "pack",        "suite",     "campaign", "war",
                                           "server", "event",    "war_command", "war_event", "war_view", NULL};
static const Shape *const COVERED_SHAPES[] = {[COVERS_PACK] = &PACK_SHAPE,
                                              [COVERS_SUITE] = &SUITE_SHAPE,
                                              [COVERS_CAMPAIGN] = &CAMPAIGN_FILE_SHAPE,
                                              [COVERS_WAR] = &WAR_FILE_SHAPE,
                                              [COVERS_SERVER] = &SERVER_CONFIG_SHAPE,
                                              [COVERS_WAR_EVENT] = &WAR_EVENT_SHAPE,
                                              [COVERS_WAR_VIEW] = &WAR_VIEW_SHAPE};

static const Field SCHEMA_FIELDS[] = {
    {"kind", FIELD_CHOICE, "The kind of document that it describes.", .choices = COVERS_NAMES}, {0}};

typedef struct Writer {
    Arena *arena;
    Catalog catalog;
    bool is_reply; /* Fray writes what it describes, so a name is always text and a list always a list */
} Writer;

/* A null counts as left out, so it fits wherever nothing is required. */
static void put_types(Value *schema, const char *type, const char *other, bool nullable)
{
    Value *types = put_list(schema, "type");
    put_text(types, NULL, type);
    if (other) put_text(types, NULL, other);
    if (nullable) put_text(types, NULL, "null");
}

/* The older drafts ignore whatever stands beside a $ref, so it stands alone. */
static void put_reference(Writer *writer, Value *schema, const Shape *shape)
{
    int number = catalog_add(&writer->catalog, writer->arena, shape);
    if (number == NONE) return;
    put_text(put_map(put_list(schema, "allOf"), NULL), "$ref",
             arena_format(writer->arena, "#/definitions/%s", writer->catalog.names.items[number].key));
}

/* A definition in a pack may only change an inherited one, so the keys that it needs are asked for elsewhere. */
static void put_required(Value *schema, const Shape *shape)
{
    Value *required = NULL;
    FOR_EACH_FIELD (field, shape) {
        if (field->required && !required) required = put_list(schema, "required");
        if (field->required) put_text(required, NULL, field->name);
    }
}

static void put_amount(Value *schema, const Field *field)
{
    bool percent = field->kind == FIELD_PERCENT;
    put_types(schema, field->kind == FIELD_WHOLE ? "integer" : "number", percent ? "string" : NULL, !field->required);
    if (percent) put_text(schema, "pattern", "^[-+]?[0-9.]+ ?%$");
    put_number(schema, "minimum", field->least);
    put_number(schema, "maximum", field->most);
}

static void put_choices(Value *schema, const Field *field)
{
    Value *choices = put_list(schema, "enum");
    for (int i = 0; field->choices[i]; i++) put_text(choices, NULL, field->choices[i]);
    if (!field->required) put_null(choices, NULL);
}

static void put_one(Writer *writer, Value *schema, const Field *field)
{
    const Shape *shape = shape_held_by(field);
    switch (field->kind) {
    case FIELD_NUMBER:
    case FIELD_PERCENT:
    case FIELD_WHOLE: put_amount(schema, field); break;
    case FIELD_SEED: put_types(schema, "string", "integer", !field->required); break;
    case FIELD_FLAG: put_types(schema, "boolean", NULL, !field->required); break;
    case FIELD_CHOICE: put_choices(schema, field); break;
    case FIELD_NAME:
    case FIELD_TEXT: put_types(schema, "string", writer->is_reply ? NULL : "number", !field->required); break;
    case FIELD_RECORD:
    case FIELD_ANY:
        if (!shape) break;
        put_types(schema, "object", shape == &PACK_SHAPE ? "string" : NULL, !field->required);
        put_reference(writer, schema, shape);
        if (field->form != FORM_BY_NAME) put_required(schema, shape);
    }
}

static bool is_by_damage_type(const Field *field)
{
    return field->form == FORM_BY_NAME && (field->kind == FIELD_NUMBER || field->kind == FIELD_PERCENT);
}

static void put_field(Writer *writer, Value *schema, const Field *field)
{
    put_text(schema, "description", field->help);
    if (field->form == FORM_ONE) {
        put_one(writer, schema, field);
        return;
    }
    bool list = field->form == FORM_LIST;
    bool is_loose = list ? field->kind == FIELD_NAME || field->kind == FIELD_CHOICE : is_by_damage_type(field);
    if (is_loose && !writer->is_reply) {
        /* One item may stand alone. */
        Value *either = put_list(schema, "anyOf");
        put_one(writer, put_map(either, NULL), field);
        schema = put_map(either, NULL);
    }
    bool may_name_a_sheet = field->shape == &TYPE_SHAPE;
    put_types(schema, list ? "array" : "object", may_name_a_sheet ? "string" : NULL, !field->required);
    put_one(writer, put_map(schema, list ? "items" : "additionalProperties"), field);
}

static void put_shape(Writer *writer, Value *schema, const Shape *shape)
{
    put_text(schema, "title", shape->name);
    put_flag(schema, "additionalProperties", false);
    Value *properties = put_map(schema, "properties"), *dotted = NULL;
    FOR_EACH_FIELD (row, shape) {
        Field field = *row;
        if (shape == &GROWTH_SHAPE) field.least = -field.most;
        put_field(writer, put_map(properties, field.name), &field);
        if (!is_by_damage_type(&field) || (shape != &TYPE_SHAPE && shape != &GROWTH_SHAPE)) continue;
        if (!dotted) dotted = put_map(schema, "patternProperties");
        put_amount(put_map(dotted, arena_format(writer->arena, "^%s\\.", field.name)), &field);
    }
}

static void put_scenario(Writer *writer, Value *schema)
{
    put_text(put_list(schema, "required"), NULL, "mode");
    Value *names = put_list(put_map(put_map(schema, "properties"), "mode"), "enum");
    Value *cases = put_list(schema, "allOf");
    for (int i = 0; MODES[i]; i++) {
        put_text(names, NULL, MODES[i]->name);
        Value *one = put_map(cases, NULL);
        put_text(put_map(put_map(put_map(one, "if"), "properties"), "mode"), "const", MODES[i]->name);
        Value *then = put_map(one, "then");
        put_reference(writer, then, MODES[i]->shape);
        put_required(then, MODES[i]->shape);
    }
}

static void put_war_commands(Writer *writer, Value *schema)
{
    static const char *const GIVERS[] = {[BY_PLAYER] = "player", [BY_HOST] = "host", [BY_EITHER] = "player or host"};
    Value *cases = put_list(schema, "oneOf");
    for (const WarCommand *const *command = WAR_COMMANDS; *command; command++) {
        Value *one = put_map(cases, NULL);
        put_text(one, "description", (*command)->help);
        put_text(one, "$comment", GIVERS[(*command)->givers]);
        put_text(put_map(put_map(one, "properties"), "command"), "const", (*command)->name);
        put_reference(writer, one, &(*command)->shape);
        put_required(one, &(*command)->shape);
    }
}

static void put_event_kinds(Writer *writer, Value *cases, const EventKind *const *kinds)
{
    for (; *kinds; kinds++) {
        Shape shape = {(*kinds)->name, {BATTLE_EVENT_FIELDS, (*kinds)->details}};
        Value *one = put_map(cases, NULL);
        put_text(one, "description", (*kinds)->help);
        put_shape(writer, one, &shape);
        put_required(one, &shape);
        Value *name = put_map(put_map(put_map(put_list(one, "allOf"), NULL), "properties"), "event");
        put_text(name, "const", (*kinds)->name);
    }
}

/* Two modes may each have an event of one name, so more than one case may fit. */
static void put_events(Writer *writer, Value *schema)
{
    Value *cases = put_list(schema, "anyOf");
    put_event_kinds(writer, cases, COMMON_EVENTS);
    for (int i = 0; MODES[i]; i++) put_event_kinds(writer, cases, MODES[i]->events);
}

static void put_sign(Value *signs, const char *key)
{
    put_text(put_list(put_map(signs, NULL), "required"), NULL, key);
}

/* A document with any of the signs that are added to the list has this shape. `schema` moves on to the rest. */
static Value *put_case(Writer *writer, Value **schema, const Shape *shape)
{
    Value *signs = put_list(put_map(*schema, "if"), "anyOf");
    put_reference(writer, put_map(*schema, "then"), shape);
    *schema = put_map(*schema, "else");
    return signs;
}

/* Tells the kinds of document apart by their keys. */
static void put_any_document(Writer *writer, Value *schema)
{
    put_sign(put_list(put_map(schema, "if"), "anyOf"), "mode");
    put_scenario(writer, put_map(schema, "then"));
    Value *rest = put_map(schema, "else");
    put_sign(put_case(writer, &rest, &SUITE_SHAPE), "tests");
    put_sign(put_case(writer, &rest, &WAR_FILE_SHAPE), "guilds");
    Value *signs = put_case(writer, &rest, &CAMPAIGN_FILE_SHAPE);
    put_sign(signs, "players");
    put_sign(signs, "temperaments");
    signs = put_case(writer, &rest, &SERVER_CONFIG_SHAPE);
    put_sign(signs, "limits");
    for (const Field *field = SERVER_SETTING_FIELDS; field->name; field++) put_sign(signs, field->name);
    put_reference(writer, rest, &PACK_SHAPE);
}

static void answer_schema(const Request *request, Value *reply)
{
    Writer writer = {request->context->arena};
    Covers covers = (Covers)record_int(&request->record, "kind");
    put_text(reply, "$schema", "http://json-schema.org/draft-07/schema#");
    put_text(reply, "title",
             arena_format(writer.arena, "A Fray %s", covers == COVERS_ANY ? "document" : COVERS_NAMES[covers]));
    put_text(reply, "type", "object");
    if (covers == COVERS_SCENARIO) {
        put_scenario(&writer, reply);
    } else if (covers == COVERS_WAR_COMMAND) {
        put_war_commands(&writer, reply);
    } else if (covers == COVERS_EVENT) {
        writer.is_reply = true;
        put_events(&writer, reply);
    } else if (covers == COVERS_ANY) {
        put_any_document(&writer, reply);
    } else {
        writer.is_reply = covers == COVERS_WAR_EVENT || covers == COVERS_WAR_VIEW;
        put_reference(&writer, reply, COVERED_SHAPES[covers]);
        if (writer.is_reply) put_required(reply, COVERED_SHAPES[covers]);
    }
    Value *definitions = put_map(reply, "definitions");
    for (int i = 0; i < writer.catalog.names.count && !writer.arena->failed; i++)
        put_shape(&writer, put_map(definitions, writer.catalog.names.items[i].key), writer.catalog.shapes[i]);
}

const Call CALL_SCHEMA = {"schema",
                          "JSON Schema of a kind of file, or of events, commands or views.",
                          {"schema request", {CALL_FIELDS, SCHEMA_FIELDS}},
                          answer_schema};
