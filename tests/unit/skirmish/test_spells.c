/* Spells: whom they reach, their damage and healing, and enchantments. */
#include "fixture.h"

#define MAGE "{id: m, type: mage, figures: 1, at: [0, 0], "
#define POST "{id: b, type: post, figures: 1, at: [1, 0]}"

TEST(a_spell_costs_its_mana_once_and_damages_every_figure_with_its_own_numbers)
{
    const Value *reply =
        SKIRMISH("{type: mage, figures: 3, at: [0, 0], traits: [fierce], plan: [{cast: bolt, at: [5, 4]}]}",
                 "{type: man, figures: 3, at: [5, 4], traits: [veiled], wounds: [[9, 1], [2, 1]]}", 1);
    assert_part(reply, "units.0.mana", "6");
    assert_part(reply, "units.1.figures", "2");
    assert_part(reply, "units.1.wounds", "[[12,1],[14,1]]");
    assert_told(reply, "blast", "damage", "35");
}

TEST(resist_defense_and_the_ground_cut_a_spells_damage)
{
    const Value *reply = SKIRMISH(MAGE "effects: [{stat: spell_mastery, add: 99}],"
                                       "plan: [{cast: burst, at: [3, 0]}, {cast: hail, at: [3, 0]}]}",
                                  "{id: w, type: post, figures: 1, at: [2, 0], traits: [warded]},"
                                  "{id: d, type: post, figures: 1, at: [3, 0], effects: [{stat: defense, add: 40}]},"
                                  "{id: f, type: post, figures: 1, at: [4, 0]}",
                                  5, "....f");
    assert_told(reply, "blast", "damage", "4 8 4 10 2 5");
}

TEST(an_area_reaches_those_whom_the_spells_target_allows)
{
    const Value *reply = SKIRMISH(
        MAGE "effects: [{stat: spell_mastery, add: 15}], plan: [{cast: burst, at: [1, 1]}, {cast: hail, at: [1, 1]},"
             "{cast: mend, at: [1, 1]}]}, {id: friend, type: post, figures: 1, at: [2, 0]}",
        "{id: near, type: post, figures: 1, at: [2, 2]}, {id: far, type: post, figures: 1, at: [3, 1]}", 9);
    assert_told(reply, "blast", "target", "m friend near near");
    assert_told(reply, "healed", "target", "m friend");
}

TEST(a_spell_that_fells_everyone_is_a_draw)
{
    const Value *reply = SKIRMISH(MAGE "wounds: [[15, 1]], plan: [{cast: burst, at: [0, 0]}]}",
                                  "{type: bowman, figures: 1, at: [1, 1], wounds: [[2, 1]]}");
    assert_part(reply, "winner", "'draw'");
    assert_part(reply, "rounds", "1");
}

TEST(a_resistible_spell_takes_hold_of_each_whole_unit_by_mastery_less_resistance)
{
    const Scenario *scenario =
        skirmish_of(context, (Setup){MAGE "plan: [{cast: hail, at: [3, 0]}]}",
                                     "{id: a, type: bowman, figures: 4, at: [3, 0], traits: [veiled]},"
                                     "{id: b, type: bowman, figures: 4, at: [4, 0], traits: [warded]}",
                                     1});
    const Odds *odds = forecast(context, scenario, (OddsOptions){.method = FRAY_METHOD_EXACT});
    assert_near(odds->sides[0].win.p, 0.85 * 0.6, 1e-12);
    assert_near(odds->units[1].mean, 4 * 0.15, 1e-12);
    assert_near(odds->units[2].mean, 4 * 0.4, 1e-12);
}

TEST(a_spells_damage_is_rolled_for_each_figure)
{
    const char *text = arena_format(context->arena, "%s  strike: {roll_floor: 50}\n",
                                    skirmish_text(context, (Setup){MAGE "plan: [{cast: bolt, at: [3, 0]}]}",
                                                                   "{type: bowman, figures: 2, at: [3, 0]}", 1}));
    const Odds *odds = forecast(context, scenario_of(context, text), (OddsOptions){.method = FRAY_METHOD_EXACT});
    /* Of the rolls from 6 to 12, three fell a figure. */
    assert_near(odds->sides[0].win.p, 3.0 / 7 * 3 / 7, 1e-12);
}

TEST(healing_reaches_each_living_figure_up_to_its_hp_and_raises_nobody)
{
    const Value *reply = SKIRMISH(MAGE "plan: [{cast: mend, at: [0, 2]}]},"
                                       "{type: man, figures: 4, at: [0, 2], wounds: [[4, 2], [19, 1]]}",
                                  POST, 1);
    assert_part(reply, "units.1.figures", "4");
    assert_part(reply, "units.1.wounds", "[[13,1]]");
    assert_told(reply, "healed", "amount", "14");
}

TEST(an_enchantment_lasts_for_the_targets_own_turns)
{
    const Value *reply =
        SKIRMISH(MAGE "plan: [{cast: rage, at: [1, 1]}, {}, {}]}, {type: runner, figures: 1, at: [1, 1]}", POST, 11);
    assert_told(reply, "attack", "damage", "4 0 9 9 0 4 0 4");
    assert_told(reply, "waned", "turns", "1 0");
    assert_part(reply, "units.1.enchantments", "[]");
}

TEST(the_turn_in_which_a_unit_enchants_itself_is_not_one_of_them)
{
    assert_told(SKIRMISH(MAGE "plan: [{cast: rage, at: [0, 0]}]}", POST, 8), "attack", "damage", "0 6 0 6 0 1 0");
}

TEST(casting_again_renews_an_enchantment_and_does_not_stack_it)
{
    const Value *reply = SKIRMISH(MAGE "plan: [{cast: rage, at: [1, 1]}, {cast: rage, at: [1, 1]}, {}, {}]},"
                                       "{type: man, figures: 1, at: [1, 1]}",
                                  "{id: b, type: post, figures: 1, at: [1, 0], plan: [{}, {}, {}]}", 11);
    assert_told(reply, "attack", "damage", "15 15 15 10");
}

TEST(initiative_counts_as_it_is_when_a_turn_ends)
{
    /* The turn that b already awaits comes no sooner. Those after its two hasted turns do. */
    const Value *reply =
        SKIRMISH(MAGE "plan: [{cast: haste, at: [0, 1]}]}, {id: h, type: post, figures: 1, at: [0, 1]}", POST, 10);
    assert_told(reply, "turn", "actor", "m h b h m h b m h b");
}

TEST(enchantments_come_in_with_a_unit_and_go_out_with_it)
{
    const Value *reply = SKIRMISH(MAGE "enchantments: [{spell: rage, turns: 5}], plan: [{cast: ward, at: [0, 0]}]}",
                                  "{type: man, figures: 1, at: [1, 0]}", 4);
    assert_told(reply, "attack", "damage", "5 6 5");
    assert_part(reply, "units.0.enchantments", "[{'spell':'rage','turns':3},{'spell':'ward','turns':0}]");
}

TEST(no_figure_falls_because_its_hp_do)
{
    const Value *reply =
        SKIRMISH(MAGE "plan: [{cast: vigour, at: [0, 0]}, {}]}", "{type: man, figures: 4, at: [1, 0]}", 3);
    assert_part(reply, "units.0.figures", "1");
    assert_part(reply, "units.0.wounds", "[[19,1]]");
}

TEST(a_spell_that_cannot_be_cast_is_reported_and_costs_nothing)
{
    const Value *reply = SKIRMISH(MAGE "mana: 3, plan: [{cast: doom, at: [1, 0]}, {cast: bolt, at: [1, 0]},"
                                       "{cast: hail, at: [6, 0]}, {cast: hail, at: [-1, 0]}]}",
                                  POST, 7);
    assert_told(reply, "failed", "reason", "unknown_spell no_mana out_of_range off_board");
    assert_part(reply, "units.0.mana", "3");
}
