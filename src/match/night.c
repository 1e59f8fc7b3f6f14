#include "match/night.h"

#include "io/fold.h"
#include "war/act.h"
#include "war/file.h"
#include "war/view.h"

#include <inttypes.h>
#include <string.h>

typedef enum Results { RESULTS_FOUGHT, RESULTS_FAVOURITES, RESULTS_LISTED } Results;
static const char *const RESULTS_NAMES[] = {"fought", "favourites", NULL};

typedef struct Night {
    Context *context;
    War *war;
    const BattleOptions *options;
    Value *battles;
} Night;

static int fight(const Night *night, Context *brief, const Match *match)
{
    BattleOptions options = *night->options;
    options.trial = (uint64_t)match->number;
    options.watcher.progress = NULL;
    const Result *result = match_fight(brief, night->war, match, &options);
    if (!result) return NONE;
    Value *battle = put_map(night->battles, NULL);
    put_whole(battle, "match", match->number);
    put_whole(battle, "rounds", result->rounds);
    put_text(battle, "hash", hash_written(night->context->arena, result->hash));
    const Watcher *watcher = &night->options->watcher;
    if (watcher->progress && battle)
        watcher->progress(watcher->user, (uint64_t)night->battles->count, (uint64_t)night->war->match_count);
    return match_side_that_won(result);
}

static void play(const Night *night, const Match *match, Results results)
{
    Arena scratch = {0};
    Context brief = {&scratch, night->context->diagnostics};
    int favourite = match->sides[HOME]->seed < match->sides[AWAY]->seed ? HOME : AWAY;
    const Value *report =
        match_report(&brief, match, results == RESULTS_FOUGHT ? fight(night, &brief, match) : favourite);
    if (context_ok(&brief)) war_command(&brief, night->war, THE_HOST, report, NULL);
    context_release(night->context, &scratch);
}

static void play_all(const Night *night, Results results)
{
    while (night->war->phase == PHASE_FIGHTING && context_ok(night->context)) {
        List due = war_due_matches(night->context, night->war);
        FOR_EACH_ITEM (const Match, match, due)
            if (context_ok(night->context)) play(night, match, results);
    }
}

/* The side that a guild takes in a match, or NONE. */
static int side_of(const Match *match, const Guild *guild)
{
    for (int side = 0; guild && side < MATCH_SIDES; side++)
        if (match->sides[side] && match->sides[side]->guild == guild) return side;
    return NONE;
}

static const Match *find_listed(const Night *night, const Record *record)
{
    Context *context = night->context;
    const Territory *territory = known_territory(context, night->war, record_get(record, "territory"));
    const Value *pair = record_list(record, "match");
    if (pair && pair->count != MATCH_SIDES)
        report(context, record_get(record, "match"), "a match is two guilds, as in [reds, blues]");
    if (!territory || !pair || pair->count != MATCH_SIDES) return NULL;
    const Guild *first = known_guild(context, night->war, pair->items[0]),
                *second = known_guild(context, night->war, pair->items[1]);
    if (!first || !second) return NULL;
    FOR_EACH_MATCH (match, &territory->bracket)
        if (first != second && side_of(match, first) != NONE && side_of(match, second) != NONE) return match;
    refuse(context, pair, "match_due", "%s and %s do not meet in %s, after the results above this one",
           quoted(context, first->id), quoted(context, second->id), quoted(context, territory->place->id));
    return NULL;
}

static void apply_listed(const Night *night, const Value *entry)
{
    Context *context = night->context;
    Record record = record_open(context, entry, &LISTED_RESULT_SHAPE);
    const char *name = record_name(&record, "winner");
    const Match *match = find_listed(night, &record);
    if (!match || !context_ok(context)) return;
    int side = side_of(match, war_find_guild(context, night->war, name));
    const char *word = side == NONE ? fold_name(context->arena, name) : MATCH_SIDE_NAMES[side];
    if (side == NONE && strcmp(word, "draw") != 0 && strcmp(word, "nobody") != 0) {
        report(context, record_get(&record, "winner"), "the winner is %s, %s, draw or nobody, but this is %s",
               quoted(context, match->sides[HOME]->name), quoted(context, match->sides[AWAY]->name),
               quoted(context, name));
        return;
    }
    Value *command = value_new(context->arena, VALUE_MAP);
    put_text(command, "command", "report");
    put_whole(command, "match", match->number);
    put_value(command, "forfeit", record_get(&record, "forfeit"));
    Value *winner = put_value(command, "winner", record_get(&record, "winner"));
    if (winner) winner->text = word;
    war_command(context, night->war, THE_HOST, command, NULL);
}

static void write_dropped(Value *list, const Value *events)
{
    FOR_EACH_VALUE (event, events) {
        if (strcmp(value_get(event, "event")->text, "roster_dropped") != 0) continue;
        Value *map = put_map(list, NULL);
        put_value(map, "guild", value_get(event, "guild"));
        put_value(map, "territory", value_get(event, "territory"));
        put_value(map, "reason", value_get(event, "reason"));
    }
}

static void write_outcome(Value *reply, const War *before, const War *war)
{
    Value *territories = put_list(reply, "territories"), *guilds = put_list(reply, "guilds");
    FOR_EACH_TERRITORY (territory, war) territory_write(put_map(territories, NULL), war, territory);
    for (int i = 0; i < war->guilds.count; i++) {
        const Guild *guild = war->guilds.items[i], *was = before->guilds.items[i];
        Value *map = put_map(guilds, NULL);
        guild_write(map, guild);
        put_whole(map, "rating_before", was->rating);
        guild_write_territories(put_list(map, "territories"), war, guild);
    }
}

static void run(Night *night, Value *reply, const Value *listed, Results results)
{
    Context *context = night->context;
    Value *events = value_new(context->arena, VALUE_LIST);
    if (!war_advance(context, night->war, night->war->starts, events)) return;
    put_text(reply, "results", results == RESULTS_LISTED ? "listed" : RESULTS_NAMES[results]);
    write_dropped(put_list(reply, "dropped"), events);
    if (results == RESULTS_FOUGHT && night->options) {
        put_text(reply, "seed", arena_format(context->arena, "%" PRIu64, night->options->seed));
        put_whole(reply, "dice", DICE_VERSION);
        night->battles = put_list(reply, "battles");
    }
    if (results != RESULTS_LISTED && night->options) play_all(night, results);
    FOR_EACH_VALUE (entry, results == RESULTS_LISTED ? listed : NULL)
        if (context_ok(context)) apply_listed(night, entry);
}

void night_run(Context *context, Value *reply, const WarRules *rules, const Value *document,
               const BattleOptions *options)
{
    static const Field RESULTS = {"results", FIELD_CHOICE, .choices = RESULTS_NAMES};
    const Value *given = value_get(document, "results");
    bool is_listed = given && !value_is_scalar(given);
    Results results = is_listed ? RESULTS_LISTED : (Results)read_number(context, given, &RESULTS);
    const Value *listed = is_listed ? read_list(context, given) : NULL;

    /* A file tells no time, so nothing in it has a deadline. */
    WarRules timeless = *rules;
    timeless.deadline = 0;
    War *before = war_file_start(context, &timeless, document, 0);
    Night night = {context, before ? war_clone(context, before) : NULL, options};
    if (night.war) {
        Value *found = value_new(context->arena, VALUE_MAP);
        const char *name = read_text(context, value_get(document, "name"));
        if (name) put_text(found, "name", name);
        put_value(found, "meta", value_get(document, "meta"));
        run(&night, found, listed, results);
        if (context_ok(context)) write_outcome(found, before, night.war);
        /* The reply outlasts the war, whose texts it would share. */
        FOR_EACH_VALUE (member, value_copy(context->arena, found)) put_value(reply, member->key, member);
    }
    war_free(night.war);
    war_free(before);
}
