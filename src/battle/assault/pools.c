#include "battle/assault/pools.h"

#include <stdlib.h>

/* All that must be the same for two units to be alike, as one row of numbers. */
typedef struct Likeness {
    double *numbers;
    int count;
    int unit, order;
} Likeness;

enum { HEAD_NUMBERS = 3 + SLOT_COUNT, EFFECT_NUMBERS = 7 };

static int compare_rows(const double *a, const double *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i]) return a[i] < b[i] ? -1 : 1;
    return 0;
}

static int compare_traits(const void *a, const void *b)
{
    return compare_rows(a, b, 1);
}

static int compare_effects(const void *a, const void *b)
{
    return compare_rows(a, b, EFFECT_NUMBERS);
}

static int compare_likeness(const Likeness *a, const Likeness *b)
{
    int order = compare_rows(a->numbers, b->numbers, a->count < b->count ? a->count : b->count);
    return order ? order : a->count - b->count;
}

static int compare_members(const void *first, const void *second)
{
    const Likeness *a = first, *b = second;
    int order = compare_likeness(a, b);
    return order ? order : a->order - b->order;
}

/* Traits and effects are sorted, since the order in which they were given makes no difference. */
static void describe(double *numbers, const Pack *pack, const Unit *unit)
{
    *numbers++ = (double)(unit->type - pack->types);
    *numbers++ = unit->level;
    *numbers++ = unit->traits.count;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) *numbers++ = unit->equipment[slot];

    double *traits = numbers;
    for (int i = 0; i < unit->traits.count; i++) *numbers++ = unit->traits.items[i];
    qsort(traits, (size_t)unit->traits.count, sizeof *traits, compare_traits);

    double *effects = numbers;
    for (int i = 0; i < unit->first_modifier[STAT_COUNT]; i++) {
        const Effect *effect = &unit->modifiers[i].effect;
        const double row[EFFECT_NUMBERS] = {effect->stat,   effect->damage_type, effect->add,    effect->percent,
                                            effect->versus, effect->when,        effect->terrain};
        for (int at = 0; at < EFFECT_NUMBERS; at++) *numbers++ = row[at];
    }
    qsort(effects, (size_t)unit->first_modifier[STAT_COUNT], EFFECT_NUMBERS * sizeof *effects, compare_effects);
}

/* Returns how many members there are now. */
static int enrol(Arena *scratch, const Scenario *scenario, const Detachment *detachment, Likeness *members, int count)
{
    for (int number = detachment->first_unit; number < detachment->first_unit + detachment->unit_count; number++) {
        const Unit *unit = &scenario->units[number];
        if (!unit_fights(unit) || !unit->state.figures) continue;
        int length = HEAD_NUMBERS + unit->traits.count + EFFECT_NUMBERS * unit->first_modifier[STAT_COUNT];
        double *numbers = ARENA_NEW(scratch, double, length);
        if (!numbers) break;
        describe(numbers, scenario->pack, unit);
        members[count] = (Likeness){numbers, length, number, count};
        count++;
    }
    return count;
}

void pools_form(Arena *arena, Arena *scratch, const Scenario *scenario, Army *army)
{
    /* In the field, the one ally is the leader. */
    bool has_own = !army->leader->id;
    int most = has_own ? army->leader->unit_count : 0;
    for (int i = 0; i < army->ally_count; i++) most += army->allies[i]->unit_count;
    Likeness *members = ARENA_NEW(scratch, Likeness, most);
    int *units = ARENA_NEW(arena, int, most);
    army->pools = ARENA_NEW(arena, Pool, most);
    if (!members || !units || !army->pools) return;

    int count = has_own ? enrol(scratch, scenario, army->leader, members, 0) : 0;
    for (int i = 0; i < army->ally_count; i++) count = enrol(scratch, scenario, army->allies[i], members, count);
    qsort(members, (size_t)count, sizeof *members, compare_members);

    for (int i = 0; i < count; i++) {
        const Unit *unit = &scenario->units[members[i].unit];
        units[i] = members[i].unit;
        if (!i || compare_likeness(&members[i - 1], &members[i]))
            army->pools[army->pool_count++] = (Pool){.units = &units[i],
                                                     .mission = unit->type->mission,
                                                     .population = (int64_t)unit_stat(unit, STAT_POPULATION)};
        army->pools[army->pool_count - 1].unit_count++;
    }
}
