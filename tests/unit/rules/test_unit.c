/* How a unit's stats follow from its type and effects, and how its state is read and written. */
#include "fixture.h"

#include "io/json.h"
#include "rules/unit_document.h"
#include "rules/unit_sheet.h"

static const char *const RULES = "damage_types: {cut: physical, fire: elemental}\n"
                                 "races: {elf: {tags: fey, effects: [{stat: dodge, add: 5}]}}\n"
                                 "terrain: {forest: {}, hill: {}}\n"
                                 "spells: {haste: {turns: 3, effects: [{stat: moves, add: 2}]}}\n"
                                 "traits:\n"
                                 "  tough: {effects: [{stat: hp, add: 4}]}\n"
                                 "  rider: {only: [mounted], effects: [{stat: moves, add: 1}]}\n"
                                 "  one: {subclass: true}\n"
                                 "  two: {subclass: true}\n"
                                 "  three: {subclass: true}\n"
                                 "items:\n"
                                 "  sword: {slot: right_hand, effects: [{stat: attack.cut, add: 3}]}\n"
                                 "  torch: {slot: right_hand, effects: [{stat: attack.fire, add: 1}]}\n"
                                 "  horse: {slot: set, tags: mounted, traits: tough}\n"
                                 "units:\n"
                                 "  man: {hp: 10, attack: {cut: 5, fire: 2}, per_level: {hp: 1.5}, max_figures: 50}\n"
                                 "  guard: {hp: 10, race: elf, traits: [tough, one], equipment: {right_hand: sword}}\n";

static Unit *unit_with(Context *context, const char *keys)
{
    return unit_of(context, pack_of(context, RULES), keys);
}

static double stat_with(Context *context, Stat stat, const char *effects)
{
    return unit_stat(unit_with(context, arena_format(context->arena, "type: man, effects: [%s]", effects)), stat);
}

TEST(adds_and_percents_are_each_summed_before_they_meet)
{
    assert_exactly(stat_with(context, STAT_MORALE,
                             "{stat: morale, percent: 50}, {stat: morale, add: 20}, {stat: morale, percent: -25%}"),
                   150);
    assert_exactly(stat_with(context, STAT_MORALE, "{stat: morale, add: -150}, {stat: morale, percent: -300}"), 0);
}

TEST(counts_round_down_as_fractions_would_and_other_stats_keep_their_fractions)
{
    assert_exactly(stat_with(context, STAT_HP, "{stat: hp, percent: 19}"), 11);
    assert_exactly(stat_with(context, STAT_HP, "{stat: hp, percent: -100}"), 1);
    assert_exactly(stat_with(context, STAT_SHIELD,
                             "{stat: shield, add: 0.7}, {stat: shield, add: 0.1}, {stat: shield, percent: 900}"),
                   8);
    assert_exactly(stat_with(context, STAT_DEFENSE, "{stat: defense, add: 2.5}"), 2.5);
}

TEST(chances_stop_at_100_but_accuracy_does_not)
{
    assert_exactly(stat_with(context, STAT_DODGE, "{stat: dodge, add: 130}"), 100);
    assert_exactly(stat_with(context, STAT_ACCURACY, "{stat: accuracy, add: 30}"), 130);
}

TEST(a_stat_stays_within_its_limit_in_a_situation_that_no_check_foresaw)
{
    const Pack *pack = pack_of(context, RULES);
    Unit *unit = unit_of(context, pack,
                         "type: man, effects: [{stat: hp, add: 1e12, when: fortified}, "
                         "{stat: attack.cut, add: 1e12, percent: 1e9, when: fortified}]");
    unit->situation = situation_with(NO_SITUATION, WHEN_FORTIFIED);
    assert_exactly(unit_stat(unit, STAT_HP), 1e9);
    assert_exactly(typed_stat(pack, unit, STAT_ATTACK, "cut"), 1e9);
}

TEST(each_level_after_the_first_adds_its_growth_before_percents)
{
    assert_exactly(unit_stat(unit_with(context, "type: man, level: 4, effects: [{stat: hp, percent: 100}]"), STAT_HP),
                   29);
}

TEST(an_attack_effect_with_no_type_reaches_every_type)
{
    const Pack *pack = pack_of(context, RULES);
    const Unit *unit =
        unit_of(context, pack, "type: man, effects: [{stat: attack, percent: 50}, {stat: Attack.Cut, percent: 50}]");
    assert_exactly(typed_stat(pack, unit, STAT_ATTACK, "cut"), 10);
    assert_exactly(typed_stat(pack, unit, STAT_ATTACK, "fire"), 3);
}

TEST(versus_names_a_type_a_race_or_a_tag_from_any_source)
{
    const Pack *pack = pack_of(context, RULES);
    const Unit *unit = unit_of(context, pack,
                               "type: man, effects: [{stat: dodge, add: 1, versus: guard}, "
                               "{stat: dodge, add: 2, versus: elf}, {stat: dodge, add: 4, versus: fey}, {stat: dodge, "
                               "add: 8, versus: mounted}]");
    Stance against_guard = stance_of(unit, unit_of(context, pack, "type: guard"));
    Stance against_rider = stance_of(unit, unit_of(context, pack, "type: man, equipment: {set: horse}"));
    assert_exactly(stance_stat(&against_guard, STAT_DODGE), 7);
    assert_exactly(stance_stat(&against_rider, STAT_DODGE), 8);
    assert_exactly(unit_stat(unit, STAT_DODGE), 0);
}

TEST(when_names_a_situation_or_a_terrain)
{
    Unit *unit = unit_with(context, "type: man, effects: [{stat: dodge, add: 1, when: attacking}, "
                                    "{stat: dodge, add: 2, when: First Move}, {stat: dodge, add: 4, when: forest}, "
                                    "{stat: dodge, add: 8, when: hill}]");
    assert_exactly(unit_stat(unit, STAT_DODGE), 0);
    unit->situation = situation_with(situation_with(NO_SITUATION, WHEN_DEFENDING), WHEN_FIRST_MOVE);
    unit->situation.terrain = 1;
    assert_exactly(unit_stat(unit, STAT_DODGE), 10);
}

TEST(a_trait_counts_once_however_often_it_comes)
{
    assert_exactly(
        unit_stat(unit_with(context, "type: guard, traits: [tough, Tough], equipment: {set: horse}"), STAT_HP), 14);
}

TEST(equipment_changes_slot_by_slot_and_null_empties_one)
{
    const Pack *pack = pack_of(context, RULES);
    assert_exactly(typed_stat(pack, unit_of(context, pack, "type: guard, equipment: {set: horse}"), STAT_ATTACK, "cut"),
                   3);
    assert_exactly(
        typed_stat(pack, unit_of(context, pack, "type: guard, equipment: {right_hand: torch}"), STAT_ATTACK, "cut"), 0);
    assert_exactly(
        typed_stat(pack, unit_of(context, pack, "type: guard, equipment: {right_hand: null}"), STAT_ATTACK, "cut"), 0);
}

TEST(a_tag_from_an_item_lets_a_trait_fit)
{
    assert_exactly(unit_stat(unit_with(context, "type: man, traits: rider, equipment: {set: horse}"), STAT_MOVES), 3);
}

TEST(an_enchantment_given_twice_does_not_stack)
{
    assert_exactly(
        unit_stat(unit_with(context, "type: man, enchantments: [haste, {spell: haste, turns: 1}]"), STAT_MOVES), 4);
}

static const char *written(Context *context, const Pack *pack, const Unit *unit)
{
    Value *map = value_new(context->arena, VALUE_MAP);
    put_text(map, "type", unit->type->entry.name);
    put_whole(map, "figures", unit->state.figures);
    unit_write(map, pack, unit);
    unit_write_state(map, pack, &unit->state);
    assert_ok(context);
    return json_write(context->arena, map);
}

TEST(a_unit_is_written_as_it_is_read)
{
    static const char *const UNIT =
        "{\"type\":\"guard\",\"figures\":5,\"name\":\"The Watch\",\"owner\":\"north\",\"level\":3,\"traits\":[\"two\"],"
        "\"equipment\":{\"right_hand\":null,\"set\":\"horse\"},"
        "\"effects\":[{\"stat\":\"attack.cut\",\"add\":0.5,\"percent\":-5,\"versus\":\"elf\",\"when\":\"hill\"}],"
        "\"meta\":{\"Id\":[1,null]},\"wounds\":[[3,2],[13,1]],\"morale\":12.5,\"mana\":0,\"experience\":40,"
        "\"enchantments\":[{\"spell\":\"haste\",\"turns\":2}],\"spent\":[\"rally\"]}";
    const Pack *pack = pack_of(context, RULES);
    assert_string_equal(written(context, pack, try_unit(context, pack, UNIT)), UNIT);
}

TEST(only_a_unit_from_a_result_may_have_no_figures)
{
    const Pack *pack = pack_of(context, RULES);
    assert_int_equal(try_unit(context, pack, "{type: man, figures: 0, start: 5}")->state.figures, 0);
    assert_ok(context);
    try_unit(context, pack, "{type: man, figures: 0}");
    assert_error(context, 1, "figures must be at least 1");
}

TEST(a_sheet_gives_each_stat_with_its_sources)
{
    const Pack *pack = pack_of(context, RULES);
    Value *sheet = value_new(context->arena, VALUE_MAP);
    unit_write_sheet(sheet, pack, unit_of(context, pack, "type: guard, effects: [{stat: hp, add: 1, when: hill}]"));
    assert_json(context, value_get(value_get(sheet, "stats"), "hp"),
                "{'value':14,'base':10,'default':0,'sources':[{'stat':'hp','add':4,'from':'trait','source':'tough'}]}");
    assert_json(context, value_get(sheet, "conditional"),
                "[{'stat':'hp','add':1,'when':'hill','from':'unit','source':'guard'}]");
    assert_json(context, value_get(sheet, "tags"), "['fey']");
}

TEST(a_bad_unit_gets_the_line_the_cause_and_a_suggestion)
{
    static const Refusal CASES[] = {
        {"type: gaurd", 2, "unknown unit type \"gaurd\"; did you mean \"guard\"?"},
        {"type: gaurd\nlevel: 0", 3, "level must be at least 1"},
        {"type: man", 1, "at most 50 figures"},
        {"type: guard\ntraits: [two, three]", 3, "\"three\" would be a third subclass"},
        {"type: guard\ntraits: [rider]", 3, "only for mounted units"},
        {"type: guard\nequipment: {set: sword}", 3, "move it to right_hand"},
        {"type: guard\nwounds: [[14, 1]]", 3, "has fallen at 14 wounds"},
        {"type: guard\nwounds: [[1, 40], [2, 21]]", 3, "the wounds are of 61 figures, but the unit has 60"},
        {"type: guard\nwounds: [1, 2]", 3, "each wound is a pair"},
        {"type: guard\nwounds: [[1, null]]", 3, "each wound is a pair"},
        {"type: guard\nspent: [ralley]", 3, "did you mean \"rally\"?"},
        {"type: guard\neffects: [{stat: hp}]", 3, "changes nothing"},
        {"type: guard\neffects: [{stat: attack, add: 1}]", 3, "takes only \"percent\""},
        {"type: guard\neffects: [{stat: attack.cutt, add: 1}]", 3, "did you mean \"attack.cut\"?"},
        {"type: guard\neffects: [{stat: hp, add: 10%}]", 3, "ambiguous"},
        {"type: guard\neffects: [{stat: hp, add: 1, versus: elf}]", 3, "cannot depend on the opponent"},
        {"type: guard\neffects: [{stat: dodge, add: 1, versus: elves}]", 3, "unknown tag, race or type \"elves\""},
        {"type: guard\neffects: [{stat: dodge, add: 1, when: forrest}]", 3, "did you mean \"forest\"?"},
        {"type: guard\neffects: [{stat: strikes, add: 10000}]", 1, "is 10,001, past the limit of 10,000"},
    };
    const Pack *pack = pack_of(context, RULES);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        try_unit(context, pack, arena_format(context->arena, "figures: 60\n%s", CASES[i].input));
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
}
