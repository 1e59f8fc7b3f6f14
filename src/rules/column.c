#include "rules/column.h"

#include "io/fold.h"
#include "rules/shapes.h"
#include "rules/stats.h"

#include <string.h>

static const char ALWAYS[] = "always";

Names column_headings(Arena *arena)
{
    Names names = {0};
    names_add(&names, arena, "type", "type");
    FOR_EACH_FIELD (field, &TYPE_SHAPE)
        if (strcmp(field->name, "effects") != 0) names_add(&names, arena, field->name, field->name);
    return names;
}

bool column_holds_json(const Field *field)
{
    return strcmp(field->name, "meta") == 0 || (field->form == FORM_LIST && field->shape);
}

/* Of a folded name, in which each space has become "_". */
static const char *trimmed(Arena *arena, const char *start, const char *end)
{
    while (start < end && *start == '_') start++;
    while (start < end && end[-1] == '_') end--;
    return arena_text(arena, start, (size_t)(end - start));
}

/* Cuts a folded name in two at a word. Returns the second part, or NULL if the word is not there. */
static const char *cut_at(Arena *arena, const char **name, const char *word)
{
    const char *start = *name, *found = strstr(start, word);
    if (!found) return NULL;
    *name = trimmed(arena, start, found);
    return trimmed(arena, found + strlen(word), found + strlen(found));
}

static const Field *stat_field(Arena *arena, const char *name)
{
    return shape_field(&GROWTH_SHAPE, arena_text(arena, name, strcspn(name, ".")));
}

/* "dodge%" is how many people head a column of chances, so alone it cannot be taken to scale one. */
static bool is_chance(const Field *stat)
{
    return stat && stat->kind == FIELD_PERCENT && stat != &STAT_FIELDS[STAT_DEFENSE] &&
           stat != &STAT_FIELDS[STAT_DEFENSE_VS];
}

const char *column_effect_heading(Arena *arena, const Column *column)
{
    bool holds_always = !column->versus && !column->when;
    bool needs_word = holds_always && (!column->percent || is_chance(stat_field(arena, column->stat)));
    const char *when = needs_word ? ALWAYS : column->when;
    return arena_format(arena, "%s%s%s%s%s%s", column->stat, column->percent ? "%" : "", column->versus ? " vs " : "",
                        column->versus ? column->versus : "", when ? " when " : "", when ? when : "");
}

/* What other games call a stat says more than the nearest spelling: "Health" is no slip for "heal". */
static const char *usual_meaning(const char *name)
{
    static const char *const MEANINGS[][2] = {
        {"name", "type"},    {"unit", "type"},     {"health", "hp"},      {"hit_points", "hp"},
        {"hitpoints", "hp"}, {"life", "hp"},       {"damage", "attack"},  {"dmg", "attack"},
        {"atk", "attack"},   {"armor", "defense"}, {"armour", "defense"}, {"def", "defense"},
        {"gold", "cost"},    {"price", "cost"},    {"speed", "moves"},    {"upkeep", "wage"}};
    for (size_t i = 0; i < COUNT_OF(MEANINGS); i++)
        if (strcmp(name, MEANINGS[i][0]) == 0) return MEANINGS[i][1];
    return NULL;
}

static Column refuse_unknown(Context *context, const Value *heading, const char *name, const Names *known)
{
    const char *near = usual_meaning(name);
    if (!near || names_find(known, near) == NONE) near = nearest_name(name, known);
    report(context, heading, "unknown column %s; %s it, start it with # to make it a note, or use \"fray import\"",
           quoted(context, heading->text),
           near ? arena_format(context->arena, "did you mean %s? Rename", quoted(context, near)) : "rename");
    return (Column){COLUMN_NOTE};
}

static Column read_effect(Context *context, const Value *heading, Column column)
{
    Arena *arena = context->arena;
    const Field *stat = stat_field(arena, column.stat);
    if (!stat) {
        Names stats = {0};
        FOR_EACH_FIELD (field, &GROWTH_SHAPE) names_add(&stats, arena, field->name, field->name);
        return refuse_unknown(context, heading, column.stat, &stats);
    }
    if (!column.versus && !column.when && is_chance(stat)) {
        report(context, heading, "%s is ambiguous; name the column \"%s\" for the stat, or \"%s\" for an effect on it",
               quoted(context, heading->text), column.stat, column_effect_heading(arena, &column));
        return (Column){COLUMN_NOTE};
    }
    if (column.when && strcmp(column.when, ALWAYS) == 0) column.when = NULL;
    column.identity = column_effect_heading(arena, &column);
    return column;
}

static Names headings_in(Arena *arena, const Shape *shape)
{
    if (shape == &TYPE_SHAPE) return column_headings(arena);
    Names names = {0};
    FOR_EACH_FIELD (field, shape) names_add(&names, arena, field->name, field->name);
    return names;
}

/* The shape whose keys may follow this one's in a heading, or NULL. */
static const Shape *parts_of(const Field *field)
{
    if (strcmp(field->name, "per_level") == 0) return &GROWTH_SHAPE;
    return column_holds_json(field) ? NULL : field->shape;
}

/* Follows "per_level.attack.cutting" down the shapes. What a key under the last field means is the pack's business. */
static Column read_key(Context *context, const Value *heading, const char *name)
{
    Arena *arena = context->arena;
    Column column = {COLUMN_KEY, .identity = name};
    const Shape *shape = &TYPE_SHAPE;
    const char *rest = heading->text;
    do {
        const char *dot = strchr(rest, '.');
        const char *key = fold_name(arena, dot ? arena_text(arena, rest, (size_t)(dot - rest)) : rest);
        Names known = headings_in(arena, shape);
        column.field = names_find(&known, key) == NONE ? NULL : shape_field(shape, key);
        if (!column.field) return refuse_unknown(context, heading, key, &known);
        column.keys[column.key_count++] = column.field->name;
        shape = parts_of(column.field);
        rest = dot ? dot + 1 : NULL;
    } while (shape && rest);
    bool has_keys = column.field->form == FORM_BY_NAME || column.field->kind == FIELD_ANY;
    if (shape)
        report(context, heading, "this column needs a second part, as in %s.%s", name, shape->tables[0][0].name);
    else if (rest && !has_keys)
        report(context, heading, "%s has no parts; name the column \"%s\"", column.field->name, column.field->name);
    else if (rest)
        column.keys[column.key_count++] = rest;
    return shape || (rest && !has_keys) ? (Column){COLUMN_NOTE} : column;
}

Column column_read(Context *context, const Value *heading)
{
    Arena *arena = context->arena;
    const char *name = fold_name(arena, heading->text);
    if (*name == '#') return (Column){COLUMN_NOTE};
    if (strcmp(name, "type") == 0) return (Column){COLUMN_TYPE, .identity = name};

    Column effect = {COLUMN_EFFECT, .stat = name};
    effect.when = cut_at(arena, &effect.stat, "_when_");
    effect.versus = cut_at(arena, &effect.stat, "_vs_");
    if (!effect.versus) effect.versus = cut_at(arena, &effect.stat, "_versus_");
    size_t length = strlen(effect.stat);
    effect.percent = length && effect.stat[length - 1] == '%';
    if (effect.percent) effect.stat = trimmed(arena, effect.stat, effect.stat + length - 1);
    bool is_effect = effect.percent || effect.versus || effect.when;
    return is_effect ? read_effect(context, heading, effect) : read_key(context, heading, name);
}
