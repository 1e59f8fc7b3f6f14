/* The `odds` call. */
#include "base/parallel.h"
#include "call/call.h"
#include "call/subject.h"
#include "lab/odds.h"

/* In the order of FrayMethod. */
static const char *const METHODS[] = {"auto", "sampled", "exact", NULL};

static const Field ODDS_FIELDS[] = {
    SCENARIO_FIELD,
    SEED_FIELD,
    {"trials", FIELD_WHOLE, "How many battles to fight. The default is 10,000, or fewer of a very large battle.",
     .least = 1, .most = MOST_TRIALS},
    {"threads", FIELD_WHOLE, "How many threads share the trials. It changes no result.", .fallback = 1, .least = 1,
     .most = MOST_THREADS},
    {"method", FIELD_CHOICE, "`auto` is exact where that is quick. Asking for `trials` makes `sampled` the default.",
     .choices = METHODS},
    {"outcomes", FIELD_FLAG, .help = "Lists each distinct end state, the likeliest first."},
    {0}};

static void answer_odds(const Request *request, Value *reply)
{
    const Record *record = &request->record;
    OddsOptions options = {.seed = request_seed(request, "seed"),
                           .trials = (uint64_t)record_number(record, "trials"),
                           .budget = request_budget(request),
                           .threads = record_int(record, "threads"),
                           .vectors = request_vectors(request),
                           .watcher = request->host->watcher,
                           .outcomes = record_flag(record, "outcomes")};
    if (record_get(record, "method")) options.method = (FrayMethod)(FRAY_METHOD_AUTO + record_int(record, "method"));
    Subject subject;
    const Odds *odds =
        subject_read(request, &subject) ? odds_forecast(request->context, subject.scenario, &options) : NULL;
    if (odds) odds_write(reply, odds);
}

const Call CALL_ODDS = {
    "odds", "Forecasts a scenario.", {"odds request", {FILE_FIELDS, ODDS_FIELDS, WORK_FIELDS}}, answer_odds};
