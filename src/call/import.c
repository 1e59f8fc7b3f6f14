/* The `import` call: a pack that reads a sheet with headings of its own. */
#include "call/call.h"
#include "io/fold.h"
#include "io/yaml.h"

#include <string.h>

static const Field IMPORT_FIELDS[] = {
    {"column", FIELD_TEXT, "What a heading means, as in Health=hp.", .form = FORM_LIST},
    {"ignore", FIELD_TEXT, "The headings of columns to leave out.", .form = FORM_LIST},
    {"extends", FIELD_NAME, .help = "A pack that has the traits, items and damage types that the sheet names."},
    FORMAT_FIELD,
    {0}};

/* A heading may hold "=", but what it means does not. */
static void put_meaning(Context *context, Value *columns, const Value *column)
{
    const char *text = read_text(context, column), *equals = text ? strrchr(text, '=') : NULL;
    if (!equals || equals == text || !equals[1]) {
        if (text)
            report(context, column, "expected a heading and what it means, as in Health=hp, but this is %s",
                   quoted(context, text));
        return;
    }
    Value *meaning = put_text(columns, arena_text(context->arena, text, (size_t)(equals - text)), equals + 1);
    if (meaning) meaning->name = fold_name(context->arena, meaning->key);
}

static void answer_import(const Request *request, Value *reply)
{
    Context *context = request->context;
    const Record *record = &request->record;
    const char *file = record_text(record, "file"), *extends = record_name(record, "extends");
    const Value *columns = record_list(record, "column"), *ignored = record_list(record, "ignore");
    Format format = (Format)record_int(record, "format");
    if (!record_get(record, "file") || (file && strcmp(file, "-") == 0))
        report(context, record->map, "the pack goes on reading the sheet, so that needs to be a file");

    Value *pack = format == FORMAT_JSON ? reply : value_new(context->arena, VALUE_MAP);
    put_whole(pack, "fray", FORMAT_VERSION);
    if (extends) put_text(pack, "extends", extends);
    put_text(pack, "units", file);
    Value *sheet = columns || ignored ? put_map(pack, "sheet") : NULL;
    Value *meanings = columns ? put_map(sheet, "columns") : NULL;
    FOR_EACH_VALUE (column, columns) put_meaning(context, meanings, column);
    put_value(sheet, "ignore", ignored);
    if (!context_ok(context)) return;

    document_check_keys(context, pack);
    library_pack(context, &request->library, pack);
    if (format == FORMAT_JSON || !context_ok(context)) return;
    const char *text = yaml_write(context->arena, pack);
    if (!text) report_no_memory(context);
    put_text(reply, "text", text);
}

const Call CALL_IMPORT = {"import",
                          "A pack that reads its types from a sheet with headings of its own.",
                          {"import request", {FILE_FIELDS, IMPORT_FIELDS}},
                          answer_import};
