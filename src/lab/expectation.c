#include "lab/expectation.h"

#include "io/fold.h"
#include "lab/equilibrium.h"
#include "lab/notation.h"

#include <string.h>

const char *const JUDGEMENT_NAMES[] = {"pass", "unsure", "fail"};

typedef enum Scale { SCALE_CHANCE, SCALE_SCORE, SCALE_COUNT } Scale;

static const struct {
    const char *name;
    const char *noun;
    const char *ending; /* that its key has in the JSON, and that a path may have too */
    int subjects;
    Scale scale;
} MEASURE_TABLE[MEASURES] = {
    [MEASURE_WINS] = {"wins", "side", "p", 1, SCALE_CHANCE},
    [MEASURE_ROUNDS] = {"rounds", NULL, "mean", 0, SCALE_COUNT},
    [MEASURE_UNITS] = {"units", "unit", "mean", 1, SCALE_COUNT},
    [MEASURE_SIDES] = {"sides", "side", "mean", 1, SCALE_COUNT},
    [MEASURE_SCORE] = {"score", "type", NULL, 2, SCALE_SCORE},
    [MEASURE_AVERAGE] = {"average", "type", NULL, 1, SCALE_SCORE},
    [MEASURE_BEST] = {"best", "type", NULL, 1, SCALE_SCORE},
    [MEASURE_WORST] = {"worst", "type", NULL, 1, SCALE_SCORE},
    [MEASURE_EQUILIBRIUM] = {"equilibrium", "type", NULL, 1, SCALE_CHANCE},
    [MEASURE_UNCOUNTERED] = {"uncountered", NULL, NULL, 0, SCALE_COUNT},
    [MEASURE_DOMINATED] = {"dominated", NULL, NULL, 0, SCALE_COUNT},
};

enum { EACH = -2 };

typedef struct Reader {
    Context *context;
    const Scenario *scenario;
    const Tournament *tournament;
    const Value *member;
    Expectations all;
} Reader;

static Names subjects_of(const Reader *reader, Measure measure)
{
    if (reader->tournament) return reader->tournament->names;
    if (measure == MEASURE_UNITS) return reader->scenario->unit_ids;
    Names sides = scenario_side_names(reader->context->arena, reader->scenario);
    if (measure == MEASURE_WINS) names_add(&sides, reader->context->arena, "draw", "draw");
    return sides;
}

static int read_step(const Reader *reader, const char **path, const Names *known, const char *noun)
{
    Context *context = reader->context;
    int number = path_take(context->arena, path, known);
    const char *step = path_step(context->arena, *path);
    if (number == NONE)
        report_key(context, reader->member, "%s%s",
                   *step ? arena_format(context->arena, "unknown %s %s", noun, quoted(context, step))
                         : arena_format(context->arena, "this path goes on to a %s", noun),
                   suggestion(context, step, known));
    return number;
}

/* A chance is in percent with or without the sign, as everywhere, but a small one with none may be meant as a fraction.
 */
static bool read_range(const Reader *reader, bool in_fractions, Expectation *expectation)
{
    Context *context = reader->context;
    const Value *member = reader->member;
    Scale scale = MEASURE_TABLE[expectation->measure].scale;
    Range range;
    if (!value_is_scalar(member) || !range_parse(context->arena, member->text, &range)) {
        report(context, member, "expected a range, such as 70%%..90%%, 20.. or ..5, but this is %s",
               describe_value(context, member));
        return false;
    }
    double largest = isinf(range.to) ? range.from : range.to;
    bool in_percent = range.percent || (scale == SCALE_CHANCE && !in_fractions);
    expectation->range = member->text;
    expectation->least = tidy(range.from / (in_percent ? 100 : 1));
    expectation->most = tidy(range.to / (in_percent ? 100 : 1));
    if (range.from > range.to)
        report(context, member, "this range runs backwards; put the lesser number first");
    else if (range.percent && scale == SCALE_COUNT)
        report(context, member, "this is a count, so its range takes no %%");
    else if (in_percent && !range.percent && largest > 0 && largest <= 1)
        report(context, member, "%s is ambiguous; write a chance with %%, as in 70%%..90%%",
               quoted(context, member->text));
    else if (scale != SCALE_COUNT && (expectation->least > 1 || (isfinite(range.to) && expectation->most > 1)))
        report(context, member, "%s",
               scale == SCALE_SCORE ? "a score lies between -1 and 1" : "a chance is at most 100%");
    else
        return true;
    return false;
}

static void add_each(Reader *reader, Expectation expectation, const Names *subjects, int level)
{
    Arena *arena = reader->context->arena;
    if (level == MOST_SUBJECTS || level == MEASURE_TABLE[expectation.measure].subjects) {
        Expectation *items = arena_grow(arena, reader->all.items, (size_t)reader->all.count, sizeof *items);
        if (!items) return;
        reader->all.items = items;
        items[reader->all.count++] = expectation;
        return;
    }
    int named = expectation.subjects[level];
    const char *lead = expectation.path;
    for (int subject = 0; subject < subjects->count; subject++) {
        bool is_itself = level == 1 && subject == expectation.subjects[0];
        if (is_itself || (named != EACH && named != subject)) continue;
        expectation.subjects[level] = subject;
        expectation.path = arena_format(arena, "%s.%s", lead, subjects->items[subject].spelling);
        add_each(reader, expectation, subjects, level + 1);
    }
}

static void read_expectation(Reader *reader, const Names *measures)
{
    Context *context = reader->context;
    const char *path = reader->member->name;
    int number = read_step(reader, &path, measures, "measure");
    if (number == NONE) return;
    Expectation expectation = {measures->items[number].key,
                               .measure = (Measure)(number + (reader->tournament ? MEASURE_SCORE : 0))};
    Names subjects = subjects_of(reader, expectation.measure);
    for (int level = 0; level < MEASURE_TABLE[expectation.measure].subjects; level++) {
        bool is_each = strcmp(path_step(context->arena, path), "*") == 0;
        if (is_each) path += path[1] ? 2 : 1;
        expectation.subjects[level] =
            is_each ? EACH : read_step(reader, &path, &subjects, MEASURE_TABLE[expectation.measure].noun);
        if (expectation.subjects[level] == NONE) return;
    }
    const char *ending = MEASURE_TABLE[expectation.measure].ending;
    if (*path && !(ending && strcmp(path, ending) == 0)) {
        report_key(context, reader->member, "a test cannot expect %s here; %s", quoted(context, path),
                   ending ? arena_format(context->arena, "did you mean \"%s\"?", ending) : "remove that part");
        return;
    }
    int before = reader->all.count;
    if (!read_range(reader, *path != 0, &expectation)) return;
    add_each(reader, expectation, &subjects, 0);
    if (reader->all.count == before) report_key(context, reader->member, "a type does not meet itself; name two types");
    for (Expectation *added = reader->all.items; *path && added && before < reader->all.count; before++)
        added[before].path = arena_format(context->arena, "%s.%s", added[before].path, ending);
}

Expectations expectations_read(Context *context, const Value *map, const Scenario *scenario,
                               const Tournament *tournament)
{
    Reader reader = {context, scenario, tournament};
    Names measures = {0};
    for (int i = tournament ? MEASURE_SCORE : 0; i < (tournament ? MEASURES : MEASURE_SCORE); i++)
        names_add(&measures, context->arena, MEASURE_TABLE[i].name, MEASURE_TABLE[i].name);
    if (map && !map->count)
        report(context, map, "this test expects nothing; add a line such as wins.attacker: 40%%..60%%");
    FOR_EACH_VALUE (member, map) {
        reader.member = member;
        if (!context->arena->failed) read_expectation(&reader, &measures);
    }
    return reader.all;
}

Estimate expectation_in_odds(const Expectation *expectation, const Odds *odds)
{
    int subject = expectation->subjects[0];
    switch (expectation->measure) {
    case MEASURE_WINS: return odds_win(odds, subject < odds->scenario->side_count ? subject : NONE);
    case MEASURE_UNITS: return odds_mean(odds, &odds->units[subject]);
    case MEASURE_SIDES: return odds_mean(odds, &odds->sides[subject].figures);
    default: return odds_mean(odds, &odds->rounds);
    }
}

static bool is_dominated(const Standings *standings, int type)
{
    for (int better = 0; better < standings->count; better++)
        if (dominates(standings, better, type)) return true;
    return false;
}

Estimate expectation_in_standings(Arena *arena, const Expectation *expectation, const Standings *standings)
{
    int type = expectation->subjects[0], count = 0;
    switch (expectation->measure) {
    case MEASURE_SCORE: return standings_score(standings, type, expectation->subjects[1]);
    case MEASURE_AVERAGE: return standings_average(standings, type);
    case MEASURE_BEST: return standings_best(standings, type);
    case MEASURE_WORST: return standings_worst(standings, type);
    case MEASURE_EQUILIBRIUM: {
        const double *shares = equilibrium_find(arena, standings->score, standings->count);
        return estimate_around(shares ? tidy(shares[type]) : 0, 0);
    }
    default:
        for (type = 0; type < standings->count; type++)
            count += expectation->measure == MEASURE_DOMINATED ? is_dominated(standings, type)
                                                               : !is_countered(standings, type);
        return estimate_around(count, 0);
    }
}

static void put_bound(Value *map, const char *key, double bound)
{
    if (isinf(bound))
        put_null(map, key);
    else
        put_number(map, key, bound);
}

/* An interval narrows with the root of the trials. It must shrink to half the way to each end of the range that it
 * now straddles, since the estimate will move too. Returns 0 if no number will do. */
static double trials_needed(const Expectation *expectation, Estimate found, uint64_t trials)
{
    const double bounds[] = {expectation->least, expectation->most};
    double shrink = 1, unit = 1;
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        if (bounds[i] < found.low || bounds[i] > found.high) continue;
        double reach = bounds[i] < found.value ? found.value - found.low : found.high - found.value;
        if (bounds[i] != found.value) shrink = larger(shrink, 2 * reach / fabs(bounds[i] - found.value));
    }
    double needed = (double)trials * shrink * shrink;
    if (shrink <= 1 || needed > MOST_TRIALS) return 0;
    while (needed / unit > 10) unit *= 10;
    return round_up(needed / unit) * unit;
}

Judgement expectation_judge(Value *map, const Expectation *expectation, Estimate found, uint64_t trials)
{
    bool within = at_least(found.low, expectation->least) && at_least(expectation->most, found.high);
    bool touches = at_least(found.high, expectation->least) && at_least(expectation->most, found.low);
    Judgement verdict = within ? JUDGED_PASS : touches ? JUDGED_UNSURE : JUDGED_FAIL;
    put_text(map, "path", expectation->path);
    put_text(map, "range", expectation->range);
    put_bound(map, "least", expectation->least);
    put_bound(map, "most", expectation->most);
    put_flag(map, "chance", MEASURE_TABLE[expectation->measure].scale == SCALE_CHANCE);
    put_estimate(map, "value", found);
    put_text(map, "verdict", JUDGEMENT_NAMES[verdict]);
    double needed = verdict == JUDGED_UNSURE ? trials_needed(expectation, found, trials) : 0;
    if (needed > 0) put_number(map, "needs", needed);
    return verdict;
}
