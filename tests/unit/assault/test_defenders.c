/* Who defends, who shares the dead, and what a scenario may not say. */
#include "sieges.h"

#define HOST "units: [{id: a, type: ghost, figures: 100000}]"
#define ALLY(id, type, figures) "{id: " #id ", units: [{id: " #id ", type: " #type ", figures: " #figures "}]}, "

/* Such as "field:b storm:a,c". */
static const char *fights_of(Context *context, const char *settings, const char *attacker, const char *defender)
{
    const Value *reply = battle_reply(context, siege_of(context, settings, attacker, defender));
    const char *text = "";
    FOR_EACH_VALUE (one, value_get(reply, "fights")) {
        text = arena_format(context->arena, "%s%s:", text, value_get(one, "kind")->text);
        FOR_EACH_VALUE (id, value_get(one, "reinforcements"))
            text = arena_format(context->arena, "%s%s", text, id->text);
        text = arena_format(context->arena, "%s ", text);
    }
    return arena_format(context->arena, "%s%s%s", text, value_get(reply, "winner")->text,
                        value_get(reply, "sacked")->flag ? " sacks" : "");
}

static int64_t militia_of(Context *context, const char *city)
{
    return figures_after(battle_reply(context, siege_of(context, "", "", city)), "militia", 0);
}

TEST(a_city_raises_a_tenth_of_its_people_from_two_hundred)
{
    assert_int_equal(militia_of(context, "city: {population: 199}"), NONE);
    assert_int_equal(militia_of(context, "city: {population: 200}"), 20);
    assert_int_equal(militia_of(context, "city: {population: 1219}"), 121);
}

TEST(the_garrison_admits_the_smallest_while_they_fit)
{
    assert_string_equal(fights_of(context, "", HOST,
                                  "city: {culture: 20, fortification: 10}, reinforcements: [" ALLY(p, giant, 4)
                                      ALLY(q, foot, 10) ALLY(r, foot, 20) ALLY(s, porter, 99) "]"),
                        "storm:sqp attacker sacks");
}

TEST(those_larger_than_the_garrison_take_the_field_from_the_largest_down)
{
    assert_string_equal(fights_of(context, "", HOST,
                                  "units: [{type: foot, figures: 10}], reinforcements: [" ALLY(p, foot, 11)
                                      ALLY(q, foot, 10) ALLY(r, foot, 15) ALLY(s, giant, 3) "]"),
                        "field:r field:s field:p storm: attacker sacks");
}

TEST(an_attacker_presses_on_only_below_its_limit_of_losses)
{
    const char *attacker = "units: [{type: foot, figures: 1000}]",
               *defender = "reinforcements: [" ALLY(p, foot, 100) "]";
    assert_string_equal(fights_of(context, "attack_formation: 0, press_on_below: 1.1", attacker, defender),
                        "field:p storm: attacker sacks");
    assert_string_equal(fights_of(context, "attack_formation: 0, press_on_below: 1", attacker, defender),
                        "field:p attacker");
}

TEST(empty_armies_end_cleanly)
{
    assert_string_equal(fights_of(context, "", "", ""), "storm: attacker");
    assert_string_equal(fights_of(context, "", HOST, "units: [{type: porter, figures: 9}]"), "storm: attacker sacks");
    assert_string_equal(
        fights_of(context, "", "units: [{type: foot, figures: 0, start: 5}]", "city: {population: 200}"),
        "storm: defender");
}

TEST(walls_reach_the_garrison_and_nobody_in_the_field)
{
    const char *defender =
        "city: {culture: 5, fortified: true, effects: [{stat: hp, add: 1}]}, units: [{type: foot, figures: 1}], "
        "effects: [{stat: hp, add: 2, when: fortified}, {stat: hp, add: 4}], reinforcements: [" ALLY(
            in, foot, 5) "{id: out, effects: [{stat: hp, add: 8}], units: [{id: out, type: foot, figures: 50}]}]";
    const Scenario *scenario = siege_of(context, "", HOST, defender);
    const double hp[] = {10, 17, 17, 22};
    for (size_t unit = 0; unit < COUNT_OF(hp); unit++)
        assert_exactly(unit_stat(&scenario->units[unit], STAT_HP), hp[unit]);
}

TEST(two_dead_among_three_allies_of_one_figure_fall_on_the_first_two_admitted)
{
    /* The opening volley kills 0.8 * 25 / 10. */
    const Value *reply =
        battle_reply(context, siege_of(context, "attack_formation: 0",
                                       "units: [{type: bow, figures: 25}, {type: ghost, figures: 1}]",
                                       "city: {culture: 3}, units: [{id: d, type: ghost, figures: 1}], "
                                       "reinforcements: [" ALLY(p, dummy, 1) ALLY(q, dummy, 1) ALLY(r, dummy, 1) "]"));
    assert_int_equal(figures_after(reply, "p", 1), 0);
    assert_int_equal(figures_after(reply, "q", 1), 0);
    assert_int_equal(figures_after(reply, "r", 1), 1);
}

TEST(an_ally_keeps_its_own_upgrades_in_either_order)
{
    const char *units[] = {"{id: plain, type: dummy, figures: 500}",
                           "{id: tough, type: dummy, figures: 500, effects: [{stat: hp, add: 10}]}"};
    for (int first = 0; first < 2; first++) {
        const char *defender = arena_format(context->arena, "units: [%s, %s]", units[first], units[!first]);
        const Value *reply =
            battle_reply(context, siege_of(context, "", "units: [{type: foot, figures: 1000}]", defender));
        assert_int_equal(figures_after(reply, "plain", 1), 490);
        assert_int_equal(figures_after(reply, "tough", 1), 495);
    }
}

TEST(traits_and_effects_in_any_order_make_one_pool)
{
    /* As one pool they lose 0.8 of a figure, and as two they would lose 0.4 each. */
    const Value *reply = battle_reply(
        context,
        siege_of(context, "", "units: [{type: foot, figures: 40}]",
                 "units: [{id: p, type: dummy, figures: 5, traits: [proud, tall], effects: [&one {stat: dodge, "
                 "add: 1, versus: bow}, &two {stat: dodge, add: 1, versus: axe}]}, "
                 "{id: q, type: dummy, figures: 5, traits: [tall, proud], effects: [*two, *one]}]"));
    assert_int_equal(figures_after(reply, "p", 1) + figures_after(reply, "q", 1), 9);
}

TEST(a_weight_may_be_a_percent_and_nothing_may_go_anywhere)
{
    siege_of(context, "", "tactic: {Foot: {Left Flank: 70%, reserve: '30', left_maneuver: 0}}", "");
}

TEST(bad_input_names_its_line)
{
    static const Refusal REFUSALS[] = {
        {"tactic: {foot: {left_maneuver: 1}}", 4, "\"foot\" cannot join left_maneuver"},
        {"tactic: {foot: {attack: 0}}", 4, "the weights of \"foot\" sum to 0"},
        {"tactic: {foot: {}}", 4, "sum to 0"},
        {"tactic: {fott: {attack: 1}}", 4, "did you mean \"foot\"?"},
        {"tactic: {foot: {atack: 1}}", 4, "did you mean \"attack\"?"},
        {"tactic: {foot: {attack: 0.5}}", 4, "must be a whole number"},
        {"tactic: {foot: {attack: 33.3%}}", 4, "must be a whole number"},
        {"tactic: {foot: {attack: -1}}", 4, "at least 0"},
        {"reinforcements: [{id: n,\n    tactic: {axe: {right_maneuver: 2}}}]", 5, "cannot join right_maneuver"},
        {"reinforcements: [{id: n}, {id: N}]", 4, "another reinforcement has the id"},
        {"reinforcements: [{units: []}]", 4, "needs \"id\""},
        {"city: {population: 200}, units: [{id: militia, type: foot, figures: 0, start: 20}]", 4, "remove this unit"},
        {"city: {population: 1e14}", 4, "past the limit of 1,000,000,000,000"},
        {"units: [{type: foot, figures: 9223372036854775807}]", 4, "past the limit"}};
    for (const Refusal *refusal = REFUSALS; refusal < REFUSALS + COUNT_OF(REFUSALS); refusal++) {
        assert_null(try_scenario(context, siege_text(context, "", HOST, refusal->input)));
        assert_refused(context, refusal->line, refusal->error);
    }
}
