/* What holds on any board of orders. */
#include "boards.h"

#include "battle/orders/plan.h"
#include "battle/replay.h"
#include "io/json.h"
#include "support/memory.h"

#include <math.h>

static const Scenario *any_board(Context *context, Dice *dice, int turns)
{
    return scenario_of(context, random_board(context, dice, roll_between(dice, 2, 4), turns));
}

static const char *written(Context *context, void (*write)(Value *, const Result *), const Result *result)
{
    Value *map = value_new(context->arena, VALUE_MAP);
    write(map, result);
    return json_write(context->arena, map);
}

TEST(a_forecast_is_the_mean_of_the_results_that_its_trials_events_give)
{
    enum { TRIALS = 8 };
    Dice dice = test_dice(1);
    for (int i = 0; i < 60; i++) {
        const Scenario *scenario = any_board(context, &dice, i % 3);
        const Odds *odds = forecast(context, scenario, (OddsOptions){.seed = 5, .trials = TRIALS});
        double *sums = ARENA_NEW(context->arena, double, scenario->unit_count), red_wins = 0;
        for (uint64_t trial = 0; trial < TRIALS; trial++) {
            const Result *result = fight(context, scenario, (BattleOptions){5, trial, .events = true});
            red_wins += result->winner == 0;
            for (int unit = 0; unit < scenario->unit_count; unit++)
                sums[unit] += (double)result->units[unit].state.figures;
        }
        assert_exactly(odds->sides[0].win.p, red_wins / TRIALS);
        for (int unit = 0; unit < scenario->unit_count; unit++)
            assert_exactly(odds->units[unit].mean, sums[unit] / TRIALS);
    }
}

TEST(no_two_units_of_a_layer_end_on_one_space)
{
    Dice dice = test_dice(2);
    for (int i = 0; i < 150; i++) {
        const Scenario *scenario = any_board(context, &dice, i % 3);
        const UnitResult *units = fight(context, scenario, (BattleOptions){0})->units;
        const Fighter *fighters = ((const OrdersPlan *)scenario->plan)->fighters;
        for (int a = 0; a < scenario->unit_count; a++)
            for (int b = 0; b < a && units[a].state.figures; b++)
                assert_true(!units[b].state.figures || fighters[a].air != fighters[b].air ||
                            units[a].space != units[b].space);
    }
}

TEST(a_replay_gives_back_the_whole_result_and_verifies)
{
    Dice dice = test_dice(3);
    for (uint64_t seed = 0; seed < 30; seed++) {
        const Result *result =
            fight(context, any_board(context, &dice, (int)seed % 3), (BattleOptions){seed, .events = true});
        const Value *document = parse_json(context, written(context, replay_write, result));
        const Result *again = replay_read(context, document);
        assert_ok(context);
        assert_string_equal(written(context, result_write, again), written(context, result_write, result));
        Verdict verdict = replay_verify(context, document, again, &(BattleOptions){0});
        assert_true(verdict.refought);
        assert_null(verdict.mismatch);
    }
}

TEST(exact_odds_total_one_and_are_what_sampling_finds)
{
    enum { TRIALS = 3000 };
    Dice dice = test_dice(4);
    for (int i = 0; i < 40; i++) {
        const Scenario *scenario = any_board(context, &dice, 1 + i % 2);
        const Odds *exact = forecast(context, scenario, (OddsOptions){.method = FRAY_METHOD_EXACT});
        const Odds *sampled = forecast(context, scenario, (OddsOptions){.trials = TRIALS});
        double total = exact->draw.p;
        for (int side = 0; side < scenario->side_count; side++) total += exact->sides[side].win.p;
        assert_near(total, 1, 1e-9);
        for (int unit = 0; unit < scenario->unit_count; unit++)
            assert_near(sampled->units[unit].mean, exact->units[unit].mean,
                        5 * exact->units[unit].sd / sqrt(TRIALS) + 3.0 / TRIALS);
    }
}

static void read_and_fight(Context *context, const void *text)
{
    const Value *document = document_parse(context, source_of("test.yaml", text), DOCUMENT_LIMITS);
    const Scenario *scenario = document ? scenario_read(context, &(Library){0}, document) : NULL;
    if (scenario) battle_fight(context, scenario, &(BattleOptions){.events = true});
}

TEST(running_out_of_memory_at_any_point_leaks_nothing)
{
#define DUEL                                                                                                  \
    "{mode: orders, rules: {damage_types: {cut: physical}, units: {man: {hp: 1, attack: 1}}}, "               \
    "board: {size: [3, 1]}, sides: {red: {effort: 20, units: [{id: r, type: man, figures: 2, at: [0, 0]}]}, " \
    "blue: {units: [{id: b, type: man, figures: 2, at: [2, 0]}]}}"
    assert_work_survives_every_failed_allocation(read_and_fight, DUEL "}");
    assert_work_survives_every_failed_allocation(read_and_fight,
                                                 DUEL ", turns: [{orders: {red: [{unit: r, order: stop}]}}]}");
}
