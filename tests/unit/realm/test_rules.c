/* What a pack's `realm` may not say. */
#include "fixture.h"

TEST(each_fault_in_a_realm_section_is_refused_on_its_line)
{
    static const Refusal REFUSALS[] = {
        {"  playres: 4", 3, "did you mean \"players\"?"},
        {"  players: 100\n  size: 50", 4, "need a map of size 100 or more"},
        {"  biomes: {grass: null, forest: null, hill: null, marsh: null}", 0, "cannot be closed"},
        {"  biomes: {hill: {height: [90, 10]}}", 3, "height is [from, to]"},
        {"  progression: {irrigation: {requires: banking}}", 3, "unknown earlier node \"banking\""},
        {"  progression: {cult: {cost: 1, traits: tank}}", 3, "cannot give a subclass"},
        {"  lairs: {camp: {creature: archer}}", 3, "has the tag \"wild\""},
        {"  lairs: {brood: {creature: dragon, figures: 2}}", 3, "at most 1 figures"},
        {"  start_units: {sovereign: 2}", 3, "at most 1 figures"},
        {"  districts: {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}}", 3, "the limit is 8"},
        {"  prices: {bucklar: 3}", 3, "did you mean \"buckler\"?"}};
    for (const Refusal *refusal = REFUSALS; refusal < REFUSALS + COUNT_OF(REFUSALS); refusal++) {
        const Value *rules =
            parse_yaml(context, arena_format(context->arena, "extends: arcane\nrealm:\n%s", refusal->input));
        assert_null(realm_start(context, &(Library){0}, &(RealmSetup){rules}));
        assert_refused(context, refusal->line, refusal->error);
    }
    assert_null(realm_start(context, &(Library){0}, &(RealmSetup){parse_yaml(context, "ancient")}));
    assert_refused(context, 0, "has no land for a world");
}

TEST(the_default_tree_upgrades_every_subclass)
{
    const Pack *pack = pack_of(context, "arcane");
    const RealmRules *rules = realm_rules_read(context, pack);
    int subclasses = 0;
    for (int trait = 0; trait < pack->trait_names.count; trait++) {
        bool is_upgraded = false;
        for (const Node *node = rules->nodes; node < rules->nodes + rules->node_names.count; node++) {
            Numbers bearers = numbers_read(context, value_get(node->source, "for"), &pack->trait_names, "trait");
            for (int type = 0; numbers_have(bearers, trait) && type < pack->type_names.count; type++)
                is_upgraded |= (rules->callings[type].upgrades & node_bit((int)(node - rules->nodes))) != 0;
        }
        assert_int_equal(is_upgraded, pack->traits[trait].subclass);
        subclasses += is_upgraded;
    }
    assert_int_equal(subclasses, 7);
}
