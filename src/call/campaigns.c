/* The call `campaign`: bots play a world. */
#include "call/realms.h"
#include "call/subject.h"
#include "realm/campaign/campaign.h"
#include "realm/campaign/file.h"

static const Field CAMPAIGN_FIELDS[] = {
    CAMPAIGN_FILE_FIELD,
    {"save", FIELD_ANY, .help = "In its place, a saved world to go on with, as an object or as text."},
    {"load", FIELD_FLAG, .help = "The `file` is a saved world."},
    SEED_FIELD,
    {"turns", FIELD_WHOLE, "How many turns to play. The default is to the world's end.", .least = 1, .most = 1e5},
    {"story", FIELD_FLAG, .help = "Adds the `story` and the `census`."},
    {"history", FIELD_FLAG, .help = "Adds the `history` from which the page is drawn."},
    {"saving", FIELD_FLAG, .help = "Adds the `save` of the world as it is left."},
    {0}};

static Realm *resume(const Request *request)
{
    const Value *seed = record_get(&request->record, "seed");
    if (seed) report(request->context, seed, "a saved world has its own seed");
    const Value *save = subject_find(request).document;
    return save && context_ok(request->context) ? realm_load(request->context, save) : NULL;
}

static Realm *begin(const Request *request, int turns, Value *reply)
{
    Context *context = request->context;
    uint64_t seed = request_seed(request, "seed");
    bool has_document = record_get(&request->record, "file") || record_get(&request->record, "campaign_file");
    const Value *document = has_document ? subject_find(request).document : NULL;
    if (is_saved_world(document)) report(context, document, "this is a saved world; give it as the one to load");
    Realm *realm = context_ok(context) ? campaign_start(context, &request->library, document, seed, turns) : NULL;
    if (realm && value_text(document, "name")) put_text(reply, "name", value_text(document, "name"));
    return realm;
}

static void answer_campaign(const Request *request, Value *reply)
{
    const Record *record = &request->record;
    CampaignOptions options = {record_int(record, "turns"), record_flag(record, "story"),
                               record_flag(record, "history"), record_flag(record, "saving"), request->host->watcher};
    bool resumes = record_flag(record, "load") || record_get(record, "save");
    Realm *realm = resumes ? resume(request) : begin(request, options.turns, reply);
    if (realm) campaign_run(request->context, reply, realm, &options);
}

void campaign_check(const Request *request, const Value *document, Value *checked)
{
    Realm *realm = campaign_start(request->context, &request->library, document, 0, 0);
    put_text(checked, "kind", CAMPAIGN_FILE_SHAPE.name);
    if (realm) put_whole(checked, "types", realm->pack->type_names.count);
    realm_free(realm);
}

const Call CALL_CAMPAIGN = {"campaign",
                            "Has bots play a world, and tells what happened.",
                            {"campaign request", {FILE_FIELDS, CAMPAIGN_FIELDS}},
                            answer_campaign};
