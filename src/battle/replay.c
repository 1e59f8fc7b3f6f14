#include "battle/replay.h"

#include "base/dice.h"

#include <inttypes.h>
#include <string.h>

static const Field REPLAY_FIELDS[] = {
    {"fray_replay", FIELD_WHOLE, "The version of the replay format.", .required = true, .least = 1, .most = 1e9},
    {"seed", FIELD_SEED, "The seed that the battle was fought with.", .required = true},
    {"trial", FIELD_SEED, .help = "Its trial."},
    {"dice", FIELD_WHOLE, "The version of the dice that it was fought with.", .required = true, .most = 1e9},
    {"hash", FIELD_TEXT, "The hash of its result.", .required = true},
    {"winner", FIELD_TEXT, "The side that won, or \"draw\".", .required = true},
    {"scenario", FIELD_ANY, "The scenario, with its whole pack in place.", .required = true},
    {"events", FIELD_ANY, "What happened, in order.", FORM_LIST, .required = true},
    {0}};
const Shape REPLAY_SHAPE = {"replay", {REPLAY_FIELDS}};

bool is_replay(const Value *document)
{
    return value_member(document, "fray_replay") != NULL;
}

void replay_write(Value *map, const Result *result)
{
    if (!map) return;
    const Scenario *scenario = result->scenario;
    put_whole(map, "fray_replay", REPLAY_VERSION);
    put_text(map, "seed", arena_format(map->arena, "%" PRIu64, result->seed));
    put_text(map, "trial", arena_format(map->arena, "%" PRIu64, result->trial));
    put_whole(map, "dice", result->dice);
    put_text(map, "hash", hash_written(map->arena, result->hash));
    put_text(map, "winner", winner_name(scenario, result->winner));
    scenario_write_whole(put_map(map, "scenario"), scenario);
    events_write(put_list(map, "events"), scenario, &result->log);
}

const Result *replay_read(Context *context, const Value *document)
{
    const Value *version = value_get(document, "fray_replay");
    if (!version) {
        report(context, document, "this is not a replay: it has no \"fray_replay\" key; a battle can write one");
        return NULL;
    }
    if (read_number(context, version, &REPLAY_FIELDS[0]) > REPLAY_VERSION) {
        report(context, version, "this replay is in format %s, and this release reads up to %d; use a newer Fray",
               version->text, REPLAY_VERSION);
        return NULL;
    }
    Record record = record_open(context, document, &REPLAY_SHAPE);
    Result *result = ARENA_NEW(context->arena, Result, 1);
    if (!result) return NULL;
    result->seed = read_seed(context, record_get(&record, "seed"));
    result->trial = read_seed(context, record_get(&record, "trial"));
    result->dice = record_int(&record, "dice");
    result->log = (EventLog){.arena = context->arena, .detailed = true};
    record_text(&record, "hash");
    record_text(&record, "winner");
    if (!context_ok(context)) return NULL;

    result->scenario = scenario_read(context, &(Library){0}, record_get(&record, "scenario"));
    if (result->scenario) events_read(context, record_get(&record, "events"), result->scenario, &result->log);
    return context_ok(context) && result_work_out(context, result) ? result : NULL;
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
                           .watcher = options->watcher};
    const Result *fought = battle_fight(context, result->scenario, &again);
    if (fought) verdict = (Verdict){true, compare_logs(context->arena, &result->log, &fought->log)};
    return verdict;
}
