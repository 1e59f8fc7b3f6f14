#include "roster.h"

#include <string.h>

Roster roster_read(const json_t *reply)
{
    const json_t *units = part_of(reply, "units");
    size_t count = json_array_size(units);
    Roster roster = {lasting(count, sizeof(RosterUnit)), lasting(count, sizeof(RosterSide)),
                     .unit_numbers = or_exit(json_object())};
    FOR_EACH_JSON (unit, units) {
        int side = roster_side(&roster, unit, "side");
        if (side == NOBODY) {
            side = roster.side_count++;
            roster.sides[side] = (RosterSide){json_string_value(part_of(unit, "side")),
                                              paint(side_style(side), name_of(unit, "side")), roster.unit_count};
        }
        roster.sides[side].unit_count++;
        roster.sides[side].start += number_of(unit, "start");
        json_object_set_new(roster.unit_numbers, json_string_value(part_of(unit, "id")),
                            json_integer(roster.unit_count));
        roster.units[roster.unit_count++] = (RosterUnit){unit, paint(side_style(side), name_of(unit, "id")), side};
    }
    return roster;
}

void roster_free(Roster *roster)
{
    json_decref(roster->unit_numbers);
}

int roster_unit(const Roster *roster, const json_t *object, const char *key)
{
    const json_t *number = part_of(roster->unit_numbers, json_string_value(part_of(object, key)));
    return number ? (int)json_integer_value(number) : NOBODY;
}

int roster_side(const Roster *roster, const json_t *object, const char *key)
{
    for (int side = 0; side < roster->side_count; side++)
        if (has_text(object, key, roster->sides[side].key)) return side;
    return NOBODY;
}

int roster_listed(const RosterSide *side, bool full)
{
    enum { MOST_LISTED = 20 };
    return full || side->unit_count <= MOST_LISTED ? side->unit_count : MOST_LISTED - 5;
}

const char *roster_type(const RosterUnit *unit)
{
    const char *type = name_of(unit->json, "type");
    return strcmp(type, name_of(unit->json, "id")) == 0 ? "" : type;
}
