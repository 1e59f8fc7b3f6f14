/* Turns a sheet into the tree that a pack's `units` would be, in which each value knows its row and column. */
#include "rules/sheet.h"

#include "io/csv.h"
#include "io/fold.h"
#include "io/json.h"
#include "io/record.h"
#include "io/yaml.h"
#include "rules/column.h"
#include "rules/shapes.h"

#include <string.h>

/* The damage type of a plain `attack` column. */
static const char PLAIN_DAMAGE[] = "physical";

typedef struct Sheet {
    Context *context;
    Csv csv;
    Column *columns;        /* by their place in a row */
    const Value **headings; /* beside them; NULL where there is none */
    int width, type_column;
    Value *damage_types; /* those that the columns declare; NULL if the pack has its own */
} Sheet;

static Value *located(const Sheet *sheet, const CsvRow *row, const Cell *cell, Value content)
{
    Arena *arena = sheet->context->arena;
    Value *value = value_alias(arena, &content);
    if (!value) return NULL;
    const Value *heading = row != sheet->csv.rows && cell->column < sheet->width ? sheet->headings[cell->column] : NULL;
    value->file = sheet->csv.file;
    value->position = cell->position;
    value->cell = arena_format(arena, "row %d, column %s%s%s%s", row->number, csv_column_name(arena, cell->column),
                               heading ? " (" : "", heading ? heading->text : "", heading ? ")" : "");
    return value;
}

/* Adds a value that comes from the same cell as `origin`. */
static Value *put_from(Value *parent, const char *key, const Value *origin, Value content)
{
    Value *value = parent && origin ? value_alias(parent->arena, &content) : NULL;
    if (!value) return NULL;
    value->key = key;
    value->name = key ? fold_name(parent->arena, key) : NULL;
    value->file = origin->file;
    value->position = origin->position;
    value->cell = origin->cell;
    return value_append(parent, value);
}

static Value text_value(const char *text)
{
    return (Value){VALUE_TEXT, .text = text};
}

/* The member of that name, which is added if it is not there. */
static Value *container_in(Value *map, const char *key, const Value *origin, ValueKind kind)
{
    for (int i = 0; map && i < map->count; i++)
        if (strcmp(map->items[i]->name, key) == 0 && map->items[i]->kind == kind) return map->items[i];
    return put_from(map, key, origin, (Value){.kind = kind});
}

/* The header. */

/* What a pack's `sheet` says that its own headings mean. */
typedef struct Glossary {
    Names headings;
    const Value **meanings; /* beside them: a heading that Fray knows, or the entry of `ignore` */
    int renamed;            /* those that come first; the rest are ignored */
} Glossary;

static Glossary read_glossary(Context *context, const Value *value)
{
    Record record = record_open(context, value, &SHEET_SHAPE);
    const Value *columns = record_map(&record, "columns"), *ignored = record_list(&record, "ignore");
    Glossary glossary = {.meanings = ARENA_NEW(context->arena, const Value *,
                                               (columns ? columns->count : 0) + (ignored ? ignored->count : 0))};
    if (!glossary.meanings) return glossary;
    FOR_EACH_VALUE (meaning, columns) {
        int number = read_name(context, meaning)
                         ? names_add(&glossary.headings, context->arena, meaning->name, meaning->key)
                         : NONE;
        if (number != NONE) glossary.meanings[number] = meaning;
    }
    glossary.renamed = glossary.headings.count;
    FOR_EACH_VALUE (heading, ignored) {
        if (!read_name(context, heading)) continue;
        int number =
            names_add(&glossary.headings, context->arena, fold_name(context->arena, heading->text), heading->text);
        if (number >= glossary.renamed)
            glossary.meanings[number] = heading;
        else if (number != NONE)
            report(context, heading, "the column %s is given a meaning, and is also ignored; remove one",
                   quoted(context, heading->text));
    }
    return glossary;
}

static void check_glossary_fits(const Sheet *sheet, const Glossary *glossary)
{
    Context *context = sheet->context;
    const CsvRow *header = sheet->csv.rows;
    Names present = {0};
    for (const Cell *cell = header->cells; cell < header->cells + header->count; cell++)
        names_add(&present, context->arena, fold_name(context->arena, cell->text), cell->text);
    for (int i = 0; i < glossary->renamed; i++) {
        const Name *heading = &glossary->headings.items[i];
        if (names_find(&present, heading->key) == NONE)
            report_key(context, glossary->meanings[i], "the sheet has no column %s%s",
                       quoted(context, heading->spelling), suggestion(context, heading->key, &present));
    }
}

static void declare_damage(const Sheet *sheet, Column *column, const Value *heading)
{
    if (!sheet->damage_types || column->field != &STAT_FIELDS[STAT_ATTACK]) return;
    if (strcmp(column->keys[column->key_count - 1], "attack") == 0) column->keys[column->key_count++] = PLAIN_DAMAGE;
    const char *type = column->keys[column->key_count - 1];
    if (!value_member(sheet->damage_types, fold_name(sheet->context->arena, type)))
        put_from(sheet->damage_types, type, heading, text_value("physical"));
}

static bool read_header(Sheet *sheet, const Glossary *glossary)
{
    Context *context = sheet->context;
    const CsvRow *header = sheet->csv.rows;
    sheet->width = header->cells[header->count - 1].column + 1;
    sheet->columns = ARENA_NEW(context->arena, Column, sheet->width);
    sheet->headings = ARENA_NEW(context->arena, const Value *, sheet->width);
    if (!sheet->columns || !sheet->headings) return false;
    Names seen = {0};
    for (const Cell *cell = header->cells; cell < header->cells + header->count && !context->arena->failed; cell++) {
        const Value *heading = sheet->headings[cell->column] = located(sheet, header, cell, text_value(cell->text));
        int known = names_find(&glossary->headings, fold_name(context->arena, cell->text));
        if (!heading || known >= glossary->renamed) continue;
        Column column = column_read(context, known == NONE ? heading : glossary->meanings[known]);
        if (column.kind == COLUMN_NOTE) continue;
        int earlier = names_find(&seen, column.identity);
        if (earlier != NONE && seen.items) {
            report(context, heading, "the column %s is repeated: %s already gives it; remove one",
                   quoted(context, cell->text), seen.items[earlier].spelling);
            continue;
        }
        names_add(&seen, context->arena, column.identity, heading->cell);
        declare_damage(sheet, &column, heading);
        if (column.kind == COLUMN_TYPE) sheet->type_column = cell->column;
        sheet->columns[cell->column] = column;
    }
    if (context->arena->failed) return false;
    check_glossary_fits(sheet, glossary);
    if (sheet->type_column == NONE)
        report(context, sheet->headings[header->cells[0].column],
               "the sheet needs a column \"type\", with each type's name; if it is this one, rename it, or use "
               "\"fray import\" with --column %s",
               quoted(context, arena_format(context->arena, "%s=type", header->cells[0].text)));
    return sheet->type_column != NONE;
}

/* The rows. */

static Value number_in(const Sheet *sheet, const Value *cell)
{
    const char *text = csv_number(sheet->context->arena, &sheet->csv, cell->text);
    if (!text) {
        report(sheet->context, cell,
               "%s is ambiguous, since its %s can mark thousands or decimals; write thousands "
               "with no mark, and decimals with a %s",
               quoted(sheet->context, cell->text), sheet->csv.separator == ';' ? "point" : "comma",
               sheet->csv.separator == ';' ? "comma" : "point");
        text = "1";
    }
    Value number = yaml_plain_scalar(text);
    return number.kind == VALUE_WHOLE || number.kind == VALUE_REAL ? number : text_value(text);
}

static void put_names(Value *list, const Value *cell)
{
    for (const char *at = cell->text; list && *at; at += strspn(at, "| ")) {
        size_t length = strcspn(at, "|"), kept = length;
        while (kept && at[kept - 1] == ' ') kept--;
        if (kept) put_from(list, NULL, cell, text_value(arena_text(list->arena, at, kept)));
        at += length;
    }
}

/* A cell is JSON if it opens like a mapping or a list. */
static Value data_in(const Sheet *sheet, const Value *cell)
{
    if (!strchr("{[", *cell->text)) return yaml_plain_scalar(cell->text);
    Diagnostics ignored = {0};
    Context trial = {sheet->context->arena, &ignored};
    const Value *data = json_read(&trial, (Source){.bytes = cell->text, .size = strlen(cell->text)}, DOCUMENT_LIMITS);
    if (context_status(&trial) == FRAY_OUT_OF_MEMORY) report_no_memory(sheet->context);
    diagnostics_clear(&ignored);
    return data ? *data : text_value(cell->text);
}

static void put_key(const Sheet *sheet, Value *type, const Column *column, const Value *cell)
{
    const Field *field = column->field;
    Value *map = type;
    for (int i = 0; i < column->key_count - 1; i++) map = container_in(map, column->keys[i], cell, VALUE_MAP);
    const char *key = column->keys[column->key_count - 1];
    if (column_holds_json(field))
        put_from(map, key, cell, data_in(sheet, cell));
    else if (field->form == FORM_LIST)
        put_names(put_from(map, key, cell, (Value){.kind = VALUE_LIST}), cell);
    else if (field->kind == FIELD_NUMBER || field->kind == FIELD_PERCENT || field->kind == FIELD_WHOLE)
        put_from(map, key, cell, number_in(sheet, cell));
    else
        put_from(map, key, cell, field->kind == FIELD_ANY ? yaml_plain_scalar(cell->text) : text_value(cell->text));
}

/* What is wrong with an effect's names is wrong in its heading. */
static void put_effect(const Sheet *sheet, Value *type, const Column *column, const Value *heading, const Value *cell)
{
    Value *effect = put_from(container_in(type, "effects", cell, VALUE_LIST), NULL, cell, (Value){.kind = VALUE_MAP});
    put_from(effect, "stat", heading, text_value(column->stat));
    put_from(effect, column->percent ? "percent" : "add", cell, number_in(sheet, cell));
    if (column->versus) put_from(effect, "versus", heading, text_value(column->versus));
    if (column->when) put_from(effect, "when", heading, text_value(column->when));
}

static void read_cell(const Sheet *sheet, Value *type, const CsvRow *row, const Cell *cell)
{
    const Value *value = located(sheet, row, cell, text_value(cell->text));
    const Value *heading = cell->column < sheet->width ? sheet->headings[cell->column] : NULL;
    const Column *column = heading ? &sheet->columns[cell->column] : NULL;
    if (!value || (column && (column->kind == COLUMN_NOTE || column->kind == COLUMN_TYPE))) return;
    if (!column)
        report(sheet->context, value, "%s is in a column with no heading; give it one, or look for a stray \"%s\"",
               quoted(sheet->context, cell->text),
               sheet->csv.separator == '\t' ? "tab" : (char[]){sheet->csv.separator, 0});
    else if (!type)
        report(sheet->context, value, "this row has no type; name it in column %s, or start that cell with #",
               csv_column_name(sheet->context->arena, sheet->type_column));
    else if (column->kind == COLUMN_KEY)
        put_key(sheet, type, column, value);
    else
        put_effect(sheet, type, column, heading, value);
}

static bool sums_up(Arena *arena, const char *name)
{
    static const char *const SUMMARIES[] = {"total", "totals", "subtotal", "grand_total", "sum", "average", "mean"};
    const char *folded = fold_name(arena, name);
    for (size_t i = 0; i < COUNT_OF(SUMMARIES); i++)
        if (strcmp(folded, SUMMARIES[i]) == 0) return true;
    return false;
}

static void read_row(const Sheet *sheet, Value *types, const CsvRow *row)
{
    const Cell *end = row->cells + row->count, *name = row->cells;
    while (name < end && name->column != sheet->type_column) name++;
    if (name < end && *name->text == '#') return;
    if (name < end && sums_up(sheet->context->arena, name->text)) {
        report(sheet->context, located(sheet, row, name, text_value(name->text)),
               "%s looks like a row that sums up the others; start it with # to leave it out, or give the type another "
               "name",
               quoted(sheet->context, name->text));
        return;
    }
    Value *type = NULL;
    if (name < end)
        type = put_from(types, name->text, located(sheet, row, name, (Value){0}), (Value){.kind = VALUE_MAP});
    if (type) type->key_position = type->position;
    int reports = sheet->context->diagnostics->reports;
    for (const Cell *cell = row->cells; cell < end && (type || reports == sheet->context->diagnostics->reports); cell++)
        read_cell(sheet, type, row, cell);
}

/* Adds `units` to a pack's document, and `damage_types` if the sheet is to declare them. */
static bool read_sheet(Context *context, Source source, const Value *about, bool declares, Value *pack)
{
    Arena *arena = context->arena;
    Glossary glossary = read_glossary(context, about);
    Names headings = column_headings(arena);
    for (int i = 0; i < glossary.headings.count; i++) names_add(&headings, arena, glossary.headings.items[i].key, NULL);

    Sheet sheet = {context, .type_column = NONE};
    const Value origin = {.file = source.file};
    if (declares) sheet.damage_types = put_from(pack, "damage_types", &origin, (Value){.kind = VALUE_MAP});
    if (arena->failed || !csv_read(context, source, &headings, &sheet.csv) || !read_header(&sheet, &glossary))
        return false;
    Value *types = put_from(pack, "units", &origin, (Value){.kind = VALUE_MAP});
    for (int i = 1; i < sheet.csv.count && !arena->failed && !context_is_flooded(context); i++)
        read_row(&sheet, types, &sheet.csv.rows[i]);
    if (types && sheet.csv.count == 1)
        report(context, sheet.headings[sheet.type_column], "the sheet has no types; add a row for each");
    return !arena->failed;
}

const Value *sheet_or_document_read(Context *context, const Files *files, const char *path, const Value *named_at)
{
    Source source;
    if (!files_fetch(context, files, path, named_at, DOCUMENT_LIMITS.bytes, &source)) return NULL;
    if (!is_spreadsheet(context->arena, source)) return document_parse(context, source, DOCUMENT_LIMITS);
    Value *pack = value_new(context->arena, VALUE_MAP);
    if (pack) pack->file = source.file;
    return read_sheet(context, source, NULL, true, pack) ? pack : NULL;
}

const Value *sheet_fold_in(Context *context, const Files *files, const Value *document, const Value *base)
{
    const Value *name = value_get(document, "units"), *about = value_get(document, "sheet");
    if (!value_is_scalar(name)) {
        if (about) report_key(context, about, "\"sheet\" is about the file that \"units\" names, but it names none");
        return document;
    }
    Source source;
    const char *path = path_beside(context->arena, name->file, name->text);
    if (!files_fetch(context, files, path, name, DOCUMENT_LIMITS.bytes, &source)) return NULL;

    Value *pack = value_emptied(context->arena, document);
    FOR_EACH_VALUE (member, document)
        if (member != name && member != about) value_append(pack, value_alias(context->arena, member));
    bool declares = !value_member(document, "damage_types") && !value_get(base, "damage_types");
    if (!read_sheet(context, source, about, declares, pack)) return NULL;
    document_check_keys(context, value_get(pack, "units"));
    return pack;
}
