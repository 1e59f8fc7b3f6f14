/* Exact odds agree with working by hand and with sampling, and give way to sampling when they grow too large. */
#include "support/battles.h"
#include "support/memory.h"

#include "io/json.h"

static const Odds *exactly(Context *context, const Scenario *scenario)
{
    const Odds *odds = forecast(context, scenario, (OddsOptions){.method = FRAY_METHOD_EXACT, .outcomes = true});
    assert_true(odds->exact);
    return odds;
}

static double chance_in(const Value *outcome)
{
    const Value *chance = value_get(outcome, "p");
    return chance->kind == VALUE_WHOLE ? (double)chance->whole : chance->real;
}

static const char VOLLEY[] = "mode: orders\nrules: trench\nboard: {size: [3, 1]}\nsides:\n"
                             "  red: {units: [{id: r, type: rifleman, figures: 3, at: [0, 0]}]}\n"
                             "  blue: {units: [{id: b, type: %s, figures: %d, at: [1, 0]}]}\n%s";
static const char FOCUS[] = "turns: [{orders: {red: [{unit: r, order: focus, target: [1, 0]}]}}]";

static const Scenario *volley(Context *context, const char *type, int figures, const char *turns)
{
    return scenario_of(context, arena_format(context->arena, VOLLEY, type, figures, turns));
}

TEST(three_riflemen_kill_one_of_three_in_the_open_with_chance_seven_ninths)
{
    const Odds *odds = exactly(context, volley(context, "rifleman", 3, FOCUS));
    assert_near(odds->units[1].mean, 3 - 7.0 / 9, 1e-14);
    /* Three survivors answer as well, and two kill with chance 1/3. */
    assert_near(odds->units[0].mean, 3 - (2.0 / 9 * 7 / 9 + 7.0 / 9 / 3), 1e-14);
    assert_int_equal(odds->outcomes->count, 4);
    assert_near(chance_in(odds->outcomes->items[0]), 7.0 / 9 * 2 / 3, 1e-14);
    assert_json(context, value_get(odds->outcomes->items[0], "units"),
                "{'r':{'figures':3,'at':[0,0]},'b':{'figures':2,'at':[1,0]}}");
}

/* In a round each lives with the chance that all the other's strikes miss, and the first to die still strikes. */
TEST(units_of_one_hit_point_with_several_strikes_may_die_early)
{
    const Scenario *scenario = clash_of(context,
                                        "units: {a: {hp: 1, strikes: 3, accuracy: 30, attack: {beam: 1}},"
                                        " d: {hp: 1, strikes: 2, accuracy: 40, attack: {beam: 1}}}",
                                        "{type: a, figures: 1}", "{type: d, figures: 1}");
    double a_lives = 0.6 * 0.6, d_lives = 0.7 * 0.7 * 0.7, both_live = 1, a_wins = 0, d_wins = 0, rounds = 0;
    for (int round = 1; round <= 6; round++) {
        rounds += both_live;
        a_wins += both_live * a_lives * (1 - d_lives);
        d_wins += both_live * d_lives * (1 - a_lives);
        both_live *= a_lives * d_lives;
    }
    const Odds *odds = exactly(context, scenario);
    assert_near(odds->sides[ATTACKER].win.p, a_wins, 1e-14);
    assert_near(odds->sides[DEFENDER].win.p, d_wins, 1e-14);
    assert_near(odds->rounds.mean, rounds, 1e-14);
    assert_exactly(odds->draw.low, odds->draw.p);
}

TEST(rapid_fire_which_has_no_last_strike_has_exact_odds_too)
{
    const char *rules = "clash: {rounds: 1, superiority: 0}, units: {probe: {hp: 1}, d: {hp: 1},"
                        " a: {hp: 1, attack: {beam: 1}, effects: [{stat: rapid_fire, add: 9999, versus: probe}]}}";
    const Odds *odds = exactly(
        context, clash_of(context, rules, "{type: a, figures: 1}", "{type: probe, figures: 1}, {type: d, figures: 1}"));
    assert_near(odds->units[2].mean, 1 / 10001.0, 1e-15);
}

TEST(a_chance_too_small_for_a_double_to_tell_from_certainty_is_still_not_certain)
{
    const char *rules =
        "clash: {rounds: 1}, units: {a: {hp: 1, strikes: 200, accuracy: 50, attack: {beam: 1}}, d: {hp: 1}}";
    const Odds *odds = exactly(context, clash_of(context, rules, "{type: a, figures: 1}", "{type: d, figures: 1}"));
    assert_true(odds->sides[ATTACKER].win.p < 1 && odds->draw.p > 0);
    assert_exactly(odds->sides[DEFENDER].win.p, 0);
}

TEST(exact_odds_total_one_and_are_what_the_kernel_samples)
{
    Dice dice = test_dice(1);
    int compared = 0;
    for (int i = 0; i < 40; i++) {
        const Scenario *scenario = random_clash(context, &dice, 1 + i % 2, 2);
        const Odds *odds = odds_forecast(
            context, scenario, &(OddsOptions){.budget = 100000, .method = FRAY_METHOD_EXACT, .outcomes = true});
        if (!odds) {
            assert_refused(context, 0, "more than 100,000 states");
            continue;
        }
        double total = 0;
        FOR_EACH_VALUE (outcome, odds->outcomes) total += chance_in(outcome);
        assert_near(total, 1, 1e-12);
        assert_near(odds->sides[ATTACKER].win.p + odds->sides[DEFENDER].win.p + odds->draw.p, 1, 1e-12);
        assert_same_odds(odds, forecast(context, scenario, (OddsOptions){.trials = 50000}));
        compared++;
    }
    assert_true(compared >= 20);
}

TEST(sampled_outcomes_are_the_exact_ones_whatever_the_threads)
{
    const Scenario *scenario = volley(context, "gunner", 3, FOCUS);
    const Value *exact = exactly(context, scenario)->outcomes;
    const Value *sampled = forecast(context, scenario, (OddsOptions){.trials = 20000, .outcomes = true})->outcomes;
    const Value *shared =
        forecast(context, scenario, (OddsOptions){.trials = 20000, .threads = 3, .outcomes = true})->outcomes;
    assert_string_equal(json_write(context->arena, sampled), json_write(context->arena, shared));
    assert_int_equal(sampled->count, exact->count);
    for (int i = 0; i < exact->count; i++) assert_near(chance_in(sampled->items[i]), chance_in(exact->items[i]), 0.015);
}

TEST(auto_is_exact_within_its_budget_and_past_it_samples_and_says_why)
{
    const Scenario *scenario = volley(context, "gunner", 3, FOCUS);
    assert_true(odds_forecast(context, scenario, &(OddsOptions){0})->exact);
    assert_false(odds_forecast(context, scenario, &(OddsOptions){.trials = 5})->exact);
    assert_true(odds_forecast(context, scenario, &(OddsOptions){.trials = 5, .method = FRAY_METHOD_AUTO})->exact);

    const char *rules = "strike: {roll_floor: 0}, units: {a: {hp: 90, strikes: 9, attack: {beam: 20}}}";
    scenario = clash_of(context, rules, "{id: x, type: a, figures: 1}", "{type: a, figures: 1}");
    const Odds *odds = forecast(context, scenario, (OddsOptions){.budget = 5000, .method = FRAY_METHOD_AUTO});
    assert_false(odds->exact);
    assert_string_equal(odds->fallback, "the exact odds need more than 5,000 states");
}

TEST(what_cannot_be_enumerated_is_refused_with_the_reason)
{
    const OddsOptions exact = {.method = FRAY_METHOD_EXACT};
    assert_null(odds_forecast(context, volley(context, "gunner", 3, ""), &exact));
    assert_refused(context, 0, "bots play this battle");
    const char *rules = "units: {a: {hp: 9, attack: {beam: 1}}}";
    assert_null(odds_forecast(
        context, clash_of(context, rules, "{id: x, type: a, figures: 30000000}", "{type: a, figures: 1}"), &exact));
    assert_int_equal(context_status(context), FRAY_OVER_BUDGET);
    assert_refused(context, 0, "fit in 96 MiB");

    atomic_bool cancelled = true;
    assert_null(
        odds_forecast(context, volley(context, "gunner", 3, FOCUS), &(OddsOptions){.watcher.cancelled = &cancelled}));
    assert_refused(context, 0, "cancelled");
}

static void list_outcomes_both_ways(Context *context, const void *scenario)
{
    if (odds_forecast(context, scenario, &(OddsOptions){.outcomes = true}))
        odds_forecast(context, scenario, &(OddsOptions){.trials = 3, .outcomes = true});
}

TEST(running_out_of_memory_at_any_point_leaks_nothing)
{
    assert_work_survives_every_failed_allocation(list_outcomes_both_ways, volley(context, "militia", 2, FOCUS));
}
