#include "lab/knob.h"

#include "base/number.h"
#include "io/fold.h"
#include "lab/notation.h"
#include "rules/shapes.h"

#include <string.h>

/* A place in a document, as far as its tables describe it. */
typedef struct Place {
    const Value *value; /* NULL if it is left out */
    const Field *field; /* NULL where the tables say nothing */
    bool is_entry;      /* it is one of the field's many */
    const Shape *shape; /* if it is a record */
} Place;

typedef struct Walk {
    Context *context;
    const Value *at;
    const char *whole, *folded, *rest; /* of the path */
    const Pack *pack;
    Knob *knob;
} Walk;

static bool holds_many(Place place)
{
    return place.field && place.field->form != FORM_ONE && !place.is_entry;
}

static bool is_number(Place place)
{
    if (holds_many(place) || place.shape) return false;
    FieldKind kind = place.field ? place.field->kind : FIELD_ANY;
    return kind == FIELD_NUMBER || kind == FIELD_PERCENT || kind == FIELD_WHOLE ||
           (kind == FIELD_ANY && (value_is(place.value, VALUE_WHOLE) || value_is(place.value, VALUE_REAL)));
}

static bool is_by_damage_type(Place place)
{
    return place.field && !place.is_entry && place.field->form == FORM_BY_NAME &&
           (place.field->kind == FIELD_NUMBER || place.field->kind == FIELD_PERCENT);
}

static Names steps_from(const Walk *walk, Place place)
{
    Arena *arena = walk->context->arena;
    if (is_by_damage_type(place)) return walk->pack->damage_type_names;
    Names names = {0};
    if (place.shape) {
        FOR_EACH_FIELD (field, place.shape) names_add(&names, arena, field->name, field->name);
        return names;
    }
    FOR_EACH_VALUE (item, place.value) {
        const char *step = place.value->kind == VALUE_MAP ? item->name : arena_format(arena, "%d", names.count);
        names_add(&names, arena, step, step);
    }
    return names;
}

static Place step_into(Place place, const char *step, int number)
{
    bool in_list = value_is(place.value, VALUE_LIST) && !place.shape && !is_by_damage_type(place);
    Place next = {in_list ? place.value->items[number] : value_get(place.value, step)};
    next.field = place.shape ? shape_field(place.shape, step) : holds_many(place) ? place.field : NULL;
    next.is_entry = !place.shape;
    if (next.field && !holds_many(next))
        next.shape = strcmp(next.field->name, "per_level") == 0 ? &GROWTH_SHAPE : next.field->shape;
    return next;
}

/* The whole path with the nearest known step in place of the wrong one; or else the known steps. */
static const char *path_suggestion(const Walk *walk, const char *step, const Names *known)
{
    Context *context = walk->context;
    const char *near = nearest_name(step, known);
    size_t whole = strlen(walk->folded), rest = strlen(walk->rest);
    if (!near || rest > whole) return suggestion(context, step, known);
    const char *path =
        arena_format(context->arena, "%.*s%s%s", (int)(whole - rest), walk->folded, near, walk->rest + strlen(step));
    return arena_format(context->arena, "; did you mean %s?", quoted(context, path));
}

static bool refuse_step(const Walk *walk, const Names *known)
{
    Context *context = walk->context;
    const char *step = path_step(context->arena, walk->rest), *whole = quoted(context, walk->whole);
    if (!known->count)
        report(context, walk->at, "the path %s names no number%s", whole,
               *step ? arena_format(context->arena, ": there is no %s there", quoted(context, step)) : "");
    else if (!*step)
        report(context, walk->at, "the path %s stops short of a number%s", whole, suggestion(context, step, known));
    else
        report(context, walk->at, "unknown %s in the path %s%s", quoted(context, step), whole,
               path_suggestion(walk, step, known));
    return false;
}

static bool follow(Walk *walk, Place place)
{
    while (*walk->rest || !is_number(place)) {
        Names known = steps_from(walk, place);
        /* Where there is one damage type, "attack" is enough. */
        bool is_implied = !*walk->rest && is_by_damage_type(place) && known.count == 1;
        int number = is_implied ? 0 : path_take(walk->context->arena, &walk->rest, &known);
        if (number == NONE || !known.items || walk->knob->count == MOST_KNOB_STEPS) return refuse_step(walk, &known);
        const char *step = walk->knob->steps[walk->knob->count++] = known.items[number].key;
        place = step_into(place, step, number);
    }
    return true;
}

/* The path from `value` down to `target`, with a dot after each step; or NULL. */
static const char *path_down(Arena *arena, const Value *value, const Value *target)
{
    if (value == target) return "";
    for (int i = 0; value->kind >= VALUE_LIST && i < value->count; i++) {
        const char *rest = path_down(arena, value->items[i], target);
        if (!rest) continue;
        return value->kind == VALUE_MAP ? arena_format(arena, "%s.%s", value->items[i]->name, rest)
                                        : arena_format(arena, "%d.%s", i, rest);
    }
    return NULL;
}

/* Errors write a place in a list as units[2], so a path may too. */
static const char *without_brackets(Arena *arena, const char *path)
{
    char *plain = ARENA_NEW(arena, char, strlen(path) + 1), *end = plain;
    for (; plain && *path; path++)
        if (*path != ']') *end++ = (char)(*path == '[' ? '.' : *path);
    return plain ? plain : "";
}

static bool follow_unit(Walk *walk, const Scenario *scenario, const Unit *unit)
{
    Context *context = walk->context;
    const char *key = path_step(context->arena, walk->rest),
               *lead = path_down(context->arena, scenario->document, unit->source);
    if (shape_field(&GROWTH_SHAPE, key) && !shape_field(&(Shape){"unit", {UNIT_FIELDS}}, key)) {
        report(context, walk->at, "%s is a stat, which a unit has from its type; did you mean \"units.%s.%s\"?",
               quoted(context, key), unit->type->entry.name, walk->rest);
        return false;
    }
    walk->rest = arena_format(context->arena, "%s%s", lead ? lead : "", walk->rest);
    return follow(walk, (Place){scenario->document, .shape = scenario->mode->shape});
}

/* A path opens with a unit's id, a key of the scenario, or a key of the pack. */
bool knob_read(Context *context, const Value *at, const char *path, const Scenario *scenario, Knob *knob)
{
    Arena *arena = context->arena;
    *knob = (Knob){0};
    const char *folded = without_brackets(arena, fold_name(arena, path));
    Walk walk = {context, at, path, folded, folded, scenario->pack, knob};
    const char *after_id = walk.rest, *first = path_step(arena, walk.rest);
    int unit = path_take(arena, &after_id, &scenario->unit_ids);
    const Field *of_scenario = shape_field(scenario->mode->shape, first), *of_pack = shape_field(&PACK_SHAPE, first);
    bool is_unit_key = shape_field(&(Shape){"unit", {UNIT_FIELDS}}, path_step(arena, after_id)) != NULL;
    if (unit != NONE && (is_unit_key || !(of_scenario || of_pack))) {
        walk.rest = after_id;
        return follow_unit(&walk, scenario, &scenario->units[unit]);
    }
    bool is_rules = strcmp(first, "rules") == 0;
    if (is_rules) walk.rest += strlen(first) + (walk.rest[strlen(first)] == '.');
    knob->in_pack = is_rules || of_pack;
    if (knob->in_pack) return follow(&walk, (Place){scenario->pack->document, .shape = &PACK_SHAPE});
    if (of_scenario) return follow(&walk, (Place){scenario->document, .shape = scenario->mode->shape});

    int type = names_find(&scenario->pack->type_names, first);
    if (type != NONE) {
        report(context, at, "%s is a type, and no unit has that id; did you mean \"units.%s\"?", quoted(context, first),
               walk.rest);
        return false;
    }
    Names known = {0};
    for (int i = 0; i < scenario->unit_count; i++)
        names_add(&known, arena, scenario->unit_ids.items[i].key, scenario->unit_ids.items[i].spelling);
    FOR_EACH_FIELD (field, &PACK_SHAPE) names_add(&known, arena, field->name, field->name);
    FOR_EACH_FIELD (field, scenario->mode->shape) names_add(&known, arena, field->name, field->name);
    return refuse_step(&walk, &known);
}

bool knobs_are_same(const Knob *first, const Knob *second)
{
    bool same = first->in_pack == second->in_pack && first->count == second->count;
    for (int i = 0; same && i < first->count; i++) same = strcmp(first->steps[i], second->steps[i]) == 0;
    return same;
}

static Value *turned(Arena *arena, const Value *value, const char *const *steps, int count, const Value *number)
{
    if (!count) return value_alias(arena, number);
    bool is_list = value && value->kind == VALUE_LIST;
    Value *copy = is_list || value_is(value, VALUE_MAP) ? value_emptied(arena, value) : value_new(arena, VALUE_MAP);
    uint64_t place = 0;
    if (!copy || (is_list && !number_parse_unsigned(*steps, &place))) return copy;
    const Value *old =
        is_list ? (place < (uint64_t)value->count ? value->items[place] : NULL) : value_member(value, *steps);
    Value *fresh = turned(arena, old, steps + 1, count - 1, number);
    if (fresh && !is_list) fresh->key = old ? old->key : *steps, fresh->name = *steps;
    for (int i = 0; value && value->kind >= VALUE_LIST && i < value->count; i++)
        value_append(copy, value->items[i] == old ? fresh : value->items[i]);
    if (!old && !is_list) value_append(copy, fresh);
    return copy;
}

const Value *knob_turn(Arena *arena, const Knob *knob, const Value *document, double number)
{
    Value setting = {VALUE_REAL, .text = number_text(arena, number), .real = number};
    if (is_whole(number)) setting.kind = VALUE_WHOLE, setting.whole = (int64_t)number;
    return turned(arena, document, knob->steps, knob->count, &setting);
}
