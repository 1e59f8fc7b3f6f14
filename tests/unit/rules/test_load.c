/* What the weight of its items does to a unit. */
#include "fixture.h"

#include "rules/unit_sheet.h"

static const Pack *pack_with(Context *context, double weight, const char *more)
{
    return pack_of(context, arena_format(context->arena,
                                         "traits: {strong: {effects: [{stat: capacity, percent: 100}]}}\n"
                                         "spells:\n"
                                         "  might: {effects: [{stat: capacity, add: 100}]}\n"
                                         "  wither: {effects: [{stat: capacity, add: -90}]}\n"
                                         "items:\n"
                                         "  club: {slot: right_hand, weight: 10}\n"
                                         "  mail: {slot: set, weight: %g}\n"
                                         "units: {man: {hp: 1, equipment: {right_hand: club}}}\n%s",
                                         weight - 10, more));
}

static double initiative_under(Context *context, double weight, const char *keys)
{
    const char *unit = arena_format(context->arena, "type: man, equipment: {set: mail}, %s", keys);
    return unit_stat(unit_of(context, pack_with(context, weight, ""), unit), STAT_INITIATIVE);
}

TEST(a_load_over_40_percent_costs_2_initiative_and_over_80_costs_4)
{
    static const double CASES[][2] = {{40, 20}, {40.5, 18}, {80, 18}, {80.5, 16}, {100, 16}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_exactly(initiative_under(context, CASES[i][0], ""), CASES[i][1]);
}

TEST(the_penalty_is_added_before_percents_and_leaves_at_least_1)
{
    assert_exactly(initiative_under(context, 90, "effects: [{stat: initiative, percent: 50}]"), 24);
    assert_exactly(initiative_under(context, 90, "effects: [{stat: initiative, add: -18}]"), 1);
}

TEST(capacity_lightens_a_load_unless_it_depends_on_the_situation)
{
    assert_exactly(initiative_under(context, 150, "traits: strong"), 18);
    assert_exactly(initiative_under(context, 70, "enchantments: might"), 20);
    assert_exactly(initiative_under(context, 70, "effects: [{stat: capacity, add: 100, when: fortified}]"), 18);
}

TEST(an_enchantment_never_decides_whether_an_item_can_be_carried)
{
    assert_exactly(initiative_under(context, 30, "enchantments: wither"), 16);
    try_unit(context, pack_with(context, 150, ""),
             "{type: man, figures: 1, equipment: {set: mail}, enchantments: might}");
    assert_error(context, 1, "too heavy");
}

TEST(a_pack_sets_the_loads_and_their_costs_and_the_sheet_lists_them)
{
    const Pack *pack = pack_with(context, 50, "encumbrance: {laden_over: 5%, laden: 7}");
    Value *sheet = value_new(context->arena, VALUE_MAP);
    unit_write_sheet(sheet, pack, unit_of(context, pack, "type: man"));
    assert_json(context, value_get(value_get(value_get(sheet, "stats"), "initiative"), "sources"),
                "[{'stat':'initiative','add':-7,'from':'load','source':'laden'}]");
}

TEST(an_item_too_heavy_to_carry_names_its_line)
{
    try_unit(context, pack_with(context, 101, ""),
             "type: man\nfigures: 1\nequipment:\n  right_hand: club\n  set: mail");
    assert_refused(context, 5, "\"mail\" is too heavy for \"man\": its items would weigh 101, and its capacity is 100");
    try_unit(context, pack_with(context, 50, ""), "type: man\nfigures: 1\neffects: [{stat: capacity, add: -95}]");
    assert_refused(context, 1, "\"club\" is too heavy");
    try_pack(context,
             "items: {anvil: {slot: set, weight: 200}}\nunits:\n  smith:\n    hp: 1\n    equipment: {set: anvil}");
    assert_refused(context, 5, "\"anvil\" is too heavy for \"smith\"");
}
