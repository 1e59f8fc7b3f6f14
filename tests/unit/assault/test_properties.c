/* What holds in any assault, on seeded ones. */
#include "sieges.h"

#include "battle/assault/apportion.h"
#include "battle/assault/events.h"
#include "battle/replay.h"
#include "io/json.h"
#include "support/memory.h"

enum { SIEGES = 150 };
static const int SIZES[] = {4, 60, 5000, 300000000};

TEST(shares_go_by_largest_remainder_and_then_to_the_earlier)
{
    int64_t shares[3];
    apportion(2, (int64_t[]){1, 1, 1}, 3, shares);
    assert_memory_equal(shares, ((int64_t[]){1, 1, 0}), sizeof shares);
    apportion(999999999999, (int64_t[]){999999999999, 0, 1000000000000}, 3, shares);
    assert_memory_equal(shares, ((int64_t[]){499999999999, 0, 500000000000}), sizeof shares);
}

TEST(a_mirrored_fight_is_even)
{
    for (uint64_t seed = 0; seed < SIEGES; seed++) {
        Dice one = test_dice(seed), other = one;
        int types = 1 + (int)(seed % 7), figures = SIZES[seed % COUNT_OF(SIZES)];
        const Scenario *scenario = ancient_siege(context, random_army(context, &one, "a", types, figures),
                                                 random_army(context, &other, "d", types, figures));
        const Result *result = fight(context, scenario, (BattleOptions){0});
        for (int unit = 0, half = scenario->unit_count / 2; unit < half; unit++)
            assert_int_equal(result->units[unit].state.figures, result->units[half + unit].state.figures);
    }
}

TEST(figures_are_conserved_from_the_deployment_to_the_outcome)
{
    Dice dice = test_dice(1);
    for (size_t i = 0; i < SIEGES; i++) {
        const Scenario *scenario = random_siege(context, &dice, SIZES[i % COUNT_OF(SIZES)]);
        const EventLog *log = &fight(context, scenario, (BattleOptions){.events = i % 2})->log;
        double standing[2] = {0}, unshared[2] = {0};
        for (const Event *event = log->events; event < log->events + log->count; event++) {
            if (event->kind == &EVENT_DEPLOY) standing[event->side] += event->details[1];
            if (event->kind == &EVENT_POUR) {
                int struck = event->details[0] == ACTION_FRIENDLY_FIRE ? event->side : !event->side;
                standing[struck] -= event->details[4];
                unshared[struck] += event->details[4];
            }
            assert_true(event->losses >= 0);
            if (event->losses) unshared[scenario->units[event->target].side] -= (double)event->losses;
            if (event->kind == &EVENT_ROUND || event->kind == &EVENT_OUTCOME)
                assert_true(unshared[ATTACKER] == 0 && unshared[DEFENDER] == 0);
            for (int side = ATTACKER; side <= DEFENDER && event->kind == &EVENT_OUTCOME; side++) {
                assert_exactly(standing[side], event->details[side]);
                standing[side] = 0;
            }
        }
    }
}

static void assert_shared_fairly(const Army *army, const int64_t *brought, const int64_t *dead)
{
    for (const Pool *pool = army->pools; pool < army->pools + army->pool_count; pool++) {
        double rate = (double)pool_figures(pool, dead) / larger(1, (double)pool_figures(pool, brought));
        for (const int *unit = pool->units; unit < pool->units + pool->unit_count; unit++)
            assert_true(fabs((double)dead[*unit] - rate * (double)brought[*unit]) < 1);
    }
}

TEST(in_each_fight_a_units_dead_are_within_one_of_its_share)
{
    Dice dice = test_dice(2);
    int fights = 0;
    for (size_t i = 0; i < SIEGES; i++) {
        const Scenario *scenario = random_siege(context, &dice, SIZES[i % COUNT_OF(SIZES)]);
        const AssaultPlan *plan = scenario->plan;
        const EventLog *log = &fight(context, scenario, (BattleOptions){0})->log;
        int64_t *brought = ARENA_NEW(context->arena, int64_t, scenario->unit_count);
        int64_t *dead = ARENA_NEW(context->arena, int64_t, scenario->unit_count);
        for (int unit = 0; unit < scenario->unit_count; unit++) brought[unit] = scenario->units[unit].state.figures;
        for (const Event *event = log->events; event < log->events + log->count; event++) {
            if (event->losses) dead[event->target] += event->losses;
            if (event->kind != &EVENT_OUTCOME) continue;
            for (int army = 0; army < plan->army_count; army++)
                assert_shared_fairly(&plan->armies[army], brought, dead);
            for (int unit = 0; unit < scenario->unit_count; dead[unit++] = 0) brought[unit] -= dead[unit];
            fights++;
        }
    }
    assert_true(fights > SIEGES * 5 / 4);
}

TEST(the_odds_and_the_replay_agree_with_the_battle)
{
    Dice dice = test_dice(3);
    for (size_t i = 0; i < SIEGES / 5; i++) {
        const Scenario *scenario = random_siege(context, &dice, SIZES[i % COUNT_OF(SIZES)]);
        const Result *result = fight(context, scenario, (BattleOptions){.events = true});
        assert_true(result->hash == fight(context, scenario, (BattleOptions){.seed = i})->hash);
        const Odds *odds = forecast(context, scenario, (OddsOptions){0});
        assert_true(odds->exact && odds->trials == 1 && odds->sides[result->winner].win.p == 1);
        for (int unit = 0; unit < scenario->unit_count; unit++)
            assert_exactly(odds->units[unit].mean, (double)result->units[unit].state.figures);

        Value *replay = value_new(context->arena, VALUE_MAP), *again = value_new(context->arena, VALUE_MAP);
        replay_write(replay, result);
        const Result *replayed = replay_read(context, parse_json(context, json_write(context->arena, replay)));
        assert_ok(context);
        result_write(again, replayed);
        assert_string_equal(json_write(context->arena, again),
                            json_write(context->arena, battle_reply(context, scenario)));
    }
}

TEST(the_most_units_and_reinforcements_are_fought_within_a_budget_or_refused)
{
    const char *allies = "";
    for (int i = 0; i < MOST_REINFORCEMENTS; i++)
        allies = arena_format(context->arena, "%s{id: %d, units: [{id: r%d, type: foot, figures: 1}]},", allies, i, i);
    const Scenario *scenario = siege_of(context, "", "units: [{type: ghost, figures: 100}]",
                                        arena_format(context->arena, "reinforcements: [%s]", allies));
    assert_exactly(forecast(context, scenario, (OddsOptions){0})->sides[DEFENDER].figures.mean, 0);
    assert_null(battle_fight(context, scenario, &(BattleOptions){.budget = 5000}));
    assert_int_equal(context_status(context), FRAY_OVER_BUDGET);
}

TEST(strikes_that_would_take_hours_to_average_are_refused)
{
    const char *units[2] = {"", ""};
    for (int i = 0; i < 200; i++)
        units[i % 2] =
            arena_format(context->arena, "%s{id: %d, type: foot, level: %d, figures: 1},", units[i % 2], i, i + 1);
    assert_null(try_scenario(
        context, arena_format(context->arena,
                              "{mode: assault, sides: {attacker: {units: [%s]}, defender: {units: [%s]}}, rules: {"
                              "damage_types: {cut: physical}, strike: {roll_floor: 0}, "
                              "units: {foot: {hp: 9, attack: 1e9, crit_chance: 5, crit_damage: 133.3337}}}}",
                              units[0], units[1])));
    assert_refused(context, 1, "rounder percents");
}

static void read_and_fight(Context *context, const void *text)
{
    const Value *document = document_parse(context, source_of("test.yaml", text), DOCUMENT_LIMITS);
    const Scenario *scenario = document ? scenario_read(context, &(Library){0}, document) : NULL;
    const Result *result = scenario ? battle_fight(context, scenario, &(BattleOptions){.events = true}) : NULL;
    if (result) result_write(value_new(context->arena, VALUE_MAP), result);
}

TEST(an_assault_survives_every_failed_allocation)
{
    assert_work_survives_every_failed_allocation(
        read_and_fight,
        siege_text(context, "", "units: [{type: bow, figures: 900}], tactic: {bow: {attack: 1, archers: 1}}",
                   "city: {population: 200, culture: 5}, reinforcements: [{id: p, units: [{type: axe, "
                   "figures: 5}]}, {id: q, units: [{type: horse, figures: 50}]}]"));
}
