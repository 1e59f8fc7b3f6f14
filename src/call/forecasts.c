/* The `odds` call. */
#include "base/parallel.h"
#include "call/call.h"
#include "call/subject.h"
#include "lab/odds.h"

typedef enum Method { METHOD_AUTO, METHOD_SAMPLED, METHOD_EXACT } Method;
static const char *const METHODS[] = {"auto", "sampled", "exact", NULL};

static const Field ODDS_FIELDS[] = {
    SCENARIO_FIELD,
    SEED_FIELD,
    {"trials", FIELD_WHOLE, "How many battles to fight. The default is 10,000, or fewer of a very large battle.",
     .least = 1, .most = MOST_TRIALS},
    {"threads", FIELD_WHOLE, "How many threads share the trials. It changes no result.", .fallback = 1, .least = 1,
     .most = MOST_THREADS},
    {"method", FIELD_CHOICE, "How the odds are found. Only a mode with no dice has exact odds.", .choices = METHODS},
    {"outcomes", FIELD_FLAG, .help = "Asks for each distinct end state. A mode with dice refuses it."},
    {0}};

static void answer_odds(const Request *request, Value *reply)
{
    Context *context = request->context;
    const Record *record = &request->record;
    OddsOptions options = {.seed = request_seed(request, "seed"),
                           .trials = (uint64_t)record_number(record, "trials"),
                           .budget = request_budget(request),
                           .threads = record_int(record, "threads"),
                           .vectors = request_vectors(request),
                           .watcher = request->host->watcher};
    bool exact = record_int(record, "method") == METHOD_EXACT, outcomes = record_flag(record, "outcomes");
    Subject subject;
    if (!subject_read(request, &subject)) return;

    const Mode *mode = subject.scenario->mode;
    if (exact && !mode->certain)
        report(context, record_get(record, "method"), "the %s mode has no exact odds; use \"sampled\"", mode->name);
    if (outcomes && !mode->certain)
        report(context, record_get(record, "outcomes"), "the %s mode does not list its end states; leave this out",
               mode->name);
    const Odds *odds = context_ok(context) ? odds_sample(context, subject.scenario, &options) : NULL;
    if (odds) odds_write(reply, odds);
}

const Call CALL_ODDS = {
    "odds", "Forecasts a scenario.", {"odds request", {FILE_FIELDS, ODDS_FIELDS, WORK_FIELDS}}, answer_odds};
