#include "lab/suite.h"

#include "lab/matchups.h"
#include "rules/shapes.h"

#include <inttypes.h>

static const Field TEST_FIELDS[] = {
    {"name", FIELD_TEXT, .help = "What it shows. The default is its number."},
    {"scenario", FIELD_ANY, .help = "The scenario to forecast: a path from this file, or one in place."},
    {"pack", FIELD_ANY, .help = "In place of a scenario, the pack whose matchups are fought."},
    {"expect", FIELD_ANY, "A range for each path, as in wins.defender: 70%..90%.", FORM_BY_NAME, .required = true},
    {0}};
static const Shape TEST_SHAPE = {"test", {TEST_FIELDS, TRIAL_FIELDS, TOURNAMENT_FIELDS}};

static const Field SUITE_FIELDS[] = {
    {"tests", FIELD_RECORD, "The tests.", FORM_LIST, .required = true, .shape = &TEST_SHAPE},
    {"meta", FIELD_ANY, .help = "Your own data. Fray ignores it."},
    {0}};
const Shape SUITE_SHAPE = {"suite", {DOCUMENT_FIELDS, SUITE_FIELDS, TRIAL_FIELDS}};

bool is_suite(const Value *document)
{
    return value_member(document, "tests") != NULL;
}

static void read_subject(const Record *record, const Library *library, BalanceTest *test)
{
    Context *context = record->context;
    const Value *scenario = record_get(record, "scenario"), *pack = record_get(record, "pack");
    if (!scenario == !pack) {
        report(context, record->map, "a test needs either a \"scenario\" to forecast or a \"pack\" for matchups");
    } else if (pack) {
        const Pack *rules = library_pack(context, library, pack);
        if (context_ok(context)) test->tournament = tournament_read(record, &library->files, rules, &test->options);
    } else {
        for (const Field *field = TOURNAMENT_FIELDS; field->name; field++)
            if (record_get(record, field->name))
                report_key(context, record_get(record, field->name), "\"%s\" goes with a \"pack\", not a scenario",
                           field->name);
        const Value *document = files_document(context, &library->files, scenario);
        if (document) test->scenario = scenario_read(context, library, document);
    }
}

/* Each test is read with no errors behind it, so that it is checked in full. */
static void read_test(Context *outer, const Library *library, const Value *value, const Value *overrides,
                      BalanceTest *test)
{
    Diagnostics errors = {0};
    Context context = {outer->arena, &errors};
    Record record = record_open(&context, value, &TEST_SHAPE);
    if (record_get(&record, "name")) test->name = record_text(&record, "name");
    options_read_trials(&context, record.map, &test->options);
    options_read_trials(&context, overrides, &test->options);
    if (record.map) read_subject(&record, library, test);
    if (test->scenario || test->tournament)
        test->expectations =
            expectations_read(&context, record_map(&record, "expect"), test->scenario, test->tournament);
    report_all(outer, &errors, "");
    diagnostics_clear(&errors);
}

Suite suite_read(Context *context, const Library *library, const Value *document, const Value *overrides,
                 const OddsOptions *options)
{
    document_check_keys(context, document);
    if (!check_format_version(context, document)) return (Suite){0};
    Record root = record_open(context, document, &SUITE_SHAPE);
    const Value *tests = record_list(&root, "tests");
    if (tests && !tests->count) report(context, tests, "there are no tests; add one");
    Suite suite = {ARENA_NEW(context->arena, BalanceTest, tests ? tests->count : 0)};
    OddsOptions shared = *options;
    options_read_trials(context, root.map, &shared);
    FOR_EACH_VALUE (value, tests) {
        if (context->arena->failed || context_is_flooded(context)) break;
        BalanceTest *test = &suite.tests[suite.count++];
        *test = (BalanceTest){arena_format(context->arena, "test %d", suite.count), shared};
        read_test(context, library, value, overrides, test);
    }
    return suite;
}

static Judgement run_test(Context *context, Value *map, const BalanceTest *test, const Watcher *watcher)
{
    const Odds *odds = NULL;
    Standings standings = {0};
    if (test->scenario) {
        OddsOptions options = test->options;
        options.watcher = *watcher;
        odds = odds_forecast_whole(context, test->scenario, &options);
    } else {
        Tournament tournament = *test->tournament;
        tournament.options.watcher = *watcher;
        const Value *pairs = matchups_fight(context, &tournament, NULL, &(Shard){0});
        if (pairs) standings_read(context, pairs, tournament.names.count, NULL, &standings);
    }
    if (!context_ok(context)) return JUDGED_FAIL;

    const Mode *mode = odds ? odds->scenario->mode : test->tournament->template.mode;
    uint64_t trials = odds ? odds->trials : standings.trials;
    put_text(map, "name", test->name);
    put_text(map, "mode", mode->name);
    put_text(map, "method", (odds ? odds->exact : mode->certain) ? "exact" : "sampled");
    put_text(map, "seed", arena_format(context->arena, "%" PRIu64, test->options.seed));
    put_whole(map, "trials", (int64_t)trials);
    Value *list = put_list(map, "expectations");
    Judgement worst = JUDGED_PASS;
    for (int i = 0; i < test->expectations.count; i++) {
        const Expectation *expectation = &test->expectations.items[i];
        Estimate found = odds ? expectation_in_odds(expectation, odds)
                              : expectation_in_standings(context->arena, expectation, &standings);
        Judgement verdict = expectation_judge(put_map(list, NULL), expectation, found, trials);
        if (verdict > worst) worst = verdict;
    }
    put_text(map, "verdict", JUDGEMENT_NAMES[worst]);
    return worst;
}

void suite_run(Context *context, Value *reply, const Suite *suite)
{
    put_text(reply, "study", "test");
    Value *tests = put_list(reply, "tests");
    int counts[JUDGEMENTS] = {0};
    for (int i = 0; i < suite->count && context_ok(context); i++) {
        Stage stage = {suite->tests[i].options.watcher, i, suite->count};
        Watcher watcher = stage_watcher(&stage);
        counts[run_test(context, put_map(tests, NULL), &suite->tests[i], &watcher)]++;
    }
    put_flag(reply, "ok", counts[JUDGED_PASS] == suite->count);
    put_whole(reply, "passed", counts[JUDGED_PASS]);
    put_whole(reply, "failed", counts[JUDGED_FAIL]);
    put_whole(reply, "unsure", counts[JUDGED_UNSURE]);
}
