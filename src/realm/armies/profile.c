/* Assembling a unit is slow beside a turn's other work, and most units are alike. So each make is assembled once, and
 * kept in the charter under a key that spells out all that it depends on. */
#include "base/number.h"
#include "realm/armies/troop.h"
#include "rules/threat.h"
#include "rules/unit_document.h"
#include "rules/upkeep.h"

#include <string.h>

enum { USUAL_KEY = 256, DIGITS_IN_A_NUMBER = 12 };

static char *spell_out(char *key, uint64_t number)
{
    for (; number; number /= 64) *key++ = (char)('0' + number % 64);
    *key = ' ';
    return key + 1;
}

static void write_key(char *key, const Troop *troop, int race, Nodes upgrades)
{
    key = spell_out(spell_out(key, (uint64_t)troop->type), (uint64_t)troop->level);
    key = spell_out(spell_out(key, (uint64_t)race + 1), upgrades);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) key = spell_out(key, (uint64_t)troop->equipment[slot] + 1);
    for (int i = 0; i < troop->state.enchantment_count; i++)
        key = spell_out(key, (uint64_t)troop->state.enchantments[i].spell);
    *key = '\0';
}

static Numbers traits_of(Arena *arena, const RealmRules *rules, Nodes upgrades)
{
    Numbers traits = {0};
    for (int node = 0; node < rules->node_names.count; node++) {
        Numbers given = upgrades & node_bit(node) ? rules->nodes[node].traits : (Numbers){0};
        for (int i = 0; i < given.count; i++) {
            int *items = arena_grow(arena, traits.items, (size_t)traits.count, sizeof *items);
            if (!items) return traits;
            traits.items = items;
            items[traits.count++] = given.items[i];
        }
    }
    return traits;
}

static bool assemble(Charter *charter, Unit *unit)
{
    Diagnostics faults = {0};
    Context context = {&charter->arena, &faults};
    bool is_valid = unit_raise(&context, charter->pack, &(Posting){.situation = NO_SITUATION}, unit) && !faults.reports;
    diagnostics_clear(&faults);
    return is_valid;
}

static void measure(Profile *profile, const Pack *pack)
{
    const Unit *unit = &profile->unit;
    Stance fresh = {.unit = unit, .situation = situation_with(NO_SITUATION, WHEN_FIRST_MOVE)};
    profile->hp = unit_stat(unit, STAT_HP);
    profile->morale = unit->state.morale;
    profile->mana = unit->state.mana;
    profile->cost = unit_stat(unit, STAT_COST);
    profile->wage = unit_wages(pack, unit);
    profile->carry = unit_stat(unit, STAT_CARRY);
    profile->threat = unit_threat(pack, unit).score;
    profile->moves = unit_stat(unit, STAT_MOVES);
    profile->first_moves = stance_stat(&fresh, STAT_MOVES);
    profile->refresh_chance = unit_stat(unit, STAT_REFRESH_CHANCE);
    profile->support_range = (int)unit_stat(unit, STAT_SUPPORT_RANGE);
    profile->most_figures = (int64_t)unit_stat(unit, STAT_MAX_FIGURES);
    if (!profile->most_figures || profile->most_figures > MOST_FIGURES_IN_A_TROOP)
        profile->most_figures = MOST_FIGURES_IN_A_TROOP;
}

static Profile *make_profile(Charter *charter, const Troop *troop, int race, Nodes upgrades)
{
    Arena *arena = &charter->arena;
    Profile *profile = ARENA_NEW(arena, Profile, 1);
    Enchantment *enchantments = ARENA_NEW(arena, Enchantment, troop->state.enchantment_count);
    if (!profile || !enchantments) return NULL;
    Unit *unit = &profile->unit;
    *unit = unit_of_type(&charter->pack->types[troop->type]);
    unit->race = race;
    unit->level = troop->level;
    memcpy(unit->equipment, troop->equipment, sizeof unit->equipment);
    for (int i = 0; i < troop->state.enchantment_count; i++) enchantments[i] = troop->state.enchantments[i];
    unit->state.enchantments = enchantments;
    unit->state.enchantment_count = troop->state.enchantment_count;
    unit->own_traits = traits_of(arena, charter->rules, upgrades);

    profile->is_valid = assemble(charter, unit);
    if (!profile->is_valid) {
        /* An upgrade may need a tag that came with an item which has been taken off. */
        unit->own_traits = (Numbers){0};
        profile->is_valid = assemble(charter, unit);
    }
    if (arena->failed) return NULL;
    measure(profile, charter->pack);
    return profile;
}

static const Profile *find_profile(Charter *charter, const Player *player, const Troop *troop)
{
    const Calling *calling = &charter->rules->callings[troop->type];
    int race = charter->pack->types[troop->type].race;
    if (race == NONE && player && !calling->is_wild) race = player->race;
    Nodes upgrades = player ? player->nodes & calling->upgrades : 0;

    Arena scratch = {0};
    char usual[USUAL_KEY];
    size_t size = (size_t)(5 + SLOT_COUNT + troop->state.enchantment_count) * DIGITS_IN_A_NUMBER;
    char *key = size <= sizeof usual ? usual : ARENA_NEW(&scratch, char, size);
    if (!key) return NULL;
    write_key(key, troop, race, upgrades);
    Profile *profile = index_find(&charter->profiles, key);
    if (!profile && (profile = make_profile(charter, troop, race, upgrades)))
        index_set(&charter->profiles, &charter->arena, arena_text(&charter->arena, key, strlen(key)), profile);
    arena_free(&scratch);
    return profile;
}

const Profile *profile_for(Realm *realm, const Player *player, const Troop *troop)
{
    const Profile *profile = find_profile(realm->charter, player, troop);
    realm->arena.failed |= !profile;
    return profile;
}

const Profile *profile_supposing(const Realm *realm, const Player *player, const Troop *troop)
{
    return find_profile(realm->charter, player, troop);
}

const Profile *profile_of_type(const Realm *realm, const Player *player, int type)
{
    Troop fresh = {.type = type, .level = 1};
    memcpy(fresh.equipment, realm->pack->types[type].equipment, sizeof fresh.equipment);
    return find_profile(realm->charter, player, &fresh);
}
