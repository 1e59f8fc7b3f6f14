/* Reading a pack, and folding in those that it extends. */
#include "fixture.h"
#include "support/memory.h"

#include "io/yaml.h"
#include "rules/explain.h"
#include "rules/strike.h"
#include "rules/unit_sheet.h"

#define BASE                                                                                                        \
    "{damage_types: {cut: physical, fire: elemental}, strike: {roll_floor: 50, hit_cap: 90}, units: {ox: {hp: 9}, " \
    "guard: {hp: 10, dodge: 5, tags: [foot, melee], attack: {cut: 4, fire: 1}}}}"

static const Pack *extension(Context *context, const char *text)
{
    return pack_of(context, arena_format(context->arena, "extends: " BASE "\n%s", text));
}

static const Value *type_document(const Pack *pack, const char *type)
{
    return value_get(value_get(pack->document, "units"), type);
}

TEST(mappings_merge_key_by_key_and_lists_and_values_replace)
{
    const Pack *pack =
        extension(context, "strike: {Hit Cap: 95}\nunits: {GUARD: {hp: 12, tags: [x], attack: {cut: 6}}}");
    assert_json(context, type_document(pack, "guard"), "{'hp':12,'dodge':5,'tags':['x'],'attack':{'cut':6,'fire':1}}");
    assert_exactly(pack->settings[SETTING_ROLL_FLOOR], 50);
    assert_exactly(pack->settings[SETTING_HIT_CAP], 95);
    assert_exactly(pack->settings[SETTING_CLASH_ROUNDS], 6);
    assert_null(value_member(pack->document, "extends"));
}

TEST(a_dotted_stat_changes_a_nested_one)
{
    const Pack *pack = extension(context, "units: {guard: {Attack.Cut: 6, per_level: {attack.fire: 2}}}");
    const Unit *unit = unit_of(context, pack, "type: guard, level: 2");
    assert_exactly(typed_stat(pack, unit, STAT_ATTACK, "cut"), 6);
    assert_exactly(typed_stat(pack, unit, STAT_ATTACK, "fire"), 3);
}

TEST(a_null_removes_an_inherited_type_and_restores_a_stats_default)
{
    const Pack *pack = extension(context, "units: {ox: null, guard: {dodge: null}}");
    assert_int_equal(pack->type_names.count, 1);
    assert_exactly(unit_stat(unit_of(context, pack, "type: guard"), STAT_DODGE), 0);
}

TEST(a_section_with_every_line_commented_out_changes_nothing)
{
    const Pack *pack = extension(context, "strike:\n  # roll_floor: 10\nunits:\nraces:\n");
    assert_exactly(pack->settings[SETTING_ROLL_FLOOR], 50);
    assert_int_equal(pack->type_names.count, 2);
}

TEST(a_bare_attack_will_do_with_one_damage_type)
{
    const Pack *pack = pack_of(context, "{damage_types: {hit: physical}, units: {a: {hp: 1, attack: 7}}}");
    assert_exactly(typed_stat(pack, unit_of(context, pack, "type: a"), STAT_ATTACK, "hit"), 7);
}

static const Pack *pack_among(Context *context, const char *reference, const char *files)
{
    return library_pack(context, &(Library){.files.supplied = parse_yaml(context, files)},
                        parse_yaml(context, reference));
}

TEST(each_file_names_the_next_from_its_own_folder_and_keeps_its_own_errors)
{
    const Pack *pack = pack_among(context, "mod/top.yaml",
                                  "mod/top.yaml: '{extends: ../base.json, units: {a: {dodge: 1}}}'\n"
                                  "base.json: '{\"extends\": \"Ancient\", \"units\": {\"a\": {\"hp\": -1}}}'");
    assert_int_not_equal(names_find(&pack->type_names, "archer"), NONE);
    assert_error(context, 0, "mod/../base.json: units.a.hp: hp must be at least 1");
}

TEST(a_cycle_is_refused_however_its_paths_are_spelt)
{
    assert_null(pack_among(context, "a.yaml", "{a.yaml: 'extends: b.yaml', b.yaml: 'extends: a.yaml'}"));
    assert_refused(context, 1, "\"a.yaml\" extends itself");
    assert_null(pack_among(context, "x/a.yaml", "{x/a.yaml: 'extends: ../x/a.yaml'}"));
    assert_refused(context, 1, "cycle");
}

TEST(extending_a_loaded_pack_leaves_it_as_it_was)
{
    LoadedPack loaded = {.key = "mine", .pack = pack_of(context, BASE)};
    const char *before = yaml_write(context->arena, loaded.pack->document);
    const Value *mod = parse_yaml(context, "{extends: Mine, units: {ox: null, guard: {attack.cut: 9}}}");
    assert_int_equal(library_pack(context, &(Library){.loaded = &loaded}, mod)->type_names.count, 1);
    assert_string_equal(yaml_write(context->arena, loaded.pack->document), before);
}

TEST(a_bad_pack_gets_the_line_the_cause_and_a_suggestion)
{
    static const Refusal CASES[] = {
        {"fray: 2", 2, "use a newer Fray"},
        {"unit: {}", 2, "did you mean \"units\"?"},
        {"unit:", 2, "did you mean \"units\"?"},
        {"strike: {hit_floor: 95}", 2, "hit_floor is above hit_cap"},
        {"assault: {militia: gaurd}", 2, "did you mean \"guard\"?"},
        {"damage_types: {ice: cold}", 2, "expected one of: physical, elemental"},
        {"damage_types: {ice: }", 2, "physical or elemental"},
        {"units: [a]", 2, "expected a mapping"},
        {"units:\n  new: {dodge: 1}", 3, "needs \"hp\""},
        {"units:\n  ox: {hp: 2e9}", 3, "past the limit of 1,000,000,000"},
        {"units:\n  ox: {strikes: 10001}", 3, "past the limit of 10,000"},
        {"units:\n  ox: {population: 0}", 3, "at least 1"},
        {"units:\n  ox: {capacity: 0}", 3, "at least 1"},
        {"units:\n  ox: {attack: 5}", 3, "as in attack: {cut: 5}"},
        {"units:\n  ox: {attack: {cutt: 5}}", 3, "did you mean \"cut\"?"},
        {"units:\n  ox: {attack.cut: -5}", 3, "[units.ox.attack.cut]"},
        {"units:\n  ox: {attack.cut: 5, attack: {cut: 6}}", 3, "is given twice"},
        {"units:\n  ox: {race: elf}", 3, "unknown race \"elf\"; none is defined"},
        {"units:\n  ox: {effects: [{stat: hp, add: 1e9}]}", 3, "with its effects, the hp of \"ox\" is 1,000,000,009"},
        {"items: {axe: {}}", 2, "needs \"slot\""},
        {"items: {axe: {slot: set}}\nunits: {ox: {equipment: {left_hand: axe}}}", 3, "move it to set"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        try_pack(context, arena_format(context->arena, "extends: " BASE "\n%s", CASES[i].input));
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
    assert_null(try_pack(context, "anceint"));
    assert_refused(context, 1, "did you mean \"ancient\"?");
}

static const char *pack_with_types(Context *context, int count)
{
    Value *pack = value_new(context->arena, VALUE_MAP), *types = put_map(pack, "units");
    for (int i = 0; i < count; i++) put_whole(put_map(types, arena_format(context->arena, "t%d", i)), "hp", 1);
    return yaml_write(context->arena, pack);
}

TEST(a_pack_has_at_most_4096_types)
{
    assert_int_equal(pack_of(context, pack_with_types(context, 4096))->type_names.count, 4096);
    assert_null(try_pack(context, pack_with_types(context, 4097)));
    assert_error(context, 1, "4,097 unit types, past the limit of 4,096");
}

/* An arena asks for memory seldom, so the padding moves the step at which it does. */
typedef struct Padded {
    const char *pack;
    size_t padding;
} Padded;

static void read_and_explain(Context *context, const void *input)
{
    const Padded *padded = input;
    for (size_t i = 0; i < padded->padding; i++) arena_alloc(context->arena, 1, 8);
    const Pack *pack = try_pack(context, padded->pack);
    const Unit *unit = pack ? try_unit(context, pack, "{type: guard, figures: 2, level: 2, wounds: [[1, 1]]}") : NULL;
    Value *reply = unit && context_ok(context) ? value_new(context->arena, VALUE_MAP) : NULL;
    if (!reply) return;
    unit_write_sheet(reply, pack, unit);
    explain_strike(reply, pack, unit, unit);
}

TEST(running_out_of_memory_at_any_step_leaks_nothing)
{
    static const char *const PACKS[] = {
        "{extends: " BASE ", traits: {épée: {only: foot, effects: [{stat: attack, percent: 9, versus: melee}]}},"
        " items: {cap: {slot: set}}, units: {ox: ~, guard: {traits: épée, equipment: {set: cap}, attack.cut: 5}}}",
        "{extends: " BASE ", units: {guard: {hq: 1, race: elf, attack: {cutt: 1}}}}"};
    for (size_t i = 0; i < COUNT_OF(PACKS); i++)
        for (size_t padding = 0; padding < 1024; padding += 24)
            assert_work_survives_every_failed_allocation(read_and_explain, &(Padded){PACKS[i], padding});
}
