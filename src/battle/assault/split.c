#include "battle/assault/split.h"

#include "base/number.h"
#include "io/record.h"
#include "rules/shapes.h"

const char *const GROUP_NAMES[] = {"attack",      "reserve",       "archers",        "left_flank",
                                   "right_flank", "left_maneuver", "right_maneuver", NULL};

/* People write weights as percents too. */
static const Field SPLIT_FIELDS[] = {
    {"attack", FIELD_PERCENT, "Its weight in the attack group, a whole number.", .most = 1e12},
    {"reserve", FIELD_PERCENT, "Its weight in the reserve.", .most = 1e12},
    {"archers", FIELD_PERCENT, "Its weight among the archers.", .most = 1e12},
    {"left_flank", FIELD_PERCENT, "Its weight on the left flank.", .most = 1e12},
    {"right_flank", FIELD_PERCENT, "Its weight on the right flank.", .most = 1e12},
    {"left_maneuver", FIELD_PERCENT, "Its weight in the left maneuver, for the maneuver mission only.", .most = 1e12},
    {"right_maneuver", FIELD_PERCENT, "Its weight in the right maneuver, likewise.", .most = 1e12},
    {0}};
const Shape SPLIT_SHAPE = {"split over the groups", {SPLIT_FIELDS}};

static int64_t read_weight(Context *context, const Value *value, GroupKind group)
{
    Field field = SPLIT_FIELDS[group];
    if (value_is(value, VALUE_REAL)) field.kind = FIELD_WHOLE;
    double weight = read_number(context, value, &field);
    if (!is_whole(weight)) report(context, value, "%s must be a whole number, but it is %s", field.name, value->text);
    return (int64_t)weight;
}

/* `type` is NULL if it is unknown, and the weights are then still checked. */
static Split read_split(Context *context, const UnitType *type, const Value *map)
{
    int reports = context->diagnostics->reports;
    Record record = record_open(context, map, &SPLIT_SHAPE);
    Split split;
    int64_t total = 0;
    for (GroupKind group = 0; group < GROUP_COUNT; group++) {
        const Value *value = record_get(&record, GROUP_NAMES[group]);
        total += split.weights[group] = read_weight(context, value, group);
        if (type && split.weights[group] && (int)group >= groups_open_to(type->mission))
            report_key(context, value,
                       "%s cannot join %s: its mission is \"%s\", and only the maneuver mission may; "
                       "move this weight to another group",
                       quoted(context, type->entry.name), GROUP_NAMES[group], MISSION_NAMES[type->mission]);
    }
    if (!total && context->diagnostics->reports == reports)
        report_key(context, map,
                   "the weights of %s sum to 0; give some group at least 1, as in {attack: 1}, or leave the type out",
                   quoted(context, map->key));
    return split;
}

Tactic tactic_read(Context *context, const Pack *pack, const Value *map)
{
    map = read_map(context, map);
    if (!map) return (Tactic){0};
    Tactic tactic = {ARENA_NEW(context->arena, int, map->count), ARENA_NEW(context->arena, Split, map->count), 0};
    FOR_EACH_VALUE (member, tactic.types && tactic.splits ? map : NULL) {
        int type = read_known_key(context, member, &pack->type_names, "unit type");
        tactic.types[tactic.count] = type;
        tactic.splits[tactic.count++] = read_split(context, type == NONE ? NULL : &pack->types[type], member);
    }
    return tactic;
}

Split tactic_split(const Tactic *tactic, const Pack *pack, int type)
{
    for (int i = 0; i < tactic->count; i++)
        if (tactic->types[i] == type) return tactic->splits[i];
    Split split;
    for (GroupKind group = 0; group < GROUP_COUNT; group++)
        split.weights[group] = group_mission(group) == pack->types[type].mission;
    return split;
}

void split_write(Value *map, const Split *split)
{
    for (GroupKind group = 0; group < GROUP_COUNT; group++)
        if (split->weights[group]) put_whole(map, GROUP_NAMES[group], split->weights[group]);
}
