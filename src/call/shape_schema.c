#include "call/shape_schema.h"

#include "rules/shapes.h"

/* A null counts as left out, so it fits wherever nothing is required. */
static void put_types(Value *schema, const char *type, const char *other, bool nullable)
{
    Value *types = put_list(schema, "type");
    put_text(types, NULL, type);
    if (other) put_text(types, NULL, other);
    if (nullable) put_text(types, NULL, "null");
}

/* The older drafts ignore whatever stands beside a $ref, so it stands alone. */
void schema_put_reference(SchemaWriter *writer, Value *schema, const Shape *shape)
{
    int number = catalog_add(&writer->catalog, writer->arena, shape);
    if (number == NONE) return;
    put_text(put_map(put_list(schema, "allOf"), NULL), "$ref",
             arena_format(writer->arena, "#/definitions/%s", writer->catalog.names.items[number].key));
}

/* A definition in a pack may only change an inherited one, so the keys that it needs are asked for elsewhere. */
void schema_put_required(Value *schema, const Shape *shape)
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

static void put_one(SchemaWriter *writer, Value *schema, const Field *field)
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
        schema_put_reference(writer, schema, shape);
        if (field->form != FORM_BY_NAME) schema_put_required(schema, shape);
    }
}

static bool is_by_damage_type(const Field *field)
{
    return field->form == FORM_BY_NAME && (field->kind == FIELD_NUMBER || field->kind == FIELD_PERCENT);
}

static void put_field(SchemaWriter *writer, Value *schema, const Field *field)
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

void schema_put_shape(SchemaWriter *writer, Value *schema, const Shape *shape)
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

void schema_put_definitions(SchemaWriter *writer, Value *root)
{
    Value *definitions = put_map(root, "definitions");
    for (int i = 0; i < writer->catalog.names.count && !writer->arena->failed; i++)
        schema_put_shape(writer, put_map(definitions, writer->catalog.names.items[i].key), writer->catalog.shapes[i]);
}
