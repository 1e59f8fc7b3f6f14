/* The five steps of the strike, the faults that other games shipped in them, and its three uses against each other. */
#include "fixture.h"

#include "rules/explain.h"
#include "rules/strike.h"

#include <math.h>
#include <string.h>

typedef struct Duel {
    const Pack *pack;
    const Unit *striker, *target;
    Strike strike;
} Duel;

/* Each text is the inside of a mapping: the strike's settings, and the two types. */
static Duel duel_of(Context *context, const char *settings, const char *striker, const char *target)
{
    const Pack *pack =
        pack_of(context, arena_format(context->arena,
                                      "damage_types: {cut: physical, pierce: physical, fire: elemental}\n"
                                      "strike: {%s}\nunits: {a: {hp: 1, %s}, b: {hp: 1, %s}}",
                                      settings, striker, target));
    Duel duel = {pack, unit_of(context, pack, "type: a"), unit_of(context, pack, "type: b")};
    duel.strike = strike_of_units(pack, duel.striker, duel.target);
    return duel;
}

static const Value *explained(Context *context, Duel duel, const char *key)
{
    Value *reply = value_new(context->arena, VALUE_MAP);
    explain_strike(reply, duel.pack, duel.striker, duel.target);
    return value_get(reply, key);
}

TEST(the_chance_to_hit_is_accuracy_less_dodge_between_the_floor_and_the_cap)
{
    assert_exactly(duel_of(context, "", "accuracy: 120", "dodge: 45").strike.hit, 0.75);
    assert_exactly(duel_of(context, "", "accuracy: 10", "dodge: 45").strike.hit, 0);
    assert_exactly(duel_of(context, "hit_floor: 5", "accuracy: 10", "dodge: 45").strike.hit, 0.05);
    assert_exactly(duel_of(context, "hit_cap: 95", "accuracy: 120", "").strike.hit, 0.95);
}

TEST(the_peak_follows_the_defense_rule_then_resists_then_resistance)
{
    static const struct {
        const char *settings, *striker, *target;
        double peak;
    } CASES[] = {
        {"", "attack: {cut: 12}", "defense: 4", 9},
        {"", "attack: {cut: 6, pierce: 4}", "defense: 10, defense_vs: {cut: 10}", 2 + 2},
        {"", "attack: {cut: 10, fire: 8}", "defense: 10, defense_vs: {fire: 99}", 5 + 8},
        {"", "attack: {cut: 10, fire: 8}", "resist: {fire: 25}, resistance: 50", 8},
        {"defense_rule: subtract", "attack: {cut: 6, pierce: 4}", "defense: 5", 5},
        {"defense_rule: subtract", "attack: {cut: 6}", "defense: 50", 0},
        {"defense_rule: subtract, min_damage: 2", "attack: {cut: 6}", "defense: 50", 2},
        {"defense_rule: subtract, min_damage: 9", "attack: {cut: 6}", "defense: 50", 6},
        {"defense_rule: percent", "attack: {cut: 20}", "defense: 15, defense_vs: {cut: 10}", 15},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Duel duel = duel_of(context, CASES[i].settings, CASES[i].striker, CASES[i].target);
        assert_near(strike_peak(&duel.strike), CASES[i].peak, 1e-12);
    }
}

TEST(the_high_roll_is_rounded_half_up_to_at_least_1_and_the_low_one_up)
{
    assert_int_equal(duel_of(context, "", "attack: {cut: 2.49}", "").strike.high, 2);
    assert_int_equal(duel_of(context, "", "attack: {cut: 5}", "defense: 5").strike.high, 3);
    assert_int_equal(duel_of(context, "", "attack: {cut: 1}", "defense: 1e9").strike.high, 1);
    assert_int_equal(duel_of(context, "roll_floor: 30", "attack: {cut: 11}", "").strike.low, 4);
    assert_int_equal(duel_of(context, "roll_floor: 7", "attack: {cut: 100}", "").strike.low, 7);
}

TEST(a_crit_and_then_a_block_each_round_down)
{
    Duel duel = duel_of(context, "", "attack: {cut: 7}, accuracy: 50, crit_chance: 50, crit_damage: 150",
                        "block_chance: 25, block: 35");
    assert_json(context, explained(context, duel, "damage"), "[[0,0.5],[4,0.0625],[6,0.0625],[7,0.1875],[10,0.1875]]");
}

TEST(a_figure_with_no_attack_is_unarmed_even_if_its_effects_only_cancel)
{
    assert_false(duel_of(context, "", "", "").strike.armed);
    assert_false(duel_of(context, "",
                         "attack: {cut: 0.1}, effects: [{stat: attack.cut, add: 0.2}, {stat: attack.cut, add: -0.3}]",
                         "")
                     .strike.armed);
    assert_true(duel_of(context, "", "attack: {cut: 1}", "resistance: 100").strike.armed);
}

TEST(modifiers_give_one_answer_in_every_order)
{
    static const char *const EFFECTS[] = {"add: 2", "add: -3", "percent: 50"};
    static const int ORDERS[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        const char *striker = arena_format(
            context->arena,
            "attack: {cut: 5}, effects: [{stat: attack.cut, %s}, {stat: attack.cut, %s}, {stat: attack.cut, %s}]",
            EFFECTS[ORDERS[i][0]], EFFECTS[ORDERS[i][1]], EFFECTS[ORDERS[i][2]]);
        assert_exactly(duel_of(context, "", striker, "").strike.unresisted, 6);
    }
}

TEST(reductions_that_add_past_100_percent_never_heal)
{
    static const char *const STATS[] = {"resistance", "resist.cut", "block", "defense"};
    for (size_t i = 0; i < COUNT_OF(STATS); i++) {
        const char *target =
            arena_format(context->arena, "block_chance: 100, effects: [{stat: %s, add: 80}, {stat: %s, add: 30}]",
                         STATS[i], STATS[i]);
        Duel duel = duel_of(context, "defense_rule: percent", "attack: {cut: 50}", target);
        assert_json(context, explained(context, duel, "damage"), "[[0,1]]");
    }
    Duel duel = duel_of(context, "", "attack: {cut: 50}", "resistance: 80");
    assert_int_equal(strike_resisted(duel.pack, duel.strike, 30).high, 0);
    duel = duel_of(context, "",
                   "attack: {cut: 50}, effects: [{stat: attack, percent: -80}, {stat: attack, percent: -30}]", "");
    assert_int_equal(duel.strike.high, 0);
}

TEST(both_ends_of_the_shown_range_are_rolled_and_nothing_else)
{
    Duel duel = duel_of(context, "roll_floor: 50", "attack: {cut: 2}", "");
    assert_json(context, explained(context, duel, "damage"), "[[1,0.5],[2,0.5]]");
    int64_t seen[2] = {0};
    for (uint64_t seed = 0; seed < 10000; seed++) {
        Chance chance = chance_start(seed, 0);
        int64_t damage = strike_roll(&duel.strike, &chance);
        assert_in_range(damage, 1, 2);
        seen[damage - 1]++;
    }
    assert_distribution(seen, ((double[]){0.5, 0.5}), 2);
}

TEST(explain_lists_a_term_exactly_when_removing_it_changes_the_strike)
{
    /* Any of these may be on the striker, on the target, or on both. */
    static const char *const EFFECTS[] = {"attack.cut, add: 6",
                                          "attack.pierce, percent: 50",
                                          "attack, percent: 30, versus: b",
                                          "accuracy, add: -15",
                                          "crit_chance, add: 20",
                                          "crit_damage, add: 50",
                                          "defense, add: 9",
                                          "resist.fire, add: 40",
                                          "dodge, add: 7",
                                          "block_chance, add: 30",
                                          "block, add: 45",
                                          "hp, add: 5",
                                          "resistance, add: 20, when: fortified"};
    Dice dice = test_dice(1);
    for (int i = 0; i < 100; i++) {
        unsigned chosen = dice_word(&dice);
        double whole_mean = 0;
        int changing = 0, listed = 0;
        for (int left_out = NONE; left_out < 2 * (int)COUNT_OF(EFFECTS); left_out++) {
            const char *lists[2] = {"", ""};
            for (int at = 0; at < 2 * (int)COUNT_OF(EFFECTS); at++)
                if (chosen >> at & 1 && at != left_out)
                    lists[at % 2] = arena_format(context->arena, "%s{stat: %s}, ", lists[at % 2], EFFECTS[at / 2]);
            Duel duel = duel_of(context, "", arena_format(context->arena, "attack: {cut: 40}, effects: [%s]", lists[0]),
                                arena_format(context->arena, "effects: [%s]", lists[1]));
            if (left_out == NONE)
                whole_mean = strike_mean(&duel.strike), listed = explained(context, duel, "terms")->count;
            changing += fabs(strike_mean(&duel.strike) - whole_mean) > 1e-9;
        }
        assert_int_equal(listed, changing);
        arena_free(context->arena);
    }
}

TEST(explain_says_where_a_term_came_from_and_sets_apart_one_that_a_cap_swallows)
{
    Duel duel = duel_of(context, "", "attack: {cut: 10}, effects: [{stat: accuracy, add: 5}]",
                        "effects: [{stat: defense, add: 10}]");
    assert_json(context, explained(context, duel, "terms"),
                "[{'stat':'defense','add':10,'from':'type','source':'b','unit':'b','mean_without':10}]");
    assert_json(context, explained(context, duel, "idle"),
                "[{'stat':'accuracy','add':5,'from':'type','source':'a','unit':'a'}]");
}

static Strike any_strike(Context *context, Dice *dice, int most_attack)
{
    int rolls[7];
    for (size_t i = 0; i < COUNT_OF(rolls); i++) rolls[i] = roll_between(dice, 0, 1200);
    const char *settings = arena_format(context->arena, "roll_floor: %d", rolls[0] % 101);
    const char *striker =
        arena_format(context->arena, "attack: {cut: %d}, accuracy: %de-1, crit_chance: %de-1, crit_damage: %g",
                     roll_between(dice, 1, most_attack), rolls[1], rolls[2], rolls[3] / 4.0);
    const char *target =
        arena_format(context->arena, "block_chance: %de-1, block: %de-1, defense: %de-1", rolls[4], rolls[5], rolls[6]);
    return duel_of(context, settings, striker, target).strike;
}

TEST(rolled_averaged_and_listed_strikes_agree)
{
    Dice dice = test_dice(2);
    for (uint64_t i = 0; i < 200; i++) {
        Strike strike = any_strike(context, &dice, i % 2 ? 30 : 900);
        Amount *amounts = NULL;
        size_t count = (size_t)strike_list(context->arena, &strike, &amounts);
        assert_true(count > 0);

        double *chances = ARENA_NEW(context->arena, double, count), total = 0, mean = 0;
        size_t *places = ARENA_NEW(context->arena, size_t, amounts[count - 1].damage + 1);
        for (size_t at = 0; at < count; at++) {
            total += chances[at] = amounts[at].chance;
            mean += amounts[at].chance * (double)amounts[at].damage;
            places[amounts[at].damage] = at;
        }
        assert_near(total, 1, 1e-12);
        assert_near(strike_mean(&strike), mean, 1e-9);

        int64_t *seen = ARENA_NEW(context->arena, int64_t, count);
        Chance chance = chance_start(i, 0);
        for (int roll = 0; roll < 10000; roll++) {
            int64_t damage = strike_roll(&strike, &chance);
            assert_in_range(damage, 0, amounts[count - 1].damage);
            assert_int_equal(amounts[places[damage]].damage, damage);
            seen[places[damage]]++;
        }
        assert_distribution(seen, chances, count);
    }
}

TEST(the_list_is_left_out_past_4096_amounts_and_the_mean_never_needs_it)
{
    assert_int_equal(explained(context, duel_of(context, "roll_floor: 0", "attack: {cut: 4095}", ""), "damage")->count,
                     4096);
    assert_null(explained(context, duel_of(context, "roll_floor: 0", "attack: {cut: 4096}", ""), "damage"));

    /* Half as much again loses a half on every odd roll. */
    Duel duel = duel_of(context, "roll_floor: 0", "attack: {cut: 999999999}, crit_chance: 100, crit_damage: 150", "");
    assert_near(strike_mean(&duel.strike), 999999999 / 2.0 * 1.5 - 0.25, 1e-6);
}
