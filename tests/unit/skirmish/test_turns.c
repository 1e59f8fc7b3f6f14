/* The order of turns, moves, attacks, defence, plans, and how a skirmish ends. */
#include "fixture.h"

#include "battle/skirmish/events.h"

#define POST "{id: b, type: post, figures: 1, at: [11, 4]}"
#define NEAR_POST "{id: b, type: post, figures: 1, at: [1, 0]}"

static const char *post_with(Context *context, const char *id, int column, int initiative)
{
    return arena_format(context->arena,
                        "{id: %s, type: post, figures: 1, at: [%d, 0], effects: [{stat: initiative, add: %d}]}, ", id,
                        column, initiative - 20);
}

TEST(thirty_acts_three_times_for_every_two_of_twenty_and_wins_their_ties)
{
    const Value *reply = SKIRMISH(post_with(context, "s", 0, 20), post_with(context, "f", 5, 30), 10);
    assert_told(reply, "turn", "actor", "f s f f s f s f f s");
}

TEST(of_equals_the_unit_listed_first_acts_first)
{
    const char *red =
        arena_format(context->arena, "%s%s", post_with(context, "z", 0, 9), post_with(context, "a", 1, 9));
    assert_told(SKIRMISH(red, post_with(context, "m", 5, 9), 6), "turn", "actor", "z a m z a m");
}

TEST(ticks_give_the_order_of_exact_fractions)
{
    Dice dice = test_dice(1);
    for (int i = 0; i < 20; i++) {
        int initiatives[] = {roll_between(&dice, 1, 60), 0}, next[] = {1, 1};
        initiatives[1] = roll_between(&dice, 1, 60);
        const Scenario *scenario = skirmish_of(context, (Setup){post_with(context, "r", 0, initiatives[0]),
                                                                post_with(context, "b", 5, initiatives[1]), 2000});
        const EventLog *log = &fight(context, scenario, (BattleOptions){0})->log;
        for (const Event *event = log->events; event < log->events + log->count; event++) {
            if (event->kind != &EVENT_TURN) continue;
            int lead = next[0] * initiatives[1] - next[1] * initiatives[0];
            assert_int_equal(event->actor, lead ? lead > 0 : initiatives[1] > initiatives[0]);
            next[event->actor]++;
        }
        assert_int_equal(next[0] + next[1], 2002);
    }
}

TEST(a_load_slows_a_unit_so_that_its_equal_acts_first)
{
    const char *text = "{mode: skirmish, board: {size: [3, 1]}, max_turns: 2, rules: {damage_types: {cut: physical},"
                       "items: {anvil: {slot: set, weight: 41}}, units: {man: {hp: 5}}}, sides: {"
                       "red: {units: [{id: r, type: man, figures: 1, at: [0, 0], equipment: {set: anvil}}]},"
                       "blue: {units: [{id: b, type: man, figures: 1, at: [2, 0]}]}}}";
    const Result *result = fight(context, scenario_of(context, text), (BattleOptions){.events = true});
    assert_told(reply_of(context, result), "turn", "actor", "b r");
}

static const Value *walk(Context *context, const char *map, const char *to, const char *keys)
{
    const char *red = arena_format(
        context->arena, "{type: man, figures: 1, at: [0, 0], plan: [{move: %s, defend: true}], %s}", to, keys);
    return SKIRMISH(red, "{type: post, figures: 1, at: [1, 2]}", 1, map);
}

TEST(a_move_takes_the_cheapest_way_in_eight_directions_and_pays_for_the_tiles_that_it_enters)
{
    assert_told(walk(context, "cb..\\n....\\n....", "[2, 0]", ""), "move", "to", "[1,1] [2,0]");
    assert_told(walk(context, ".b..\\nww..\\n....", "[1, 0]", ""), "move", "to", "[1,0]");
    assert_told(walk(context, ".w..\\nw...\\n....", "[2, 2]", ""), "move", "to", "[1,1] [2,2]");
    assert_told(walk(context, "....\\n....\\n....", "[0, 0]", ""), "defend", "actor", "man");
}

TEST(a_move_that_cannot_be_made_is_reported_and_ends_the_turn)
{
    static const char *const CASES[][3] = {
        {"....\\n....\\n....", "[3, 0]", "too_far"},   {".b..\\nww..\\n....", "[2, 0]", "too_far"},
        {".c..\\n....\\n....", "[1, 0]", "too_far"},   {".w..\\n....\\n....", "[1, 0]", "closed"},
        {"....\\n....\\n....", "[1, 2]", "occupied"},  {"....\\n....\\n....", "[4, 0]", "off_board"},
        {"....\\n....\\n....", "[0, -1]", "off_board"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Value *reply = walk(context, CASES[i][0], CASES[i][1], "");
        assert_told(reply, "failed", "reason", CASES[i][2]);
        assert_told(reply, "defend", "actor", "");
        assert_part(reply, "units.0.at", "[0,0]");
        assert_part(reply, "failed.0.part", "'move'");
    }
}

TEST(friends_and_enemies_block_the_way)
{
    const char *walker = "{type: man, figures: 1, at: [0, 0], plan: [{move: [2, 0]}]}";
    const char *friends = arena_format(context->arena, "%s, {type: post, figures: 1, at: [1, 0]}", walker);
    assert_told(SKIRMISH(walker, NEAR_POST, 1, "...."), "failed", "reason", "too_far");
    assert_told(SKIRMISH(friends, "{id: b, type: post, figures: 1, at: [3, 0]}", 1, "...."), "failed", "reason",
                "too_far");
}

TEST(a_first_move_is_longer_once_and_is_then_spent)
{
#define EAGER \
    "{type: man, figures: 1, at: [0, 0], traits: [eager], plan: [{wait: true}, {move: [7, 0]}, {move: [4, 0]}]"
    const Value *reply = SKIRMISH(EAGER "}", POST, 5);
    assert_part(reply, "units.0.at", "[7,0]");
    assert_part(reply, "units.0.spent", "['first_move']");
    assert_told(reply, "failed", "round", "5");
    assert_told(SKIRMISH(EAGER ", spent: [first_move]}", POST, 3), "failed", "round", "3");
}

TEST(overkill_is_not_counted)
{
    const Value *reply =
        SKIRMISH("{type: man, figures: 3, at: [0, 0]}", "{type: eleven, figures: 3, at: [1, 0]}", .turns = 1);
    assert_part(reply, "units.1.figures", "2");
    assert_part(reply, "units.1.wounds", "[[10,1]]");
    assert_told(reply, "attack", "damage", "21");
}

TEST(the_worst_hurt_stand_at_the_front_and_nobody_strikes_back)
{
    const Value *reply = SKIRMISH("{type: man, figures: 2, at: [0, 0]}",
                                  "{id: b, type: man, figures: 4, at: [1, 1], wounds: [[3, 1], [15, 1], [1, 1]]}", 1);
    assert_part(reply, "units.1.figures", "3");
    assert_part(reply, "units.1.wounds", "[[1,1],[13,1]]");
    assert_part(reply, "units.0.wounds", "[]");
}

TEST(only_living_figures_strike_and_each_makes_all_of_its_strikes)
{
    const Value *reply = SKIRMISH("{type: man, figures: 2, at: [0, 0], plan: [{attack: g}, {wait: true}]}",
                                  "{id: g, type: gambler, figures: 2, at: [1, 0]}", 2);
    assert_told(reply, "attack", "strikes", "2 2");
}

TEST(the_ground_changes_the_stats_of_whoever_stands_on_it)
{
    const Value *reply = SKIRMISH("{type: man, figures: 1, at: [0, 0], plan: [{move: [1, 0], attack: b}]}",
                                  "{id: b, type: post, figures: 1, at: [4, 0]}", 1, ".t..f");
    assert_told(reply, "attack", "damage", "5");
}

TEST(a_unit_is_fortified_until_its_next_turn)
{
    const Value *reply = SKIRMISH("{type: post, figures: 1, at: [0, 0], traits: [braced], plan: [{defend: true}, {}]}",
                                  "{type: runner, figures: 5, at: [1, 0]}", 6);
    assert_told(reply, "turn", "actor", "runner post runner runner post runner");
    assert_told(reply, "attack", "damage", "20 5 5 20");
}

TEST(an_attack_that_cannot_be_made_is_reported_after_the_move)
{
    const Value *reply =
        SKIRMISH("{type: man, figures: 2, at: [0, 0], plan: [{move: [0, 1], attack: b}, {attack: e}, {attack: e},"
                 " {attack: porter}]}, {type: porter, figures: 1, at: [10, 4], plan: [{attack: b}]}",
                 "{id: e, type: eleven, figures: 1, at: [1, 1], plan: [{}]}, " POST, 13);
    assert_told(reply, "failed", "reason", "out_of_range worker fallen friend");
    assert_part(reply, "units.0.at", "[0,1]");
}

TEST(workers_do_not_hold_the_field_and_survivors_gain_experience)
{
    const Value *reply = SKIRMISH("{type: man, figures: 2, at: [0, 0]}",
                                  "{type: bowman, figures: 1, at: [1, 0]}, {type: porter, figures: 5, at: [0, 1]}");
    assert_part(reply, "winner", "'red'");
    assert_part(reply, "rounds", "1");
    assert_part(reply, "units.2.figures", "5");
    assert_true(number_at(reply, "units.0.experience") > 0);
}

TEST(a_stalemate_is_a_draw_at_the_limit_whatever_the_bot)
{
    static const char *const BOTS[] = {"charge", "random", "smart", "smart, effort: 16"};
    for (size_t i = 0; i < COUNT_OF(BOTS); i++) {
        const Value *unarmed = SKIRMISH("{type: eleven, figures: 1, at: [0, 0]}", NEAR_POST, .bot = BOTS[i]);
        const Value *parted = SKIRMISH("{type: man, figures: 1, at: [0, 0]}",
                                       "{id: b, type: man, figures: 1, at: [3, 0]}", .map = "..w.", .bot = BOTS[i]);
        assert_part(unarmed, "winner", "'draw'");
        assert_part(unarmed, "rounds", "200");
        assert_part(parted, "rounds", "200");
    }
}

TEST(bad_input_names_its_line_and_its_cause)
{
#define MAGE "{type: mage, figures: 1, at: [5, 0], "
    static const Refusal CASES[] = {
        {MAGE "plan: [{cast: bolts, at: [0, 0]}]}", 3, "unknown spell \"bolts\"; did you mean \"bolt\""},
        {MAGE "enchantments: [{spell: hast}]}", 3, "unknown spell \"hast\""},
        {MAGE "plan: [{attack: nobody}]}", 3, "unknown unit \"nobody\""},
        {MAGE "plan: [{cast: bolt}]}", 3, "a spell needs \"at\""},
        {MAGE "plan: [{at: [1, 1]}]}", 3, "write \"move\""},
        {MAGE "plan: [{attack: b, defend: true}]}", 3, "a turn has one action"},
        {MAGE "plan: [{move: [1]}]}", 3, "[column, row]"},
        {MAGE "plan: [{atack: b}]}", 3, "did you mean \"attack\""},
        {MAGE "plan: [defend]}", 3, "mapping"},
        {"{type: man, figures: 1}", 3, "at"},
        {"{type: man, figures: 1, at: [11, 4]}", 3, "\"b\""},
        {"{type: man, figures: 1, at: [12, 0]}", 3, "off the board"},
        {"{type: man, figures: 10001, at: [0, 0]}", 3, "10,000"},
        {"{type: man, figures: 9223372036854775807, at: [0, 0]}", 3, "figures"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(try_skirmish(context, (Setup){POST, CASES[i].input}));
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
}
