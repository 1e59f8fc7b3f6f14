/* Each rule of the board of orders, against odds that are worked out by hand. */
#include "boards.h"

#include "io/json.h"

#include <string.h>

#define UNIT(id, type, figures, x) "{id: " #id ", type: " #type ", figures: " #figures ", at: [" #x ", 0]}, "
#define MOVE(id, ...) "{unit: " #id ", order: move, path: [" #__VA_ARGS__ "]}, "
#define AIM(id, order, x) "{unit: " #id ", order: " #order ", target: [" #x ", 0]}, "
#define DO(id, order) "{unit: " #id ", order: " #order "}, "
/* Blue goes first. */
#define TURN(red, blue) "{sequence: [blue, red], orders: {red: [" red "], blue: [" blue "]}}, "
#define IDLE TURN("", "")

static const char GRASS[] = "'......'";

/* Of the unit at that place in the scenario. */
static double mean_left(Context *context, Sketch sketch, int unit)
{
    return forecast(context, board_of(context, sketch), (OddsOptions){.method = FRAY_METHOD_EXACT})->units[unit].mean;
}

/* The result holds some JSON, in which ' stands for ". */
static void assert_ends_with(Context *context, Sketch sketch, const char *part)
{
    Value *reply = value_new(context->arena, VALUE_MAP);
    result_write(reply, fight(context, board_of(context, sketch), (BattleOptions){.events = true}));
    char *text = (char *)json_write(context->arena, reply);
    for (char *quote = text; (quote = strchr(quote, '"'));) *quote = '\'';
    if (!strstr(text, part)) fail_msg("%s\nis without %s", text, part);
}

static int column_of(Context *context, Sketch sketch, int unit)
{
    const Scenario *scenario = board_of(context, sketch);
    return grid_x(scenario->board->grid, fight(context, scenario, (BattleOptions){0})->units[unit].space);
}

TEST(a_move_goes_as_far_as_it_can_and_the_rest_is_carried_over)
{
#define MARCH TURN(MOVE(r, [ 1, 0 ], [ 2, 0 ], [ 3, 0 ], [ 4, 0 ], [ 5, 0 ]), "")
    assert_int_equal(column_of(context, (Sketch){GRASS, UNIT(r, rifleman, 1, 0), "", MARCH}, 0), 2);
    assert_int_equal(column_of(context, (Sketch){GRASS, UNIT(r, rifleman, 1, 0), "", MARCH IDLE}, 0), 4);
    assert_int_equal(column_of(context, (Sketch){GRASS, UNIT(r, rifleman, 1, 0), "", MARCH TURN(DO(r, stop), "")}, 0),
                     2);
}

TEST(snow_slows_trenches_halt_all_but_machines_and_water_drops_the_order)
{
    const char *snow = "{at: [1, 0], snow: true}";
    assert_int_equal(column_of(context, (Sketch){GRASS, UNIT(r, militia, 1, 0), "", MARCH, snow}, 0), 2);
    assert_int_equal(column_of(context, (Sketch){"'.=....'", UNIT(r, militia, 1, 0), "", MARCH}, 0), 1);
    assert_int_equal(column_of(context, (Sketch){"'.=....'", UNIT(r, tank, 1, 0), "", MARCH}, 0), 3);
    assert_int_equal(column_of(context, (Sketch){"'..~...'", UNIT(r, militia, 1, 0), "", MARCH IDLE}, 0), 0);
    assert_int_equal(column_of(context, (Sketch){"'.~~...'", UNIT(r, zeppelin, 1, 0), "", MARCH IDLE}, 0), 2);
}

TEST(a_building_and_the_decoys_of_trenches_share_the_strikes)
{
    Sketch sketch = {"'..'", UNIT(r, rifleman, 1, 0), UNIT(b, settler, 1, 1), TURN(MOVE(r, [ 1, 0 ]), "")};
    assert_exactly(mean_left(context, sketch, 1), 0);
    assert_int_equal(column_of(context, sketch, 0), 0);
    sketch.map = "'.T'";
    assert_near(mean_left(context, sketch, 1), 1.0 / 2, 1e-14);
    sketch.map = "'.='";
    assert_near(mean_left(context, sketch, 1), 3.0 / 4, 1e-14);
}

TEST(a_bypass_attack_exposes_the_friend_and_steps_back)
{
    Sketch sketch = {GRASS, UNIT(r, militia, 1, 0) UNIT(friend, settler, 1, 1), UNIT(b, rifleman, 1, 2),
                     TURN(MOVE(r, [ 1, 0 ], [ 2, 0 ]), "")};
    assert_near(mean_left(context, sketch, 0), 1.0 / 2, 1e-14);
    assert_near(mean_left(context, sketch, 1), 1.0 / 2, 1e-14);
    sketch.map = "'.=....'";
    assert_exactly(mean_left(context, sketch, 1), 1);
    sketch.blue = UNIT(b, tank, 1, 2);
    assert_int_equal(column_of(context, sketch, 0), 0);
}

TEST(leaving_an_enemys_side_draws_fire_that_trenches_do_not_soak)
{
    Sketch sketch = {"'.=.'", UNIT(r, militia, 3, 1), UNIT(b, rifleman, 2, 0), TURN(MOVE(r, [ 2, 0 ]), "")};
    assert_exactly(mean_left(context, sketch, 0), 1);
    assert_exactly(mean_left(context, sketch, 1), 2);
}

TEST(a_focus_joins_fire_in_one_step_and_is_answered_on_the_caller_alone)
{
    Sketch sketch = {GRASS, UNIT(r, militia, 1, 0) UNIT(friend, militia, 1, 2), UNIT(b, rifleman, 2, 1),
                     TURN(AIM(r, focus, 1), "")};
    assert_near(mean_left(context, sketch, 2), 2 - 1.0 / 2, 1e-14);
    assert_exactly(mean_left(context, sketch, 0), 0);
    assert_exactly(mean_left(context, sketch, 1), 1);
}

TEST(lockdown_halts_a_mover_for_one_turn_and_any_type_can_be_given_it)
{
#define AMBUSH TURN(MOVE(r, [ 1, 0 ], [ 2, 0 ]), AIM(b, lockdown, 1))
    Sketch sketch = {"'...', '...'", UNIT(r, militia, 3, 0), "{id: b, type: sapper, figures: 1, at: [1, 1]}", AMBUSH};
    assert_int_equal(column_of(context, sketch, 0), 2);
    sketch.rules = "units: {sapper: {abilities: [lockdown]}}";
    assert_int_equal(column_of(context, sketch, 0), 1);
    assert_exactly(mean_left(context, sketch, 0), 2);
    sketch.turns = TURN("", AIM(b, lockdown, 1)) TURN(MOVE(r, [ 1, 0 ]), "");
    assert_exactly(mean_left(context, sketch, 0), 3);
}

TEST(wounds_are_forgotten_after_a_step_unless_the_pack_keeps_them)
{
    Sketch sketch = {GRASS, UNIT(r, rifleman, 1, 0), UNIT(b, tank, 1, 1), TURN(MOVE(r, [ 1, 0 ]), "") IDLE IDLE};
    assert_exactly(mean_left(context, sketch, 1), 1);
    sketch.rules = "orders: {wounds: battle}";
    assert_exactly(mean_left(context, sketch, 1), 0);
}

TEST(allies_of_one_type_keep_their_own_upgrades_in_either_order)
{
#define STRONG "{id: r, type: militia, figures: 1, at: [0, 0], effects: [{stat: attack, percent: 200}]}, "
    const char *const orders[] = {STRONG UNIT(weak, militia, 1, 5), UNIT(weak, militia, 1, 5) STRONG};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        Sketch sketch = {GRASS, orders[i], UNIT(b, tank, 1, 1) UNIT(c, tank, 1, 4),
                         TURN(AIM(r, focus, 1) AIM(weak, focus, 4), "")};
        assert_exactly(mean_left(context, sketch, 2), 0);
        assert_exactly(mean_left(context, sketch, 3), 1);
    }
}

TEST(tanks_shell_twice_and_sappers_bombard_once_from_afar)
{
    assert_exactly(
        mean_left(context, (Sketch){GRASS, UNIT(r, tank, 1, 0), UNIT(b, tank, 3, 1), TURN(AIM(r, shell, 1), "")}, 1),
        1);
    Sketch sketch = {GRASS, UNIT(r, sapper, 1, 0), UNIT(b, tank, 1, 3) UNIT(c, zeppelin, 1, 3),
                     TURN(AIM(r, bombard, 3), "")};
    assert_near(mean_left(context, sketch, 2), 1.0 / 2, 1e-14);
    sketch.turns = TURN(AIM(r, bombard, 4), "");
    assert_ends_with(context, sketch, "'reason':'out_of_range'");
}

TEST(a_bombs_gas_weakens_and_strikes_in_the_next_two_turns)
{
#define BOMB TURN(DO(r, bomb), "")
    const char *const turns[] = {BOMB, BOMB IDLE, BOMB IDLE IDLE, BOMB IDLE IDLE IDLE};
    const double left[] = {3, 2, 1, 1};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        Sketch sketch = {GRASS, UNIT(r, zeppelin, 1, 0), UNIT(b, rifleman, 3, 1), turns[i],
                         .rules = "orders: {gas_strikes: 1}"};
        assert_exactly(mean_left(context, sketch, 1), left[i]);
    }
}

TEST(zeppelins_that_meet_both_die_and_leave_gas)
{
    Sketch sketch = {GRASS, UNIT(r, zeppelin, 1, 0), UNIT(b, zeppelin, 1, 1), MARCH};
    assert_exactly(mean_left(context, sketch, 0) + mean_left(context, sketch, 1), 0);
    assert_ends_with(context, sketch, "'gas':true");
}

TEST(units_capture_dig_settle_and_trample)
{
    assert_ends_with(context, (Sketch){"'T'", UNIT(r, rifleman, 1, 0), "", TURN(DO(r, capture), "")},
                     "'owner':'red','buildings':5");
    assert_ends_with(context, (Sketch){"'.'", UNIT(r, rifleman, 1, 0), "", TURN(DO(r, dig), "")}, "'type':'trenches'");
    assert_ends_with(context, (Sketch){"'.'", UNIT(r, settler, 1, 0), "", TURN(DO(r, settle), "")},
                     "'owner':'red','buildings':1,'type':'town'");
    assert_ends_with(context, (Sketch){"'.*'", UNIT(r, tank, 3, 0), "", TURN(MOVE(r, [ 1, 0 ]), "")}, "'buildings':2");
}

TEST(an_illegal_order_is_dropped_with_its_reason_and_the_battle_goes_on)
{
    static const char *const CASES[][2] = {
        {MOVE(r, [ 2, 0 ]), "skips"},
        {"{unit: r, order: move, path: []}", "empty_path"},
        {MOVE(r, [ -1, 0 ]), "off_board"},
        {MOVE(r, [ 1, 0 ], [ 1, 1 ], [ 0, 1 ]), "touches_itself"},
        {MOVE(b, [ 4, 0 ]), "not_yours"},
        {AIM(r, shell, 1), "unable"},
        {AIM(r, focus, 2), "out_of_range"},
        {DO(r, capture), "not_ownable"},
        {DO(r, stop) DO(r, stop) DO(r, stop) DO(r, stop) DO(r, stop) MOVE(r, [ 1, 0 ]), "too_many"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Sketch sketch = {"'......', '......'", UNIT(r, rifleman, 1, 0), UNIT(b, rifleman, 1, 5),
                         arena_format(context->arena, TURN("%s", "") TURN(MOVE(r, [ 1, 0 ]), ""), CASES[i][0])};
        assert_ends_with(context, sketch, arena_format(context->arena, "'reason':'%s'", CASES[i][1]));
        assert_int_equal(column_of(context, sketch, 0), 1);
    }
}

TEST(a_stalemate_ends_at_the_turn_limit_and_goes_to_the_most_tiles)
{
    Sketch sketch = {"'T.~..'", UNIT(r, tank, 1, 1), UNIT(b, tank, 1, 4)};
    assert_ends_with(context, sketch, "'winner':'draw','rounds':100");
    sketch.tiles = "{at: [0, 0], owner: blue}";
    assert_ends_with(context, sketch, "'winner':'blue','rounds':100");
}

TEST(a_wrong_board_names_its_line)
{
    static const struct {
        Sketch sketch;
        int line;
        const char *error;
    } CASES[] = {{{GRASS, UNIT(r, tank, 1, 0), UNIT(b, tank, 1, 0)}, 6, "on the same space"},
                 {{GRASS, UNIT(r, tank, 1, 6), UNIT(b, tank, 1, 0)}, 5, "off the board"},
                 {{"'.~'", UNIT(r, tank, 1, 0), UNIT(b, tank, 1, 1)}, 6, "cannot stand on"},
                 {{"'..',\n '...'", UNIT(r, tank, 1, 0), UNIT(b, tank, 1, 1)}, 4, "ragged"},
                 {{"'.?'", UNIT(r, tank, 1, 0), UNIT(b, tank, 1, 1)}, 3, "not in the legend"},
                 {{GRASS, UNIT(r, tank, 1000000, 0), UNIT(b, tank, 1, 1), .rules = "units: {tank: {capacity: 1e9}}"},
                  5,
                  "10,000"},
                 {{GRASS, UNIT(r, tank, 9223372036854775807, 0), UNIT(b, tank, 1, 1)}, 5, "figures"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(try_scenario(context, sketch_text(context, CASES[i].sketch)));
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
}
