/* The arcane pack is whole, and nothing in it is there for show. */
#include "fixture.h"

#include "rules/shapes.h"
#include "rules/threat.h"

/* One figure of each type, at a level that has every lesson. */
static const Unit **roster_of(Context *context, const Pack *pack)
{
    const Unit **roster = ARENA_NEW(context->arena, const Unit *, pack->type_names.count);
    for (int i = 0; i < pack->type_names.count; i++)
        roster[i] =
            unit_of(context, pack, arena_format(context->arena, "level: 10, type: %s", pack->types[i].entry.name));
    return roster;
}

static int count_tagged(const Pack *pack, const Unit **roster, const char *tag)
{
    int count = 0;
    for (int i = 0; i < pack->type_names.count; i++) count += unit_has_tag(pack, roster[i], tag);
    return count;
}

TEST(it_has_its_races_heroes_creatures_and_elements)
{
    const Pack *pack = pack_of(context, "arcane"), *ancient = pack_of(context, "ancient");
    const Unit **roster = roster_of(context, pack);
    int playable = 0, elemental = 0;
    for (int i = 0; i < pack->race_names.count; i++) playable += pack->races[i].entry.effects.count > 0;
    for (int i = 0; i < pack->damage_type_names.count; i++) elemental += pack->elemental[i];
    assert_int_equal(playable, 4);
    assert_int_equal(elemental, 4);
    assert_int_equal(pack->damage_type_names.count - elemental, 3);
    assert_int_equal(count_tagged(pack, roster, "sovereign"), 1);
    assert_true(count_tagged(pack, roster, "hero") >= 4);
    assert_true(count_tagged(pack, roster, "wild") >= 10);
    assert_true(pack->trait_names.count - ancient->trait_names.count >= 20);
    assert_true(pack->item_names.count - ancient->item_names.count >= 20);
    assert_true(pack->spell_names.count >= 12);
    for (int i = ancient->type_names.count; i < pack->type_names.count; i++) {
        const UnitType *type = &pack->types[i];
        assert_non_null(value_get(type->entry.source, "lore"));
        if (unit_has_tag(pack, roster[i], "wild")) assert_int_equal(pack->races[type->race].entry.effects.count, 0);
    }
}

static bool differs_without(const Pack *pack, Stance stance, const Modifier *modifier)
{
    Stance lacking = stance;
    lacking.without = modifier;
    Stat stat = modifier->effect.stat;
    if (!stat_has(stat, BY_TYPE)) return stance_stat(&stance, stat) != stance_stat(&lacking, stat);
    double with[MOST_DAMAGE_TYPES], without[MOST_DAMAGE_TYPES];
    stance_stat_by_type(&stance, stat, pack, with);
    stance_stat_by_type(&lacking, stat, pack, without);
    for (int type = 0; type < pack->damage_type_names.count; type++)
        if (with[type] != without[type]) return true;
    return false;
}

/* How many of the effects of that name change one of the unit's stats, against some type and where they hold. */
static int telling_effects(const Pack *pack, const Unit **roster, const Unit *unit, const char *name)
{
    int count = 0;
    for (const Modifier *modifier = unit->modifiers; modifier < unit->modifiers + unit->first_modifier[STAT_COUNT];
         modifier++) {
        if (modifier->name != name) continue;
        Situation situation = {1U << modifier->effect.when, modifier->effect.terrain};
        bool tells = false;
        for (int i = 0; i < pack->type_names.count && !tells; i++)
            tells = differs_without(pack, (Stance){unit, situation, roster[i], NULL}, modifier);
        count += tells;
    }
    return count;
}

/* Some type must be able to bear the entry, as `keys` gives it, with every one of its effects telling. */
static void assert_tells(Context *context, const Pack *pack, const Unit **roster, const Entry *entry, const char *keys)
{
    assert_non_null(value_get(entry->source, "description"));
    for (int i = 0; i < pack->type_names.count; i++) {
        const Unit *unit = try_unit(
            context, pack, arena_format(context->arena, "{type: %s, figures: 1, %s}", pack->types[i].entry.name, keys));
        bool fits = context_ok(context);
        diagnostics_clear(context->diagnostics);
        if (fits && entry->effects.count && telling_effects(pack, roster, unit, entry->name) == entry->effects.count)
            return;
    }
    fail_msg("%s, or one of its effects, changes nothing for any type", entry->name);
}

TEST(every_effect_of_every_trait_item_and_enchantment_changes_a_stat)
{
    const Pack *pack = pack_of(context, "arcane");
    const Unit **roster = roster_of(context, pack);
    Arena *arena = context->arena;
    for (const Trait *trait = pack->traits; trait < pack->traits + pack->trait_names.count; trait++)
        assert_tells(context, pack, roster, &trait->entry, arena_format(arena, "traits: %s", trait->entry.name));
    for (const Item *item = pack->items; item < pack->items + pack->item_names.count; item++)
        assert_tells(context, pack, roster, &item->entry,
                     arena_format(arena, "equipment: {%s: %s}", SLOT_NAMES[item->slot], item->entry.name));
    for (const Spell *spell = pack->spells; spell < pack->spells + pack->spell_names.count; spell++)
        if (spell->entry.effects.count)
            assert_tells(context, pack, roster, &spell->entry,
                         arena_format(arena, "enchantments: %s", spell->entry.name));
}

TEST(every_spell_is_known_to_some_type_with_the_mana_for_it)
{
    const Pack *pack = pack_of(context, "arcane");
    const Unit **roster = roster_of(context, pack);
    for (int spell = 0; spell < pack->spell_names.count; spell++) {
        int casters = 0;
        for (int i = 0; i < pack->type_names.count; i++)
            casters += numbers_have(roster[i]->spells, spell) && roster[i]->state.mana >= pack->spells[spell].mana;
        if (!casters) fail_msg("nobody can cast %s", pack->spells[spell].entry.name);
    }
}

TEST(every_lesson_fits_its_type_and_every_level_adds_threat)
{
    const Pack *pack = pack_of(context, "arcane");
    for (const UnitType *type = pack->types; type < pack->types + pack->type_names.count; type++) {
        double threat = 0;
        const Unit *unit = NULL;
        for (int level = 1; level <= pack->level_count; level++) {
            unit = unit_of(context, pack, arena_format(context->arena, "type: %s, level: %d", type->entry.name, level));
            if (unit_fights(unit) && unit_threat(pack, unit).score <= threat)
                fail_msg("%s gains nothing at %d", unit->id, level);
            threat = unit_threat(pack, unit).score;
        }
        for (int i = 0; unit && i < type->lessons.count; i++)
            for (int trait = 0; trait < type->lessons.items[i].traits.count; trait++)
                assert_true(numbers_have(unit->traits, type->lessons.items[i].traits.items[trait]));
    }
}
