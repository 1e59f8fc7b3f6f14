/* A result follows from its events, and a replay holds all that is needed to rebuild and to check it. */
#include "support/battles.h"
#include "support/memory.h"

#include "battle/clash/events.h"
#include "battle/replay.h"
#include "io/json.h"

#include <string.h>

static const char *written(Context *context, void (*write)(Value *, const Result *), const Result *result)
{
    Value *map = value_new(context->arena, VALUE_MAP);
    write(map, result);
    return json_write(context->arena, map);
}

static const Value *parse_replay(Context *context, const char *text)
{
    return text ? document_parse(context, source_of("replay.json", text), REPLAY_LIMITS) : NULL;
}

static const char *replaced(Context *context, const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    assert_non_null(at);
    return arena_format(context->arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static Verdict verify(Context *context, const char *text)
{
    const Value *document = parse_replay(context, text);
    const Result *result = replay_read(context, document);
    assert_ok(context);
    return replay_verify(context, document, result, &(BattleOptions){0});
}

static const char SKIRMISHERS[] =
    "mode: clash\n"
    "rules: {extends: ancient, units: {1.10: {hp: 30, attack: {blunt: 12.50}}}}\n"
    "sides:\n"
    "  attacker: {units: [{id: True, type: 1.10, figures: 30, owner: 1e3, meta: [1.50]}]}\n"
    "  defender: {units: [{type: skirmisher, figures: 12}]}\n";

static const char *sample_replay(Context *context)
{
    return written(context, replay_write,
                   fight(context, scenario_of(context, SKIRMISHERS), (BattleOptions){7, .events = true}));
}

TEST(the_events_alone_give_the_figures_that_the_battle_ended_with)
{
    Dice dice = test_dice(1);
    for (uint64_t seed = 0; seed < 200; seed++) {
        const Scenario *scenario = random_clash(context, &dice, 4, seed % 10 ? 30 : 3000);
        const Result *result = fight(context, scenario, (BattleOptions){seed, .events = true});
        Battle *battle = battle_create(context->arena, scenario, &(BattleSetup){0});
        battle_run(battle, seed, 0, (Meter){.budget = DEFAULT_BUDGET});
        assert_int_equal(result->winner, battle->winner);
        assert_int_equal(result->rounds, battle->round);
        assert_int_equal(result->by_round_rows, battle->round);
        for (int unit = 0; unit < scenario->unit_count; unit++)
            assert_int_equal(result->units[unit].state.figures, battle->figures[unit]);
    }
}

TEST(the_pairs_of_a_round_add_up_to_each_strikers_strikes)
{
    const Scenario *scenario =
        clash_of(context, "clash: {rounds: 1}, units: {a: {hp: 9, strikes: 3, attack: {beam: 5}}, d: {hp: 9}}",
                 "{id: x, type: a, figures: 5000}, {id: y, type: a, figures: 7}",
                 "{id: z, type: d, figures: 9000}, {type: d, figures: 40}");
    const EventLog *log = &fight(context, scenario, (BattleOptions){.events = true})->log;
    double strikes[2] = {0};
    for (const Event *event = log->events; event < log->events + log->count; event++)
        if (event->kind == &EVENT_STRIKES) strikes[event->actor] += event->details[0];
    assert_exactly(strikes[0], 15000);
    assert_exactly(strikes[1], 21);
}

TEST(a_replay_gives_back_the_whole_result_and_verifies)
{
    Dice dice = test_dice(2);
    for (uint64_t seed = 0; seed < 40; seed++) {
        const Scenario *scenario = seed ? random_clash(context, &dice, 4, 30) : scenario_of(context, SKIRMISHERS);
        const Result *result = fight(context, scenario, (BattleOptions){~seed, seed, .events = true});
        const char *replay = written(context, replay_write, result);
        const Result *again = replay_read(context, parse_replay(context, replay));
        assert_ok(context);
        assert_string_equal(written(context, result_write, again), written(context, result_write, result));
        Verdict verdict = verify(context, replay);
        assert_true(verdict.refought);
        assert_null(verdict.mismatch);
    }
}

TEST(a_replay_that_was_changed_does_not_verify)
{
    const char *replay = sample_replay(context);
    assert_non_null(
        strstr(verify(context, replaced(context, replay, "\"seed\":\"7\"", "\"seed\":\"8\"")).mismatch, "events["));
    assert_non_null(
        strstr(verify(context, replaced(context, replay, "\"winner\":\"", "\"winner\":\"x")).mismatch, "winner"));
    assert_non_null(strstr(verify(context, replaced(context, replay, "\"round\":1", "\"round\":2")).mismatch, "hash"));
}

TEST(a_replay_with_other_dice_is_checked_against_its_events_and_not_fought_again)
{
    const char *replay = replaced(context, sample_replay(context), "\"dice\":", "\"dice\":9");
    Verdict verdict = verify(context, replaced(context, replay, "\"seed\":\"7\"", "\"seed\":\"8\""));
    assert_false(verdict.refought);
    assert_null(verdict.mismatch);
}

TEST(a_damaged_or_newer_replay_is_refused_with_its_cause)
{
    static const char *const DAMAGE[][3] = {
        {"\"fray_replay\":1", "\"fray_replay\":2", "use a newer Fray"},
        {"\"fray_replay\":1", "\"fray\":1", "this is not a replay"},
        {"\"event\":\"strikes\"", "\"event\":\"strokes\"", "did you mean \"strikes\"?"},
        {"\"target\":\"skirmisher\"", "\"target\":\"nobody\"", "unknown unit \"nobody\""},
        {"\"event\":\"round\"", "\"event\":\"rout\"", "needs a target"},
        {"\"target\":null,\"losses\":0", "\"target\":null,\"losses\":1", "cannot have losses"},
        {"\"target\":\"skirmisher\",\"losses\":", "\"target\":\"skirmisher\",\"losses\":99", "do not fit the scenario"},
        {"\"event\":\"end\"", "\"event\":\"superiority\"", "the last must be \"end\""}};
    const char *replay = sample_replay(context);
    for (size_t i = 0; i < COUNT_OF(DAMAGE); i++) {
        assert_null(replay_read(context, parse_replay(context, replaced(context, replay, DAMAGE[i][0], DAMAGE[i][1]))));
        assert_refused(context, 0, DAMAGE[i][2]);
    }
}

TEST(more_amounts_of_wounds_than_a_scenario_could_hold_are_rounded_down)
{
    const Scenario *scenario = clash_of(
        context, "clash: {rounds: 1}, strike: {roll_floor: 0}, units: {a: {hp: 1, attack: {beam: 5e7}}, d: {hp: 1e9}}",
        "{type: a, figures: 200000}", "{type: d, figures: 200000}");
    const UnitResult *unit = &fight(context, scenario, (BattleOptions){0})->units[1];
    assert_true(unit->wounds_step > 1);
    assert_in_range(unit->state.wound_count, 1000, 75064);
    double total = 0;
    for (const Wound *wound = unit->state.wounds; wound < unit->state.wounds + unit->state.wound_count; wound++) {
        assert_int_equal(wound->amount % unit->wounds_step, 0);
        total += (double)wound->amount * (double)wound->figures;
    }
    assert_near(total / 200000, 2.5e7, 2e5);
}

static void fight_write_and_verify(Context *context, const void *text)
{
    const Scenario *scenario = try_scenario(context, text);
    const Result *result = scenario ? battle_fight(context, scenario, &(BattleOptions){.events = true}) : NULL;
    const Value *document = result ? parse_replay(context, written(context, replay_write, result)) : NULL;
    if (result && !document) report_no_memory(context);
    const Result *again = document ? replay_read(context, document) : NULL;
    if (again) replay_verify(context, document, again, &(BattleOptions){0});
}

TEST(running_out_of_memory_at_any_point_leaks_nothing)
{
    assert_work_survives_every_failed_allocation(
        fight_write_and_verify,
        "{mode: clash, rules: {damage_types: {b: elemental}, units: {a: {hp: 9, shield: 2, attack: {b: 4}}}},"
        " sides: {attacker: {units: [{id: x, type: a, figures: 900}]}, defender: {units: [{type: a, figures: "
        "9000}]}}}");
}
