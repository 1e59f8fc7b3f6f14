/* The `rules` view: the labels and the fixed numbers of all that the other views name by id. */
#include "base/number.h"
#include "realm/armies/troop.h"
#include "realm/bots/bots.h"
#include "realm/views/look.h"
#include "rules/shapes.h"

static const Field LABEL_FIELDS[] = {HAS(TEXT, "label", "Its name for players."),
                                     MAY(TEXT, "description", "What it is."),
                                     MAY(TEXT, "lore", "Its story."),
                                     MAY(TEXT, "icon", "Its icon."),
                                     {0}};

#define LABELLED(noun, ...)                    \
    {                                          \
        noun,                                  \
        {                                      \
            LABEL_FIELDS, KEYS_OF(__VA_ARGS__) \
        }                                      \
    }

static const Shape THING_SHAPE = {"labelled thing", {LABEL_FIELDS}};
static const Shape RACE_ENTRY_SHAPE = LABELLED("race entry", HAS(FLAG, "playable", "A player can choose it."));
static const Shape TYPE_ENTRY_SHAPE = LABELLED(
    "type entry", MAY(NAME, "race", "Its own race."), HAS_CHOICE("role", ROLE_NAMES, "A worker never fights."),
    HAS_CHOICE("mission", MISSION_NAMES, "Its place in an assault."),
    HAS_CHOICE("formation", FORMATION_NAMES, "How it stacks."), HAS_LIST(NAME, "tags", "Its tags."),
    HAS_LIST(NAME, "traits", "Its traits."), HAS_LIST(NAME, "jobs", "What it can work at."),
    HAS(FLAG, "settles", "It founds cities."), HAS(WHOLE, "people", "The people in a figure."),
    HAS(NUMBER, "cost", "Of a figure."), HAS(NUMBER, "wage", "Of a figure."), HAS(NUMBER, "hp", "Of a figure."),
    HAS(NUMBER, "moves", "On the map, in a turn."), HAS(NUMBER, "threat", "Of a figure."));
static const Shape ITEM_ENTRY_SHAPE =
    LABELLED("item entry", HAS_CHOICE("slot", SLOT_NAMES, "Where it goes."),
             HAS(NUMBER, "weight", "What it adds to a load."), HAS_MANY("effects", EFFECT_SHAPE, "What it does."));
static const Shape TERRAIN_ENTRY_SHAPE =
    LABELLED("terrain entry", HAS(WHOLE, "cost", "The moves to enter it."), HAS(FLAG, "closed", "Nothing can."),
             MAY(TEXT, "symbol", "Its character."));
static const Shape DISTRICT_ENTRY_SHAPE =
    LABELLED("district entry", HAS_MAP(NUMBER, "gives", "What one adds to its city, by yield."));

static const Shape RULES_SHAPE = SHAPE_OF(
    "rules view", HAS_BY_ID("races", RACE_ENTRY_SHAPE, "The races."),
    HAS_BY_ID("types", TYPE_ENTRY_SHAPE, "The unit types; for a player, with their race and research."),
    HAS_BY_ID("traits", THING_SHAPE, "The traits."), HAS_BY_ID("items", ITEM_ENTRY_SHAPE, "The items."),
    HAS_BY_ID("spells", THING_SHAPE, "The spells."), HAS_BY_ID("terrain", TERRAIN_ENTRY_SHAPE, "The terrains."),
    HAS_BY_ID("districts", DISTRICT_ENTRY_SHAPE, "The districts."),
    HAS_BY_ID("nodes", THING_SHAPE, "The progression tree's nodes."),
    HAS_BY_ID("lairs", THING_SHAPE, "The kinds of lair."), HAS_MAP(TEXT, "stats", "What each stat means."),
    HAS_LIST(NAME, "temperaments", "Those of the bots."), HAS_MAP(NUMBER, "settings", "The world's settings."));

static Value *put_labelled(Value *parent, const Value *source)
{
    Value *map = put_map(parent, source->key);
    put_text(map, "label", label_of(source));
    for (const Field *field = LABEL_FIELDS + 1; field->name; field++)
        if (value_is_scalar(value_get(source, field->name)))
            put_text(map, field->name, value_get(source, field->name)->text);
    return map;
}

static void write_type(const Look *look, Value *types, int number)
{
    const Realm *realm = look->realm;
    const Pack *pack = realm->pack;
    const UnitType *type = &pack->types[number];
    const Calling *calling = &realm->rules->callings[number];
    const Profile *profile = profile_of_type(realm, look->player, number);
    Value *map = profile ? put_labelled(types, type->entry.source) : NULL;
    if (!map) return;
    put_text(map, "race", type->race == NONE ? NULL : pack->races[type->race].entry.name);
    put_text(map, "role", ROLE_NAMES[type->role]);
    put_text(map, "mission", MISSION_NAMES[type->mission]);
    put_text(map, "formation", FORMATION_NAMES[type->formation]);
    Value *tags = put_list(map, "tags"), *traits = put_list(map, "traits"), *jobs = put_list(map, "jobs");
    for (int i = 0; i < type->entry.tags.count; i++)
        put_text(tags, NULL, pack->marks.items[type->entry.tags.items[i]].spelling);
    for (int i = 0; i < profile->unit.traits.count; i++)
        put_text(traits, NULL, pack->traits[profile->unit.traits.items[i]].entry.name);
    for (Job job = JOB_IDLE + 1; job < JOB_COUNT; job++)
        if (calling->jobs >> job & 1) put_text(jobs, NULL, JOB_NAMES[job]);
    put_flag(map, "settles", calling->is_settler);
    put_whole(map, "people", calling->people);
    put_number(map, "cost", tidy(profile->cost));
    put_number(map, "wage", profile->wage);
    put_number(map, "hp", profile->hp);
    put_number(map, "moves", tidy(profile->moves * realm->settings[REALM_MARCH]));
    put_number(map, "threat", round_half_up(profile->threat * 10) / 10);
}

static void write_pack(const Look *look, Value *reply)
{
    const Pack *pack = look->realm->pack;
    Value *races = put_map(reply, "races"), *types = put_map(reply, "types"), *traits = put_map(reply, "traits");
    Value *items = put_map(reply, "items"), *spells = put_map(reply, "spells"), *terrains = put_map(reply, "terrain");
    for (int i = 0; i < pack->race_names.count; i++)
        put_flag(put_labelled(races, pack->races[i].entry.source), "playable",
                 numbers_have(look->realm->rules->races, i));
    for (int i = 0; i < pack->type_names.count; i++) write_type(look, types, i);
    for (int i = 0; i < pack->trait_names.count; i++) put_labelled(traits, pack->traits[i].entry.source);
    for (int i = 0; i < pack->spell_names.count; i++) put_labelled(spells, pack->spells[i].entry.source);
    for (const Item *item = pack->items; item < pack->items + pack->item_names.count; item++) {
        Value *map = put_labelled(items, item->entry.source);
        put_text(map, "slot", SLOT_NAMES[item->slot]);
        put_number(map, "weight", item->weight);
        Value *effects = put_list(map, "effects");
        for (int i = 0; i < item->entry.effects.count; i++)
            effect_write(put_map(effects, NULL), pack, &item->entry.effects.items[i]);
    }
    for (const Terrain *terrain = pack->terrains; terrain < pack->terrains + pack->terrain_names.count; terrain++) {
        Value *map = put_labelled(terrains, terrain->entry.source);
        put_whole(map, "cost", terrain->cost);
        put_flag(map, "closed", terrain->closed);
        put_text(map, "symbol", terrain->symbol);
    }
}

static void write_rules(const Look *look, Value *reply)
{
    const RealmRules *rules = look->realm->rules;
    write_pack(look, reply);
    Value *districts = put_map(reply, "districts"), *nodes = put_map(reply, "nodes"), *lairs = put_map(reply, "lairs");
    for (const District *district = rules->districts; district < rules->districts + rules->district_names.count;
         district++) {
        Value *gives = put_map(put_labelled(districts, district->source), "gives");
        for (Yield yield = 0; yield < YIELD_COUNT; yield++)
            if (district->gives[yield] > 0) put_number(gives, YIELD_FIELDS[yield].name, district->gives[yield]);
    }
    for (int i = 0; i < rules->node_names.count; i++) put_labelled(nodes, rules->nodes[i].source);
    for (int i = 0; i < rules->lair_names.count; i++) put_labelled(lairs, rules->lairs[i].source);
    Value *stats = put_map(reply, "stats"), *temperaments = put_list(reply, "temperaments");
    for (Stat stat = 0; stat < STAT_COUNT; stat++) put_text(stats, STAT_FIELDS[stat].name, STAT_FIELDS[stat].help);
    for (int i = 0; TEMPERAMENTS[i]; i++) put_text(temperaments, NULL, TEMPERAMENTS[i]);
    Value *settings = put_map(reply, "settings");
    for (RealmSetting id = 0; id < REALM_SETTING_COUNT; id++)
        put_number(settings, REALM_SETTING_FIELDS[id].name, rules->settings[id]);
}

const View VIEW_RULES = {
    "rules", "The labels and fixed numbers of all that has an id.", FOR_ANYONE, NULL, &RULES_SHAPE, write_rules};
