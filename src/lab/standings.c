#include "lab/standings.h"

static const Field SCORE_FIELDS[] = {
    {"score", FIELD_NUMBER, "The first type's score.", .required = true, .least = -1, .most = 1},
    {"margin", FIELD_NUMBER, "Half the width of its interval.", .required = true, .most = 10},
    {"trials", FIELD_WHOLE, "The battles behind it.", .required = true, .most = MOST_TRIALS},
    {"against", FIELD_ANY, .help = "The same with the old pack."},
    {0}};
static const Shape SCORE_SHAPE = {"pair", {SCORE_FIELDS}};

void pair_numbered(int number, int *first, int *second)
{
    *second = 1;
    while (pairs_among(*second + 1) <= number) ++*second;
    *first = number - pairs_among(*second);
}

void standings_put_score(Value *pair, Score score)
{
    put_number(pair, "score", score.mean);
    put_number(pair, "margin", score.margin);
    put_whole(pair, "trials", (int64_t)score.trials);
}

bool standings_read(Context *context, const Value *pairs, int count, const char *key, Standings *standings)
{
    int cells = count * count;
    *standings = (Standings){count, ARENA_NEW(context->arena, double, cells), ARENA_NEW(context->arena, double, cells)};
    for (int number = 0; context_ok(context) && number < pairs->count; number++) {
        const Value *pair = key ? value_get(pairs->items[number], key) : pairs->items[number];
        Record record = record_open(context, pair, &SCORE_SHAPE);
        int row = 0, column = 0;
        pair_numbered(number, &row, &column);
        double score = pair ? record_number(&record, "score") : NAN;
        standings->score[row * count + column] = score;
        standings->score[column * count + row] = 0 - score;
        standings->margin[row * count + column] = standings->margin[column * count + row] =
            record_number(&record, "margin");
        standings->trials = (uint64_t)larger((double)standings->trials, record_number(&record, "trials"));
    }
    return context_ok(context);
}

Estimate standings_score(const Standings *standings, int row, int column)
{
    int at = row * standings->count + column;
    Estimate score = estimate_around(standings->score[at], standings->margin[at]);
    return (Estimate){score.value, larger(-1, score.low), smaller(1, score.high)};
}

Estimate standings_average(const Standings *standings, int type)
{
    double sum = 0, margin = 0, others = standings->count - 1;
    for (int at = type * standings->count; at < (type + 1) * standings->count; at++) {
        sum += standings->score[at];
        margin = joint_margin(margin, standings->margin[at]);
    }
    return estimate_around(to_six_decimals(sum / others), to_six_decimals(margin / others));
}

static Estimate extreme(const Standings *standings, int type, double (*pick)(double, double))
{
    Estimate found = standings_score(standings, type, !type);
    for (int other = 0; other < standings->count; other++) {
        if (other == type) continue;
        Estimate score = standings_score(standings, type, other);
        found = (Estimate){pick(found.value, score.value), pick(found.low, score.low), pick(found.high, score.high)};
    }
    return found;
}

Estimate standings_best(const Standings *standings, int type)
{
    return extreme(standings, type, larger);
}

Estimate standings_worst(const Standings *standings, int type)
{
    return extreme(standings, type, smaller);
}

bool is_countered(const Standings *standings, int type)
{
    return standings_worst(standings, type).high < 0;
}

bool dominates(const Standings *standings, int better, int type)
{
    int count = standings->count;
    if (standings_score(standings, better, type).low <= 0) return false;
    for (int other = 0; other < count; other++) {
        int theirs = better * count + other, own = type * count + other;
        double noise = joint_margin(standings->margin[theirs], standings->margin[own]);
        if (standings->score[own] - standings->score[theirs] > noise + TOLERANCE) return false;
    }
    return true;
}
