/* Reads a pack in two passes: first every name, then what each one is. So anything may refer to anything else. */
#include "rules/pack.h"

#include "base/number.h"
#include "io/fold.h"
#include "io/record.h"
#include "rules/level.h"
#include "rules/shapes.h"
#include "rules/threat.h"

#include <string.h>

bool check_format_version(Context *context, const Value *document)
{
    static const Shape ANY_DOCUMENT = {"document", {DOCUMENT_FIELDS}};
    return check_version(context, document, &ANY_DOCUMENT, FORMAT_VERSION);
}

bool numbers_have(Numbers numbers, int number)
{
    for (int i = 0; i < numbers.count; i++)
        if (numbers.items[i] == number) return true;
    return false;
}

Numbers numbers_read(Context *context, const Value *list, const Names *known, const char *noun)
{
    list = read_list(context, list);
    Numbers numbers = {list ? ARENA_NEW(context->arena, int, list->count) : NULL, 0};
    FOR_EACH_VALUE (value, numbers.items ? list : NULL) {
        int number = read_known(context, value, known, noun);
        if (number != NONE && !numbers_have(numbers, number)) numbers.items[numbers.count++] = number;
    }
    return numbers;
}

void equipment_read(Context *context, const Pack *pack, const Value *map, int equipment[SLOT_COUNT])
{
    Record record = record_open(context, map, &EQUIPMENT_SHAPE);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (!value_member(record.map, SLOT_NAMES[slot])) continue;
        int item = record_known(&record, SLOT_NAMES[slot], &pack->item_names, "item");
        equipment[slot] = item;
        if (item == NONE || pack->items[item].slot == slot || !value_get(pack->items[item].entry.source, "slot"))
            continue;
        report(context, record_get(&record, SLOT_NAMES[slot]), "%s does not go in %s; move it to %s",
               quoted(context, pack->items[item].entry.name), SLOT_NAMES[slot], SLOT_NAMES[pack->items[item].slot]);
    }
}

/* The first pass. */

static void declare_tags(Context *context, Pack *pack, const Value *owner)
{
    FOR_EACH_VALUE (tag, read_list(context, value_get(owner, "tags"))) {
        const char *name = read_name(context, tag);
        if (name) names_add(&pack->marks, context->arena, fold_name(context->arena, name), name);
    }
}

static bool declare(const Record *document, const char *key, Names *names, int most, const char *plural)
{
    Context *context = document->context;
    const Value *section = record_map(document, key);
    if (section && section->count > most) {
        report_key(context, section, "the pack has %s %s, past the limit of %s",
                   number_text(context->arena, section->count), plural, number_text(context->arena, most));
        return false;
    }
    FOR_EACH_VALUE (member, section)
        if (check_key_is_name(context, member)) names_add(names, context->arena, member->name, member->key);
    return true;
}

static bool declare_marks(const Record *document, Pack *pack)
{
    static const char *const TAGGED[] = {"races", "traits", "items", "units"};
    enum { MOST_MARKS = 4 * MOST_DEFINITIONS };
    Context *context = document->context;
    declare_tags(context, pack, document->map);
    for (size_t i = 0; i < COUNT_OF(TAGGED); i++)
        FOR_EACH_VALUE (member, record_get(document, TAGGED[i])) declare_tags(context, pack, member);
    const Names *kinds[] = {&pack->race_names, &pack->type_names};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (int i = 0; i < kinds[kind]->count; i++)
            names_add(&pack->marks, context->arena, kinds[kind]->items[i].key, kinds[kind]->items[i].spelling);
    if (pack->marks.count > MOST_MARKS)
        report(context, document->map, "the pack's tags, races and types are past the limit of %s together",
               number_text(context->arena, MOST_MARKS));
    return pack->marks.count <= MOST_MARKS;
}

static bool declare_all(const Record *document, Pack *pack)
{
    Arena *arena = document->context->arena;
    if (!declare(document, "damage_types", &pack->damage_type_names, MOST_DAMAGE_TYPES, "damage types") ||
        !declare(document, "races", &pack->race_names, MOST_DEFINITIONS, "races") ||
        !declare(document, "traits", &pack->trait_names, MOST_DEFINITIONS, "traits") ||
        !declare(document, "items", &pack->item_names, MOST_DEFINITIONS, "items") ||
        !declare(document, "terrain", &pack->terrain_names, MOST_DEFINITIONS, "terrains") ||
        !declare(document, "spells", &pack->spell_names, MOST_DEFINITIONS, "spells") ||
        !declare(document, "units", &pack->type_names, MOST_DEFINITIONS, "unit types") ||
        !declare_marks(document, pack))
        return false;
    effects_declare_names(document->context, pack);
    pack->races = ARENA_NEW(arena, Race, pack->race_names.count);
    pack->traits = ARENA_NEW(arena, Trait, pack->trait_names.count);
    pack->items = ARENA_NEW(arena, Item, pack->item_names.count);
    pack->terrains = ARENA_NEW(arena, Terrain, pack->terrain_names.count);
    pack->spells = ARENA_NEW(arena, Spell, pack->spell_names.count);
    pack->types = ARENA_NEW(arena, UnitType, pack->type_names.count);
    return !arena->failed;
}

/* The second pass. */

static void check_about(const Record *record)
{
    record_text(record, "label");
    record_text(record, "description");
    record_text(record, "lore");
    record_text(record, "icon");
}

static Numbers read_numbers(const Record *record, const char *key, const Names *known, const char *noun)
{
    if (!shape_field(record->shape, key)) return (Numbers){0};
    return numbers_read(record->context, record_get(record, key), known, noun);
}

static Record read_entry(Context *context, const Pack *pack, const Value *member, const Shape *shape, Entry *entry)
{
    Record record = record_open(context, member, shape);
    check_about(&record);
    entry->name = member->key;
    entry->source = member;
    entry->effects = effects_read(context, pack, record_get(&record, "effects"));
    entry->tags = read_numbers(&record, "tags", &pack->marks, "tag");
    entry->only = read_numbers(&record, "only", &pack->marks, "tag, race or type");
    entry->traits = read_numbers(&record, "traits", &pack->trait_names, "trait");
    entry->spells = read_numbers(&record, "spells", &pack->spell_names, "spell");
    return record;
}

/* Reads {pierce: 8} into every `stride`-th number. A bare number will do in a pack with one damage type. */
static void read_by_damage_type(Context *context, const Pack *pack, const Value *value, const Field *field,
                                double *numbers, size_t stride)
{
    const Names *types = &pack->damage_type_names;
    if (value_is_scalar(value) && types->count == 1) {
        numbers[0] = read_number(context, value, field);
    } else if (value_is_scalar(value)) {
        report(context, value, "%s needs a damage type, as in %s: {%s: %.20s}%s", field->name, field->name,
               types->count ? types->items[0].spelling : "cutting", value->text,
               types->count ? "" : ", and the pack needs damage_types: {cutting: physical}");
    } else {
        FOR_EACH_VALUE (member, read_map(context, value)) {
            int type = read_known_key(context, member, types, "damage type");
            double number = read_number(context, member, field);
            if (type != NONE) numbers[(size_t)type * stride] = number;
        }
    }
}

static double *read_stats(Context *context, const Pack *pack, const Value *map, bool growth)
{
    double *stats = ARENA_NEW(context->arena, double, stat_slot_count(pack->damage_type_names.count));
    for (Stat stat = 0; stats && stat < STAT_COUNT; stat++) {
        Field field = STAT_FIELDS[stat];
        if (growth) field.fallback = 0, field.least = -field.most;
        const Value *value = value_get(map, field.name);
        if (!stat_has(stat, BY_TYPE))
            stats[stat] = read_number(context, value, &field);
        else if (value)
            read_by_damage_type(context, pack, value, &field, &stats[stat_slot(stat, 0)], TYPED_STATS);
    }
    return stats;
}

static void read_damage_type(Context *context, Pack *pack, const Value *member, int number)
{
    if (member->kind == VALUE_NULL)
        report_key(context, member, "say whether this damage type is physical or elemental");
    Field kind = *shape_field(&PACK_SHAPE, "damage_types");
    kind.name = "kind of damage";
    pack->elemental[number] = read_number(context, member, &kind) != 0;
}

static void read_race(Context *context, Pack *pack, const Value *member, int number)
{
    read_entry(context, pack, member, &RACE_SHAPE, &pack->races[number].entry);
    pack->races[number].mark = names_find(&pack->marks, member->name);
}

static void read_trait(Context *context, Pack *pack, const Value *member, int number)
{
    Record record = read_entry(context, pack, member, &TRAIT_SHAPE, &pack->traits[number].entry);
    pack->traits[number].subclass = record_flag(&record, "subclass");
}

static void read_item(Context *context, Pack *pack, const Value *member, int number)
{
    Item *item = &pack->items[number];
    Record record = read_entry(context, pack, member, &ITEM_SHAPE, &item->entry);
    item->slot = (Slot)record_int(&record, "slot");
    item->weight = record_number(&record, "weight");
}

static void read_terrain(Context *context, Pack *pack, const Value *member, int number)
{
    Terrain *terrain = &pack->terrains[number];
    Record record = read_entry(context, pack, member, &TERRAIN_SHAPE, &terrain->entry);
    terrain->cost = record_int(&record, "cost");
    terrain->buildings = record_int(&record, "buildings");
    terrain->building_hp = record_int(&record, "building_hp");
    terrain->becomes = record_known(&record, "becomes", &pack->terrain_names, "terrain");
    terrain->closed = record_flag(&record, "closed");
    terrain->ownable = record_flag(&record, "ownable");
    terrain->trenches = record_flag(&record, "trenches");
    terrain->leaks_gas = record_flag(&record, "leaks_gas");
    terrain->made_by = (Maker)record_int(&record, "made_by");
    terrain->symbol = record_name(&record, "symbol");
    if (terrain->symbol && terrain->symbol[character_length(terrain->symbol)])
        report(context, record_get(&record, "symbol"), "a symbol is one character, but this is %s",
               quoted(context, terrain->symbol));
}

static void read_spell(Context *context, Pack *pack, const Value *member, int number)
{
    Spell *spell = &pack->spells[number];
    Record record = read_entry(context, pack, member, &SPELL_SHAPE, &spell->entry);
    spell->mana = record_number(&record, "mana");
    spell->heal = record_number(&record, "heal");
    spell->range = record_int(&record, "range");
    spell->radius = record_int(&record, "radius");
    spell->turns = record_int(&record, "turns");
    spell->target = (SpellTarget)record_int(&record, "target");
    spell->resistible = record_flag(&record, "resistible");
    read_by_damage_type(context, pack, record_get(&record, "damage"), shape_field(&SPELL_SHAPE, "damage"),
                        spell->damage, 1);
}

/* Returns its bit, or 0 for an ability that battles do not know. */
static unsigned read_ability(Context *context, const Value *value)
{
    const char *name = read_name(context, value), *folded = name ? fold_name(context->arena, name) : "";
    for (int ability = 0; ABILITY_NAMES[ability]; ability++)
        if (strcmp(folded, ABILITY_NAMES[ability]) == 0) return 1U << ability;
    return 0;
}

static void read_type(Context *context, Pack *pack, const Value *member, int number)
{
    UnitType *type = &pack->types[number];
    Record record = read_entry(context, pack, member, &TYPE_SHAPE, &type->entry);
    if (!record_get(&record, "hp") && (record.map || member->kind == VALUE_NULL))
        report_key(context, member, "the unit type %s needs \"hp\": the wounds at which a figure falls",
                   quoted(context, member->key));
    type->mark = names_find(&pack->marks, member->name);
    type->race = record_known(&record, "race", &pack->race_names, "race");
    type->role = (Role)record_int(&record, "role");
    type->mission = (Mission)record_int(&record, "mission");
    type->formation = (Formation)record_int(&record, "formation");
    type->lessons = lessons_read(context, pack, record_list(&record, "learns"));
    type->abilities = record_list(&record, "abilities");
    FOR_EACH_VALUE (ability, type->abilities) type->able |= read_ability(context, ability);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) type->equipment[slot] = NONE;
    equipment_read(context, pack, record_get(&record, "equipment"), type->equipment);
    type->base = read_stats(context, pack, record.map, false);
    Record growth = record_open(context, record_get(&record, "per_level"), &GROWTH_SHAPE);
    if (growth.map) type->per_level = read_stats(context, pack, growth.map, true);
}

typedef void DefinitionReader(Context *context, Pack *pack, const Value *member, int number);

static void read_each(const Record *document, const char *key, const Names *names, DefinitionReader *read, Pack *pack)
{
    FOR_EACH_VALUE (member, names->count ? record_get(document, key) : NULL) {
        int number = names_find(names, member->name);
        if (number != NONE) read(document->context, pack, member, number);
    }
}

/* A type must make a valid unit as it stands, whether or not a scenario uses it. */
static void check_types(Context *context, const Pack *pack)
{
    for (int i = 0; i < pack->type_names.count; i++) {
        Arena scratch = {0};
        Context brief = {&scratch, context->diagnostics};
        Unit unit = unit_of_type(&pack->types[i]);
        if (unit_assemble(&brief, pack, &unit, NULL, 0)) unit_check_limits(&brief, pack, &unit, NULL);
        context_release(context, &scratch);
    }
}

const Pack *pack_read(Context *context, const Value *document)
{
    Record record = record_open(context, document, &PACK_SHAPE);
    Pack *pack = ARENA_NEW(context->arena, Pack, 1);
    if (!pack || !record.map || !declare_all(&record, pack)) return NULL;
    pack->document = document;
    pack->name = record_name(&record, "name");
    check_about(&record);
    settings_read(context, document, &pack->type_names, pack->settings);
    read_each(&record, "damage_types", &pack->damage_type_names, read_damage_type, pack);
    read_each(&record, "races", &pack->race_names, read_race, pack);
    read_each(&record, "traits", &pack->trait_names, read_trait, pack);
    read_each(&record, "items", &pack->item_names, read_item, pack);
    read_each(&record, "terrain", &pack->terrain_names, read_terrain, pack);
    read_each(&record, "spells", &pack->spell_names, read_spell, pack);
    levels_read(context, pack, record_list(&record, "levels"));
    read_each(&record, "units", &pack->type_names, read_type, pack);
    if (context->arena->failed) return NULL;
    check_types(context, pack);
    if (context_ok(context)) threat_choose_rivals(context, pack);
    return pack;
}
