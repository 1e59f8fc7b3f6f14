/* What a unit goes through between battles: changes, rest, wages, and its chronicle. */
#include "fixture.h"

#include "io/json.h"
#include "rules/unit_document.h"
#include "rules/upkeep.h"

static const char *const RULES =
    "spells:\n"
    "  vigour: {turns: 2, effects: [{stat: hp, add: 20}, {stat: mana, add: 10}]}\n"
    "  ward: {effects: [{stat: spell_resist, add: 20}]}\n"
    "items: {crown: {slot: set, tags: sovereign}}\n"
    "units:\n"
    "  man: {hp: 20, heal: 4.5, mana: 40, wage: 1.5, per_level: {hp: 5, mana: 4, morale: 10}}\n"
    "  elder: {hp: 20, per_level: {hp: -5}}\n"
    "  wolf: {hp: 20, wage: 3, tags: wild}\n";

static const Unit *three(Context *context, const Pack *pack, const char *keys)
{
    const Unit *unit = try_unit(context, pack, arena_format(context->arena, "{figures: 3, %s}", keys));
    assert_ok(context);
    return unit;
}

static const Value *state_of(Context *context, const Pack *pack, Unit unit)
{
    Value *map = value_new(context->arena, VALUE_MAP);
    unit_write_state(map, pack, &unit.state);
    return map;
}

static const Value *after_rest(Context *context, const char *settings, const char *keys, int seasons)
{
    const Pack *pack = pack_of(context, arena_format(context->arena, "%s%s", RULES, settings));
    return state_of(context, pack, unit_rested(context, pack, three(context, pack, keys), seasons));
}

TEST(a_season_heals_each_figure_and_gives_back_a_quarter_of_morale_and_mana)
{
    const char *keys = "type: man, wounds: [[4, 1], [13, 2]], morale: 0, mana: 25, spent: rally, experience: 7";
    assert_json(context, after_rest(context, "", keys, 1),
                "{'wounds':[[9,2]],'morale':25,'mana':35,'experience':7,'enchantments':[],'spent':['rally']}");
    assert_json(context, after_rest(context, "recovery: {morale: 10, mana: 0}", keys, 4),
                "{'wounds':[],'morale':40,'mana':25,'experience':7,'enchantments':[],'spent':['rally']}");
}

TEST(rest_stops_at_full_and_takes_nothing_from_a_unit_that_has_more)
{
    const Value *state = after_rest(context, "", "type: man, morale: 130, mana: 39", 1000000);
    assert_json(context, value_get(state, "morale"), "130");
    assert_json(context, value_get(state, "mana"), "40");
}

TEST(an_enchantment_with_turns_wears_off_and_kills_nobody)
{
    const Value *state =
        after_rest(context, "", "type: man, enchantments: [vigour, ward], wounds: [[25, 1], [39, 2]]", 1);
    assert_json(context, value_get(state, "enchantments"), "[{'spell':'ward','turns':0}]");
    assert_json(context, value_get(state, "wounds"), "[[15,3]]");
    assert_json(context, value_get(state, "mana"), "40");
}

TEST(seasons_one_by_one_come_to_the_same_as_all_at_once)
{
    const Pack *pack = pack_of(context, RULES);
    Dice dice = test_dice(1);
    for (int round = 0; round < 200; round++) {
        int wound = roll_between(&dice, 0, 39), morale = roll_between(&dice, 0, 120), mana = roll_between(&dice, 0, 50);
        Unit unit = *three(context, pack,
                           arena_format(context->arena,
                                        "type: man, enchantments: vigour, wounds: [[%d, 1]], morale: %d, mana: %d",
                                        wound, morale, mana));
        int seasons = roll_between(&dice, 2, 5);
        Unit at_once = unit_rested(context, pack, &unit, seasons);
        while (seasons--) unit = unit_rested(context, pack, &unit, 1);
        assert_json(context, state_of(context, pack, unit),
                    json_write(context->arena, state_of(context, pack, at_once)));
    }
}

TEST(a_new_level_adds_its_mana_and_morale_to_what_is_left)
{
    const Pack *pack = pack_of(context, RULES);
    const Unit *unit = three(context, pack, "type: man, wounds: [[19, 1]], mana: 1");
    assert_json(context, state_of(context, pack, unit_changed(context, pack, unit, 3, unit->state)),
                "{'wounds':[[19,1]],'morale':120,'mana':9,'experience':0,'enchantments':[],'spent':[]}");
}

TEST(wounds_stay_below_hp_that_a_level_takes_away)
{
    const Pack *pack = pack_of(context, RULES);
    const Unit *unit = three(context, pack, "type: elder, wounds: [[3, 1], [19, 1]]");
    Unit older = unit_changed(context, pack, unit, 2, unit->state);
    assert_json(context, value_get(state_of(context, pack, older), "wounds"), "[[3,1],[14,1]]");
    assert_int_equal(unit->state.wounds[1].amount, 19);
}

TEST(a_results_wounds_fit_a_scenario_that_gives_less_hp)
{
    const Pack *pack = pack_of(context, RULES);
    const Unit *unit = three(context, pack, "type: man, start: 5, wounds: [[31, 2]]");
    assert_json(context, value_get(state_of(context, pack, *unit), "wounds"), "[[19,2]]");
}

TEST(wages_are_paid_to_every_figure_but_a_sovereign_or_a_wild_one)
{
    const Pack *pack = pack_of(context, RULES);
    assert_exactly(unit_wages(pack, three(context, pack, "type: man")), 4.5);
    assert_exactly(unit_wages(pack, three(context, pack, "type: man, effects: [{stat: wage, percent: 100}]")), 9);
    assert_exactly(unit_wages(pack, three(context, pack, "type: man, equipment: {set: crown}")), 0);
    assert_exactly(unit_wages(pack, three(context, pack, "type: wolf")), 0);
}

TEST(a_chronicle_is_written_as_it_is_read)
{
    const char *chronicle = "[{'event':'raised','text':'Ford','turn':2},{'event':'note','text':'<b>'},"
                            "{'event':'battle','outcome':'won','losses':2,'earned':1.5},{'event':'level','level':2}]";
    const char *keys = arena_format(context->arena, "type: man, chronicle: %s", chronicle);
    assert_json(context, value_get(after_rest(context, "", keys, 1), "chronicle"), chronicle);
}

TEST(a_full_chronicle_forgets_its_oldest_deeds_but_not_the_raising)
{
    for (DeedKind first = DEED_NOTE; first <= DEED_RAISED; first++) {
        Chronicle chronicle = {&(Deed){first, .turn = 1}, 1};
        for (int turn = 2; turn <= 9; turn++)
            chronicle = chronicle_with(context->arena, chronicle, (Deed){DEED_BATTLE, .turn = turn}, 3);
        assert_int_equal(chronicle.count, 3);
        assert_int_equal(chronicle.deeds[0].turn, first == DEED_RAISED ? 1 : 7);
        assert_int_equal(chronicle.deeds[1].turn, 8);
        assert_int_equal(chronicle.deeds[2].turn, 9);
        assert_ptr_equal(chronicle_with(context->arena, chronicle, (Deed){0}, 0).deeds, chronicle.deeds);
    }
}
