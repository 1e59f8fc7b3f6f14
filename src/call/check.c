/* The call `check`: it tells what kind of document it was given, and has that kind's reader find every error. */
#include "battle/game/save.h"
#include "call/call.h"
#include "call/realms.h"
#include "call/server_config.h"
#include "call/subject.h"
#include "call/wars.h"
#include "lab/suite.h"
#include "realm/campaign/file.h"
#include "rules/realm.h"
#include "war/file.h"

static const Field CHECK_FIELDS[] = {SCENARIO_FIELD,      PACK_FIELD,   SUITE_FIELD, WAR_FILE_FIELD,
                                     CAMPAIGN_FILE_FIELD, REPLAY_FIELD, SAVE_FIELD,  {0}};

static void check_config(const Request *request, const Value *document, Value *checked)
{
    const Pack *pack = server_config_read(request, document, NULL);
    put_text(checked, "kind", SERVER_CONFIG_SHAPE.name);
    if (pack) put_whole(checked, "types", pack->type_names.count);
}

/* A pack that says nothing of wars or worlds need not keep the types and terrains that it inherits for them. */
static void check_sections(Context *context, const Value *document, const Pack *pack)
{
    if (value_get(document, "wars") || value_get(document, "territories")) wars_check_pack(context, pack);
    if (value_get(document, "realm")) realm_rules_read(context, pack);
}

static void check_subject(const Request *request, Subject subject, Value *checked)
{
    Context *context = request->context;
    if (!subject_understand(request, &subject)) return;
    put_text(checked, "kind", SUBJECT_NAMES[subject.kind]);
    if (subject.kind == SUBJECT_SUITE) {
        Suite suite = suite_read(context, &request->library, subject.document, NULL, &(OddsOptions){0});
        put_whole(checked, "tests", suite.count);
        return;
    }
    if (subject.kind == SUBJECT_SAVE) game_free(save_load(context, subject.document, subject.result));
    if (subject.kind == SUBJECT_PACK) check_sections(context, subject.document, subject.pack);
    put_whole(checked, "types", subject.pack->type_names.count);
    if (!subject.scenario) return;
    put_text(checked, "mode", subject.scenario->mode->name);
    put_whole(checked, "units", subject.scenario->unit_count);
}

static void answer_check(const Request *request, Value *reply)
{
    Subject subject = subject_find(request);
    const Value *document = subject.document;
    if (!document) return;
    put_flag(reply, "ok", true);
    put_list(reply, "errors");
    Value *checked = put_map(put_list(reply, "checked"), NULL);
    put_text(checked, "file", document->file ? document->file : "");

    if (is_server_config(document))
        check_config(request, document, checked);
    else if (is_saved_world(document))
        saved_world_check(request->context, document, checked);
    else if (subject.kind == SUBJECT_CAMPAIGN_FILE || is_campaign_file(document))
        campaign_check(request, document, checked);
    else if (subject.kind == SUBJECT_WAR_FILE || is_war_file(document) || is_saved_war(document))
        wars_check(request, document, checked);
    else
        check_subject(request, subject, checked);
}

const Call CALL_CHECK = {"check",
                         "Lists every error in a document of any kind.",
                         {"check request", {FILE_FIELDS, CHECK_FIELDS}},
                         answer_check};
