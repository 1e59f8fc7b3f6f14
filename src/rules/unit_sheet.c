#include "rules/unit_sheet.h"

#include "base/number.h"
#include "rules/explain.h"
#include "rules/level.h"
#include "rules/load.h"
#include "rules/shapes.h"
#include "rules/threat.h"
#include "rules/unit_document.h"
#include "rules/upkeep.h"

static void put_about(Value *map, const Entry *entry)
{
    static const char *const KEYS[] = {"label", "description", "lore", "icon"};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const Value *text = value_get(entry->source, KEYS[i]);
        if (text) put_text(map, KEYS[i], text->text);
    }
    put_value(map, "meta", value_get(entry->source, "meta"));
}

static Value *put_entry(Value *parent, const char *key, const Entry *entry)
{
    Value *map = put_map(parent, key);
    put_text(map, "name", entry->name);
    put_about(map, entry);
    return map;
}

static void put_stat(Value *stats, const Pack *pack, const Unit *unit, Stat stat, int type, double value)
{
    Stance stance = stance_of(unit, NULL);
    double base = unit->type->base[stat_slot(stat, type)];
    if (!stats || (type != NONE && value == 0 && base == 0)) return;
    Value *row = put_map(stats, stat_name(stats->arena, pack, stat, type));
    put_number(row, "value", tidy(value));
    put_number(row, "base", base);
    put_number(row, "default", STAT_FIELDS[stat].fallback);
    Value *sources = put_list(row, "sources");
    for (int i = unit->first_modifier[stat]; i < unit->first_modifier[stat + 1]; i++) {
        const Modifier *modifier = &unit->modifiers[i];
        bool reaches = modifier->effect.damage_type == NONE || modifier->effect.damage_type == type;
        if (reaches && stance_counts(&stance, modifier)) put_modifier(sources, pack, modifier);
    }
}

static void put_stats(Value *reply, const Pack *pack, const Unit *unit)
{
    Stance stance = stance_of(unit, NULL);
    Value *stats = put_map(reply, "stats");
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (!stat_has(stat, BY_TYPE)) {
            put_stat(stats, pack, unit, stat, NONE, stance_stat(&stance, stat));
            continue;
        }
        double values[MOST_DAMAGE_TYPES];
        stance_stat_by_type(&stance, stat, pack, values);
        for (int type = 0; type < pack->damage_type_names.count; type++)
            put_stat(stats, pack, unit, stat, type, values[type]);
    }
    Value *conditional = put_list(reply, "conditional");
    for (int i = 0; i < unit->first_modifier[STAT_COUNT]; i++)
        if (!stance_counts(&stance, &unit->modifiers[i])) put_modifier(conditional, pack, &unit->modifiers[i]);
}

/* What it deals of each damage type, and what stands between it and each. */
static void put_damage_types(Value *list, const Pack *pack, const Unit *unit)
{
    Stance stance = stance_of(unit, NULL);
    double attack[MOST_DAMAGE_TYPES], defense_vs[MOST_DAMAGE_TYPES], resist[MOST_DAMAGE_TYPES];
    stance_stat_by_type(&stance, STAT_ATTACK, pack, attack);
    stance_stat_by_type(&stance, STAT_DEFENSE_VS, pack, defense_vs);
    stance_stat_by_type(&stance, STAT_RESIST, pack, resist);
    for (int type = 0; type < pack->damage_type_names.count; type++) {
        Value *row = put_map(list, NULL);
        put_text(row, "type", pack->damage_type_names.items[type].spelling);
        put_flag(row, "elemental", pack->elemental[type]);
        put_number(row, "attack", tidy(attack[type]));
        put_number(row, "defense", pack->elemental[type] ? 0 : tidy(unit_stat(unit, STAT_DEFENSE) + defense_vs[type]));
        put_number(row, "resist", tidy(resist[type]));
    }
}

Value *put_spell(Value *parent, const char *key, const Pack *pack, const Spell *spell)
{
    Value *map = put_entry(parent, key, &spell->entry);
    put_number(map, "mana", spell->mana);
    put_whole(map, "range", spell->range);
    put_whole(map, "radius", spell->radius);
    put_text(map, "target", SPELL_TARGETS[spell->target]);
    put_flag(map, "resistible", spell->resistible);
    Value *damage = put_map(map, "damage");
    for (int type = 0; type < pack->damage_type_names.count; type++)
        if (spell->damage[type] > 0)
            put_number(damage, pack->damage_type_names.items[type].spelling, spell->damage[type]);
    put_number(map, "heal", spell->heal);
    put_whole(map, "turns", spell->turns);
    Value *effects = put_list(map, "effects");
    for (int i = 0; i < spell->entry.effects.count; i++)
        effect_write(put_map(effects, NULL), pack, &spell->entry.effects.items[i]);
    return map;
}

static void put_enchantments(Value *list, const Pack *pack, const UnitState *state)
{
    for (int i = 0; i < state->enchantment_count; i++) {
        Enchantment enchantment = state->enchantments[i];
        put_whole(put_spell(list, NULL, pack, &pack->spells[enchantment.spell]), "turns_left", enchantment.turns);
    }
}

static void put_makeup(Value *reply, const Pack *pack, const Unit *unit)
{
    const UnitType *type = unit->type;
    int race_mark = unit->race == NONE ? NONE : pack->races[unit->race].mark;
    put_entry(reply, "type", &type->entry);
    if (unit->race != NONE) put_entry(reply, "race", &pack->races[unit->race].entry);
    put_text(reply, "role", ROLE_NAMES[type->role]);
    put_text(reply, "mission", MISSION_NAMES[type->mission]);
    put_text(reply, "formation", FORMATION_NAMES[type->formation]);

    Value *tags = put_list(reply, "tags"), *traits = put_list(reply, "traits"),
          *equipment = put_map(reply, "equipment");
    for (int mark = 0; mark < pack->marks.count; mark++) {
        bool is_tag = (mark != type->mark && mark != race_mark) || numbers_have(type->entry.tags, mark);
        if (is_tag && unit_has_mark(unit, mark)) put_text(tags, NULL, pack->marks.items[mark].spelling);
    }
    for (int i = 0; i < unit->traits.count; i++) {
        const Trait *trait = &pack->traits[unit->traits.items[i]];
        put_flag(put_entry(traits, NULL, &trait->entry), "subclass", trait->subclass);
    }
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Item *item = unit->equipment[slot] == NONE ? NULL : &pack->items[unit->equipment[slot]];
        if (item) put_number(put_entry(equipment, SLOT_NAMES[slot], &item->entry), "weight", item->weight);
    }
    Value *spells = put_list(reply, "spells"), *abilities = put_list(reply, "abilities");
    for (int i = 0; i < unit->spells.count; i++) put_spell(spells, NULL, pack, &pack->spells[unit->spells.items[i]]);
    FOR_EACH_VALUE (ability, type->abilities) put_text(abilities, NULL, ability->text);
}

static void put_load(Value *map, Load load)
{
    put_number(map, "weight", tidy(load.weight));
    put_number(map, "capacity", tidy(load.capacity));
    put_number(map, "percent", tidy(load.percent));
    put_text(map, "burden", load.burden);
}

static void put_threat(Value *map, const Pack *pack, Threat threat)
{
    put_number(map, "score", tidy(threat.score));
    put_text(map, "word", threat_word(pack, threat.score));
    put_number(map, "offence", tidy(threat.offence));
    put_number(map, "toughness", tidy(threat.toughness));
    put_number(map, "edge", tidy(threat.edge));
}

static void put_level(Value *map, const Pack *pack, int level)
{
    put_whole(map, "level", level);
    if (level_rank(pack, level)) put_text(map, "rank", level_rank(pack, level));
}

static void put_next_level(Value *map, const Pack *pack, int level)
{
    put_level(map, pack, level);
    put_number(map, "experience", level_experience(pack, level));
}

void unit_write_sheet(Value *reply, const Pack *pack, const Unit *unit)
{
    put_text(reply, "id", unit->id);
    if (unit->name) put_text(reply, "name", unit->name);
    if (unit->owner) put_text(reply, "owner", unit->owner);
    put_value(reply, "meta", unit->meta);
    put_whole(reply, "figures", unit->state.figures);
    put_level(reply, pack, unit->level);
    if (unit->level < pack->level_count) put_next_level(put_map(reply, "next_level"), pack, unit->level + 1);
    put_threat(put_map(reply, "threat"), pack, unit_threat(pack, unit));
    put_makeup(reply, pack, unit);
    put_enchantments(put_list(reply, "enchantments"), pack, &unit->state);
    put_load(put_map(reply, "load"), unit_load(pack, unit));
    put_number(reply, "wages", unit_wages(pack, unit));
    put_damage_types(put_list(reply, "damage_types"), pack, unit);
    put_stats(reply, pack, unit);
    unit_write_state(put_map(reply, "state"), pack, &unit->state);
}
