#include "lab/matchups.h"

#include "lab/crew.h"
#include "lab/equilibrium.h"

typedef struct Round {
    Tournament tournaments[2]; /* with the pack, and with the old one */
    int tournament_count;
    const Shard *shard;
    Score (*scores)[2]; /* with no trials where a pair was not fought */
} Round;

static void fight_pair(Context *context, void *shared, int item)
{
    const Round *round = shared;
    int first = 0, second = 0;
    pair_numbered(shard_item(round->shard, item), &first, &second);
    for (int i = 0; i < round->tournament_count && context_ok(context); i++) {
        const Entrant *entrants = round->tournaments[i].entrants;
        if (entrants[first].type && entrants[second].type)
            round->scores[item][i] = duel_fight(context, &round->tournaments[i], &entrants[first], &entrants[second]);
    }
}

const Value *matchups_fight(Context *context, const Tournament *tournament, const Tournament *old, const Shard *shard)
{
    int count = shard_size(shard, pairs_among(tournament->names.count));
    Round round = {{*tournament, old ? *old : *tournament}, old ? 2 : 1, shard};
    round.tournaments[0].options.trials = round.tournaments[1].options.trials = tournament_trials(tournament, 1);
    round.scores = arena_alloc(context->arena, (size_t)count, sizeof *round.scores);
    const OddsOptions *options = &tournament->options;
    if (!round.scores || !crew_run(context, options->threads, &options->watcher, count, fight_pair, &round))
        return NULL;

    Value *pairs = value_new(context->arena, VALUE_LIST);
    for (int i = 0; i < count; i++) {
        Value *pair = put_map(pairs, NULL);
        standings_put_score(pair, round.scores[i][0]);
        if (round.scores[i][1].trials) standings_put_score(put_map(pair, "against"), round.scores[i][1]);
    }
    return context_ok(context) ? pairs : NULL;
}

void matchups_write(Context *context, Value *reply, const Tournament *tournament, const Pack *old, Shard shard)
{
    const Tournament *before = old ? tournament_with(context, tournament, old) : NULL;
    if (!context_ok(context)) return;
    put_text(reply, "study", MATCHUPS_STUDY.name);
    tournament_write(reply, tournament);
    if (old) put_text(reply, "old_pack", old->name ? old->name : "");
    shard_depend_on(context, &shard, tournament->pack->document);
    shard_depend_on(context, &shard, old ? old->document : NULL);
    shard_depend_on_number(&shard, tournament_trials(tournament, 1));
    shard_finish(context, reply, &MATCHUPS_STUDY, &shard, matchups_fight(context, tournament, before, &shard));
}

/* Conclusions. */

static void put_scores(Value *reply, const Standings *standings)
{
    Value *scores = put_list(reply, "score"), *lows = put_list(reply, "low"), *highs = put_list(reply, "high");
    Value *averages = put_list(reply, "average");
    for (int row = 0; row < standings->count; row++) {
        Value *score = put_list(scores, NULL), *low = put_list(lows, NULL), *high = put_list(highs, NULL);
        for (int column = 0; column < standings->count; column++) {
            Estimate estimate = standings_score(standings, row, column);
            put_number(score, NULL, estimate.value);
            put_number(low, NULL, estimate.low);
            put_number(high, NULL, estimate.high);
        }
        put_number(averages, NULL, standings_average(standings, row).value);
    }
}

static void put_findings(Value *reply, const Standings *standings, const Value *types)
{
    Value *uncountered = put_list(reply, "uncountered"), *dominated = put_list(reply, "dominated");
    for (int type = 0; type < standings->count; type++) {
        if (!is_countered(standings, type)) put_value(uncountered, NULL, types->items[type]);
        Value *betters = NULL;
        for (int better = 0; better < standings->count; better++) {
            if (!dominates(standings, better, type)) continue;
            if (!betters) {
                Value *entry = put_map(dominated, NULL);
                put_value(entry, "type", types->items[type]);
                betters = put_list(entry, "by");
            }
            put_value(betters, NULL, types->items[better]);
        }
    }
    const double *shares = equilibrium_find(reply->arena, standings->score, standings->count);
    Value *equilibrium = put_list(reply, "equilibrium");
    for (int type = 0; shares && type < standings->count; type++) put_number(equilibrium, NULL, tidy(shares[type]));
}

static void put_if_known(Value *list, double number)
{
    if (isnan(number))
        put_null(list, NULL);
    else
        put_number(list, NULL, number);
}

static void put_changes(Value *against, const Standings *now, const Standings *old)
{
    Value *scores = put_list(against, "score"), *changes = put_list(against, "change");
    Value *verdicts = put_list(against, "significant");
    for (int row = 0; row < now->count; row++) {
        Value *score = put_list(scores, NULL), *change = put_list(changes, NULL), *verdict = put_list(verdicts, NULL);
        for (int at = row * now->count; at < (row + 1) * now->count; at++) {
            double by = to_six_decimals(now->score[at] - old->score[at]);
            put_if_known(score, old->score[at]);
            put_if_known(change, by);
            put_flag(verdict, NULL, fabs(by) > joint_margin(now->margin[at], old->margin[at]));
        }
    }
}

static int count_pairs(const Value *heading)
{
    const Value *types = value_get(heading, "types");
    bool is_sound = value_is(types, VALUE_LIST) && types->count >= 2 && types->count <= MOST_ENTRANTS;
    return is_sound ? pairs_among(types->count) : NONE;
}

static void conclude(Context *context, Value *reply, const Value *pairs)
{
    const Value *types = value_get(reply, "types");
    Standings now, old;
    if (!standings_read(context, pairs, types->count, NULL, &now)) return;
    put_whole(reply, "trials", (int64_t)now.trials);
    put_scores(reply, &now);
    put_findings(reply, &now, types);
    if (value_get(reply, "old_pack") && standings_read(context, pairs, types->count, "against", &old))
        put_changes(put_map(reply, "against"), &now, &old);
}

const Study MATCHUPS_STUDY = {"matchups", "pairs", count_pairs, conclude};
