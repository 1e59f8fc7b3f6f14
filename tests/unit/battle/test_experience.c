/* Who earns how much from a battle, and what they then become. */
#include "support/battles.h"
#include "support/memory.h"

#include "battle/replay.h"
#include "io/json.h"
#include "rules/threat.h"
#include "rules/upkeep.h"

/* A slayer kills a figure with each strike, and nobody else ever kills one. */
static const char TYPES[] =
    "units: {slayer: {hp: 900, attack: {cut: 50}, strikes: 10, per_level: {hp: 100}},"
    " squire: {hp: 900, attack: {cut: 1}}, rat: {hp: 40, attack: {cut: 1}},"
    " wolf: {hp: 40, attack: {cut: 2}}, porter: {hp: 900, role: worker},"
    " coward: {hp: 900, attack: {cut: 1}, morale: 1}, horror: {hp: 900, attack: {cut: 1}, terror: 100}}";

static const Result *clash_with(Context *context, const char *settings, const char *attackers, const char *defenders)
{
    const char *rules = arena_format(context->arena, "%s, %s", TYPES, settings);
    return fight(context, clash_of(context, rules, attackers, defenders), (BattleOptions){0});
}

static double threat_in(const Result *result, int unit)
{
    return unit_threat(result->scenario->pack, &result->scenario->units[unit]).score;
}

static const char *written(Context *context, void (*write)(Value *, const Result *), const Result *result)
{
    Value *map = value_new(context->arena, VALUE_MAP);
    write(map, result);
    return json_write(context->arena, map);
}

TEST(a_lone_victor_earns_the_threat_of_what_it_beat_and_the_fallen_earn_nothing)
{
    const Result *result = clash_with(context, "", "{type: slayer, figures: 1, experience: 5}",
                                      "{type: rat, figures: 2}, {type: wolf, figures: 1}");
    assert_true(threat_in(result, 2) > threat_in(result, 1) / 2);
    assert_near(result->units[0].earned, threat_in(result, 1) + threat_in(result, 2), 0.005);
    assert_near(result->units[0].state.experience, 5 + result->units[0].earned, 1e-9);
    assert_exactly(result->units[1].state.experience, 0);
}

TEST(figures_share_by_their_own_threat_and_a_worker_has_no_share)
{
    const Result *result =
        clash_with(context, "growth: {experience: 1000}",
                   "{type: slayer, figures: 2}, {type: squire, figures: 5}, {type: porter, figures: 9}",
                   "{type: wolf, figures: 3}");
    const UnitResult *units = result->units;
    assert_near(2 * units[0].earned + 5 * units[1].earned, 10 * threat_in(result, 3), 7 * 0.005);
    assert_near(2 * units[0].earned / (5 * units[1].earned), threat_in(result, 0) / threat_in(result, 1), 0.1);
    assert_exactly(units[2].earned, 0);
}

TEST(a_rout_is_worth_half_and_a_battle_with_no_losses_nothing)
{
    const Result *rout = clash_with(context, "", "{type: horror, figures: 1}", "{type: coward, figures: 1}");
    assert_true(rout->units[1].routed);
    assert_near(rout->units[0].earned, threat_in(rout, 1) / 2, 0.005);
    assert_exactly(clash_with(context, "", "{type: squire, figures: 1}", "{type: coward, figures: 1}")->units[0].earned,
                   0);
}

TEST(a_survivor_rises_as_far_as_its_experience_takes_it_and_never_falls)
{
    static const char LEVELS[] =
        "levels: [{rank: recruit}, {experience: 1}, {rank: hero, experience: 2}, {experience: 1e6}]";
    const Result *result =
        clash_with(context, LEVELS, "{type: slayer, figures: 1}, {type: squire, figures: 1, level: 4, experience: 0}",
                   "{type: wolf, figures: 3}");
    assert_int_equal(result->units[0].unit->level, 3);
    assert_exactly(unit_stat(result->units[0].unit, STAT_HP), 1100);
    assert_int_equal(result->units[1].unit->level, 4);

    Chronicle chronicle = result->units[0].state.chronicle;
    assert_int_equal(chronicle.count, 2);
    assert_int_equal(chronicle.deeds[0].outcome, DEED_WON);
    assert_string_equal(chronicle.deeds[1].text, "hero");
    assert_int_equal(result->units[2].state.chronicle.deeds[0].outcome, DEED_LOST);
    assert_int_equal(result->units[2].state.chronicle.deeds[0].losses, 3);
}

TEST(a_new_level_is_worked_out_with_the_effects_of_the_units_side)
{
    const Scenario *scenario = scenario_of(
        context, "mode: clash\n"
                 "rules: {extends: ancient, levels: [{}, {experience: 1}], units: {ox: {hp: 10, attack: {blunt: 99}, "
                 "per_level: {hp: 1}}}}\n"
                 "sides:\n"
                 "  attacker: {effects: [{stat: hp, add: 990}], units: [{type: ox, figures: 1, wounds: [[500, 1]]}]}\n"
                 "  defender: {units: [{type: militia, figures: 1}]}\n");
    const UnitResult *ox = fight(context, scenario, (BattleOptions){0})->units;
    assert_exactly(unit_stat(ox->unit, STAT_HP), 1001);
    assert_true(ox->state.wounds[0].amount >= 500);
}

TEST(in_an_assault_those_whom_the_attacker_never_reached_earn_nothing)
{
    const Scenario *scenario = scenario_of(context, "mode: assault\n"
                                                    "rules: ancient\n"
                                                    "sides:\n"
                                                    "  attacker: {units: [{type: axeman, figures: 50}]}\n"
                                                    "  defender:\n"
                                                    "    city: {population: 10}\n"
                                                    "    units: [{type: spearman, figures: 10}]\n"
                                                    "    reinforcements:\n"
                                                    "      - {id: north, units: [{type: swordsman, figures: 300}]}\n"
                                                    "      - {id: south, units: [{type: archer, figures: 10}]}\n");
    const Result *result = fight(context, scenario, (BattleOptions){0});
    assert_near(300 * result->units[2].earned,
                threat_in(result, 0) * (double)(50 - result->units[0].state.figures) / 50, 300 * 0.005);
    assert_true(result->units[2].earned > 0);
    for (int unit = 1; unit <= 3; unit += 2) {
        assert_exactly(result->units[unit].earned, 0);
        assert_int_equal(result->units[unit].state.chronicle.count, 0);
    }
}

TEST(no_more_is_earned_than_was_beaten_and_a_log_or_a_replay_changes_nothing)
{
    Dice dice = test_dice(5);
    for (uint64_t seed = 0; seed < 60; seed++) {
        const Scenario *scenario = random_clash(context, &dice, 3, 12);
        const Result *result = fight(context, scenario, (BattleOptions){seed});
        const char *text =
            written(context, replay_write, fight(context, scenario, (BattleOptions){seed, .events = true}));
        const Result *replayed =
            replay_read(context, document_parse(context, source_of("replay.json", text), REPLAY_LIMITS));
        assert_ok(context);
        double earned[2] = {0}, brought[2] = {0};
        for (int unit = 0; unit < scenario->unit_count; unit++) {
            assert_exactly(replayed->units[unit].state.experience, result->units[unit].state.experience);
            earned[scenario->units[unit].side] +=
                (result->units[unit].earned - 0.005) * (double)result->units[unit].state.figures;
            brought[scenario->units[unit].side] += threat_in(result, unit);
        }
        assert_true(earned[ATTACKER] <= brought[DEFENDER] && earned[DEFENDER] <= brought[ATTACKER]);
    }
}

static void grow_and_rest(Context *context, const void *text)
{
    const Scenario *scenario = try_scenario(context, text);
    const Result *result = scenario ? battle_fight(context, scenario, &(BattleOptions){0}) : NULL;
    if (!result) return;
    unit_rested(context, scenario->pack, result->units[0].unit, 1);
    written(context, result_write, result);
}

TEST(growing_survives_running_out_of_memory)
{
    assert_work_survives_every_failed_allocation(
        grow_and_rest,
        "mode: clash\n"
        "rules:\n"
        "  damage_types: {cut: physical}\n"
        "  spells: {vigour: {turns: 1, effects: [{stat: hp, add: 9}]}}\n"
        "  levels: [{}, {experience: 1, spells: vigour}]\n"
        "  units: {man: {hp: 20, attack: 9, heal: 1, learns: [{level: 2, spells: vigour}]}}\n"
        "sides:\n"
        "  attacker: {units: [{type: man, figures: 3, enchantments: vigour, chronicle: [{event: raised}]}]}\n"
        "  defender: {units: [{id: foe, type: man, figures: 1}]}\n");
}
