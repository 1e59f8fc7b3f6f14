/* The `schema` call: JSON Schema for editors and for programs, of each kind of document. */
#include "battle/mode.h"
#include "call/call.h"
#include "call/server_config.h"
#include "call/shape_schema.h"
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

static void put_scenario(SchemaWriter *writer, Value *schema)
{
    put_text(put_list(schema, "required"), NULL, "mode");
    Value *names = put_list(put_map(put_map(schema, "properties"), "mode"), "enum");
    Value *cases = put_list(schema, "allOf");
    for (int i = 0; MODES[i]; i++) {
        put_text(names, NULL, MODES[i]->name);
        Value *one = put_map(cases, NULL);
        put_text(put_map(put_map(put_map(one, "if"), "properties"), "mode"), "const", MODES[i]->name);
        Value *then = put_map(one, "then");
        schema_put_reference(writer, then, MODES[i]->shape);
        schema_put_required(then, MODES[i]->shape);
    }
}

static void put_war_commands(SchemaWriter *writer, Value *schema)
{
    static const char *const GIVERS[] = {[BY_PLAYER] = "player", [BY_HOST] = "host", [BY_EITHER] = "player or host"};
    Value *cases = put_list(schema, "oneOf");
    for (const WarCommand *const *command = WAR_COMMANDS; *command; command++) {
        Value *one = put_map(cases, NULL);
        put_text(one, "description", (*command)->help);
        put_text(one, "$comment", GIVERS[(*command)->givers]);
        put_text(put_map(put_map(one, "properties"), "command"), "const", (*command)->name);
        schema_put_reference(writer, one, &(*command)->shape);
        schema_put_required(one, &(*command)->shape);
    }
}

static void put_event_kinds(SchemaWriter *writer, Value *cases, const EventKind *const *kinds)
{
    for (; *kinds; kinds++) {
        Shape shape = {(*kinds)->name, {BATTLE_EVENT_FIELDS, (*kinds)->details}};
        Value *one = put_map(cases, NULL);
        put_text(one, "description", (*kinds)->help);
        schema_put_shape(writer, one, &shape);
        schema_put_required(one, &shape);
        Value *name = put_map(put_map(put_map(put_list(one, "allOf"), NULL), "properties"), "event");
        put_text(name, "const", (*kinds)->name);
    }
}

/* Two modes may each have an event of one name, so more than one case may fit. */
static void put_events(SchemaWriter *writer, Value *schema)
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
static Value *put_case(SchemaWriter *writer, Value **schema, const Shape *shape)
{
    Value *signs = put_list(put_map(*schema, "if"), "anyOf");
    schema_put_reference(writer, put_map(*schema, "then"), shape);
    *schema = put_map(*schema, "else");
    return signs;
}

/* Tells the kinds of document apart by their keys. */
static void put_any_document(SchemaWriter *writer, Value *schema)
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
    schema_put_reference(writer, rest, &PACK_SHAPE);
}

static void answer_schema(const Request *request, Value *reply)
{
    SchemaWriter writer = {request->context->arena};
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
        schema_put_reference(&writer, reply, COVERED_SHAPES[covers]);
        if (writer.is_reply) schema_put_required(reply, COVERED_SHAPES[covers]);
    }
    schema_put_definitions(&writer, reply);
}

const Call CALL_SCHEMA = {"schema",
                          "JSON Schema of a kind of file, or of events, commands or views.",
                          {"schema request", {CALL_FIELDS, SCHEMA_FIELDS}},
                          answer_schema};
