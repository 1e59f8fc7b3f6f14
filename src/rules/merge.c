#include "rules/merge.h"

#include "base/names.h"
#include "rules/shapes.h"
#include "rules/stats.h"

#include <string.h>

static Value *merge(Context *context, Value *base, Value *over);

static void merge_into(Context *context, Value **place, Value *over)
{
    Value *merged = merge(context, *place, over);
    if (merged) *place = merged;
}

static Value *merge(Context *context, Value *base, Value *over)
{
    if (!base || !over || base->kind != VALUE_MAP || over->kind != VALUE_MAP) return over;
    Value *merged = value_emptied(context->arena, over);
    if (!merged) return NULL;
    merged->key = base->key;

    Arena scratch = {0};
    Names places = {0};
    for (int i = 0; i < base->count + over->count; i++) {
        Value *member = i < base->count ? base->items[i] : over->items[i - base->count];
        int place = names_add(&places, &scratch, member->name, NULL);
        if (place == merged->count)
            value_append(merged, member);
        else if (place != NONE && place < merged->count && merged->items)
            merge_into(context, &merged->items[place], member);
    }
    context_release(context, &scratch);
    return merged;
}

/* The stat that a key such as "attack.pierce" starts with, or NULL. */
static const char *dotted_stat(const Value *member)
{
    for (int stat = 0; stat < TYPED_STATS; stat++) {
        const char *name = STAT_FIELDS[stat].name;
        size_t length = strlen(name);
        if (strncmp(member->name, name, length) == 0 && member->name[length] == '.' && strchr(member->key, '.'))
            return name;
    }
    return NULL;
}

static Value *nest(Context *context, Value *stats, const Value *member, const char *stat)
{
    Value *outer = value_emptied(context->arena, stats), *group = value_alias(context->arena, member);
    if (!group) return NULL;
    group->kind = VALUE_MAP, group->items = NULL, group->count = 0;
    Value *inner = value_append(group, value_alias(context->arena, member));
    if (!inner || !value_append(outer, group)) return NULL;
    group->key = group->name = stat;
    inner->parent = group;
    inner->key = strchr(member->key, '.') + 1;
    inner->name = member->name + strlen(stat) + 1;

    const Value *nested = value_get(stats, stat);
    if (nested && (nested->kind != VALUE_MAP || value_member(nested, inner->name)))
        report_key(context, member, "%s is given twice, here and under \"%s\"; remove one",
                   quoted(context, member->key), stat);
    return merge(context, stats, outer);
}

/* Turns `attack.pierce: 8` into `attack: {pierce: 8}`, so that either spelling can change the other. */
static Value *with_nested_stats(Context *context, Value *stats)
{
    enum { MOST_DOTTED = 2 * TYPED_STATS * MOST_DAMAGE_TYPES };
    if (stats->kind != VALUE_MAP || stats->count > STAT_COUNT + MOST_DOTTED) return stats;
    Value *nested = value_emptied(context->arena, stats);
    for (int i = 0; i < stats->count; i++) {
        Value *member = stats->items[i];
        if (strcmp(member->name, "per_level") == 0)
            value_append(nested, with_nested_stats(context, member));
        else if (!dotted_stat(member))
            value_append(nested, member);
    }
    FOR_EACH_VALUE (member, stats)
        if (nested && dotted_stat(member)) nested = nest(context, nested, member, dotted_stat(member));
    return nested;
}

static Value *merge_types(Context *context, Value *base, Value *types)
{
    if (types->kind != VALUE_MAP) return types;
    Value *own = value_emptied(context->arena, types);
    for (int i = 0; i < types->count; i++) value_append(own, with_nested_stats(context, types->items[i]));

    /* The inherited types come first, and a null among them is one that this pack removes. */
    Value *all = merge(context, base, own), *kept = value_emptied(context->arena, types);
    int inherited = value_is(base, VALUE_MAP) ? base->count : 0;
    for (int i = 0; all && i < all->count; i++)
        if (i >= inherited || all->items[i]->kind != VALUE_NULL) value_append(kept, all->items[i]);
    return kept;
}

const Value *pack_merge(Context *context, const Value *base, const Value *pack)
{
    Value *inherited = value_emptied(context->arena, pack), *own = value_emptied(context->arena, pack),
          *base_types = NULL;
    bool has_types = value_get(pack, "units") != NULL;
    for (int i = 0; base && i < base->count; i++) {
        if (has_types && strcmp(base->items[i]->name, "units") == 0)
            base_types = base->items[i];
        else
            value_append(inherited, base->items[i]);
    }
    for (int i = 0; i < pack->count; i++) {
        /* A section whose lines are all commented out is null, and changes nothing. */
        Value *member = pack->items[i];
        if (member->kind == VALUE_NULL && shape_field(&PACK_SHAPE, member->name)) continue;
        if (strcmp(member->name, "units") == 0)
            value_append(own, merge_types(context, base_types, member));
        else if (strcmp(member->name, "extends") != 0)
            value_append(own, member);
    }
    return merge(context, inherited, own);
}
