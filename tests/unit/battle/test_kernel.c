/* The kernel gives the same bits at every width, and the distribution of the plain clash on both of its paths. */
#include "support/battles.h"

#include "rules/strike.h"

#include <math.h>

static void assert_every_width_agrees(Context *context, const Scenario *scenario, uint64_t seed)
{
    uint64_t hash = fight(context, scenario, (BattleOptions){.seed = seed, .vectors = VECTORS_PLAIN})->hash;
    for (Vectors vectors = VECTORS_PLAIN; vectors <= VECTORS_AVX512; vectors++)
        for (int events = 0; events < 2; events++)
            assert_int_equal(
                fight(context, scenario, (BattleOptions){seed, .events = events, .vectors = vectors})->hash, hash);
}

TEST(every_vector_width_gives_the_same_battle_with_or_without_events)
{
    static const int SIZES[][2] = {{1, 3},   {3, 40},   {8, 20},    {16, 9},  {17, 5},
                                   {33, 30}, {70, 300}, {2, 20000}, {5, 3000}};
    Dice dice = test_dice(1);
    for (uint64_t seed = 0; seed < 12; seed++)
        for (size_t i = 0; i < COUNT_OF(SIZES); i++)
            assert_every_width_agrees(context, random_clash(context, &dice, SIZES[i][0], SIZES[i][1]), seed);
}

static void compare_with_plain(Context *context, const Scenario *scenario, uint64_t plain_trials)
{
    assert_same_odds(forecast(context, scenario, (OddsOptions){.trials = 10 * plain_trials}),
                     forecast(context, scenario, (OddsOptions){.trials = plain_trials, .plain = true}));
}

TEST(small_fights_have_the_odds_of_the_plain_clash)
{
    Dice dice = test_dice(2);
    for (int i = 0; i < 30; i++) compare_with_plain(context, random_clash(context, &dice, 3, 8), 1500);
}

TEST(fights_of_many_units_have_the_odds_of_the_plain_clash)
{
    Dice dice = test_dice(3);
    for (int i = 0; i < 4; i++) compare_with_plain(context, random_clash(context, &dice, 50, 4), 300);
}

TEST(fights_on_both_sides_of_the_size_where_blocks_take_over_have_the_odds_of_the_plain_clash)
{
    Dice dice = test_dice(4);
    for (int figures = 100; figures < 20000; figures *= 2)
        for (int i = 0; i < 2; i++)
            compare_with_plain(context, random_clash(context, &dice, 2, figures), 10 + 30000 / (uint64_t)figures);
}

/* With r for rapid fire, n stops come with n(r - 1) more strikes, and a figure among F escapes one stop's run with
 * chance (F - 1) / (F - 1 + r). */
TEST(blocks_share_out_rapid_fire_as_the_formula_says)
{
    enum { STRIKERS = 9000, TARGETS = 10000, RAPID = 3, TRIALS = 2000 };
    const Scenario *scenario =
        clash_of(context, "clash: {rounds: 1}, units: {a: {hp: 1, attack: {beam: 9}, rapid_fire: 3}, d: {hp: 1}}",
                 "{type: a, figures: 9000}", "{type: d, figures: 9900}, {id: few, type: d, figures: 100}");
    const Odds *odds = forecast(context, scenario, (OddsOptions){.trials = TRIALS});
    double escape = pow((TARGETS - 1.0) / (TARGETS - 1 + RAPID), STRIKERS);
    assert_near(odds->units[1].mean, 9900 * escape, 5 * odds->units[1].sd / sqrt(TRIALS));
    assert_near(odds->units[2].mean, 100 * escape, 5 * odds->units[2].sd / sqrt(TRIALS));
}

/* The wounds of one strike on a figure that it cannot fell. */
static int64_t one_strike(Context *context, const Scenario *scenario, uint64_t trial)
{
    Arena arena = {0};
    const UnitState *state =
        &fight(&(Context){&arena, context->diagnostics}, scenario, (BattleOptions){.trial = trial})->units[1].state;
    int64_t wounds = state->wound_count ? state->wounds[0].amount : 0;
    arena_free(&arena);
    return wounds;
}

static void assert_strike_as_listed(Context *context, const char *roll_floor, const char *striker, const char *target)
{
    const char *rules = arena_format(
        context->arena, "clash: {rounds: 1}, strike: {roll_floor: %s}, units: {a: {hp: 1, %s}, d: {hp: 1e9, %s}}",
        roll_floor, striker, target);
    const Scenario *scenario = clash_of(context, rules, "{type: a, figures: 1}", "{type: d, figures: 1}");
    Strike strike = strike_of_units(scenario->pack, &scenario->units[0], &scenario->units[1]);
    Amount *amounts = NULL;
    int count = strike_list(context->arena, &strike, &amounts);
    int64_t *seen = ARENA_NEW(context->arena, int64_t, count);
    double *chances = ARENA_NEW(context->arena, double, count);
    for (int i = 0; i < count; i++) chances[i] = amounts[i].chance;
    for (uint64_t trial = 0; trial < 10000; trial++) {
        int64_t damage = one_strike(context, scenario, trial);
        int at = 0;
        while (at < count && amounts[at].damage != damage) at++;
        assert_in_range(at, 0, count - 1);
        seen[at]++;
    }
    assert_distribution(seen, chances, (size_t)count);
}

TEST(a_strike_deals_just_the_amounts_that_are_listed_and_as_often)
{
    assert_strike_as_listed(context, "50", "attack: {beam: 2}", "dodge: 0");
    assert_strike_as_listed(context, "0", "attack: {beam: 30}, accuracy: 80, crit_chance: 30, crit_damage: 233",
                            "block_chance: 40, block: 33");
    assert_strike_as_listed(context, "50", "attack: {beam: 20}, crit_chance: 100, crit_damage: 70",
                            "block_chance: 50, block: 100");
}

TEST(so_does_one_whose_numbers_strain_32_bits)
{
    assert_strike_as_listed(context, "99.99999", "attack: {beam: 3e8}, crit_chance: 50, crit_damage: 250",
                            "block_chance: 50, block: 25");
    assert_strike_as_listed(context, "99.99999", "attack: {beam: 3e8}, crit_chance: 50, crit_damage: 233",
                            "block_chance: 50, block: 33");
    assert_strike_as_listed(context, "80", "attack: {beam: 90}, crit_chance: 50, crit_damage: 133.333333", "dodge: 10");
}

TEST(damage_past_32_bits_still_fells_the_largest_figure)
{
    const char *rules = "strike: {roll_floor: 90}, units: {d: {hp: 1e9, shield: 1e9},"
                        " a: {hp: 1, attack: {beam: 1e9, cut: 1e9}, crit_chance: 100, crit_damage: 10000}}";
    const Scenario *scenario = clash_of(context, rules, "{type: a, figures: 1}", "{type: d, figures: 1}");
    assert_int_equal(forecast(context, scenario, (OddsOptions){.trials = 100})->rounds.most, 1);
}

TEST(a_fleet_too_large_to_pack_keeps_its_health_when_nobody_strikes_it)
{
    const Scenario *scenario = clash_of(context, "units: {a: {hp: 1}, d: {hp: 1e9, shield: 10}}",
                                        "{type: a, figures: 1}", "{type: d, figures: 1}");
    assert_int_equal(fight(context, scenario, (BattleOptions){0})->units[1].state.wound_count, 0);
}

/* A crit of 100% changes nothing, but it makes the kernel treat the damage as varying and work the drain out. */
TEST(varying_damage_drains_a_shield_of_any_size_as_the_plain_clash_does)
{
    Dice dice = test_dice(5);
    for (int i = 0; i < 600; i++) {
        int shield = roll_between(&dice, 1, i % 3 ? 1000000000 : 300), percent = roll_between(&dice, 1, 60);
        int64_t damage = (int64_t)shield * percent / 100 + roll_between(&dice, shield > 100 ? -1 : 1, 1);
        const char *rules = arena_format(context->arena,
                                         "clash: {rounds: 1}, units: {a: {hp: 1, strikes: %d, attack: {beam: %d}, "
                                         "crit_chance: 50, crit_damage: 100}, d: {hp: 1e9, shield: %d}}",
                                         100 / percent + 1, (int)damage, shield);
        const Scenario *scenario = clash_of(context, rules, "{type: a, figures: 1}", "{type: d, figures: 1}");
        assert_int_equal(fight(context, scenario, (BattleOptions){0})->hash,
                         fight(context, scenario, (BattleOptions){.plain = true})->hash);
    }
}

TEST(many_huge_strikes_on_one_figure_do_not_wrap_its_health_round)
{
    const char *rules = "clash: {rounds: 1}, units: {a: {hp: 1, attack: {beam: 1e9}}, d: {hp: 9}}";
    for (int strikers = 1; strikers < 3000; strikers += 1 + strikers / 3) {
        const char *attackers = arena_format(context->arena, "{type: a, figures: %d}", strikers);
        assert_int_equal(
            fight(context, clash_of(context, rules, attackers, "{type: d, figures: 1}"), (BattleOptions){0})->winner,
            ATTACKER);
    }
}

TEST(a_fleet_lands_the_same_on_both_sides_of_the_most_hp_that_can_be_packed)
{
    for (int hp = (1 << 23) - 2; hp <= (1 << 23) + 1; hp++) {
        const char *rules = arena_format(
            context->arena, "units: {a: {hp: 1, strikes: 7, attack: {beam: 400001}}, d: {hp: %d, shield: 999999}}", hp);
        const Scenario *scenario = clash_of(context, rules, "{type: a, figures: 1}", "{type: d, figures: 1}");
        assert_int_equal(fight(context, scenario, (BattleOptions){0})->hash,
                         fight(context, scenario, (BattleOptions){.plain = true})->hash);
    }
}

TEST(a_fleet_too_large_to_pack_has_the_odds_of_the_plain_clash)
{
    const char *rules = "units: {a: {hp: 5e8, shield: 1e8, collapse_below: 70, attack: {beam: 2e8}},"
                        " d: {hp: 9e8, shield: 3e8, collapse_below: 50, attack: {beam: 7e7}, rapid_fire: 3}}";
    compare_with_plain(context, clash_of(context, rules, "{type: a, figures: 9}", "{type: d, figures: 4}"), 2000);
    compare_with_plain(context, clash_of(context, rules, "{type: a, figures: 900}", "{type: d, figures: 400}"), 50);
}
