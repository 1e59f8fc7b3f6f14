/* The calls that give one battle's result: `battle` fights it, and `replay` reads it from a replay. */
#include "battle/opening.h"
#include "battle/replay.h"
#include "call/call.h"
#include "call/subject.h"

typedef enum Detail { DETAIL_FULL, DETAIL_BRIEF, DETAIL_AUTO } Detail;
static const char *const DETAILS[] = {"full", "brief", "auto", NULL};

/* Full events grow with the square of the units. */
enum { MOST_UNITS_IN_AUTO_DETAIL = 40 };

#define EVENTS_FIELD                                                                   \
    {                                                                                  \
        "events", FIELD_FLAG, .help = "Adds the events, enough to animate the battle." \
    }

static const Field BATTLE_FIELDS[] = {
    SCENARIO_FIELD,
    SEED_FIELD,
    {"trial", FIELD_SEED, .help = "Fights this trial, from 0, of the forecast with the same seed."},
    EVENTS_FIELD,
    {"detail", FIELD_CHOICE,
     "Full events tell who struck whom; brief ones give a total for each target; auto is full up to 40 units.",
     .choices = DETAILS},
    {"replay", FIELD_FLAG, .help = "Adds the replay. The events are then full."},
    {0}};

static const Field REPLAY_FIELDS[] = {
    REPLAY_FIELD,
    EVENTS_FIELD,
    {"verify", FIELD_FLAG, .help = "Checks the replay against its own hash and against the rules."},
    {0}};

static BattleOptions work_options(const Request *request)
{
    return (BattleOptions){
        .budget = request_budget(request), .vectors = request_vectors(request), .watcher = request->host->watcher};
}

static void answer_battle(const Request *request, Value *reply)
{
    BattleOptions options = work_options(request);
    options.seed = request_seed(request, "seed");
    options.trial = request_seed(request, "trial");
    bool events = record_flag(&request->record, "events"), replay = record_flag(&request->record, "replay");
    Detail detail = (Detail)record_int(&request->record, "detail");
    Subject subject;
    if (!subject_read(request, &subject)) return;

    bool few_units = subject.scenario->unit_count <= MOST_UNITS_IN_AUTO_DETAIL;
    options.events = replay || (events && (detail == DETAIL_FULL || (detail == DETAIL_AUTO && few_units)));
    const Result *result = battle_fight(request->context, subject.scenario, &options);
    if (!result) return;
    result_write_as_reply(reply, result, events);
    if (replay) replay_write(put_map(reply, "replay"), result);
}

static void answer_replay(const Request *request, Value *reply)
{
    BattleOptions options = work_options(request);
    bool events = record_flag(&request->record, "events"), verify = record_flag(&request->record, "verify");
    Subject subject;
    if (!subject_read(request, &subject)) return;
    result_write_as_reply(reply, subject.result, events);
    if (!verify) return;

    Verdict verdict = replay_verify(request->context, subject.document, subject.result, &options);
    put_flag(reply, "verified", !verdict.mismatch);
    put_flag(reply, "refought", verdict.refought);
    put_text(reply, "mismatch", verdict.mismatch);
}

const Call CALL_BATTLE = {
    "battle", "Fights a scenario once.", {"battle request", {FILE_FIELDS, BATTLE_FIELDS, WORK_FIELDS}}, answer_battle};
const Call CALL_REPLAY = {"replay",
                          "The result that a replay's events give.",
                          {"replay request", {FILE_FIELDS, REPLAY_FIELDS, WORK_FIELDS}},
                          answer_replay};
