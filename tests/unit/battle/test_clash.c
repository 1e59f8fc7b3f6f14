/* The rules of a clash, on fights small enough to work out by hand. Each holds for the plain clash and the kernel. */
#include "support/battles.h"

#include <math.h>

/* For a fight that leaves nothing to chance. */
static const Result *sure(Context *context, const char *rules, const char *attackers, const char *defenders)
{
    const Scenario *scenario = clash_of(context, rules, attackers, defenders);
    const Result *tuned = fight(context, scenario, (BattleOptions){.seed = 1});
    assert_int_equal(tuned->hash, fight(context, scenario, (BattleOptions){.seed = 2, .plain = true})->hash);
    return tuned;
}

static void assert_mean_figures(Context *context, const Scenario *scenario, int unit, double mean)
{
    enum { TRIALS = 20000 };
    for (int plain = 0; plain < 2; plain++) {
        Spread figures = forecast(context, scenario, (OddsOptions){.trials = TRIALS, .plain = plain})->units[unit];
        assert_near(figures.mean, mean, 5 * figures.sd / sqrt(TRIALS));
    }
}

static int32_t wounds_of(const Result *result, int unit)
{
    const UnitState *state = &result->units[unit].state;
    return state->wound_count ? state->wounds[0].amount : 0;
}

#define ONE(type) "{type: " #type ", figures: 1}"
#define ONE_ROUND "clash: {rounds: 1, superiority: 0}, "

TEST(wounds_last_from_round_to_round_until_they_reach_hp)
{
    const Result *result =
        sure(context, "units: {a: {hp: 100, attack: {beam: 10}}, d: {hp: 30, attack: {beam: 7}}}", ONE(a), ONE(d));
    assert_int_equal(result->winner, ATTACKER);
    assert_int_equal(result->rounds, 3);
    assert_int_equal(wounds_of(result, 0), 21);
    assert_memory_equal(result->by_round, ((int64_t[]){1, 1, 1, 1, 1, 0}), 6 * sizeof(int64_t));
}

TEST(a_figure_strikes_in_the_round_in_which_it_falls)
{
    const Result *result = sure(context, "units: {a: &x {hp: 5, attack: {beam: 5}}, d: *x}", ONE(a), ONE(d));
    assert_int_equal(result->winner, NONE);
    assert_int_equal(result->units[0].state.figures + result->units[1].state.figures, 0);
}

TEST(a_strike_at_a_figure_that_has_fallen_is_wasted)
{
    const char *rules = ONE_ROUND "units: {a: {hp: 1, strikes: 3, attack: {beam: 1}}, d: {hp: 1}}";
    assert_mean_figures(context, clash_of(context, rules, ONE(a), "{type: d, figures: 4}"), 1, 4 * 27 / 64.0);
}

TEST(two_sides_with_no_attack_draw_at_the_round_limit)
{
    const Result *result = sure(context, "units: {a: {hp: 5}, d: {hp: 5}}", "{type: a, figures: 900}", ONE(d));
    assert_int_equal(result->winner, NONE);
    assert_int_equal(result->rounds, 6);
}

TEST(a_side_with_no_fighters_loses_before_the_first_round)
{
    const char *rules = "units: {a: {hp: 5}, w: {hp: 5, role: worker}}";
    assert_int_equal(sure(context, rules, ONE(a), "")->winner, ATTACKER);
    assert_int_equal(sure(context, rules, ONE(w), ONE(a))->winner, DEFENDER);
    assert_int_equal(sure(context, rules, "", "")->winner, NONE);
    assert_int_equal(sure(context, rules, "{type: a, figures: 0, start: 3}", ONE(w))->rounds, 0);
}

TEST(workers_cause_no_terror_give_no_superiority_and_keep_their_wounds)
{
    const Result *result = sure(context,
                                "units: {a: {hp: 9, morale: 1, attack: {beam: 10}}, d: {hp: 10},"
                                " w: {hp: 5, role: worker, terror: 100, attack: {beam: 99}}}",
                                ONE(a), ONE(d) ", {type: w, figures: 50, wounds: [[3, 7]]}");
    assert_int_equal(result->winner, ATTACKER);
    assert_int_equal(result->rounds, 1);
    assert_int_equal(result->units[2].state.figures, 50);
    assert_int_equal(wounds_of(result, 2), 3);
}

TEST(superiority_begins_at_exactly_half_as_many_again_and_adds_to_resistance)
{
    const char *rules =
        "clash: {rounds: 1}, units: {a: {hp: 1, attack: {beam: 100}}, idle: {hp: 1}, d: {hp: 999, resistance: 10}}";
    assert_int_equal(wounds_of(sure(context, rules, ONE(a) ", " ONE(idle), "{type: d, figures: 3}"), 2), 70);
    assert_int_equal(wounds_of(sure(context, rules, ONE(a) ", {type: idle, figures: 2}", "{type: d, figures: 4}"), 2),
                     90);
}

TEST(losing_a_quarter_is_a_shock_and_a_unit_with_no_morale_routs_with_its_figures)
{
    const char *rules = "clash: {superiority: 0}, units: {a: {hp: 1, attack: {beam: 1}}, d: {hp: 1, morale: 50}}";
    const Result *result = sure(context, rules, ONE(a), "{type: d, figures: 6}");
    assert_int_equal(result->winner, ATTACKER);
    assert_int_equal(result->rounds, 4); /* 1 of 6 and 1 of 5 are no shock; 1 of 4 and 1 of 3 are */
    assert_int_equal(result->units[1].state.figures, 2);
    assert_true(result->units[1].routed);
    assert_exactly(result->units[1].state.morale, 0);
}

TEST(a_routed_unit_keeps_its_wounds_and_those_behind_it_keep_theirs)
{
    const Result *result = sure(context, ONE_ROUND "units: {a: {hp: 1, terror: 100}, d: {hp: 9}}", ONE(a),
                                "{id: timid, type: d, figures: 2, morale: 25, wounds: [[4, 2]]},"
                                "{id: bold, type: d, figures: 2, wounds: [[7, 2]]}");
    assert_true(result->units[1].routed);
    assert_int_equal(wounds_of(result, 1), 4);
    assert_false(result->units[2].routed);
    assert_int_equal(wounds_of(result, 2), 7);
    assert_exactly(result->units[2].state.morale, 75);
}

TEST(terror_is_the_enemys_highest_and_resolve_shrugs_it_off)
{
    const char *rules = ONE_ROUND "units: {a: {hp: 1, terror: 60, attack: {beam: 9}}, b: {hp: 1, terror: 30},"
                                  " d: {hp: 1, morale: 25, resolve: 40}}";
    assert_mean_figures(context, clash_of(context, rules, ONE(a) ", " ONE(b), ONE(d)), 2, 0.6 * 0.6);
}

TEST(both_sides_can_rout_from_terror_at_once)
{
    const Result *result = sure(context, "units: {a: &x {hp: 1, terror: 100, morale: 25}, d: *x}", ONE(a), ONE(d));
    assert_int_equal(result->winner, NONE);
    assert_int_equal(result->rounds, 0);
}

TEST(a_unit_rallies_once_in_its_life_with_at_least_one_figure_unhurt)
{
    const char *rules = "units: {a: {hp: 1, strikes: 999, attack: {beam: 99}}, d: {hp: 9, rally: 40}}";
    const Result *result = sure(context, rules, ONE(a),
                                "{id: x, type: d, figures: 7, wounds: [[1, 7]]}, {id: y, type: d, figures: 2},"
                                "{id: z, type: d, figures: 7, spent: [rally]}");
    assert_int_equal(result->winner, ATTACKER);
    assert_int_equal(result->units[1].state.figures, 2);
    assert_int_equal(wounds_of(result, 1), 0);
    assert_true(result->units[1].state.rally_spent);
    assert_int_equal(result->units[2].state.figures, 1);
    assert_int_equal(result->units[3].state.figures, 0);
}

static int32_t wounds_through_shield(Context *context, int strikes, int damage, int shield)
{
    const char *rules = arena_format(context->arena,
                                     "clash: {rounds: 2}, units: {a: {hp: 1, strikes: %d, attack: {beam: %d}},"
                                     " d: {hp: 1000000, shield: %d}}",
                                     strikes, damage, shield);
    return wounds_of(sure(context, rules, ONE(a), ONE(d)), 1) / 2;
}

TEST(a_shield_drains_by_whole_percents_and_refills_each_round)
{
    assert_int_equal(wounds_through_shield(context, 1, 130, 100), 30);
    assert_int_equal(wounds_through_shield(context, 3, 40, 100), 20);
    /* 25 takes 2% of 999, not 2.5%. After 49 hits 19.98 is left, so the fiftieth wounds by 5. */
    assert_int_equal(wounds_through_shield(context, 50, 25, 999), 5);
    /* Under 1% of the shield removes none of it. */
    assert_int_equal(wounds_through_shield(context, 9999, 9, 1000), 0);
}

TEST(a_figure_under_its_threshold_may_collapse_after_any_strike_even_a_miss)
{
    const char *rules =
        ONE_ROUND "units: {a: {hp: 1, strikes: 2, accuracy: 0, attack: {beam: 1}}, d: {hp: 10, collapse_below: 70}}";
    assert_mean_figures(context, clash_of(context, rules, ONE(a), "{type: d, figures: 1, wounds: [[4, 1]]}"), 1,
                        0.6 * 0.6);
    assert_mean_figures(context, clash_of(context, rules, ONE(a), "{type: d, figures: 1, wounds: [[3, 1]]}"), 1, 1);
}

TEST(rapid_fire_goes_on_by_the_figure_just_picked_fallen_or_not)
{
    /* The tough figure is never picked with chance p = (1/2)(1/4) + (1/2)(3/4)p, so p = 1/5. */
    const char *rules =
        ONE_ROUND "units: {probe: {hp: 1}, d: {hp: 1},"
                  " a: {hp: 1, attack: {beam: 1}, effects: [{stat: rapid_fire, add: 3, versus: probe}]}}";
    assert_mean_figures(context, clash_of(context, rules, ONE(a), ONE(probe) ", " ONE(d)), 2, 0.2);
}

TEST(units_strike_in_the_order_listed)
{
    const char *rules = ONE_ROUND "units: {small: {hp: 1, attack: {beam: 5}}, big: {hp: 1, attack: {beam: 1000}},"
                                  " d: {hp: 99, shield: 1000}}";
    assert_int_equal(wounds_of(sure(context, rules, ONE(small) ", " ONE(big), ONE(d)), 2), 0);
    assert_int_equal(wounds_of(sure(context, rules, ONE(big) ", " ONE(small), ONE(d)), 2), 5);
}

TEST(allies_of_one_type_keep_their_own_upgrades_in_either_order)
{
    const char *rules = ONE_ROUND "traits: {keen: {effects: [{stat: attack, percent: 50}]}},"
                                  " units: {a: {hp: 1, attack: {beam: 10}}, d: {hp: 99}}";
    assert_int_equal(
        wounds_of(sure(context, rules, "{id: k, type: a, figures: 1, traits: [keen]}, " ONE(a), ONE(d)), 2), 25);
    assert_int_equal(
        wounds_of(sure(context, rules, ONE(a) ", {id: k, type: a, figures: 1, traits: [keen]}", ONE(d)), 2), 25);
}

TEST(three_allies_of_one_figure_share_their_dead_without_going_below_zero)
{
    const Scenario *scenario =
        clash_of(context, ONE_ROUND "units: {a: {hp: 1, strikes: 2, attack: {beam: 9}}, d: {hp: 1}}", ONE(a),
                 "{id: x, type: d, figures: 1}, {id: y, type: d, figures: 1}, " ONE(d));
    const Odds *odds = forecast(context, scenario, (OddsOptions){.trials = 1000});
    for (int unit = 1; unit <= 3; unit++) assert_true(odds->units[unit].least == 0 && odds->units[unit].most == 1);
    assert_true(odds->sides[DEFENDER].figures.least == 1 && odds->sides[DEFENDER].figures.most == 2);
}

TEST(a_side_its_ground_and_its_walls_all_reach_its_units)
{
    const Scenario *scenario = scenario_of(
        context,
        "mode: clash\n"
        "terrain: hill\n"
        "rules:\n"
        "  damage_types: {beam: elemental}\n"
        "  clash: {rounds: 1}\n"
        "  terrain: {hill: {effects: [{stat: resistance, add: 10, when: defending}]}}\n"
        "  units: {a: {hp: 999, attack: {beam: 100}, effects: [{stat: resistance, add: 40, when: fortified}]}}\n"
        "sides:\n"
        "  attacker: {effects: [{stat: attack, percent: 100, when: hill}], units: [{id: x, type: a, figures: 1}]}\n"
        "  defender: {fortified: true, units: [{id: y, type: a, figures: 1}]}\n");
    const Result *result = fight(context, scenario, (BattleOptions){0});
    assert_int_equal(wounds_of(result, 0), 100);
    assert_int_equal(wounds_of(result, 1), 100);
}
