/* Levels and ranks, and the traits and spells that come with them. */
#include "fixture.h"

#include "rules/level.h"

static const char *const RULES =
    "spells: {spark: {}, blaze: {}, calm: {}}\n"
    "traits:\n"
    "  tough: {effects: [{stat: hp, add: 4}]}\n"
    "  rider: {only: mounted, effects: [{stat: moves, add: 1}]}\n"
    "  healer: {spells: calm}\n"
    "  one: {subclass: true}\n"
    "  two: {subclass: true}\n"
    "  three: {subclass: true}\n"
    "items:\n"
    "  horse: {slot: set, tags: mounted}\n"
    "  wand: {slot: left_hand, spells: [spark, blaze]}\n"
    "  lance: {slot: right_hand, only: mounted}\n"
    "levels:\n"
    "  - {rank: recruit}\n"
    "  - {rank: regular, experience: 10, traits: tough}\n"
    "  - {experience: 30, traits: rider}\n"
    "units:\n"
    "  man: {hp: 10}\n"
    "  mage: {hp: 10, spells: spark, learns: [{level: 5, spells: blaze, traits: healer}]}\n";

static const Unit *unit_with(Context *context, const char *keys)
{
    return unit_of(context, pack_of(context, RULES), keys);
}

TEST(a_level_follows_from_experience_and_experience_from_a_level)
{
    static const double LEVELS[][2] = {{0, 1}, {9.99, 1}, {10, 2}, {30, 3}, {1e6, 3}};
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++)
        assert_exactly(
            unit_with(context, arena_format(context->arena, "type: man, experience: %g", LEVELS[i][0]))->level,
            LEVELS[i][1]);
    assert_exactly(unit_with(context, "type: man, level: 2")->state.experience, 10);
    assert_exactly(unit_with(context, "type: man, level: 9")->state.experience, 30);
}

TEST(a_level_and_an_experience_that_disagree_both_stand)
{
    const Unit *late = unit_with(context, "type: man, level: 1, experience: 50");
    const Unit *early = unit_with(context, "type: man, level: 3, experience: 0");
    assert_int_equal(late->level, 1);
    assert_exactly(late->state.experience, 50);
    assert_int_equal(early->level, 3);
    assert_exactly(early->state.experience, 0);
}

TEST(a_level_with_no_rank_of_its_own_keeps_the_one_before)
{
    const Pack *pack = pack_of(context, RULES);
    assert_string_equal(level_rank(pack, 1), "recruit");
    assert_string_equal(level_rank(pack, 3), "regular");
    assert_string_equal(level_rank(pack, 1000), "regular");
}

TEST(in_a_pack_with_no_table_experience_earns_no_level)
{
    const Pack *pack = pack_of(context, "units: {man: {hp: 1}}");
    assert_int_equal(unit_of(context, pack, "type: man, experience: 1e9")->level, 1);
    assert_null(level_rank(pack, 1));
}

TEST(a_levels_trait_comes_at_that_level_stays_and_counts_once)
{
    assert_exactly(unit_stat(unit_with(context, "type: man"), STAT_HP), 10);
    assert_exactly(unit_stat(unit_with(context, "type: man, level: 2"), STAT_HP), 14);
    assert_exactly(unit_stat(unit_with(context, "type: man, level: 7, traits: tough"), STAT_HP), 14);
}

TEST(a_levels_trait_passes_over_a_unit_that_it_does_not_fit)
{
    assert_exactly(unit_stat(unit_with(context, "type: man, level: 3"), STAT_MOVES), 2);
    assert_exactly(unit_stat(unit_with(context, "type: man, level: 3, equipment: {set: horse}"), STAT_MOVES), 3);
}

TEST(spells_come_with_a_type_an_item_a_trait_or_a_level_and_each_is_known_once)
{
    assert_int_equal(unit_with(context, "type: man")->spells.count, 0);
    assert_int_equal(unit_with(context, "type: man, traits: healer")->spells.count, 1);
    assert_int_equal(unit_with(context, "type: mage, level: 4")->spells.count, 1);
    assert_int_equal(unit_with(context, "type: mage, equipment: {left_hand: wand}")->spells.count, 2);
    assert_int_equal(unit_with(context, "type: mage, level: 5")->spells.count, 3);
}

TEST(what_does_not_suit_a_unit_names_its_own_line)
{
    static const Refusal CASES[] = {
        {"traits:\n- one\n- two\n- Three\n- tough", 6,
         "\"three\" would be a third subclass, after \"one\" and \"two\""},
        {"traits:\n- tough\n- rider", 5, "the trait \"rider\" is only for mounted units"},
        {"equipment:\n  left_hand: wand\n  right_hand: lance", 5, "the item \"lance\" is only for mounted units"},
        {"enchantments:\n- calm\n- blase", 5, "unknown spell \"blase\"; did you mean \"blaze\"?"},
        {"chronicle:\n- {event: raised}\n- {event: batle}", 5, "did you mean \"battle\"?"},
    };
    const Pack *pack = pack_of(context, RULES);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        try_unit(context, pack, arena_format(context->arena, "type: man\nfigures: 1\n%s", CASES[i].input));
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
}

TEST(a_bad_table_or_an_unknown_spell_names_its_line)
{
    static const Refusal CASES[] = {
        {"levels:\n- {experience: 5}", 4, "the first level, so it takes no experience"},
        {"levels:\n- {}\n- {experience: 5}\n- {experience: 5}", 6, "more \"experience\" than the 5 of the one before"},
        {"levels:\n- {}\n- {rank: next}", 5, "needs more \"experience\""},
        {"levels:\n- {traits: one}", 4, "a level cannot give one"},
        {"levels:\n- {spells: sparc}", 4, "unknown spell \"sparc\""},
        {"levels: [recruit]", 3, "mapping"},
        {"units:\n  mage:\n    hp: 1\n    spells:\n    - spark\n    - sparc", 8, "did you mean \"spark\"?"},
        {"units:\n  mage:\n    hp: 1\n    learns:\n    - {spells: spark}", 7, "\"level\""},
        {"items:\n  wand: {slot: set, spells: sparc}", 4, "unknown spell"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        try_pack(context, arena_format(context->arena, "spells: {spark: {}}\ntraits: {one: {subclass: true}}\n%s",
                                       CASES[i].input));
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
}
