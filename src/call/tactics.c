/* The `tactic` call. */
#include "base/parallel.h"
#include "battle/assault/mode.h"
#include "call/call.h"
#include "call/subject.h"
#include "io/yaml.h"
#include "lab/tactic.h"

typedef enum Written { WRITTEN_NONE, WRITTEN_JSON, WRITTEN_YAML } Written;
static const char *const WRITTEN_NAMES[] = {"none", "json", "yaml", NULL};
static const char *const SIDE_NAMES[] = {"attacker", "defender", NULL};

static const Field TACTIC_FIELDS[] = {
    SCENARIO_FIELD,
    {"side", FIELD_CHOICE, "The side whose tactic is searched for.", .choices = SIDE_NAMES},
    {"robust", FIELD_FLAG, .help = "The enemy answers with its best reply, and not with the tactic that is written."},
    {"write", FIELD_CHOICE, "Adds the `scenario` with the tactic filled in: an object for json, or text for yaml.",
     .choices = WRITTEN_NAMES},
    {"effort", FIELD_WHOLE, "How many assaults a search tries. The default is about two seconds' work.", .least = 1,
     .most = MOST_TACTIC_EFFORT},
    {"threads", FIELD_WHOLE, "How many threads share the search. It changes no result.", .fallback = 1, .least = 1,
     .most = MOST_THREADS},
    {"work_budget", FIELD_WHOLE, "The most strikes to spend, each of a company on a company.", .least = 1,
     .most = 9e15},
    {0}};

static void put_scenario(const Request *request, Value *reply, const Advice *advice, Written written)
{
    Context *context = request->context;
    Value *scenario = written == WRITTEN_JSON ? put_map(reply, "scenario") : value_new(context->arena, VALUE_MAP);
    advice_write_scenario(scenario, advice, &request->library);
    if (written == WRITTEN_JSON || !context_ok(context)) return;
    const char *text = yaml_write(context->arena, scenario);
    if (!text) report_no_memory(context);
    put_text(reply, "scenario", text);
}

static void answer_tactic(const Request *request, Value *reply)
{
    Context *context = request->context;
    const Record *record = &request->record;
    TacticOptions options = {.side = record_int(record, "side"),
                             .robust = record_flag(record, "robust"),
                             .effort = (uint64_t)record_number(record, "effort"),
                             .budget = request_budget(request),
                             .threads = record_int(record, "threads"),
                             .watcher = request->host->watcher};
    Written written = (Written)record_int(record, "write");
    Subject subject;
    if (!subject_read(request, &subject)) return;
    if (subject.scenario->mode != &ASSAULT_MODE) {
        report(context, value_get(subject.document, "mode"),
               "only an assault has tactics to search, and this scenario's mode is \"%s\"",
               subject.scenario->mode->name);
        return;
    }
    const Advice *advice = tactic_advise(context, subject.scenario, &options);
    if (!advice) return;
    advice_write(reply, advice);
    if (written != WRITTEN_NONE) put_scenario(request, reply, advice, written);
}

const Call CALL_TACTIC = {"tactic",
                          "The best tactic for one side of an assault.",
                          {"tactic request", {FILE_FIELDS, TACTIC_FIELDS}},
                          answer_tactic};
