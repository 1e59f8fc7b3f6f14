#include "support/battles.h"

#include "base/number.h"

const Scenario *try_scenario(Context *context, const char *text)
{
    const Value *document = document_parse(context, source_of("test.yaml", text), DOCUMENT_LIMITS);
    return document ? scenario_read(context, &(Library){0}, document) : NULL;
}

const Scenario *scenario_of(Context *context, const char *text)
{
    const Scenario *scenario = try_scenario(context, text);
    assert_ok(context);
    return scenario;
}

const Scenario *clash_of(Context *context, const char *rules, const char *attackers, const char *defenders)
{
    return scenario_of(context, arena_format(context->arena,
                                             "mode: clash\n"
                                             "rules: {damage_types: {cut: physical, beam: elemental}, %s}\n"
                                             "sides: {attacker: {units: [%s]}, defender: {units: [%s]}}",
                                             rules, attackers, defenders));
}

/* Most types have only a few of the stats, so that the kernel's simpler cases come up too. */
static const char *maybe(Context *context, Dice *dice, const char *stat, int least, int most)
{
    if (roll_between(dice, 0, 2)) return "";
    return arena_format(context->arena, ", %s: %d", stat, roll_between(dice, least, most));
}

static const char *random_type(Context *context, Dice *dice, bool fleet, bool lucky)
{
    static const struct {
        const char *name;
        int least, most;
        bool of_fleets, of_luck;
    } STATS[] = {{"strikes", 0, 3},
                 {"defense", 1, 20},
                 {"morale", 10, 60},
                 {"terror", 5, 60},
                 {"resolve", 10, 90},
                 {"rally", 1, 60},
                 {"shield", 1, 40, true},
                 {"collapse_below", 30, 100, true},
                 {"accuracy", 40, 99, false, true},
                 {"crit_chance", 5, 100, false, true},
                 {"crit_damage", 50, 333, false, true},
                 {"block_chance", 5, 100, false, true},
                 {"block", 10, 100, false, true}};
    Arena *arena = context->arena;
    int hp = roll_between(dice, 10, 60), attack = roll_between(dice, 4, 30);
    const char *type = arena_format(arena, "hp: %d, attack: {cut: %d}", hp, attack);
    for (size_t i = 0; i < COUNT_OF(STATS); i++)
        if ((fleet || !STATS[i].of_fleets) && (lucky || !STATS[i].of_luck))
            type =
                arena_format(arena, "%s%s", type, maybe(context, dice, STATS[i].name, STATS[i].least, STATS[i].most));
    if (!fleet || roll_between(dice, 0, 1)) return type;
    int again = roll_between(dice, 1, 5), prey = roll_between(dice, 0, 3);
    return arena_format(arena, "%s, effects: [{stat: rapid_fire, add: %d, versus: t%d}]", type, again, prey);
}

static const char *random_units(Context *context, Dice *dice, char side, int units, int figures)
{
    const char *list = "";
    for (int unit = roll_between(dice, (units + 1) / 2, units); unit; unit--) {
        int type = roll_between(dice, 0, 3), count = roll_between(dice, 1, figures);
        int wounded = roll_between(dice, 0, count / 2), amount = roll_between(dice, 1, 9);
        list = arena_format(context->arena, "%s{id: %c%d, type: t%d, figures: %d, wounds: [[%d, %d]]}, ", list, side,
                            unit, type, count, amount, wounded);
    }
    return list;
}

const Scenario *random_clash(Context *context, Dice *dice, int units, int figures)
{
    bool fleet = roll_between(dice, 0, 1), lucky = roll_between(dice, 0, 2);
    const char *types = "";
    for (int type = 0; type < 4; type++)
        types = arena_format(context->arena, "%st%d: {%s}, ", types, type, random_type(context, dice, fleet, lucky));
    int roll_floor = lucky ? roll_between(dice, 0, 100) : 100, rounds = roll_between(dice, 1, 5);
    const char *rules = arena_format(context->arena, "strike: {roll_floor: %d}, clash: {rounds: %d}, units: {%s}",
                                     roll_floor, rounds, types);
    const char *attackers = random_units(context, dice, 'a', units, figures);
    return clash_of(context, rules, attackers, random_units(context, dice, 'd', units, figures));
}

const Result *fight(Context *context, const Scenario *scenario, BattleOptions options)
{
    const Result *result = battle_fight(context, scenario, &options);
    assert_ok(context);
    return result;
}

const Odds *forecast(Context *context, const Scenario *scenario, OddsOptions options)
{
    if (!options.method) options.method = FRAY_METHOD_SAMPLED;
    const Odds *odds = odds_forecast(context, scenario, &options);
    assert_ok(context);
    return odds;
}

static double noise_of(const Odds *odds)
{
    return odds->exact ? 0 : 1 / (double)odds->trials;
}

/* Five standard errors, and room for a few outcomes so rare that one sample may have none. */
static void assert_same_mean(Spread first, Spread second, double noise)
{
    double range = larger((double)first.most, (double)second.most) - smaller((double)first.least, (double)second.least);
    assert_near(first.mean, second.mean, 5 * larger(first.sd, second.sd) * sqrt(noise) + 3 * range * noise + 1e-9);
}

static Spread spread_of_chance(FrayChance chance)
{
    return (Spread){chance.p, sqrt(larger(0, chance.p * (1 - chance.p))), 0, 1};
}

void assert_same_odds(const Odds *first, const Odds *second)
{
    double noise = noise_of(first) + noise_of(second);
    assert_same_mean(first->rounds, second->rounds, noise);
    for (int side = 0; side < first->scenario->side_count; side++)
        assert_same_mean(spread_of_chance(first->sides[side].win), spread_of_chance(second->sides[side].win), noise);
    for (int unit = 0; unit < first->scenario->unit_count; unit++)
        assert_same_mean(first->units[unit], second->units[unit], noise);
}
