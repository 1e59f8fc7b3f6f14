/* A skirmish played through the game calls. */
#include "fixture.h"

#include "support/memory.h"

#include <string.h>

static const char *const ANY_BOT[] = {"charge", "smart", "random", "smart, effort: 16", NULL};

static const char *as_json(Context *context, const char *yaml)
{
    return json_of(context, parse_yaml(context, yaml));
}

/* Its game is number 1, and red is the player. */
static FrayEngine *begin(Context *context, Setup setup)
{
    FrayEngine *engine = fray_open();
    CALL(engine, "{'call':'game_start','seed':1,'players':['red'],'scenario':%s}",
         as_json(context, skirmish_text(context, setup)));
    return engine;
}

static const Value *verdict_on(Context *context, FrayEngine *engine, const char *order)
{
    return part_at(CALL(engine, "{'call':'game_check','game':1,'seat':'red','orders':[%s]}", order), "orders.0");
}

static const Value *play(Context *context, FrayEngine *engine, const char *order)
{
    CALL(engine, "{'call':'game_submit','game':1,'seat':'red','orders':[%s]}", order);
    return CALL(engine, "{'call':'game_advance','game':1}");
}

static const Setup MEETING = {"{id: m, type: mage, figures: 1, at: [0, 0]}, {id: p, type: man, figures: 2, at: [1, 0]}",
                              "{id: b, type: gambler, figures: 3, at: [3, 1], wounds: [[5, 1]]}",
                              .map = "..w.....\\n.b......"};

TEST(only_the_seat_whose_unit_acts_is_awaited_and_not_while_it_has_a_plan)
{
    FrayEngine *engine = begin(context, (Setup){"{type: man, figures: 1, at: [0, 0], plan: [{defend: true}]}",
                                                "{type: post, figures: 1, at: [9, 0]}"});
    assert_part(CALL(engine, "{'call':'game_view','game':1}"), "pending", "[]");
    assert_told(CALL(engine, "{'call':'game_advance','game':1}"), "defend", "actor", "man");
    assert_non_null(part_at(TRY_CALL(engine, "{'call':'game_options','game':1,'seat':'red'}"), "error"));
    assert_part(CALL(engine, "{'call':'game_advance','game':1}"), "pending.0.seat", "'red'");
    assert_told(play(context, engine, ""), "wait", "actor", "man");
    fray_close(engine);
}

TEST(a_view_has_the_coming_turns_and_each_units_state)
{
    FrayEngine *engine = begin(context, MEETING);
    play(context, engine, "{'cast':'haste','at':[1,0]}");
    const Value *view = CALL(engine, "{'call':'game_view','game':1,'seat':'red'}");
    /* Hasted, p acts at 2, 3 and 4 fortieths of the time, and then at 6. */
    assert_part(view, "coming", "['p','b','p','m','p','b','m','p','b','m','p','b']");
    assert_part(view, "states.p",
                "{'hp':20,'moves':2,'range':1,'initiative':40,'mana':0,'fortified':false,"
                "'enchantments':[{'spell':'haste','turns':2}],'spells':[]}");
    assert_part(view, "states.m.mana", "9");
    assert_part(view, "wounds", "{'b':[[5,1]]}");
    assert_part(view, "spells.burst.radius", "1");
    assert_null(part_at(view, "spells.doom"));
    assert_null(part_at(view, "seed"));
    fray_close(engine);
}

TEST(a_verdict_gives_the_way_and_the_targets_or_the_part_that_fails)
{
    FrayEngine *engine = begin(context, MEETING);
    assert_json(context, verdict_on(context, engine, "{'move':[0,1],'cast':'hail','at':[2,1]}"),
                "{'unit':'m','move':[0,1],'cast':'hail','at':[2,1],'path':[[0,1]],'legal':true,"
                "'targets':[{'id':'b','hit':0.85,'low':10,'high':10}]}");
    assert_json(context, verdict_on(context, engine, "{'move':[1,1],'attack':'b'}"),
                "{'unit':'m','move':[1,1],'attack':'b','path':[[1,1]],'legal':false,'part':'attack',"
                "'reason':'out_of_range','message':'the target is out of range'}");
    assert_part(verdict_on(context, engine, "{'unit':'p','defend':true}"), "reason", "'not_its_turn'");
    assert_told(play(context, engine, "{'unit':'p','defend':true}"), "failed", "reason", "not_its_turn");
    assert_part(verdict_on(context, engine, "{'move':[2,1],'attack':'b'}"), "targets",
                "[{'id':'b','hit':1,'low':10,'high':10,'strikes':2}]");
    fray_close(engine);
}

TEST(what_is_no_turn_is_an_error_and_changes_nothing)
{
    static const char *const CASES[][2] = {{"{'wait':true},{'wait':true}", "a turn is one order"},
                                           {"{'cast':'bolts','at':[0,0]}", "did you mean \"bolt\""},
                                           {"{'unit':'x'}", "unknown unit"},
                                           {"{'order':'move'}", "unknown key"},
                                           {"7", "mapping"}};
    FrayEngine *engine = begin(context, MEETING);
    const char *before = json_of(context, CALL(engine, "{'call':'game_save','game':1}"));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Value *reply =
            TRY_CALL(engine, "{'call':'game_submit','game':1,'seat':'red','orders':[%s]}", CASES[i][0]);
        assert_non_null(strstr(part_at(reply, "error.message")->text, CASES[i][1]));
    }
    assert_string_equal(json_of(context, CALL(engine, "{'call':'game_save','game':1}")), before);
    fray_close(engine);
}

TEST(the_odds_of_a_turn_are_those_of_its_rolls_and_leave_the_game_alone)
{
    FrayEngine *engine = begin(context, MEETING);
    const char *before = json_of(context, CALL(engine, "{'call':'game_save','game':1}"));
    const Value *odds =
        CALL(engine, "{'call':'game_odds','game':1,'seat':'red','orders':[{'cast':'hail','at':[3,1]}]}");
    assert_near(number_at(odds, "units.2.mean"), 3 - 0.85, 0.02);
    assert_string_equal(json_of(context, CALL(engine, "{'call':'game_save','game':1}")), before);
    fray_close(engine);
}

TEST(every_option_is_legal_and_is_carried_out_and_the_coming_turn_comes)
{
    Dice dice = test_dice(3);
    int options_seen = 0;
    for (int seed = 0; seed < 12; seed++) {
        FrayEngine *engine = fray_open();
        CALL(engine, "{'call':'game_start','seed':%d,'scenario':%s}", seed,
             as_json(context, random_skirmish(context, &dice, 3, ANY_BOT)));
        for (int turn = 0; turn < 12; turn++) {
            const Value *view = CALL(engine, "{'call':'game_view','game':1}"), *seat = part_at(view, "pending.0.seat");
            if (part_at(view, "over")->flag) break;
            const char *keys = seat ? arena_format(context->arena, "'game':1,'seat':'%s'", seat->text) : NULL;
            const Value *options = keys ? part_at(CALL(engine, "{'call':'game_options',%s}", keys), "options") : NULL;
            FOR_EACH_VALUE (option, options) {
                assert_part(CALL(engine, "{'call':'game_check',%s,'orders':[%s]}", keys, json_of(context, option)),
                            "legal", "true");
                options_seen++;
            }
            if (options)
                CALL(engine, "{'call':'game_submit',%s,'orders':[%s]}", keys,
                     json_of(context, options->items[roll_between(&dice, 0, options->count - 1)]));
            const Value *advanced = CALL(engine, "{'call':'game_advance','game':1}");
            assert_told(advanced, "turn", "actor", part_at(view, "coming.0")->text);
            if (options) assert_told(advanced, "failed", "reason", "");
        }
        fray_close(engine);
    }
    assert_true(options_seen > 1000);
}

TEST(saving_and_loading_after_every_step_gives_the_hash_of_an_unbroken_run_and_a_replay_that_verifies)
{
    Dice dice = test_dice(4);
    for (int seed = 0; seed < 12; seed++) {
        FrayEngine *engine = fray_open();
        const char *scenario = as_json(context, random_skirmish(context, &dice, 3, ANY_BOT));
        const Value *status =
            CALL(engine, "{'call':'game_start','seed':%d,'players':[],'scenario':%s}", seed, scenario);
        int game = 1;
        for (; !part_at(status, "over")->flag; game++) {
            Arena scratch = {0};
            Context *outer = context, inner = {&scratch, context->diagnostics};
            context = &inner;
            CALL(engine, "{'call':'game_advance','game':%d}", game);
            const char *save = json_of(context, part_at(CALL(engine, "{'call':'game_save','game':%d}", game), "save"));
            CALL(engine, "{'call':'game_close','game':%d}", game);
            context = outer;
            status = CALL(engine, "{'call':'game_load','save':%s}", save);
            arena_free(&scratch);
        }
        const Value *result = CALL(engine, "{'call':'game_result','game':%d,'replay':true}", game);
        const Value *unbroken = CALL(engine, "{'call':'battle','seed':%d,'scenario':%s}", seed, scenario);
        assert_string_equal(part_at(result, "hash")->text, part_at(unbroken, "hash")->text);
        assert_part(
            CALL(engine, "{'call':'replay','verify':true,'replay':%s}", json_of(context, part_at(result, "replay"))),
            "verified", "true");
        fray_close(engine);
    }
}

static const char *replaced(Context *context, const char *text, const char *old, const char *new)
{
    const char *at = strstr(text, old);
    assert_non_null(at);
    return arena_format(context->arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

TEST(a_save_that_could_not_have_happened_is_refused)
{
    static const char *const CASES[][3] = {
        {"\"state\":{\"actor\":\"p\"", "'state':{'actor':'b'", "whose time has come"},
        {"\"state\":{\"actor\":\"p\",", "'state':{", "whose time has come"},
        {"\"moved\":false,\"wounds\":[[5,1]]", "'wounds':[[12,1]]", "has fallen at 12 wounds"},
        {"\"moved\":false,\"wounds\":[[5,1]]", "'wounds':[[0,3],[5,1]]", "the unit has 3"},
        {"\"m\":{\"time\"", "'x':{'time'", "unknown unit"},
        {"\"to\":[0,1]", "'to':[2,0]", "where it cannot be"},
        {"\"to\":[0,1]", "'to':[3,1]", "where it cannot be"},
        {"\"max_turns\":200", "'max_turns':1", "past the end"}};
    FrayEngine *engine = begin(context, MEETING);
    play(context, engine, "{'move':[0,1]}");
    const char *save = json_of(context, part_at(CALL(engine, "{'call':'game_save','game':1}"), "save"));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Value *reply =
            TRY_CALL(engine, "{'call':'game_load','save':%s}", replaced(context, save, CASES[i][0], CASES[i][1]));
        if (!strstr(json_of(context, reply), CASES[i][2])) fail_msg("%s: %s", CASES[i][1], json_of(context, reply));
    }
    fray_close(engine);
}

static FrayStatus play_a_turn(const void *start)
{
    const char *const requests[] = {
        start,
        "{\"call\":\"game_options\",\"game\":1,\"seat\":\"r\"}",
        "{\"call\":\"game_submit\",\"game\":1,\"seat\":\"r\",\"orders\":[{\"cast\":\"s\",\"at\":[1,0]}]}",
        "{\"call\":\"game_advance\",\"game\":1}",
        "{\"call\":\"game_view\",\"game\":1}",
        "{\"call\":\"game_save\",\"game\":1}"};
    FrayEngine *engine = fray_open();
    FrayStatus status = engine ? FRAY_OK : FRAY_OUT_OF_MEMORY;
    for (size_t i = 0; i < COUNT_OF(requests) && status == FRAY_OK; i++) {
        const char *reply = fray_call(engine, requests[i]);
        if (strstr(reply, "\"error\"")) status = strstr(reply, "out_of_memory") ? FRAY_OUT_OF_MEMORY : FRAY_BAD_INPUT;
    }
    fray_close(engine);
    return status;
}

TEST(a_game_survives_every_failed_allocation)
{
    const char *start =
        as_json(context, "{call: game_start, seed: 1, scenario: {mode: skirmish, board: {size: [2, 1]}, sides: {"
                         "r: {units: [{id: a, type: m, figures: 1, at: [0, 0]}]},"
                         "b: {units: [{id: b, type: m, figures: 1, at: [1, 0]}]}},"
                         "rules: {damage_types: {cut: physical}, units: {m: {hp: 5, spells: [s]}},"
                         "spells: {s: {mana: 0, range: 1, damage: {cut: 1}, effects: [{stat: moves, add: 1}]}}}}}");
    assert_int_equal(play_a_turn(start), FRAY_OK);
    assert_survives_every_failed_allocation(play_a_turn, start);
}
