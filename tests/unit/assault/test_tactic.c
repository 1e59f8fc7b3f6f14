/* The search for the best tactic. */
#include "sieges.h"

#include "io/json.h"
#include "io/yaml.h"
#include "lab/tactic_moves.h"
#include "support/memory.h"

enum { QUICK = 3000, LONGER = 12000 };

static const Advice *advice_for(Context *context, const Scenario *scenario, TacticOptions options)
{
    const Advice *advice = tactic_advise(context, scenario, &options);
    assert_ok(context);
    return advice;
}

static const char *advice_text(Context *context, const Scenario *scenario, TacticOptions options)
{
    Value *reply = value_new(context->arena, VALUE_MAP);
    advice_write(reply, advice_for(context, scenario, options));
    return json_write(context->arena, reply);
}

static const Scenario *as_advised(Context *context, const Advice *advice)
{
    Value *document = value_new(context->arena, VALUE_MAP);
    advice_write_scenario(document, advice, &(Library){0});
    return scenario_of(context, yaml_write(context->arena, document));
}

TEST(a_win_beats_any_margin_and_a_sack_beats_any_other_win)
{
    Ending loss = {DEFENDER, .lost = {0, 900}}, win = {ATTACKER, .lost = {50, 0}};
    Ending sack = {ATTACKER, .sacked = true, .lost = {900, 0}};
    assert_true(ending_beats(&win, &loss, ATTACKER) && ending_beats(&sack, &win, ATTACKER));
    assert_true(ending_beats(&loss, &sack, DEFENDER) && ending_beats(&sack, &win, DEFENDER));
}

TEST(the_lattice_has_every_split_once)
{
    const Scenario *scenario = siege_of(context, "", "units: [{type: horse, figures: 5}]", "");
    Ground ground;
    assert_true(ground_open(&ground, context, context->arena, scenario, &(TacticOptions){0}));
    assert_exactly(lattice_size(&ground, ground.spans[ATTACKER], 5), 462);
    int64_t last = INT64_MAX;
    for (uint64_t number = 0; number < 462; number++) {
        Split split;
        int64_t parts = 0, digits = 0;
        lattice_tactic(&ground, ground.spans[ATTACKER], 5, number, &split);
        for (GroupKind group = 0; group < GROUP_COUNT; group++) {
            parts += split.weights[group];
            digits = 10 * digits + split.weights[group];
        }
        assert_true(parts == 5 && digits < last);
        last = digits;
    }
    ground_close(&ground);
}

TEST(with_two_types_no_split_in_fifths_does_better)
{
    Dice dice = test_dice(4);
    for (int i = 0; i < 4; i++) {
        TacticOptions options = {.side = i % 2, .effort = 15000};
        const char *attacker = random_army(context, &dice, "a", 2, 200);
        const Scenario *scenario = ancient_siege(context, attacker, random_army(context, &dice, "d", 2, 120));
        const Advice *advice = advice_for(context, scenario, options);
        Ground ground;
        assert_true(ground_open(&ground, context, context->arena, scenario, &options));
        Span span = ground.spans[options.side];
        for (uint64_t number = 0; number < (uint64_t)lattice_size(&ground, span, 5); number++) {
            lattice_tactic(&ground, span, 5, number, ground.provers->draft);
            Ending ending = ground_try(&ground, ground.provers, options.side, ground.provers->draft,
                                       ground.plan->splits, ground.figures);
            assert_false(ending_beats(&ending, &advice->best.ending, options.side));
        }
        ground_close(&ground);
    }
}

TEST(it_finds_the_one_reservist_who_wards_off_exhaustion)
{
    const Scenario *scenario = siege_of(context, "", "units: [{type: guard, figures: 100001}]",
                                        "units: [{type: dummy, figures: 1000000}], tactic: {dummy: {reserve: 1}}");
    const Advice *advice = advice_for(context, scenario, (TacticOptions){.effort = QUICK});
    assert_true(advice->by_size);
    assert_in_range(advice->best.splits[0].weights[GROUP_RESERVE], 1, 5);
    assert_int_equal(advice->best.ending.dead[DEFENDER], 3 * 10000 + 5 * 2000);
}

TEST(the_scenario_that_it_writes_ends_as_it_says_and_never_worse)
{
    Dice dice = test_dice(5);
    for (int i = 0; i < 20; i++) {
        int side = i % 2;
        const Scenario *scenario = random_siege(context, &dice, i % 4 ? 80 : 300000000);
        const Advice *advice = advice_for(context, scenario, (TacticOptions){side, .effort = QUICK / 4});
        assert_false(ending_beats(&advice->written.ending, &advice->best.ending, side));
        const Odds *odds = forecast(context, as_advised(context, advice), (OddsOptions){0});
        assert_exactly(odds->sides[advice->best.ending.winner].win.p, 1);
        for (int loser = ATTACKER; loser <= DEFENDER; loser++)
            assert_exactly(scenario->sides[loser].figures - odds->sides[loser].figures.mean,
                           (double)advice->best.ending.dead[loser]);
    }
}

TEST(the_fewest_win_and_one_fewer_do_not)
{
    /* Exhausted from round 4, 800 kill 16 in each of three rounds and 8 in each of five. */
    const char *defender = "units: [{type: dummy, figures: 88}]";
    const Advice *advice = advice_for(context, siege_of(context, "", "units: [{type: foot, figures: 5000}]", defender),
                                      (TacticOptions){.effort = QUICK});
    assert_in_range(advice->fewest[0], 750, 850);
    for (int64_t spare = -1; spare <= 0; spare++) {
        const char *attacker =
            arena_format(context->arena, "units: [{type: foot, figures: %d}]", (int)(advice->fewest[0] + spare));
        assert_int_equal(fight(context, siege_of(context, "", attacker, defender), (BattleOptions){0})->winner,
                         spare ? DEFENDER : ATTACKER);
    }
}

TEST(a_robust_tactic_suffers_less_from_the_best_reply)
{
    const char *army = "units: [{id: %s1, type: swordsman, figures: 200}, {id: %s2, type: lancer, figures: 60}]";
    const Scenario *scenario = ancient_siege(context, arena_format(context->arena, army, "a", "a"),
                                             arena_format(context->arena, army, "d", "d"));
    double suffered[2];
    for (int robust = 0; robust < 2; robust++) {
        const Advice *advice = advice_for(context, scenario, (TacticOptions){ATTACKER, robust, .effort = LONGER});
        const Advice *reply =
            advice_for(context, as_advised(context, advice), (TacticOptions){DEFENDER, .effort = QUICK});
        suffered[robust] = ending_margin(&reply->best.ending, DEFENDER);
    }
    assert_true(suffered[true] < suffered[false]);
}

TEST(threads_change_nothing)
{
    Dice dice = test_dice(6);
    for (int i = 0; i < 4; i++) {
        const Scenario *scenario = random_siege(context, &dice, 80);
        TacticOptions options = {i % 2, i / 2, .effort = i / 2 ? QUICK : LONGER};
        const char *alone = advice_text(context, scenario, options);
        options.threads = 2 + i;
        assert_string_equal(advice_text(context, scenario, options), alone);
    }
}

TEST(a_search_keeps_to_its_budget_and_can_be_cancelled)
{
    Dice dice = test_dice(7);
    const Scenario *scenario = random_siege(context, &dice, 80);
    assert_true(advice_for(context, scenario, (TacticOptions){.budget = 5000000})->assaults > 100);
    assert_null(tactic_advise(context, scenario, &(TacticOptions){.effort = 1000000000, .budget = 100000}));
    assert_int_equal(context_status(context), FRAY_OVER_BUDGET);
    diagnostics_clear(context->diagnostics);
    atomic_bool cancelled = true;
    assert_null(tactic_advise(context, scenario, &(TacticOptions){.effort = 1000000000, .watcher = {&cancelled}}));
    assert_int_equal(context_status(context), FRAY_CANCELLED);
}

static void advise_and_write(Context *context, const void *scenario)
{
    const Advice *advice = tactic_advise(context, scenario, &(TacticOptions){DEFENDER, true, .effort = 20});
    if (!advice) return;
    advice_write(value_new(context->arena, VALUE_MAP), advice);
    advice_write_scenario(value_new(context->arena, VALUE_MAP), advice, &(Library){0});
}

TEST(a_search_survives_every_failed_allocation)
{
    assert_work_survives_every_failed_allocation(
        advise_and_write,
        siege_of(context, "", "units: [{type: bow, figures: 90}]",
                 "city: {population: 200}, reinforcements: [{id: q, units: [{type: horse, figures: 50}]}]"));
}
