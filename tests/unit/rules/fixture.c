#include "fixture.h"

#include "rules/unit_document.h"

Unit *try_unit(Context *context, const Pack *pack, const char *text)
{
    static const Shape SHAPE = {"unit", {UNIT_FIELDS, UNIT_RESULT_FIELDS}};
    Record record = record_open(context, parse_yaml(context, text), &SHAPE);
    Unit *unit = ARENA_NEW(context->arena, Unit, 1);
    return unit && unit_read(&record, pack, &(Posting){.situation = NO_SITUATION}, unit) ? unit : NULL;
}

Unit *unit_of(Context *context, const Pack *pack, const char *keys)
{
    Unit *unit = try_unit(context, pack, arena_format(context->arena, "{figures: 1, %s}", keys));
    assert_ok(context);
    return unit;
}

double typed_stat(const Pack *pack, const Unit *unit, Stat stat, const char *damage_type)
{
    double values[MOST_DAMAGE_TYPES];
    Stance stance = stance_of(unit, NULL);
    stance_stat_by_type(&stance, stat, pack, values);
    int type = names_find(&pack->damage_type_names, damage_type);
    assert_int_not_equal(type, NONE);
    return values[type];
}
