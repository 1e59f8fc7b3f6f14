/* What is wrong with a scenario is named with its line, and a battle that is too large is refused or stopped. */
#include "support/battles.h"

#define OPENING "mode: clash\nrules: ancient\nsides:\n  defender: {}\n  attacker:\n    units:\n"

TEST(each_error_in_a_scenario_has_its_line_and_its_cause)
{
    static const Refusal REFUSALS[] = {
        {"- 1", 1, "expected a scenario"},
        {"rules: ancient", 1, "needs a \"mode\""},
        {"mode: clsh", 1, "did you mean \"clash\"?"},
        {"mode: clash\nsides: {}", 1, "needs \"rules\""},
        {"fray: 99\nmode: clash", 1, "use a newer Fray"},
        {"mode: clash\nrules: ancient\nsides:\n  attacker: {}", 4, "needs \"defender\""},
        {"mode: clash\nrules: ancient\nsides:\n  attacker: {}\n  defenders: {}", 5, "did you mean \"defender\"?"},
        {"terrain: moon\n" OPENING, 1, "unknown terrain \"moon\""},
        {OPENING "    - {type: spearmen, figures: 3}", 7, "did you mean \"spearman\"? [sides.attacker.units[0].type]"},
        {OPENING "    - {type: archer, figures: 0}", 7, "at least 1"},
        {OPENING "    - {type: archer, figures: 3}\n    - {type: archer, figures: 4}", 8, "give this unit an \"id\""},
        {OPENING "    - {id: A b, type: archer, figures: 3}\n    - {id: a_B, type: lancer, figures: 4}", 8,
         "already that of sides.attacker.units[0]"},
        {OPENING "    - {type: archer, figures: 1000000000}", 7, "past the limit of 50,000,000"},
        {OPENING "    - {type: archer, figures: 9223372036854775807}", 7, "past the limit"},
        {OPENING "    - {type: archer, figures: 30000000}\n    - {type: lancer, figures: 20000001}", 8,
         "50,000,001 figures"},
        {OPENING "    - spearman", 7, "expected a mapping"},
        {OPENING "    - ", 7, "needs \"type\""}};
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++) {
        assert_null(try_scenario(context, REFUSALS[i].input));
        assert_refused(context, REFUSALS[i].line, REFUSALS[i].error);
    }
}

TEST(one_pass_finds_every_error)
{
    assert_null(try_scenario(
        context, OPENING "    - {type: archr, figures: 3}\n    - {type: lancer, figures: many}\n    fortifed: true"));
    assert_int_equal(context->diagnostics->count, 3);
    assert_refused(context, 9, "fortified");
}

TEST(a_stat_past_its_limit_against_one_enemy_alone_is_refused)
{
    assert_null(try_scenario(context,
                             "mode: clash\nrules: ancient\nsides:\n  defender: {units: [{type: lancer, figures: 1}]}\n"
                             "  attacker: {units: [{type: archer, figures: 1, effects: [{stat: rapid_fire, add: 10000, "
                             "versus: mounted}]}]}"));
    assert_refused(context, 5, "versus \"lancer\" is 10,001, past the limit of 10,000");
}

TEST(a_side_may_have_1024_units_and_no_more)
{
    const char *text = OPENING;
    for (int unit = 0; unit < MOST_UNITS_A_SIDE; unit++)
        text = arena_format(context->arena, "%s    - {id: u%d, type: archer, figures: 1}\n", text, unit);
    assert_int_equal(scenario_of(context, text)->unit_count, 1024);
    assert_null(try_scenario(context, arena_format(context->arena, "%s    - {type: archer, figures: 1}", text)));
    assert_refused(context, 1031, "the limit is 1,024");
}

static void assert_over_budget(Context *context, const Scenario *scenario, uint64_t budget, const char *message)
{
    assert_null(battle_fight(context, scenario, &(BattleOptions){.budget = budget}));
    assert_int_equal(context_status(context), FRAY_OVER_BUDGET);
    assert_refused(context, 0, message);
}

TEST(a_battle_past_its_budget_is_stopped_and_a_hopeless_one_is_never_fought)
{
    const char *rules =
        "units: {a: {hp: 1e9, strikes: 10000, attack: {beam: 1}}, r: {hp: 1e9, rapid_fire: 10000, attack: {beam: 1}}}";
    const char *one = "{id: d, type: a, figures: 1}";
    assert_over_budget(context, clash_of(context, rules, "{type: a, figures: 50000000}", one), 0,
                       "at least 500,000,010,000 strikes, past the work budget of 20,000,000,000");
    assert_over_budget(context, clash_of(context, rules, "{type: r, figures: 3000000}", one), 0,
                       "past the work budget");
    assert_over_budget(context, clash_of(context, rules, "{type: r, figures: 100}", one), 50000,
                       "past the work budget of 50,000");
    assert_over_budget(context, clash_of(context, rules, "{type: a, figures: 1}", one), 100000,
                       "past the work budget of 100,000");
}

TEST(a_cancelled_battle_says_so)
{
    atomic_bool cancelled = true;
    const Scenario *scenario =
        clash_of(context, "units: {a: {hp: 9}, d: {hp: 9}}", "{type: a, figures: 5}", "{type: d, figures: 5}");
    assert_null(battle_fight(context, scenario, &(BattleOptions){.watcher.cancelled = &cancelled}));
    assert_int_equal(context_status(context), FRAY_CANCELLED);
    assert_refused(context, 0, "cancelled");
}
