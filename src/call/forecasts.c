/* The `odds` call. */
#include "call/forecasts.h"

#include "call/call.h"
#include "call/subject.h"
#include "lab/change.h"

const char *const METHOD_NAMES[] = {"auto", "sampled", "exact", NULL};

static const Field ODDS_FIELDS[] = {
    SCENARIO_FIELD, THREADS_FIELD,
    METHOD_FIELD,   {"outcomes", FIELD_FLAG, .help = "Lists each distinct end state, the likeliest first."},
    AGAINST_FIELD,  {0}};

OddsOptions request_options(const Request *request)
{
    const Record *record = &request->record;
    OddsOptions options = {.threads = record_int(record, "threads"),
                           .vectors = request_vectors(request),
                           .watcher = request->host->watcher};
    options_read_trials(request->context, record->map, &options);
    if (value_get(record->map, "method"))
        options.method = (FrayMethod)(FRAY_METHOD_AUTO + record_int(record, "method"));
    return options;
}

const Pack *request_old_pack(const Request *request)
{
    Context *context = request->context;
    const Value *reference = record_get(&request->record, "against");
    if (holds_a_document(reference)) reference = files_document(context, &request->library.files, reference);
    if (!reference) return NULL;
    document_check_keys(context, reference);
    const Pack *pack = library_pack(context, &request->library, reference);
    return context_ok(context) ? pack : NULL;
}

static void compare(Context *context, Value *reply, const Scenario *scenario, const Pack *old_pack, OddsOptions options)
{
    const Scenario *old = change_read_old(context, old_pack, scenario->document);
    Stage stage = {options.watcher, 0, 2};
    options.watcher = stage_watcher(&stage);
    const Odds *odds = old ? odds_forecast_whole(context, scenario, &options) : NULL;
    stage.number++;
    const Odds *old_odds = odds ? odds_forecast_whole(context, old, &options) : NULL;
    if (!old_odds) return;
    odds_write(reply, odds);
    change_write(reply, odds, old_odds);
}

static void answer_odds(const Request *request, Value *reply)
{
    OddsOptions options = request_options(request);
    options.budget = request_budget(request);
    options.outcomes = record_flag(&request->record, "outcomes");
    Subject subject;
    if (!subject_read(request, &subject)) return;
    const Pack *old = request_old_pack(request);
    if (!context_ok(request->context)) return;
    if (old) {
        compare(request->context, reply, subject.scenario, old, options);
        return;
    }
    const Odds *odds = odds_forecast(request->context, subject.scenario, &options);
    if (odds) odds_write(reply, odds);
}

const Call CALL_ODDS = {"odds",
                        "Forecasts a scenario.",
                        {"odds request", {FILE_FIELDS, TRIAL_FIELDS, ODDS_FIELDS, WORK_FIELDS}},
                        answer_odds};
