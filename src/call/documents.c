/* The calls about documents themselves: `check`, `new`, `pack` and `load_pack`. */
#include "battle/game/save.h"
#include "call/call.h"
#include "call/realms.h"
#include "call/server_config.h"
#include "call/subject.h"
#include "call/wars.h"
#include "io/fold.h"
#include "io/yaml.h"
#include "lab/suite.h"
#include "realm/campaign/file.h"
#include "rules/realm.h"
#include "rules/sheet.h"

static const Field CHECK_FIELDS[] = {SCENARIO_FIELD, PACK_FIELD, SUITE_FIELD, WAR_FILE_FIELD,
                                     REPLAY_FIELD,   SAVE_FIELD, {0}};
static const Field NEW_FIELDS[] = {
    {"mode", FIELD_NAME, "A mode, or the name of another built-in example.", .required = true}, FORMAT_FIELD, {0}};
static const Field FOLD_FIELDS[] = {PACK_FIELD,
                                    SCENARIO_FIELD,
                                    FORMAT_FIELD,
                                    {"csv", FIELD_FLAG, .help = "The reply is only `csv`: its types as a spreadsheet."},
                                    {0}};
static const Field LOAD_FIELDS[] = {
    {"name", FIELD_NAME, "The name by which later documents call it.", .required = true}, PACK_FIELD, {0}};

static Value *put_checked(Value *reply, const Value *document)
{
    put_flag(reply, "ok", true);
    put_list(reply, "errors");
    Value *checked = put_map(put_list(reply, "checked"), NULL);
    put_text(checked, "file", document->file ? document->file : "");
    return checked;
}

static void check_config(const Request *request, const Value *document, Value *checked)
{
    const Pack *pack = server_config_read(request, document, NULL);
    put_text(checked, "kind", SERVER_CONFIG_SHAPE.name);
    if (pack) put_whole(checked, "types", pack->type_names.count);
}

static void answer_check(const Request *request, Value *reply)
{
    Subject subject = subject_find(request);
    if (is_server_config(subject.document)) {
        check_config(request, subject.document, put_checked(reply, subject.document));
        return;
    }
    if (is_saved_world(subject.document)) {
        saved_world_check(request->context, subject.document, put_checked(reply, subject.document));
        return;
    }
    if (is_campaign_file(subject.document)) {
        campaign_check(request, subject.document, put_checked(reply, subject.document));
        return;
    }
    bool is_war = subject.document && (subject.kind == SUBJECT_WAR_FILE || is_about_wars(subject.document));
    if (!is_war && !subject_understand(request, &subject)) return;
    if (!is_war && subject.kind == SUBJECT_SAVE)
        game_free(save_load(request->context, subject.document, subject.result));
    Value *checked = put_checked(reply, subject.document);
    if (is_war) {
        wars_check(request, subject.document, checked);
        return;
    }
    /* A pack that says nothing of wars or worlds need not keep the types and terrains that it inherits for them. */
    bool has_wars = value_get(subject.document, "wars") || value_get(subject.document, "territories");
    if (has_wars && subject.kind == SUBJECT_PACK) wars_check_pack(request->context, subject.pack);
    if (value_get(subject.document, "realm") && subject.kind == SUBJECT_PACK)
        realm_rules_read(request->context, subject.pack);
    put_text(checked, "kind", SUBJECT_NAMES[subject.kind]);
    if (subject.kind == SUBJECT_SUITE) {
        put_whole(checked, "tests",
                  suite_read(request->context, &request->library, subject.document, NULL, &(OddsOptions){0}).count);
        return;
    }
    put_whole(checked, "types", subject.pack->type_names.count);
    if (!subject.scenario) return;
    put_text(checked, "mode", subject.scenario->mode->name);
    put_whole(checked, "units", subject.scenario->unit_count);
}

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
    int number = record_known(&request->record, "mode", &known, "example");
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

const Call CALL_CHECK = {"check",
                         "Lists every error in a scenario, a pack, a suite, a replay or a save.",
                         {"check request", {FILE_FIELDS, CHECK_FIELDS}},
                         answer_check};
const Call CALL_NEW = {"new", "An example to start from.", {"new request", {CALL_FIELDS, NEW_FIELDS}}, answer_new};
const Call CALL_PACK = {"pack",
                        "A pack, or a scenario's, with all that it extends folded in.",
                        {"pack request", {FILE_FIELDS, FOLD_FIELDS}},
                        answer_pack};
const Call CALL_LOAD_PACK = {"load_pack",
                             "Reads a pack once, for later documents to name.",
                             {"load_pack request", {FILE_FIELDS, LOAD_FIELDS}},
                             answer_load_pack};
