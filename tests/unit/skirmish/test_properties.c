/* What holds in any skirmish, tried on seeded random ones. */
#include "fixture.h"

#include "battle/skirmish/events.h"
#include "support/memory.h"

#include <string.h>

static const char *const ANY_BOT[] = {"charge", "smart", "random", "smart, effort: 16", NULL};
static const char *const NO_DICE[] = {"charge", "smart", NULL};

static void assert_units_walk_over_free_ground(const Result *result)
{
    const Scenario *scenario = result->scenario;
    const Board *board = scenario->board;
    Space spaces[16] = {0};
    int64_t figures[16] = {0};
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        spaces[unit] = board->starts[unit];
        figures[unit] = scenario->units[unit].state.figures;
    }
    for (const Event *event = result->log.events; event < result->log.events + result->log.count; event++) {
        if (event->kind == &EVENT_TURN) assert_true(figures[event->actor] > 0);
        if (event->losses) figures[event->target] -= event->losses;
        if (event->kind != &EVENT_MOVE) continue;
        Space to = (Space)event->details[1];
        assert_int_equal(event->details[0], spaces[event->actor]);
        assert_int_equal(distance_between(scenario->plan, spaces[event->actor], to), 1);
        assert_false(board->terrains[board->tiles[to].terrain].closed);
        for (int unit = 0; unit < scenario->unit_count; unit++) assert_true(!figures[unit] || spaces[unit] != to);
        spaces[event->actor] = to;
    }
}

static void assert_the_last_side_wins(const Result *result)
{
    const Scenario *scenario = result->scenario;
    unsigned sides = 0;
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (result->units[unit].state.figures && unit_fights(&scenario->units[unit]))
            sides |= 1U << scenario->units[unit].side;
    if (result->winner != NONE)
        assert_int_equal(sides, 1U << result->winner);
    else if (sides)
        assert_int_equal(result->rounds, ((const Roster *)scenario->plan)->max_turns);
}

static void assert_bots_never_fail(const Result *result)
{
    const Roster *roster = result->scenario->plan;
    int turns[16] = {0};
    for (const Event *event = result->log.events; event < result->log.events + result->log.count; event++) {
        if (event->kind == &EVENT_TURN) turns[event->actor]++;
        if (event->kind == &EVENT_FAILED)
            assert_true(turns[event->actor] <= roster->combatants[event->actor].plan_length);
    }
}

TEST(any_skirmish_keeps_the_rules_and_its_events_tell_all_that_happened)
{
    Dice dice = test_dice(1);
    for (uint64_t seed = 0; seed < 150; seed++) {
        const Scenario *scenario = scenario_of(context, random_skirmish(context, &dice, 4, ANY_BOT));
        const Result *result = fight(context, scenario, (BattleOptions){seed});
        assert_units_walk_over_free_ground(result);
        assert_the_last_side_wins(result);
        assert_bots_never_fail(result);

        /* With no log, and in memory that another battle has used. */
        Skirmish *skirmish = (Skirmish *)battle_create(context->arena, scenario, &(BattleSetup){0});
        battle_run(&skirmish->battle, seed + 1, 0, (Meter){.budget = DEFAULT_BUDGET});
        battle_run(&skirmish->battle, seed, 0, (Meter){.budget = DEFAULT_BUDGET});
        assert_int_equal(skirmish->battle.winner, result->winner);
        for (int unit = 0; unit < scenario->unit_count; unit++) {
            const UnitResult *after = &result->units[unit];
            assert_int_equal(skirmish->battle.figures[unit], after->state.figures);
            if (!after->state.figures) continue;
            assert_int_equal(skirmish->tokens[unit].space, after->space);
            assert_exactly(skirmish->tokens[unit].mana, after->state.mana);
            assert_int_equal(__builtin_popcountll(skirmish->tokens[unit].enchantments), after->state.enchantment_count);
        }
    }
}

TEST(the_units_of_any_result_can_be_pasted_back)
{
    Dice dice = test_dice(2);
    for (uint64_t seed = 0; seed < 60; seed++) {
        const char *text = random_skirmish(context, &dice, 3, ANY_BOT), *sides = "";
        const Scenario *scenario = scenario_of(context, text);
        const Value *units = part_at(reply_of(context, fight(context, scenario, (BattleOptions){seed})), "units");
        for (const Side *side = scenario->sides; side < scenario->sides + scenario->side_count; side++) {
            const char *list = "";
            for (int i = 0; i < side->unit_count; i++)
                list =
                    arena_format(context->arena, "%s%s, ", list, json_of(context, units->items[side->first_unit + i]));
            sides = arena_format(context->arena, "%s  %s: {units: [%s]}\n", sides, side->name, list);
        }
        scenario_of(context,
                    arena_format(context->arena, "mode: skirmish\nsides:\n%s%s", sides, strstr(text, "board:")));
    }
}

TEST(exact_odds_total_one_and_agree_with_sampled_ones)
{
    Dice dice = test_dice(3);
    int uncertain = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        const char *text = random_skirmish(context, &dice, 1, NO_DICE);
        const Scenario *scenario = scenario_of(
            context, arena_format(context->arena, "mode: skirmish\nmax_turns: 6\n%s", strstr(text, "sides:")));
        const Odds *exact = forecast(context, scenario, (OddsOptions){.method = FRAY_METHOD_EXACT});
        double total = exact->draw.p;
        for (int side = 0; side < scenario->side_count; side++) total += exact->sides[side].win.p;
        assert_near(total, 1, 1e-9);
        bool varies = false;
        for (int unit = 0; unit < scenario->unit_count; unit++) varies |= exact->units[unit].sd > 0.01;
        uncertain += varies;
        assert_same_odds(exact, forecast(context, scenario, (OddsOptions){seed, varies ? 2000 : 20}));
    }
    assert_true(uncertain >= 10);
}

TEST(exact_odds_are_right_when_a_unit_dies_early)
{
    /* Each has two strikes at 60%, any hit kills, and red is first. */
    const Scenario *scenario =
        skirmish_of(context, (Setup){"{id: r, type: gambler, figures: 1, at: [0, 0], wounds: [[11, 1]]}",
                                     "{id: b, type: gambler, figures: 1, at: [1, 0], wounds: [[11, 1]]}"});
    const Odds *odds = forecast(context, scenario, (OddsOptions){.method = FRAY_METHOD_AUTO});
    assert_true(odds->exact);
    assert_near(odds->sides[0].win.p, 0.84 / (1 - 0.16 * 0.16), 1e-12);
}

TEST(exact_odds_are_not_tried_when_a_bot_has_dice_unless_plans_leave_it_nothing_to_do)
{
    static const char *const BOTS[] = {"random", "smart, effort: 16"};
    for (size_t i = 0; i < COUNT_OF(BOTS); i++) {
        Setup setup = {"{id: r, type: gambler, figures: 1, at: [0, 0], plan: [{attack: b}]}",
                       "{id: b, type: gambler, figures: 1, at: [1, 0]}", 1, .bot = BOTS[i]};
        assert_true(forecast(context, skirmish_of(context, setup), (OddsOptions){.method = FRAY_METHOD_AUTO})->exact);
        setup.turns = 3;
        const Scenario *scenario = skirmish_of(context, setup);
        const Odds *odds = forecast(context, scenario, (OddsOptions){.trials = 9, .method = FRAY_METHOD_AUTO});
        assert_false(odds->exact || odds->fallback);
        assert_null(odds_forecast(context, scenario, &(OddsOptions){.method = FRAY_METHOD_EXACT}));
        assert_refused(context, 0, "dice of their own");
    }
}

TEST(the_odds_are_the_means_of_the_trials_on_any_number_of_threads)
{
    enum { TRIALS = 12 };
    Dice dice = test_dice(4);
    for (uint64_t seed = 0; seed < 10; seed++) {
        const Scenario *scenario = scenario_of(context, random_skirmish(context, &dice, 3, ANY_BOT));
        const Odds *odds = forecast(context, scenario, (OddsOptions){seed, TRIALS, .threads = 1 + (int)seed % 3});
        double figures[16] = {0};
        for (uint64_t trial = 0; trial < TRIALS; trial++) {
            const Result *result = fight(context, scenario, (BattleOptions){seed, trial});
            for (int unit = 0; unit < scenario->unit_count; unit++)
                figures[unit] += (double)result->units[unit].state.figures;
        }
        for (int unit = 0; unit < scenario->unit_count; unit++)
            assert_near(odds->units[unit].mean, figures[unit] / TRIALS, 1e-9);
    }
}

TEST(a_budget_stops_a_long_attack_and_a_long_search)
{
    const Setup setups[] = {{"{type: man, figures: 10000, at: [0, 0], effects: [{stat: strikes, add: 9999}]}",
                             "{type: post, figures: 10000, at: [1, 0], effects: [{stat: hp, add: 99999999}]}"},
                            {"{type: man, figures: 1, at: [0, 0]}", "{type: runner, figures: 1, at: [2, 0]}",
                             .bot = "smart, effort: 100000000"}};
    for (size_t i = 0; i < COUNT_OF(setups); i++) {
        assert_null(battle_fight(context, skirmish_of(context, setups[i]), &(BattleOptions){.budget = 1000000}));
        assert_refused(context, 0, "past the work budget");
    }
}

static void fight_and_forecast(Context *context, const void *scenario)
{
    const Result *result = battle_fight(context, scenario, &(BattleOptions){.events = true});
    if (result) result_write(value_new(context->arena, VALUE_MAP), result);
    if (context_ok(context)) odds_forecast(context, scenario, &(OddsOptions){.method = FRAY_METHOD_EXACT});
}

TEST(a_skirmish_survives_every_failed_allocation)
{
    Setup setup = {"{type: mage, figures: 1, at: [0, 0], plan: [{cast: hex, at: [2, 0]}]}",
                   "{type: gambler, figures: 2, at: [2, 0]}", 4, .bot = "smart"};
    assert_work_survives_every_failed_allocation(fight_and_forecast, skirmish_of(context, setup));
}
