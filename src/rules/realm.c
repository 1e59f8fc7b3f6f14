/* Reads a pack's `realm`. */
#include "rules/realm.h"

#include "base/number.h"
#include "io/fold.h"
#include "io/record.h"

#include <string.h>

typedef struct RealmReader {
    Context *context;
    const Pack *pack;
    RealmRules *rules;
    Record section;
    Unit *samples; /* a figure of each type */
} RealmReader;

const char *label_of(const Value *source)
{
    const Value *label = value_get(source, "label");
    return value_is_scalar(label) ? label->text : source->key;
}

/* Reads each member of one of the section's mappings. A null removes one that is inherited. */
static void read_table(RealmReader *reader, const char *key, int most, void (*read)(RealmReader *, const Record *))
{
    const Shape *shape = shape_field(&REALM_SHAPE, key)->shape;
    int count = 0;
    FOR_EACH_VALUE (member, record_map(&reader->section, key)) {
        if (member->kind == VALUE_NULL || !check_key_is_name(reader->context, member)) continue;
        if (++count > most) {
            report_key(reader->context, member, "this is one too many under %s: the limit is %d", key, most);
            return;
        }
        Record record = record_open(reader->context, member, shape);
        FOR_EACH_FIELD (field, shape)
            if (field->kind == FIELD_TEXT) record_text(&record, field->name);
        if (record.map) read(reader, &record);
    }
}

/* Returns the record's number among the names, or NONE if memory has run out. */
static int add_name(const Record *record, Names *names)
{
    return names_add(names, record->context->arena, record->map->name, record->map->key);
}

static void read_yields(const Record *record, const char *key, double yields[YIELD_COUNT])
{
    Record given = record_open(record->context, record_get(record, key), shape_field(record->shape, key)->shape);
    for (Yield yield = 0; yield < YIELD_COUNT; yield++) yields[yield] = record_number(&given, YIELD_FIELDS[yield].name);
}

static void read_range(const Record *record, const char *key, double range[2])
{
    const Value *pair = record_get(record, key);
    range[0] = 0, range[1] = 100;
    if (!pair) return;
    bool is_pair = pair->kind == VALUE_LIST && pair->count == 2;
    for (int end = 0; is_pair && end < 2; end++)
        range[end] = read_number(record->context, pair->items[end], shape_field(record->shape, key));
    if (!is_pair || range[0] > range[1]) report(record->context, pair, "%s is [from, to], as in [80, 100]", key);
}

static void read_biome(RealmReader *reader, const Record *record)
{
    RealmRules *rules = reader->rules;
    int terrain = read_known_key(reader->context, record->map, &reader->pack->terrain_names, "terrain");
    Biome biome = {.fertility = record_number(record, "fertility"), .game = record_number(record, "game")};
    read_range(record, "height", biome.height);
    read_range(record, "wetness", biome.wetness);
    if (terrain == NONE) return;
    biome.terrain = &reader->pack->terrains[terrain];
    if (!rules->biome_count && biome.terrain->closed)
        report_key(reader->context, record->map, "the first biome lies round each start, so it cannot be closed");
    rules->biomes[rules->biome_count++] = biome;
}

static void read_district(RealmReader *reader, const Record *record)
{
    int number = add_name(record, &reader->rules->district_names);
    if (number == NONE) return;
    District *district = &reader->rules->districts[number];
    *district =
        (District){record->map->key, label_of(record->map), record->map, .price = record_number(record, "price")};
    district->work = record_number(record, "work");
    district->at_start = record_int(record, "at_start");
    read_yields(record, "gives", district->gives);
}

static void link_requirements(RealmRules *rules, Node *node, Numbers required)
{
    for (int i = 0; i < required.count; i++) {
        const Node *before = &rules->nodes[required.items[i]];
        node->requires |= node_bit(required.items[i]);
        node->path |= before->path;
        if (before->tier >= node->tier) node->tier = before->tier + 1;
    }
}

static bool has_any(Numbers held, Numbers wanted)
{
    for (int i = 0; i < wanted.count; i++)
        if (numbers_have(held, wanted.items[i])) return true;
    return wanted.count == 0;
}

static bool traits_fit(const Pack *pack, const Unit *sample, Numbers traits)
{
    for (int i = 0; i < traits.count; i++) {
        Numbers only = pack->traits[traits.items[i]].entry.only;
        bool fits = only.count == 0;
        for (int k = 0; k < only.count; k++) fits |= unit_has_mark(sample, only.items[k]);
        if (!fits) return false;
    }
    return traits.count > 0;
}

static void link_types(RealmReader *reader, const Record *record, int number)
{
    const Pack *pack = reader->pack;
    const Node *node = &reader->rules->nodes[number];
    Numbers bearers = numbers_read(reader->context, record_get(record, "for"), &pack->trait_names, "trait");
    for (int i = 0; i < node->traits.count; i++)
        if (pack->traits[node->traits.items[i]].subclass)
            report(reader->context, record_get(record, "traits"), "a node cannot give a subclass; remove %s",
                   quoted(reader->context, pack->traits[node->traits.items[i]].entry.name));
    for (int type = 0; type < pack->type_names.count; type++) {
        const Unit *sample = &reader->samples[type];
        Calling *calling = &reader->rules->callings[type];
        if (has_any(sample->traits, bearers) && traits_fit(pack, sample, node->traits))
            calling->upgrades |= node_bit(number);
        if (numbers_have(node->unlocks, type)) calling->unlocks |= node_bit(number);
    }
}

/* A node can require only those before it, so the tree has no cycle. */
static void read_node(RealmReader *reader, const Record *record)
{
    Context *context = reader->context;
    RealmRules *rules = reader->rules;
    Numbers required = numbers_read(context, record_get(record, "requires"), &rules->node_names, "earlier node");
    int number = add_name(record, &rules->node_names);
    if (number == NONE) return;
    Node *node = &rules->nodes[number];
    *node = (Node){record->map->key, record->map, (int64_t)record_number(record, "cost"), 1, .path = node_bit(number)};
    link_requirements(rules, node, required);
    node->unlocks = numbers_read(context, record_get(record, "unlocks"), &reader->pack->type_names, "unit type");
    node->traits = numbers_read(context, record_get(record, "traits"), &reader->pack->trait_names, "trait");
    read_yields(record, "raises", node->raises);
    node->manpower = record_number(record, "manpower");
    node->stacking[FORMATION_DISORDERLY] = record_int(record, "disorderly_stack");
    node->stacking[FORMATION_ORGANIZED] = record_int(record, "organized_stack");
    node->organizes = record_flag(record, "organizes");
    if (node->organizes) rules->organizers |= node_bit(number);
    link_types(reader, record, number);
}

static void check_unit_size(const RealmReader *reader, const Value *at, int type, int64_t figures)
{
    double most = unit_stat(&reader->samples[type], STAT_MAX_FIGURES);
    if (most > 0 && (double)figures > most)
        report(reader->context, at, "a unit of %s has at most %s figures, its max_figures",
               quoted(reader->context, reader->pack->types[type].entry.name),
               number_text(reader->context->arena, most));
}

static void read_lair(RealmReader *reader, const Record *record)
{
    int number = add_name(record, &reader->rules->lair_names);
    if (number == NONE) return;
    LairKind *kind = &reader->rules->lairs[number];
    *kind = (LairKind){record->map->key, record->map, .tier = record_int(record, "tier")};
    kind->creature = record_known(record, "creature", &reader->pack->type_names, "unit type");
    kind->weight = record_int(record, "weight");
    kind->figures = (int64_t)record_number(record, "figures");
    kind->gold = (int64_t)record_number(record, "gold");
    if (kind->creature == NONE) return;
    if (!reader->rules->callings[kind->creature].is_wild || !unit_fights(&reader->samples[kind->creature]))
        report(reader->context, record_get(record, "creature"), "a lair's creature fights, and has the tag \"wild\"");
    check_unit_size(reader, record_get(record, "figures"), kind->creature, kind->figures);
}

static unsigned jobs_of(Arena *arena, const UnitType *type)
{
    unsigned jobs = 1U << JOB_IDLE;
    FOR_EACH_VALUE (ability, type->role == ROLE_SOLDIER ? NULL : type->abilities)
        for (Job job = 0; job < JOB_COUNT; job++)
            if (strcmp(fold_name(arena, ability->text), JOB_NAMES[job]) == 0) jobs |= 1U << job;
    return jobs;
}

static bool find_callings(RealmReader *reader)
{
    const Pack *pack = reader->pack;
    for (int type = 0; type < pack->type_names.count; type++) {
        Unit *sample = &reader->samples[type];
        *sample = unit_of_type(&pack->types[type]);
        if (!unit_assemble(reader->context, pack, sample, NULL, 0)) return false;
        Calling *calling = &reader->rules->callings[type];
        calling->is_sovereign = unit_has_tag(pack, sample, "sovereign");
        calling->is_hero = unit_has_tag(pack, sample, "hero") && !calling->is_sovereign;
        calling->is_wild = unit_has_tag(pack, sample, "wild");
        calling->is_settler = type_can(sample->type, ABILITY_SETTLE) && !calling->is_wild && !calling->is_sovereign;
        calling->mouths = (int64_t)unit_stat(sample, STAT_POPULATION);
        calling->people = calling->is_sovereign || calling->is_wild ? 0 : calling->mouths;
        calling->jobs = jobs_of(reader->context->arena, sample->type);
    }
    return true;
}

static void read_amounts(RealmReader *reader)
{
    Context *context = reader->context;
    const Pack *pack = reader->pack;
    RealmRules *rules = reader->rules;
    FOR_EACH_VALUE (member, record_map(&reader->section, "start_units")) {
        int type = member->kind == VALUE_NULL ? NONE : read_known_key(context, member, &pack->type_names, "unit type");
        int64_t figures = (int64_t)read_number(context, member, shape_field(&REALM_SHAPE, "start_units"));
        if (type == NONE) continue;
        rules->callings[type].at_start = figures;
        check_unit_size(reader, member, type, figures);
    }
    for (int item = 0; item < pack->item_names.count; item++)
        rules->prices[item] = (int64_t)rules->settings[REALM_ITEM_PRICE];
    FOR_EACH_VALUE (member, record_map(&reader->section, "prices")) {
        int item = member->kind == VALUE_NULL ? NONE : read_known_key(context, member, &pack->item_names, "item");
        double price = read_number(context, member, shape_field(&REALM_SHAPE, "prices"));
        if (item != NONE) rules->prices[item] = (int64_t)price;
    }
}

/* Starts lie on a square grid, and need room between them. */
static void read_settings(RealmReader *reader)
{
    enum { LEAST_START_SPACING = 10 };
    double *settings = reader->rules->settings;
    for (RealmSetting id = 0; id < REALM_SETTING_COUNT; id++)
        settings[id] = record_number(&reader->section, REALM_SETTING_FIELDS[id].name);
    double across = round_up(sqrt(settings[REALM_PLAYERS])), most = REALM_SETTING_FIELDS[REALM_SIZE].most;
    const Value *size = record_get(&reader->section, "size");
    if (settings[REALM_SIZE] == 0) settings[REALM_SIZE] = smaller(across * START_SPACING, most);
    if (settings[REALM_SIZE] < across * LEAST_START_SPACING)
        report(reader->context, size ? size : record_get(&reader->section, "players"),
               "%s players need a map of size %s or more, and this one's is %s; lower the players, or raise the size",
               number_text(reader->context->arena, settings[REALM_PLAYERS]),
               number_text(reader->context->arena, across * LEAST_START_SPACING),
               number_text(reader->context->arena, settings[REALM_SIZE]));
}

const RealmRules *realm_rules_read(Context *context, const Pack *pack)
{
    int reports = context->diagnostics->reports;
    Arena *arena = context->arena;
    RealmRules *rules = ARENA_NEW(arena, RealmRules, 1);
    RealmReader reader = {context, pack, rules, record_open(context, value_get(pack->document, "realm"), &REALM_SHAPE),
                          ARENA_NEW(arena, Unit, pack->type_names.count)};
    if (!rules) return NULL;
    rules->pack = pack;
    rules->callings = ARENA_NEW(arena, Calling, pack->type_names.count);
    rules->prices = ARENA_NEW(arena, int64_t, pack->item_names.count);
    rules->lairs = ARENA_NEW(arena, LairKind, MOST_LAIR_KINDS);
    if (arena->failed || !find_callings(&reader)) return NULL;

    read_settings(&reader);
    rules->races = numbers_read(context, record_get(&reader.section, "races"), &pack->race_names, "race");
    read_amounts(&reader);
    read_table(&reader, "biomes", MOST_BIOMES, read_biome);
    read_table(&reader, "districts", MOST_DISTRICTS, read_district);
    read_table(&reader, "progression", MOST_NODES, read_node);
    read_table(&reader, "lairs", MOST_LAIR_KINDS, read_lair);
    return reports == context->diagnostics->reports && !arena->failed ? rules : NULL;
}
