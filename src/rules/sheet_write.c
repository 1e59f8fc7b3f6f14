/* Writes a pack's types as a sheet, with a column for each key or effect that any of them has. */
#include "base/buffer.h"
#include "base/number.h"
#include "io/csv.h"
#include "io/json.h"
#include "rules/column.h"
#include "rules/shapes.h"
#include "rules/sheet.h"

#include <string.h>

typedef struct Writer {
    Arena *arena;
    const Pack *pack;
    Names headings;
    Value **cells; /* for each type, a map from headings to what it has under them */
} Writer;

static Value *put_cell(Writer *writer, int type, const char *heading, const Value *content)
{
    names_add(&writer->headings, writer->arena, heading, heading);
    return put_value(writer->cells[type], heading, content);
}

static void put_joined(Writer *writer, int type, const char *heading, const Value *list)
{
    Buffer joined = {writer->arena};
    FOR_EACH_VALUE (item, list) {
        if (joined.size) buffer_add(&joined, "|", 1);
        buffer_add(&joined, item->text, strlen(item->text));
    }
    if (joined.size) put_cell(writer, type, heading, &(Value){VALUE_TEXT, .text = joined.text});
}

static void put_json(Writer *writer, int type, const char *heading, const Value *value)
{
    const char *text = json_write(writer->arena, value);
    writer->arena->failed |= !text;
    put_cell(writer, type, heading, &(Value){VALUE_TEXT, .text = text});
}

static void put_key(Writer *writer, int type, const char *heading, const Value *value)
{
    if (!value || value->kind == VALUE_NULL) return;
    if (value->kind < VALUE_LIST) {
        put_cell(writer, type, heading, value);
    } else if (value->kind == VALUE_LIST) {
        put_joined(writer, type, heading, value);
    } else {
        FOR_EACH_VALUE (member, value)
            put_key(writer, type, arena_format(writer->arena, "%s.%s", heading, member->name), member);
    }
}

/* Effects that differ only in their amounts add up, so they share a cell. */
static void put_amount(Writer *writer, int type, const Column *column, const Value *amount)
{
    if (!amount) return;
    const char *heading = column_effect_heading(writer->arena, column);
    Value *cell = (Value *)value_member(writer->cells[type], heading);
    if (!cell) cell = put_cell(writer, type, heading, &(Value){.kind = VALUE_WHOLE});
    double sum = cell ? tidy(value_number(cell) + value_number(amount)) : 0;
    if (cell && is_whole(sum)) cell->kind = VALUE_WHOLE, cell->whole = (int64_t)sum;
    if (cell && !is_whole(sum)) cell->kind = VALUE_REAL, cell->real = sum;
}

static void put_effects(Writer *writer, int type)
{
    Effects effects = writer->pack->types[type].entry.effects;
    for (int i = 0; i < effects.count; i++) {
        Value *effect = value_new(writer->arena, VALUE_MAP);
        effect_write(effect, writer->pack, &effects.items[i]);
        if (writer->arena->failed) return;
        Column column = {COLUMN_EFFECT, .stat = value_text(effect, "stat"), .versus = value_text(effect, "versus"),
                         .when = value_text(effect, "when")};
        put_amount(writer, type, &column, value_get(effect, "add"));
        column.percent = true;
        put_amount(writer, type, &column, value_get(effect, "percent"));
    }
}

static void put_fields(Writer *writer, const Field *fields)
{
    for (const Field *field = fields; field && field->name; field++) {
        if (strcmp(field->name, "effects") == 0) continue;
        for (int type = 0; type < writer->pack->type_names.count; type++) {
            const Value *value = value_get(writer->pack->types[type].entry.source, field->name);
            if (value && value->kind >= VALUE_LIST && column_holds_json(field))
                put_json(writer, type, field->name, value);
            else
                put_key(writer, type, field->name, value);
        }
    }
}

const char *sheet_write(Arena *arena, const Pack *pack)
{
    int count = pack->type_names.count;
    Writer writer = {arena, pack, .cells = ARENA_NEW(arena, Value *, count)};
    if (!writer.cells) return "";
    names_add(&writer.headings, arena, "type", "type");
    for (int type = 0; type < count; type++) {
        writer.cells[type] = value_new(arena, VALUE_MAP);
        put_text(writer.cells[type], "type", pack->types[type].entry.name);
    }
    /* These columns declare the damage types, so each stands even if it is empty. */
    for (int i = 0; i < pack->damage_type_names.count; i++) {
        const char *heading = arena_format(arena, "attack.%s", pack->damage_type_names.items[i].key);
        names_add(&writer.headings, arena, heading, heading);
    }
    /* The numbers that a designer tunes come first. */
    put_fields(&writer, STAT_FIELDS);
    for (int type = 0; type < count; type++) put_effects(&writer, type);
    for (int table = 0; table < SHAPE_TABLES; table++)
        if (TYPE_SHAPE.tables[table] != STAT_FIELDS) put_fields(&writer, TYPE_SHAPE.tables[table]);

    Value *rows = value_new(arena, VALUE_LIST), *header = put_list(rows, NULL);
    for (int i = 0; i < writer.headings.count; i++) put_text(header, NULL, writer.headings.items[i].key);
    for (int type = 0; type < count && !arena->failed; type++) {
        Value *row = put_list(rows, NULL);
        FOR_EACH_VALUE (heading, header)
            if (!put_value(row, NULL, value_member(writer.cells[type], heading->text))) put_null(row, NULL);
    }
    return arena->failed ? "" : csv_write_rows(arena, rows);
}
