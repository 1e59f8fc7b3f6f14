#include "rules/effect.h"

#include "io/record.h"
#include "rules/pack.h"

#include <string.h>

static const Field EFFECT_FIELDS[] = {
    {"stat", FIELD_NAME, "The stat that it changes, such as hp or attack.pierce.", .required = true},
    {"add", FIELD_PERCENT, "Added to the stat.", .least = -1e12, .most = 1e12},
    {"percent", FIELD_PERCENT, "Added to the percent by which the stat is then raised.", .least = -1e9, .most = 1e9},
    {"versus", FIELD_NAME, .help = "It holds only against an opponent of this tag, race or type."},
    {"when", FIELD_NAME,
     .help = "It holds only when attacking, defending, fortified, on the first_move, or on this terrain."},
    {0}};

const Shape EFFECT_SHAPE = {"effect", {EFFECT_FIELDS}};

static const char *const SITUATIONS[WHEN_TERRAIN] = {NULL, "attacking", "defending", "fortified", "first_move"};

const char *stat_name(Arena *arena, const Pack *pack, Stat stat, int damage_type)
{
    if (damage_type == NONE) return STAT_FIELDS[stat].name;
    return arena_format(arena, "%s.%s", STAT_FIELDS[stat].name, pack->damage_type_names.items[damage_type].spelling);
}

static bool read_stat(const Record *record, const Pack *pack, Effect *effect)
{
    int number = record_known(record, "stat", &pack->stat_names, "stat");
    if (number == NONE) return false;
    bool typed = number >= STAT_COUNT;
    effect->stat = (Stat)(typed ? (number - STAT_COUNT) % TYPED_STATS : number);
    effect->damage_type = typed ? (number - STAT_COUNT) / TYPED_STATS : NONE;
    return true;
}

static void read_when(const Record *record, const Pack *pack, Effect *effect)
{
    int number = record_known(record, "when", &pack->situation_names, "situation or terrain");
    if (number == NONE) return;
    bool terrain = number >= WHEN_TERRAIN - 1;
    effect->when = terrain ? WHEN_TERRAIN : (When)(number + 1);
    if (terrain) effect->terrain = names_find(&pack->terrain_names, pack->situation_names.items[number].key);
}

static void check_sense(const Record *record, const Effect *effect)
{
    Context *context = record->context;
    const Field *stat = &STAT_FIELDS[effect->stat];
    const Value *add = record_get(record, "add");
    if (!add && !record_get(record, "percent"))
        report(context, record->map, "this effect changes nothing; give it \"add\" or \"percent\"");
    else if (add && stat_has(effect->stat, BY_TYPE) && effect->damage_type == NONE)
        report(context, add, "%s with no damage type takes only \"percent\"; to add, name one, as in %s.<type>",
               stat->name, stat->name);
    else if (value_is(add, VALUE_TEXT) && strchr(add->text, '%') &&
             (stat->kind != FIELD_PERCENT || effect->stat == STAT_DEFENSE || effect->stat == STAT_DEFENSE_VS))
        report(context, add, "adding a percent to %s is ambiguous; use \"percent\" to scale it, or remove the %%",
               stat->name);
    if (record_get(record, "versus") && !stat_has(effect->stat, VERSUS))
        report(context, record_get(record, "versus"),
               "%s cannot depend on the opponent; only rapid_fire and the stats that a strike reads take \"versus\"",
               stat->name);
}

static bool read_effect(Context *context, const Pack *pack, const Value *value, Effect *effect)
{
    int reports = context->diagnostics->reports;
    Record record = record_open(context, value, &EFFECT_SHAPE);
    bool keys_are_right = reports == context->diagnostics->reports;
    *effect = (Effect){.terrain = NONE};
    bool has_stat = read_stat(&record, pack, effect);
    effect->add = record_number(&record, "add");
    effect->percent = record_number(&record, "percent");
    effect->versus = record_known(&record, "versus", &pack->marks, "tag, race or type");
    read_when(&record, pack, effect);
    if (has_stat && keys_are_right) check_sense(&record, effect);
    return has_stat && reports == context->diagnostics->reports;
}

Effects effects_read(Context *context, const Pack *pack, const Value *list)
{
    list = read_list(context, list);
    Effect *items = list ? ARENA_NEW(context->arena, Effect, list->count) : NULL;
    if (!items) return (Effects){0};
    int count = 0;
    FOR_EACH_VALUE (value, list) count += read_effect(context, pack, value, &items[count]);
    return (Effects){items, count};
}

void effect_write(Value *map, const Pack *pack, const Effect *effect)
{
    if (!map) return;
    put_text(map, "stat", stat_name(map->arena, pack, effect->stat, effect->damage_type));
    if (effect->add != 0) put_number(map, "add", effect->add);
    /* An effect of nothing is written as a percent, which every stat takes. */
    if (effect->percent != 0 || effect->add == 0) put_number(map, "percent", effect->percent);
    if (effect->versus != NONE) put_text(map, "versus", pack->marks.items[effect->versus].spelling);
    if (effect->when == WHEN_TERRAIN)
        put_text(map, "when", pack->terrain_names.items[effect->terrain].spelling);
    else if (effect->when != WHEN_ALWAYS)
        put_text(map, "when", SITUATIONS[effect->when]);
}

void effects_declare_names(Context *context, Pack *pack)
{
    Arena *arena = context->arena;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        names_add(&pack->stat_names, arena, STAT_FIELDS[stat].name, STAT_FIELDS[stat].name);
    for (int type = 0; type < pack->damage_type_names.count; type++) {
        for (Stat stat = 0; stat < (Stat)TYPED_STATS; stat++) {
            const char *key =
                arena_format(arena, "%s.%s", STAT_FIELDS[stat].name, pack->damage_type_names.items[type].key);
            names_add(&pack->stat_names, arena, key, stat_name(arena, pack, stat, type));
        }
    }
    for (When when = WHEN_ATTACKING; when < WHEN_TERRAIN; when++)
        names_add(&pack->situation_names, arena, SITUATIONS[when], SITUATIONS[when]);
    for (int i = 0; i < pack->terrain_names.count; i++)
        names_add(&pack->situation_names, arena, pack->terrain_names.items[i].key,
                  pack->terrain_names.items[i].spelling);
}
