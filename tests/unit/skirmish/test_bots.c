/* What the bots do in positions that have one good answer. Their strength is measured in bench/. */
#include "fixture.h"

#define MAN "{id: r, type: man, figures: 1, at: [0, 0]}"
#define POST_AT(id, space) "{id: " id ", type: post, figures: 1, at: " space "}"

TEST(charge_attacks_the_nearest_in_range_and_of_equals_the_first_listed)
{
    const char *bowman = "{type: bowman, figures: 1, at: [0, 0]}";
    const Value *reply =
        SKIRMISH(bowman, POST_AT("a", "[3, 0]") "," POST_AT("b", "[2, 2]") "," POST_AT("c", "[2, 0]"), 1);
    assert_told(reply, "attack", "target", "b");
    assert_told(reply, "move", "to", "");
}

TEST(charge_walks_until_it_is_in_range_and_attacks_in_the_same_turn)
{
    const Value *reply = SKIRMISH("{type: bowman, figures: 1, at: [0, 0]}", POST_AT("b", "[6, 0]"), 3);
    assert_told(reply, "move", "to", "[1,0] [2,0] [3,0]");
    assert_told(reply, "attack", "round", "3");
}

TEST(charge_takes_the_cheapest_way_even_if_it_first_leads_away)
{
    const Value *reply = SKIRMISH(MAN, POST_AT("b", "[3, 0]"), 7, ".w..\\n.w..\\n.wb.\\n....");
    assert_told(reply, "move", "to", "[0,1] [0,2] [1,3] [2,2] [3,1]");
}

TEST(charge_never_casts_or_defends)
{
    const Value *reply = SKIRMISH("{type: mage, figures: 1, at: [0, 0]}", "{type: man, figures: 1, at: [9, 0]}");
    assert_told(reply, "cast", "spell", "");
    assert_told(reply, "defend", "actor", "");
    assert_part(reply, "winner", "'blue'");
}

TEST(smart_casts_an_area_spell_on_a_crowd_and_spares_its_friend)
{
    const Value *reply =
        SKIRMISH("{type: adept, figures: 1, at: [0, 2]},"
                 "{id: friend, type: man, figures: 5, at: [3, 2]}",
                 "{id: a, type: bowman, figures: 5, at: [4, 1]}, {id: b, type: bowman, figures: 5, at: [4, 3]}", 1,
                 .bot = "smart");
    assert_told(reply, "cast", "spell", "burst");
    assert_told(reply, "blast", "target", "a b");
}

TEST(smart_heals_a_friend_when_it_can_harm_nobody)
{
    const Value *reply =
        SKIRMISH("{type: adept, figures: 1, at: [0, 0]}, {type: man, figures: 5, at: [0, 1], wounds: [[9, 5]]}",
                 "{id: b, type: man, figures: 1, at: [11, 4]}", 1, .bot = "smart");
    assert_told(reply, "healed", "amount", "0 30");
}

TEST(smart_keeps_its_distance_from_a_slower_enemy)
{
    const Value *reply =
        SKIRMISH("{type: bowman, figures: 1, at: [5, 2]}",
                 "{type: man, figures: 1, at: [6, 2], effects: [{stat: moves, add: -1}]}", .bot = "smart");
    assert_part(reply, "winner", "'red'");
    assert_part(reply, "units.0.wounds", "[]");
}

TEST(smart_finishes_the_wounded_before_the_nearest)
{
    const Value *reply = SKIRMISH("{type: bowman, figures: 1, at: [0, 0]}",
                                  "{id: a, type: man, figures: 1, at: [1, 0]},"
                                  "{id: b, type: man, figures: 1, at: [3, 3], wounds: [[15, 1]]}",
                                  1, .bot = "smart");
    assert_told(reply, "attack", "target", "b");
}

TEST(smart_fights_from_cover)
{
    const Value *reply = SKIRMISH(MAN, "{id: b, type: man, figures: 1, at: [1, 0]}", 1, "...\\n..f", "smart");
    assert_told(reply, "attack", "target", "b");
    assert_part(reply, "units.0.at", "[2,1]");
}

TEST(two_smart_sides_come_to_blows)
{
    const char *text = "{mode: skirmish, rules: {damage_types: {cut: physical}, units: {man: {hp: 9, attack: 5}}},"
                       "board: {size: [20, 3]}, sides: {red: {units: [{id: r, type: man, figures: 1, at: [0, 0]}]},"
                       "blue: {units: [{id: b, type: man, figures: 1, at: [19, 2]}]}}}";
    assert_int_not_equal(fight(context, scenario_of(context, text), (BattleOptions){0})->winner, NONE);
}

/* Where a searching runner ends its first turn, facing a slower man with this plan. */
static const char *first_move_against(Context *context, const char *plan)
{
    const char *blue = arena_format(context->arena, "{type: man, figures: 1, at: [4, 2], plan: [%s]}", plan);
    const Value *reply = SKIRMISH("{type: runner, figures: 2, at: [0, 2]}", blue, 40, .bot = "smart, effort: 200");
    const char *space = "";
    FOR_EACH_VALUE (event, part_at(reply, "events"))
        if (number_at(event, "round") == 1 && part_at(event, "to")) space = json_of(context, part_at(event, "to"));
    return space;
}

TEST(a_search_never_sees_an_enemys_plan)
{
    const char *unplanned = first_move_against(context, "");
    assert_string_not_equal(unplanned, "");
    assert_string_equal(first_move_against(context, "{move: [6, 0]}, {move: [8, 0]}, {move: [10, 0]}"), unplanned);
    assert_string_equal(first_move_against(context, "{move: [2, 4]}, {move: [0, 4]}, {}, {}"), unplanned);
}
