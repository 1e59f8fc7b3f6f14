#include "sieges.h"

#include "battle/assault/split.h"

#include <string.h>

const char *siege_text(Context *context, const char *settings, const char *attacker, const char *defender)
{
    return arena_format(
        context->arena,
        "mode: assault\n"
        "sides:\n"
        "  attacker: {%s}\n"
        "  defender: {%s}\n"
        "rules:\n"
        "  damage_types: {cut: physical}\n"
        "  assault: {militia: foot, %s}\n"
        "  traits: {proud: {}, tall: {}}\n"
        "  units: {foot: &foot {hp: 10, attack: 1}, guard: {<<: *foot, mission: reserve},\n"
        "    bow: {<<: *foot, mission: archers}, axe: {<<: *foot, mission: flank},\n"
        "    horse: {<<: *foot, mission: maneuver}, dummy: {hp: 10}, ghost: {<<: *foot, resistance: 100},\n"
        "    giant: {<<: *foot, population: 5}, porter: {<<: *foot, role: worker}}\n",
        attacker, defender, settings);
}

const Scenario *siege_of(Context *context, const char *settings, const char *attacker, const char *defender)
{
    return scenario_of(context, siege_text(context, settings, attacker, defender));
}

static const char *random_split(Context *context, Dice *dice, int groups)
{
    int sure = roll_between(dice, 0, groups - 1);
    const char *split = "";
    for (int group = 0; group < groups; group++)
        if (group == sure || roll_between(dice, 0, 3) == 0)
            split = arena_format(context->arena, "%s%s: %d, ", split, GROUP_NAMES[group], roll_between(dice, 1, 9));
    return split;
}

const char *random_army(Context *context, Dice *dice, const char *prefix, int types, int figures)
{
    static const char *const TYPES[] = {"lancer",  "swordsman", "archer",   "hoplite",  "axeman",
                                        "chariot", "slinger",   "spearman", "legionary"};
    const char *units = "", *tactic = "";
    int first = roll_between(dice, 0, (int)COUNT_OF(TYPES) - 1);
    for (int i = 0; i < types; i++) {
        int type = (first + i) % (int)COUNT_OF(TYPES);
        for (int copies = roll_between(dice, 1, 3); copies > 0; copies--) {
            int level = roll_between(dice, 4, 9) / 4, count = roll_between(dice, 1, figures);
            units = arena_format(context->arena, "%s{id: %s%d_%d, type: %s, level: %d, figures: %d}, ", units, prefix,
                                 i, copies, TYPES[type], level, count);
        }
        if (roll_between(dice, 0, 1))
            tactic = arena_format(context->arena, "%s%s: {%s}, ", tactic, TYPES[type],
                                  random_split(context, dice, type % 5 ? GROUP_LEFT_MANEUVER : GROUP_COUNT));
    }
    return arena_format(context->arena, "units: [%s], tactic: {%s}", units, tactic);
}

const Scenario *ancient_siege(Context *context, const char *attacker, const char *defender)
{
    return scenario_of(context, arena_format(context->arena,
                                             "{mode: assault, rules: ancient, sides: {attacker: {%s}, defender: {%s}}}",
                                             attacker, defender));
}

const Scenario *random_siege(Context *context, Dice *dice, int figures)
{
    Arena *arena = context->arena;
    const char *attacker = random_army(context, dice, "a", roll_between(dice, 1, 7), 3 * figures), *allies = "";
    const char *own = random_army(context, dice, "d", roll_between(dice, 0, 3), figures / 2 + 1);
    for (int ally = roll_between(dice, 0, 4); ally > 0; ally--) {
        const char *id = arena_format(arena, "r%d_", ally);
        allies = arena_format(arena, "%s{id: %s, %s}, ", allies, id,
                              random_army(context, dice, id, roll_between(dice, 1, 4), figures));
    }
    int population = roll_between(dice, 0, 600), culture = roll_between(dice, 0, 3 * figures);
    return ancient_siege(context, attacker,
                         arena_format(arena,
                                      "%s, city: {population: %d, culture: %d, fortified: true}, reinforcements: [%s]",
                                      own, population, culture, allies));
}

const Value *battle_reply(Context *context, const Scenario *scenario)
{
    Value *reply = value_new(context->arena, VALUE_MAP);
    result_write(reply, fight(context, scenario, (BattleOptions){.events = true}));
    return reply;
}

int64_t figures_after(const Value *reply, const char *id, int round)
{
    const Value *rows = value_get(reply, "by_round");
    assert_in_range(round, 0, rows->count);
    if (round) return value_get(rows->items[round - 1], id)->whole;
    FOR_EACH_VALUE (unit, value_get(reply, "units"))
        if (strcmp(value_get(unit, "id")->text, id) == 0) return value_get(unit, "figures")->whole;
    return NONE;
}

int round_of_event(const Value *reply, const char *kind, const char *side)
{
    FOR_EACH_VALUE (event, value_get(reply, "events"))
        if (strcmp(value_get(event, "event")->text, kind) == 0 && strcmp(value_get(event, "side")->text, side) == 0)
            return (int)value_get(event, "round")->whole;
    return 0;
}
