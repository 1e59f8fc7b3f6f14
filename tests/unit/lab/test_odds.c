/* A sampled forecast is the sum of its battles, whatever the threads, and stops cleanly. */
#include "support/battles.h"
#include "support/memory.h"

#include "io/json.h"

#include <math.h>

static const char *written(Context *context, const Odds *odds)
{
    Value *reply = value_new(context->arena, VALUE_MAP);
    odds_write(reply, odds);
    return json_write(context->arena, reply);
}

static const Scenario *mirror(Context *context, int figures)
{
    const char *unit = arena_format(context->arena, "type: a, figures: %d}", figures);
    return clash_of(context, "units: {a: {hp: 9, accuracy: 50, attack: {beam: 5}}}",
                    arena_format(context->arena, "{id: x, %s", unit), arena_format(context->arena, "{id: y, %s", unit));
}

TEST(means_and_spreads_are_those_of_the_battles_with_the_same_trials)
{
    enum { TRIALS = 40 };
    Dice dice = test_dice(1);
    for (uint64_t seed = 0; seed < 20; seed++) {
        const Scenario *scenario = random_clash(context, &dice, 3, seed % 4 ? 20 : 2000);
        const Odds *odds = forecast(context, scenario, (OddsOptions){seed, TRIALS, .threads = 2});
        double sum = 0, squares = 0, wins = 0;
        for (uint64_t trial = 0; trial < TRIALS; trial++) {
            const Result *result = fight(context, scenario, (BattleOptions){seed, trial});
            double figures = (double)result->units[0].state.figures;
            sum += figures;
            squares += (figures - odds->units[0].mean) * (figures - odds->units[0].mean);
            wins += result->winner == ATTACKER;
        }
        assert_exactly(odds->units[0].mean, sum / TRIALS);
        assert_near(odds->units[0].sd, sqrt(squares / (TRIALS - 1)), 1e-9);
        assert_exactly(odds->sides[ATTACKER].win.p, wins / TRIALS);
    }
}

TEST(threads_change_nothing)
{
    const Scenario *scenario = mirror(context, 30);
    const char *alone = written(context, forecast(context, scenario, (OddsOptions){.trials = 20001}));
    for (int threads = 2; threads < 1000; threads *= 7)
        assert_string_equal(
            written(context, forecast(context, scenario, (OddsOptions){.trials = 20001, .threads = threads})), alone);
}

TEST(chances_total_one_and_so_does_each_histogram)
{
    Dice dice = test_dice(2);
    for (int i = 0; i < 30; i++) {
        const Odds *odds =
            forecast(context, random_clash(context, &dice, 3, i % 3 ? 15 : 9000), (OddsOptions){.trials = 97});
        assert_near(odds->sides[ATTACKER].win.p + odds->sides[DEFENDER].win.p + odds->draw.p, 1, 1e-12);
        for (const SideOdds *side = odds->sides; side < odds->sides + 2; side++) {
            double total = 0;
            int64_t next = side->figures.least;
            for (const Bar *bar = side->bars; bar < side->bars + side->bar_count; next = bar++->to + 1) {
                assert_int_equal(bar->from, next);
                total += bar->chance;
            }
            assert_int_equal(next, side->figures.most + 1);
            assert_near(total, 1, 1e-12);
        }
    }
}

TEST(a_side_that_always_won_still_has_an_interval)
{
    const Scenario *scenario = clash_of(context, "units: {a: {hp: 9}}", "{type: a, figures: 1}", "");
    const Odds *odds = forecast(context, scenario, (OddsOptions){.trials = 100});
    assert_near(odds->sides[ATTACKER].win.low, 100 / (100 + 1.959964 * 1.959964), 1e-6);
    assert_exactly(odds->sides[ATTACKER].win.high, 1);
    assert_near(odds->draw.high, 0.036993, 1e-6);
    assert_exactly(odds->units[0].sd, 0);
}

TEST(the_default_is_10000_trials_or_what_a_budget_allows)
{
    assert_int_equal(forecast(context, mirror(context, 10), (OddsOptions){0})->trials, 10000);
    assert_in_range(forecast(context, mirror(context, 1000), (OddsOptions){.budget = 1000000})->trials, 30, 300);
}

TEST(a_budget_is_for_all_the_trials_together)
{
    const Scenario *scenario = mirror(context, 100);
    for (uint64_t budget = 100000; budget <= 300000; budget += 200000) {
        assert_null(odds_forecast(context, scenario, &(OddsOptions){.trials = 1000, .budget = budget, .threads = 2}));
        assert_int_equal(context_status(context), FRAY_OVER_BUDGET);
        assert_refused(context, 0, "past the work budget");
    }
}

static void cancel_after_a_wave(void *cancelled, uint64_t done, uint64_t total)
{
    assert_true(done <= total);
    if (done > 1) atomic_store((atomic_bool *)cancelled, true);
}

TEST(a_cancelled_forecast_is_the_forecast_of_the_trials_that_it_ran)
{
    atomic_bool cancelled = false;
    const Scenario *scenario = mirror(context, 5000);
    Odds partial =
        *forecast(context, scenario,
                  (OddsOptions){.trials = 1000000000, .watcher = {&cancelled, cancel_after_a_wave, &cancelled}});
    assert_true(partial.cancelled);
    partial.cancelled = false;
    assert_string_equal(written(context, &partial),
                        written(context, forecast(context, scenario, (OddsOptions){.trials = partial.trials})));

    assert_null(odds_forecast(context, scenario, &(OddsOptions){.watcher.cancelled = &cancelled}));
    assert_refused(context, 0, "cancelled");
}

static void forecast_briefly(Context *context, const void *scenario)
{
    odds_forecast(context, scenario, &(OddsOptions){.trials = 9, .threads = 3});
}

TEST(running_out_of_memory_at_any_point_leaks_nothing)
{
    assert_work_survives_every_failed_allocation(forecast_briefly, mirror(context, 3000));
}
