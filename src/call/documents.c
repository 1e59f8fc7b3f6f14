/* The calls that give or keep a document: `new`, `pack` and `load_pack`. */
#include "call/call.h"
#include "call/subject.h"
#include "io/fold.h"
#include "io/yaml.h"
#include "rules/sheet.h"

static const Field NEW_FIELDS[] = {
    {"example", FIELD_NAME, "A mode, or the name of another built-in example.", .required = true}, FORMAT_FIELD, {0}};
static const Field FOLD_FIELDS[] = {PACK_FIELD,
                                    SCENARIO_FIELD,
                                    FORMAT_FIELD,
                                    {"csv", FIELD_FLAG, .help = "The reply is only `csv`: its types as a spreadsheet."},
                                    {0}};
static const Field LOAD_FIELDS[] = {
    {"name", FIELD_NAME, "The name by which later documents call it.", .required = true}, PACK_FIELD, {0}};

static void put_members(Value *reply, const Value *document)
{
    FOR_EACH_VALUE (member, document) put_value(reply, member->key, member);
}

static void answer_new(const Request *request, Value *reply)
{
    Context *context = request->context;
    Names known = {0};
    for (const Builtin *example = BUILTIN_EXAMPLES; example->name; example++)
        names_add(&known, context->arena, example->name, example->name);
    int number = record_known(&request->record, "example", &known, "example");
    Format format = (Format)record_int(&request->record, "format");
    if (!context_ok(context)) return;

    Source source = BUILTIN_EXAMPLES[number].source;
    if (format == FORMAT_YAML)
        put_text(reply, "text", arena_text(context->arena, source.bytes, source.size));
    else
        put_members(reply, document_parse(context, source, DOCUMENT_LIMITS));
}

static void answer_pack(const Request *request, Value *reply)
{
    Format format = (Format)record_int(&request->record, "format");
    bool csv = record_flag(&request->record, "csv");
    Subject subject;
    if (!subject_read(request, &subject)) return;
    if (csv) {
        put_text(reply, "csv", sheet_write(request->context->arena, subject.pack));
        return;
    }
    if (format == FORMAT_JSON) {
        put_members(reply, subject.pack->document);
        return;
    }
    const char *text = yaml_write(request->context->arena, subject.pack->document);
    if (!text) report_no_memory(request->context);
    put_text(reply, "text", text);
}

static void answer_load_pack(const Request *request, Value *reply)
{
    Context *context = request->context;
    const char *name = record_name(&request->record, "name");
    Subject subject;
    if (!subject_read(request, &subject)) return;
    const char *key = fold_name(context->arena, name);
    put_text(reply, "name", name);
    put_whole(reply, "types", subject.pack->type_names.count);
    if (context_ok(context)) host_keep_pack(context, request->host, key, subject.pack);
}

const Call CALL_NEW = {"new", "An example to start from.", {"new request", {CALL_FIELDS, NEW_FIELDS}}, answer_new};
const Call CALL_PACK = {"pack",
                        "A pack, or a scenario's, with all that it extends folded in.",
                        {"pack request", {FILE_FIELDS, FOLD_FIELDS}},
                        answer_pack};
const Call CALL_LOAD_PACK = {"load_pack",
                             "Reads a pack once, for later documents to name.",
                             {"load_pack request", {FILE_FIELDS, LOAD_FIELDS}},
                             answer_load_pack};
