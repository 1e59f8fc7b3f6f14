/* Puts a unit together from its type, race, traits, items, level and enchantments. */
#include "rules/unit.h"

#include "io/fold.h"
#include "rules/load.h"

#include <stdlib.h>
#include <string.h>

typedef struct Assembly {
    Context *context;
    const Pack *pack;
    Unit *unit;
    int modifier_count;
} Assembly;

Unit unit_of_type(const UnitType *type)
{
    Unit unit = {.id = type->entry.name,
                 .source = type->entry.source,
                 .type = type,
                 .race = type->race,
                 .situation = NO_SITUATION,
                 .level = 1,
                 .state.figures = 1};
    memcpy(unit.equipment, type->equipment, sizeof unit.equipment);
    return unit;
}

static void add_mark(Unit *unit, int mark)
{
    unit->marks[mark / 64] |= UINT64_C(1) << (mark % 64);
}

static void add_effects(Assembly *assembly, Origin origin)
{
    Unit *unit = assembly->unit;
    for (int i = 0; i < origin.effects.count && assembly->modifier_count <= MOST_MODIFIERS; i++) {
        int count = assembly->modifier_count;
        Modifier *modifiers = arena_grow(assembly->context->arena, unit->modifiers, (size_t)count, sizeof *modifiers);
        if (!modifiers) return;
        modifiers[assembly->modifier_count++] = (Modifier){origin.effects.items[i], origin.kind, origin.name, count};
        unit->modifiers = modifiers;
        unit->minds_opponent |= origin.effects.items[i].versus != NONE;
    }
}

/* Returns whether the number was new, and has been added. */
static bool add_number(Assembly *assembly, Numbers *held, int number, const char *plural)
{
    enum { MOST_HELD = 256 };
    if (numbers_have(*held, number)) return false;
    if (held->count == MOST_HELD) {
        report(assembly->context, assembly->unit->source, "this has too many %s: the limit is %d", plural, MOST_HELD);
        return false;
    }
    int *items = arena_grow(assembly->context->arena, held->items, (size_t)held->count, sizeof *items);
    if (!items) return false;
    held->items = items;
    items[held->count++] = number;
    return true;
}

static void add_spells(Assembly *assembly, Numbers spells)
{
    for (int i = 0; i < spells.count; i++) add_number(assembly, &assembly->unit->spells, spells.items[i], "spells");
}

static void add_traits(Assembly *assembly, Numbers traits);

static void add_entry(Assembly *assembly, const char *kind, const Entry *entry)
{
    add_effects(assembly, (Origin){kind, entry->name, entry->effects});
    for (int i = 0; i < entry->tags.count; i++) add_mark(assembly->unit, entry->tags.items[i]);
    add_spells(assembly, entry->spells);
    add_traits(assembly, entry->traits);
}

static void add_traits(Assembly *assembly, Numbers traits)
{
    for (int i = 0; i < traits.count; i++)
        if (add_number(assembly, &assembly->unit->traits, traits.items[i], "traits"))
            add_entry(assembly, "trait", &assembly->pack->traits[traits.items[i]].entry);
}

/* A level is an effect like any other, so that whatever lists a stat's sources lists it too. */
static void add_level(Assembly *assembly)
{
    const Unit *unit = assembly->unit;
    if (unit->level == 1 || !unit->type->per_level) return;
    const char *name = arena_format(assembly->context->arena, "%d", unit->level);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        bool typed = stat_has(stat, BY_TYPE);
        for (int type = typed ? 0 : NONE; type < (typed ? assembly->pack->damage_type_names.count : 0); type++) {
            double growth = (unit->level - 1) * unit->type->per_level[stat_slot(stat, type)];
            Effect effect = {stat, type, .add = growth, .versus = NONE, .terrain = NONE};
            if (growth != 0) add_effects(assembly, (Origin){"level", name, {&effect, 1}});
        }
    }
}

static bool fits(const Unit *unit, const Entry *entry)
{
    for (int i = 0; i < entry->only.count; i++)
        if (unit_has_mark(unit, entry->only.items[i])) return true;
    return entry->only.count == 0;
}

/* A trait that does not fit is passed over, so that no level makes a unit invalid. */
static void add_lessons(Assembly *assembly, Lessons lessons)
{
    for (int i = 0; i < lessons.count; i++) {
        const Lesson *lesson = &lessons.items[i];
        if (lesson->level > assembly->unit->level) continue;
        add_spells(assembly, lesson->spells);
        for (int *trait = lesson->traits.items, left = lesson->traits.count; left > 0; trait++, left--)
            if (fits(assembly->unit, &assembly->pack->traits[*trait].entry)) add_traits(assembly, (Numbers){trait, 1});
    }
}

static void gather(Assembly *assembly)
{
    const Pack *pack = assembly->pack;
    Unit *unit = assembly->unit;
    add_mark(unit, unit->type->mark);
    add_entry(assembly, "type", &unit->type->entry);
    if (unit->race != NONE) {
        add_mark(unit, pack->races[unit->race].mark);
        add_entry(assembly, "race", &pack->races[unit->race].entry);
    }
    add_level(assembly);
    add_traits(assembly, unit->own_traits);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (unit->equipment[slot] != NONE) add_entry(assembly, "item", &pack->items[unit->equipment[slot]].entry);
    add_lessons(assembly, pack->lessons);
    add_lessons(assembly, unit->type->lessons);
    for (int i = 0; i < unit->state.enchantment_count; i++)
        add_entry(assembly, "enchantment", &pack->spells[unit->state.enchantments[i].spell].entry);
    add_effects(assembly, (Origin){"unit", unit->id, unit->own_effects});
}

/* Where the unit itself names the trait or the item, and else the unit. */
static const Value *place_of(const Assembly *assembly, const char *key, const Entry *entry)
{
    const Value *named = value_get(assembly->unit->source, key);
    FOR_EACH_VALUE (value, named)
        if (value->text && strcmp(fold_name(assembly->context->arena, value->text), entry->source->name) == 0)
            return value;
    return named ? named : assembly->unit->source;
}

static void check_fit(const Assembly *assembly, const char *kind, const char *key, const Entry *entry)
{
    if (fits(assembly->unit, entry)) return;
    Context *context = assembly->context;
    const char *wanted = "";
    for (int i = 0; i < entry->only.count && i < 8; i++)
        wanted = arena_format(context->arena, "%s%s%s", wanted, i ? " or " : "",
                              assembly->pack->marks.items[entry->only.items[i]].spelling);
    report(context, place_of(assembly, key, entry),
           "the %s %s is only for %s units, and %s is not one; remove it, or add the tag", kind,
           quoted(context, entry->name), wanted, quoted(context, assembly->unit->type->entry.name));
}

static void check_traits_and_items(const Assembly *assembly)
{
    Context *context = assembly->context;
    const Unit *unit = assembly->unit;
    const char *subclasses[MOST_SUBCLASSES] = {0};
    int subclass_count = 0;
    for (int i = 0; i < unit->traits.count; i++) {
        const Trait *trait = &assembly->pack->traits[unit->traits.items[i]];
        check_fit(assembly, "trait", "traits", &trait->entry);
        if (trait->subclass && subclass_count < MOST_SUBCLASSES)
            subclasses[subclass_count++] = trait->entry.name;
        else if (trait->subclass)
            report(context, place_of(assembly, "traits", &trait->entry),
                   "%s would be a third subclass, after %s and %s; a unit has at most two",
                   quoted(context, trait->entry.name), quoted(context, subclasses[0]), quoted(context, subclasses[1]));
    }
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (unit->equipment[slot] != NONE)
            check_fit(assembly, "item", "equipment", &assembly->pack->items[unit->equipment[slot]].entry);
}

/* Doubles do not add up the same in every order, so modifiers are summed by size, never as they were listed. */
static int compare_modifiers(const void *first, const void *second)
{
    const Modifier *a = first, *b = second;
    if (a->effect.stat != b->effect.stat) return a->effect.stat < b->effect.stat ? -1 : 1;
    if (a->effect.add != b->effect.add) return a->effect.add < b->effect.add ? -1 : 1;
    if (a->effect.percent != b->effect.percent) return a->effect.percent < b->effect.percent ? -1 : 1;
    return a->order - b->order;
}

/* For modifiers that are in order. */
static void index_by_stat(Unit *unit, int count)
{
    for (int stat = 0, at = 0; stat <= STAT_COUNT; stat++) {
        while (at < count && (int)unit->modifiers[at].effect.stat < stat) at++;
        unit->first_modifier[stat] = at;
    }
}

static void index_modifiers(Unit *unit, int count)
{
    if (count) qsort(unit->modifiers, (size_t)count, sizeof *unit->modifiers, compare_modifiers);
    index_by_stat(unit, count);
}

static Effect effect_of_load(Load load)
{
    return (Effect){STAT_INITIATIVE, NONE, .add = -load.penalty, .versus = NONE, .terrain = NONE};
}

/* The load follows from the other modifiers, and is then one like them. */
static void add_load(Assembly *assembly)
{
    Load load = unit_load(assembly->pack, assembly->unit);
    if (load.penalty == 0) return;
    Effect effect = effect_of_load(load);
    add_effects(assembly, (Origin){"load", load.burden, {&effect, 1}});
    index_modifiers(assembly->unit, assembly->modifier_count);
}

bool unit_assemble(Context *context, const Pack *pack, Unit *unit, const Origin *around, int around_count)
{
    Assembly assembly = {context, pack, unit, 0};
    unit->traits = unit->spells = (Numbers){0};
    unit->modifiers = NULL;
    unit->marks = ARENA_NEW(context->arena, uint64_t, pack->marks.count / 64 + 1);
    Origin *kept = ARENA_NEW(context->arena, Origin, around_count);
    if (!unit->marks || !kept) return false;
    for (int i = 0; i < around_count; i++) kept[i] = around[i];
    unit->around = kept;
    unit->around_count = around_count;

    gather(&assembly);
    for (int i = 0; i < around_count; i++) add_effects(&assembly, around[i]);
    index_modifiers(unit, assembly.modifier_count);
    add_load(&assembly);
    if (assembly.modifier_count > MOST_MODIFIERS)
        report(context, unit->source, "too many effects reach this unit: the limit is 1,024");
    check_traits_and_items(&assembly);
    unit_check_load(context, pack, unit);
    return !context->arena->failed;
}

/* Keeps the modifiers in order without qsort, which may take memory. Returns how many there now are. */
static int insert_modifier(Modifier *modifiers, int count, Modifier modifier)
{
    int at = count;
    for (; at && compare_modifiers(&modifiers[at - 1], &modifier) > 0; at--) modifiers[at] = modifiers[at - 1];
    modifiers[at] = modifier;
    return count + 1;
}

Unit unit_enchanted(const Pack *pack, const Unit *unit, Numbers spells, Modifier *room)
{
    Unit changed = *unit;
    if (!spells.count && !unit->state.enchantment_count) return changed;
    int count = 0;
    for (int i = 0; i < unit->first_modifier[STAT_COUNT]; i++) {
        const char *kind = unit->modifiers[i].kind;
        if (strcmp(kind, "enchantment") != 0 && strcmp(kind, "load") != 0) room[count++] = unit->modifiers[i];
    }
    for (int i = 0; i < spells.count; i++) {
        const Entry *entry = &pack->spells[spells.items[i]].entry;
        for (int k = 0; k < entry->effects.count; k++)
            count =
                insert_modifier(room, count, (Modifier){entry->effects.items[k], "enchantment", entry->name, count});
    }
    changed.modifiers = room;
    index_by_stat(&changed, count);
    Load load = unit_load(pack, &changed);
    if (load.penalty == 0) return changed;
    index_by_stat(&changed, insert_modifier(room, count, (Modifier){effect_of_load(load), "load", load.burden, count}));
    return changed;
}
