#include "battle/replay.h"

#include "base/dice.h"
#include "battle/stepping.h"

#include <inttypes.h>
#include <string.h>

const Field HISTORY_FIELDS[] = {
    {"seed", FIELD_SEED, "The seed that the battle was fought with.", .required = true},
    {"trial", FIELD_SEED, .help = "Its trial."},
    {"dice", FIELD_WHOLE, "The version of the dice that it was fought with.", .required = true, .most = 1e9},
    {"scenario", FIELD_ANY, "The scenario, with its whole pack in place.", .required = true},
    {"events", FIELD_ANY, "What happened, in order.", FORM_LIST, .required = true},
    {"decisions", FIELD_RECORD, "Of a game that was stepped: what each seat decided, in order.", FORM_LIST,
     .shape = &DECISION_SHAPE},
    {0}};

static const Field REPLAY_FIELDS[] = {
    {"fray_replay", FIELD_WHOLE, "The version of the replay format.", .required = true, .least = 1, .most = 1e9},
    {"hash", FIELD_TEXT, "The hash of its result.", .required = true},
    {"winner", FIELD_TEXT, "The side that won, or \"draw\".", .required = true},
    {0}};
const Shape REPLAY_SHAPE = {"replay", {REPLAY_FIELDS, HISTORY_FIELDS}};

bool is_replay(const Value *document)
{
    return value_member(document, "fray_replay") != NULL;
}

void history_write(Value *map, const Result *result)
{
    if (!map) return;
    put_text(map, "seed", arena_format(map->arena, "%" PRIu64, result->seed));
    put_text(map, "trial", arena_format(map->arena, "%" PRIu64, result->trial));
    put_whole(map, "dice", result->dice);
    scenario_write_whole(put_map(map, "scenario"), result->scenario);
    events_write(put_list(map, "events"), result->scenario, &result->log);
    put_value(map, "decisions", result->decisions);
}

void replay_write(Value *map, const Result *result)
{
    if (!map) return;
    put_whole(map, "fray_replay", REPLAY_VERSION);
    put_text(map, "hash", hash_written(map->arena, result->hash));
    put_text(map, "winner", winner_name(result->scenario, result->winner));
    history_write(map, result);
}

Result *history_read(const Record *record)
{
    Context *context = record->context;
    Result *result = ARENA_NEW(context->arena, Result, 1);
    if (!result) return NULL;
    result->seed = read_seed(context, record_get(record, "seed"));
    result->trial = read_seed(context, record_get(record, "trial"));
    result->dice = record_int(record, "dice");
    result->log = (EventLog){.arena = context->arena, .detailed = true};
    result->decisions = record_list(record, "decisions");
    if (!context_ok(context)) return NULL;

    result->scenario = scenario_read(context, &(Library){0}, record_get(record, "scenario"));
    if (!result->scenario) return NULL;
    events_read(context, record_get(record, "events"), result->scenario, &result->log);
    FOR_EACH_VALUE (decision, result->decisions) decision_read(context, decision, result->scenario);
    return context_ok(context) ? result : NULL;
}

const Result *replay_read(Context *context, const Value *document)
{
    if (!check_version(context, document, &REPLAY_SHAPE, REPLAY_VERSION)) return NULL;
    Record record = record_open(context, document, &REPLAY_SHAPE);
    record_text(&record, "hash");
    record_text(&record, "winner");
    Result *result = history_read(&record);
    return result && result_work_out(context, result) ? result : NULL;
}

static bool same_event(const Event *a, const Event *b)
{
    bool same = a->kind == b->kind && a->round == b->round && a->side == b->side && a->actor == b->actor &&
                a->target == b->target && a->losses == b->losses;
    for (int i = 0; i < EVENT_DETAILS; i++) same &= a->details[i] == b->details[i];
    return same;
}

static const char *compare_logs(Arena *arena, const EventLog *stored, const EventLog *fought)
{
    int at = 0;
    while (at < stored->count && at < fought->count && same_event(&stored->events[at], &fought->events[at])) at++;
    if (at == stored->count && at == fought->count) return NULL;
    return arena_format(arena, "events[%d] is not what the rules give with this seed", at);
}

static const char *compare_claim(Context *context, const Value *document, const char *key, const char *found)
{
    const char *claimed = value_get(document, key)->text;
    if (strcmp(claimed, found) == 0) return NULL;
    return arena_format(context->arena, "its %s is %s, but its events give %s", key, quoted(context, claimed),
                        quoted(context, found));
}

Verdict replay_verify(Context *context, const Value *document, const Result *result, const BattleOptions *options)
{
    Verdict verdict = {.mismatch =
                           compare_claim(context, document, "winner", winner_name(result->scenario, result->winner))};
    if (!verdict.mismatch)
        verdict.mismatch = compare_claim(context, document, "hash", hash_written(context->arena, result->hash));
    if (verdict.mismatch || result->dice != DICE_VERSION) return verdict;

    BattleOptions again = {.seed = result->seed,
                           .trial = result->trial,
                           .budget = options->budget,
                           .events = true,
                           .vectors = options->vectors,
                           .watcher = options->watcher,
                           .decisions = result->decisions};
    const Result *fought = battle_fight(context, result->scenario, &again);
    if (fought) verdict = (Verdict){true, compare_logs(context->arena, &result->log, &fought->log)};
    return verdict;
}
