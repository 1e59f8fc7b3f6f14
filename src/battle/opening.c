#include "battle/opening.h"

#include "battle/board/board.h"

static Value *put_labelled(Value *parent, const Entry *entry)
{
    Value *map = put_map(parent, entry->name);
    put_value(map, "label", value_get(entry->source, "label"));
    put_value(map, "icon", value_get(entry->source, "icon"));
    return map;
}

static void write_unit(Value *map, const Scenario *scenario, int number)
{
    const Unit *unit = &scenario->units[number];
    put_text(map, "id", unit->id);
    put_number(map, "hp", unit_stat(unit, STAT_HP));
    put_number(map, "range", unit_stat(unit, STAT_RANGE));
    double wounds = 0;
    for (int i = 0; i < unit->state.wound_count; i++)
        wounds += (double)unit->state.wounds[i].amount * (double)unit->state.wounds[i].figures;
    put_number(map, "wounds", wounds);
    Value *enchantments = put_list(map, "enchantments");
    for (int i = 0; i < unit->state.enchantment_count; i++)
        put_text(enchantments, NULL, scenario->pack->spells[unit->state.enchantments[i].spell].entry.name);
    if (scenario->board) put_space(map, "at", scenario->board->grid, scenario->board->starts[number]);
}

/* Only those that a unit has. */
static void write_types(Value *map, const Scenario *scenario)
{
    const Pack *pack = scenario->pack;
    bool *written = map ? ARENA_NEW(map->arena, bool, pack->type_names.count) : NULL;
    for (int unit = 0; written && unit < scenario->unit_count; unit++) {
        const UnitType *type = scenario->units[unit].type;
        if (written[type - pack->types]) continue;
        written[type - pack->types] = true;
        Value *tags = put_list(put_labelled(map, &type->entry), "tags");
        for (int i = 0; i < type->entry.tags.count; i++)
            put_text(tags, NULL, pack->marks.items[type->entry.tags.items[i]].spelling);
    }
}

void opening_write(Value *map, const Scenario *scenario)
{
    const Pack *pack = scenario->pack;
    Value *sides = put_list(map, "sides"), *units = put_list(map, "units");
    for (int side = 0; side < scenario->side_count; side++) put_text(sides, NULL, scenario->sides[side].name);
    for (int unit = 0; unit < scenario->unit_count; unit++) write_unit(put_map(units, NULL), scenario, unit);
    write_types(put_map(map, "types"), scenario);
    Value *spells = put_map(map, "spells");
    for (int spell = 0; spell < pack->spell_names.count; spell++)
        put_whole(put_labelled(spells, &pack->spells[spell].entry), "radius", pack->spells[spell].radius);
    if (scenario->board) board_write(put_map(map, "board"), scenario, scenario->board->tiles);
}

void result_write_as_reply(Value *reply, const Result *result, bool events)
{
    Result bare = *result;
    bare.log.detailed = false;
    result_write(reply, &bare);
    if (!events) return;
    opening_write(put_map(reply, "opening"), result->scenario);
    events_write(put_list(reply, "events"), result->scenario, &result->log);
}
