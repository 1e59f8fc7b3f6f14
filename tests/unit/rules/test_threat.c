/* What raises and lowers a unit's threat. How well it ranks real strength is measured in bench/threat.c. */
#include "fixture.h"

#include "rules/threat.h"

#include <math.h>

static const char *const RULES =
    "damage_types: {cut: physical, fire: elemental, cold: elemental}\n"
    "tags: [dragon]\n"
    "spells:\n"
    "  spark: {mana: 5, resistible: true, damage: {fire: 9}}\n"
    "  mend: {mana: 5, heal: 9}\n"
    "  haste: {mana: 5, effects: [{stat: initiative, add: 5}]}\n"
    "traits: {spark: {spells: spark}, mend: {spells: mend}, haste: {spells: haste}}\n"
    "units:\n"
    "  man: &man {hp: 30, attack: {cut: 10}, accuracy: 80, mana: 10, crit_chance: 5, block_chance: 5, block: 5}\n"
    "  sapper: {<<: *man, abilities: dig}\n"
    "  harpy: {<<: *man, tags: air}\n"
    "  imp: {hp: 10, attack: {fire: 5}, tags: small}\n"
    "  porter: {<<: *man, role: worker}\n"
    "  cart: {hp: 50}\n";

static double threat_of(Context *context, const char *keys)
{
    const Pack *pack = pack_of(context, RULES);
    const Unit *unit = try_unit(context, pack, arena_format(context->arena, "{%s}", keys));
    assert_ok(context);
    return unit_threat(pack, unit).score;
}

static double man_with(Context *context, const char *keys)
{
    return threat_of(context, arena_format(context->arena, "type: man, figures: 1, %s", keys));
}

TEST(more_of_any_stat_that_helps_in_a_fight_is_more_threat)
{
    static const char *const STATS[] = {"attack.cut", "attack.cold", "defense_vs.cut", "resist.fire",  "hp",
                                        "strikes",    "accuracy",    "crit_chance",    "crit_damage",  "range",
                                        "defense",    "resistance",  "dodge",          "block_chance", "block",
                                        "morale",     "terror",      "resolve",        "rally",        "shield",
                                        "rapid_fire", "moves",       "refresh_chance", "initiative",   "spell_resist"};
    for (size_t i = 0; i < COUNT_OF(STATS); i++)
        if (man_with(context, arena_format(context->arena, "effects: [{stat: %s, add: 1}]", STATS[i])) <=
            man_with(context, ""))
            fail_msg("%s adds no threat", STATS[i]);
    assert_true(man_with(context, "effects: [{stat: collapse_below, add: 50}]") < man_with(context, ""));
    assert_true(threat_of(context, "type: sapper, figures: 1") > man_with(context, ""));
    assert_true(threat_of(context, "type: harpy, figures: 1") > man_with(context, ""));
}

TEST(a_spell_of_any_kind_adds_threat_while_there_is_mana_for_it)
{
    static const char *const SPELLS[] = {"spark", "mend", "haste"};
    for (size_t i = 0; i < COUNT_OF(SPELLS); i++) {
        double threats[3];
        for (int casts = 0; casts < 3; casts++)
            threats[casts] =
                man_with(context, arena_format(context->arena, "traits: %s, mana: %d", SPELLS[i], 5 * casts));
        assert_exactly(threats[0], man_with(context, ""));
        assert_true(threats[0] < threats[1] && threats[1] < threats[2]);
    }
    assert_true(man_with(context, "traits: spark, effects: [{stat: spell_mastery, add: -50}]") <
                man_with(context, "traits: spark"));
}

TEST(threat_is_in_proportion_to_the_figures_and_falls_with_their_wounds)
{
    assert_near(threat_of(context, "type: man, figures: 1e12") / 1e12, man_with(context, ""), 1e-9);
    assert_near(man_with(context, "wounds: [[15, 1]]"), man_with(context, "") * sqrt(0.5), 1e-9);
    assert_exactly(threat_of(context, "type: man, figures: 0, start: 1"), 0);
}

TEST(a_bonus_counts_only_against_what_the_pack_has)
{
    assert_true(man_with(context, "effects: [{stat: attack, percent: 50, versus: small}]") > man_with(context, ""));
    assert_exactly(man_with(context, "effects: [{stat: attack, percent: 50, versus: dragon}]"), man_with(context, ""));
    assert_exactly(man_with(context, "effects: [{stat: resist.cold, add: 50}]"), man_with(context, ""));
}

TEST(a_worker_and_the_unarmed_are_no_threat)
{
    assert_exactly(threat_of(context, "type: porter, figures: 9"), 0);
    assert_exactly(threat_of(context, "type: cart, figures: 9"), 0);
}

TEST(an_ability_that_does_damage_makes_the_unarmed_a_threat)
{
    static const char *const ABILITIES[] = {"shell", "bombard", "bomb", "dig"};
    for (size_t i = 0; i < COUNT_OF(ABILITIES); i++) {
        const Pack *pack =
            pack_of(context, arena_format(context->arena, "units: {cart: {hp: 3, abilities: %s}}", ABILITIES[i]));
        assert_int_equal(unit_threat(pack, unit_of(context, pack, "type: cart")).score > 0, i < 3);
    }
}

TEST(threat_is_finite_at_every_limit)
{
    const Pack *pack =
        pack_of(context, "{damage_types: {cut: physical}, units: {god: {hp: 1e9, shield: 1e9, attack: 1e9, "
                         "strikes: 1e4, rapid_fire: 1e4, initiative: 1e4, crit_chance: 100, crit_damage: 1e4}}}");
    double threat = unit_threat(pack, try_unit(context, pack,
                                               "{type: god, figures: 1e12, effects: [{stat: resistance, add: 100}]}"))
                        .score;
    assert_true(threat > 1e20 && threat < 1e30);
}

TEST(the_pack_says_where_each_word_begins)
{
    static const char *const WORDS[] = {"weak", "medium", "strong", "deadly", "epic"};
    const Pack *pack = pack_of(context, "threat: {medium: 1, strong: 2, deadly: 3, epic: 4}");
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        assert_string_equal(threat_word(pack, (double)i), WORDS[i]);
        assert_string_equal(threat_word(pack, (double)i + 0.99), WORDS[i]);
    }
}

TEST(rivals_are_fighters_from_all_over_a_large_pack)
{
    const Pack *pack = pack_of(context, "arcane");
    assert_int_equal(pack->rival_count, 16);
    for (int i = 0; i < pack->rival_count; i++) assert_true(unit_fights(&pack->rivals[i]));
    assert_in_range(pack->rivals[15].type - pack->types, pack->type_names.count - 4, pack->type_names.count - 1);
}
