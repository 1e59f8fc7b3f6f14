/* The calls of the balance lab: `matchups`, `price`, `sweep`, `merge` and `test`. */
#include "battle/replay.h"
#include "call/call.h"
#include "call/forecasts.h"
#include "call/subject.h"
#include "io/json.h"
#include "lab/matchups.h"
#include "lab/price.h"
#include "lab/suite.h"
#include "lab/sweep.h"
#include "lab/tables.h"

#include <string.h>

/* clang-format off */
#define CSV_FIELD {"csv", FIELD_FLAG, .help = "Adds `csv`: the result as a spreadsheet."}
#define SHARD_FIELD {"shard", FIELD_TEXT, .help = "I/N: does the Ith of N parts, for `merge` to join."}
#define WORK_A_BATTLE_FIELD {"work_budget", FIELD_WHOLE, "The most strikes that a battle may take. The default is 20,000 million.", .least = 1, .most = 1e15}
/* clang-format on */

static const Field MATCHUPS_FIELDS[] = {PACK_FIELD,    AGAINST_FIELD,       SHARD_FIELD,   CSV_FIELD,
                                        THREADS_FIELD, WORK_A_BATTLE_FIELD, VECTORS_FIELD, {0}};
static const Field PRICE_FIELDS[] = {PACK_FIELD,
                                     {"type", FIELD_NAME, .help = "The type to price. The default is each in turn."},
                                     CSV_FIELD,
                                     THREADS_FIELD,
                                     WORK_A_BATTLE_FIELD,
                                     VECTORS_FIELD,
                                     {0}};
static const Field SWEEP_FIELDS[] = {
    SCENARIO_FIELD,
    {"vary", FIELD_TEXT, "Each axis, as PATH=FROM..TO, PATH=FROM..TO:STEP or PATH=A,B,C.", .form = FORM_LIST},
    METHOD_FIELD,
    AGAINST_FIELD,
    SHARD_FIELD,
    CSV_FIELD,
    THREADS_FIELD,
    {0}};
static const Field MERGE_FIELDS[] = {
    {"parts", FIELD_ANY, "The replies of the shards, each as an object or a path.", FORM_LIST, .required = true},
    CSV_FIELD,
    {0}};
static const Field TEST_FIELDS[] = {SUITE_FIELD,
                                    CSV_FIELD,
                                    THREADS_FIELD,
                                    VECTORS_FIELD,
                                    {"work_budget", FIELD_WHOLE,
                                     "The most strikes that a forecast, or a battle of matchups, may take.", .least = 1,
                                     .most = 1e15},
                                    {0}};

static void add_csv(const Request *request, Value *reply)
{
    if (record_flag(&request->record, "csv") && context_ok(request->context))
        put_text(reply, "csv", study_as_csv(request->context->arena, reply));
}

static Shard read_shard(const Request *request)
{
    const Value *shard = record_get(&request->record, "shard");
    if (shard && record_flag(&request->record, "csv"))
        report(request->context, shard, "a shard is JSON; ask \"merge\" for the CSV");
    return shard_read(request->context, shard);
}

static const Tournament *read_tournament(const Request *request)
{
    OddsOptions options = request_options(request);
    options.budget = request_budget(request);
    Subject subject;
    if (!subject_read(request, &subject)) return NULL;
    return tournament_read(&request->record, &request->library.files, subject.pack, &options);
}

static void answer_matchups(const Request *request, Value *reply)
{
    Shard shard = read_shard(request);
    const Tournament *tournament = read_tournament(request);
    const Pack *old = tournament ? request_old_pack(request) : NULL;
    if (tournament && context_ok(request->context)) matchups_write(request->context, reply, tournament, old, shard);
    add_csv(request, reply);
}

static void answer_price(const Request *request, Value *reply)
{
    Context *context = request->context;
    const Tournament *tournament = read_tournament(request);
    if (!tournament) return;
    const Names *types = &tournament->pack->type_names;
    int type = record_known(&request->record, "type", types, "unit type");
    int only = type == NONE ? NONE : names_find(&tournament->names, types->items[type].key);
    if (type != NONE && only == NONE)
        report(context, record_get(&request->record, "type"), "%s %s", quoted(context, types->items[type].spelling),
               tournament->pack->types[type].role == ROLE_WORKER ? "is a worker, so no battle can price it"
                                                                 : "is not among the listed types; add it");
    if (context_ok(context)) prices_write(context, reply, tournament, only);
    add_csv(request, reply);
}

static void answer_sweep(const Request *request, Value *reply)
{
    Sweep sweep = {.options = request_options(request)};
    sweep.options.budget = request_budget(request);
    Shard shard = read_shard(request);
    Subject subject;
    if (!subject_read(request, &subject)) return;
    sweep.scenario = subject.scenario;
    sweep.old = request_old_pack(request);
    if (sweep_read_axes(request->context, record_list(&request->record, "vary"), &sweep))
        sweep_write(request->context, reply, &sweep, shard);
    add_csv(request, reply);
}

/* A part is what Fray wrote, so it has the wide limits, and is JSON. */
static const Value *read_part(const Request *request, const Value *part)
{
    Context *context = request->context;
    if (part->kind != VALUE_TEXT) return part;
    Source source = {.bytes = part->text, .size = strlen(part->text)};
    if (!holds_a_document(part) &&
        !files_fetch(context, &request->library.files, part->text, NULL, REPLAY_LIMITS.bytes, &source))
        return NULL;
    if (source.size) return json_read(context, source_without_mark(source), REPLAY_LIMITS);
    report_at(context, source.file, (Position){0}, "this part is empty, so its shard did not finish; run it again");
    return NULL;
}

static void answer_merge(const Request *request, Value *reply)
{
    static const Study *const STUDIES[] = {&MATCHUPS_STUDY, &SWEEP_STUDY, NULL};
    Context *context = request->context;
    const Value *named = record_list(&request->record, "parts");
    if (named && !named->count) report(context, named, "there are no parts; name each shard's JSON");
    Value *parts = value_new(context->arena, VALUE_LIST);
    FOR_EACH_VALUE (part, named) put_value(parts, NULL, read_part(request, part));
    if (context_ok(context)) shards_merge(context, reply, STUDIES, parts);
    add_csv(request, reply);
}

static void answer_test(const Request *request, Value *reply)
{
    Context *context = request->context;
    OddsOptions options = request_options(request);
    options.budget = request_budget(request);
    Subject subject;
    if (!subject_read(request, &subject)) return;
    Suite suite = suite_read(context, &request->library, subject.document, request->record.map, &options);
    if (context_ok(context)) suite_run(context, reply, &suite);
    add_csv(request, reply);
}

const Call CALL_MATCHUPS = {"matchups",
                            "Every type against every type, at equal cost.",
                            {"matchups request", {FILE_FIELDS, MATCHUPS_FIELDS, TOURNAMENT_FIELDS, TRIAL_FIELDS}},
                            answer_matchups};
const Call CALL_PRICE = {"price",
                         "The cost at which a type breaks even against the rest.",
                         {"price request", {FILE_FIELDS, PRICE_FIELDS, TOURNAMENT_FIELDS, TRIAL_FIELDS}},
                         answer_price};
const Call CALL_SWEEP = {"sweep",
                         "A scenario's odds over a grid of numbers. The work budget is for each point.",
                         {"sweep request", {FILE_FIELDS, SWEEP_FIELDS, TRIAL_FIELDS, WORK_FIELDS}},
                         answer_sweep};
const Call CALL_MERGE = {"merge",
                         "Joins the shards of a sweep or of matchups into what one run gives.",
                         {"merge request", {FILE_FIELDS, MERGE_FIELDS}},
                         answer_merge};
const Call CALL_TEST = {"test",
                        "Runs balance tests. A seed, trials or a precision replace those of the file.",
                        {"test request", {FILE_FIELDS, TEST_FIELDS, TRIAL_FIELDS}},
                        answer_test};
