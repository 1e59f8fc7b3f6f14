/* The built-in packs, and the examples that use them. */
#include "fixture.h"

#include "battle/scenario.h"
#include "battle/skirmish/mode.h"
#include "call/request.h"
#include "lab/suite.h"
#include "realm/campaign/file.h"
#include "war/file.h"

#include <string.h>

static void assert_described(const Entry *entry)
{
    if (!value_get(entry->source, "label") || !value_get(entry->source, "description"))
        fail_msg("%s needs a label and a description", entry->name);
}

TEST(all_that_a_built_in_pack_defines_is_described_and_every_type_has_a_cost)
{
    for (const Builtin *builtin = BUILTIN_PACKS; builtin->name; builtin++) {
        const Pack *pack = pack_of(context, builtin->name);
        assert_string_equal(pack->name, builtin->name);
        for (int i = 0; i < pack->trait_names.count; i++) assert_described(&pack->traits[i].entry);
        for (int i = 0; i < pack->item_names.count; i++) assert_described(&pack->items[i].entry);
        for (int i = 0; i < pack->type_names.count; i++) {
            assert_described(&pack->types[i].entry);
            assert_true(pack->types[i].base[STAT_COST] > 0);
        }
    }
}

TEST(a_built_in_pack_can_be_given_a_new_damage_type)
{
    for (const Builtin *builtin = BUILTIN_PACKS; builtin->name; builtin++) {
        const char *text = arena_format(context->arena, "{extends: %s, damage_types: {new: elemental}}", builtin->name);
        assert_int_not_equal(names_find(&pack_of(context, text)->damage_type_names, "new"), NONE);
    }
}

TEST(any_built_in_type_but_the_militia_can_be_removed)
{
    for (const Builtin *builtin = BUILTIN_PACKS; builtin->name; builtin++) {
        const Pack *pack = pack_of(context, builtin->name);
        for (int i = 0; i < pack->type_names.count; i++) {
            if (i == (int)pack->settings[SETTING_MILITIA]) continue;
            const char *text = arena_format(context->arena, "{extends: %s, units: {%s: null}}", builtin->name,
                                            pack->types[i].entry.name);
            assert_int_equal(pack_of(context, text)->type_names.count, pack->type_names.count - 1);
        }
    }
}

TEST(ancient_has_every_mission_and_role_and_no_type_that_mixes_damage)
{
    const Pack *pack = pack_of(context, "ancient");
    unsigned missions = 0, roles = 0;
    for (int i = 0; i < pack->type_names.count; i++) {
        const Unit *unit =
            unit_of(context, pack, arena_format(context->arena, "level: 5, type: %s", pack->types[i].entry.name));
        int kinds = 0;
        for (int type = 0; type < pack->damage_type_names.count; type++)
            kinds += typed_stat(pack, unit, STAT_ATTACK, pack->damage_type_names.items[type].key) > 0;
        assert_int_equal(kinds, unit_fights(unit));
        missions |= 1U << unit->type->mission;
        roles |= 1U << unit->type->role;
    }
    assert_int_equal(missions, (2U << MISSION_MANEUVER) - 1);
    assert_int_equal(roles, (2U << ROLE_MIXED) - 1);
}

TEST(ancients_subclasses_do_what_the_manual_says)
{
    static const struct {
        const char *traits;
        Stat stat;
        double value;
    } CASES[] = {{"tribal", STAT_REFRESH_CHANCE, 20},
                 {"spearmen", STAT_DEFENSE, 6 * 1.25},
                 {"tank", STAT_BLOCK_CHANCE, 35},
                 {"tank", STAT_BLOCK, 25},
                 {"tank, shield_drill", STAT_BLOCK_CHANCE, 65},
                 {"tank, bronze_facing", STAT_BLOCK, 50},
                 {"guerrilla", STAT_MOVES, 2 * 4.5},
                 {"guerrilla", STAT_RALLY, 40},
                 {"legion", STAT_RESOLVE, 40},
                 {"juggernaut", STAT_TERROR, 60}};
    const Pack *pack = pack_of(context, "{extends: ancient, units: {man: {hp: 1, defense: 6}}}");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Unit *unit = unit_of(context, pack, arena_format(context->arena, "type: man, traits: [%s]", CASES[i].traits));
        unit->situation = situation_with(situation_with(NO_SITUATION, WHEN_FORTIFIED), WHEN_FIRST_MOVE);
        assert_exactly(unit_stat(unit, CASES[i].stat), CASES[i].value);
    }
}

TEST(every_example_is_valid_and_either_side_can_win_one_with_dice)
{
    for (const Builtin *example = BUILTIN_EXAMPLES; example->name; example++) {
        const Value *document = parse_yaml(context, example->source.bytes);
        if (strcmp(example->name, "server") == 0) continue; /* tests/server starts one with it */
        if (is_war_file(document)) continue;                /* tests/cli fights it */
        if (is_campaign_file(document)) continue;           /* and plays this */
        if (is_suite(document)) {
            suite_read(context, &(Library){0}, document, NULL, &(OddsOptions){0});
            assert_ok(context);
            continue;
        }
        if (!is_scenario(document)) {
            pack_of(context, example->source.bytes);
            continue;
        }
        const Scenario *scenario = scenario_read(context, &(Library){0}, document);
        assert_ok(context);
        if (scenario->mode->certain) continue;
        const Odds *odds = odds_forecast(context, scenario, &(OddsOptions){.trials = 500});
        /* Bots with no dice open a skirmish the same way each time, so even one between like sides is lopsided. */
        double leeway = scenario->mode == &SKIRMISH_MODE ? 0.43 : 0.2;
        for (int side = 0; side < scenario->side_count; side++)
            assert_near(odds->sides[side].win.p, 0.9 / scenario->side_count, leeway);
    }
}
