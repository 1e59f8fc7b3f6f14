#include "realm/world/coding.h"

#include "realm/armies/stack.h"
#include "realm/bots/bots.h"
#include "realm/land/land.h"
#include "realm/world/realm.h"
#include "rules/level.h"

#include <string.h>

/* Totals over a world's life, and what a turn adds to a full store, may pass what a command can name. */
#define MOST_TOTAL (INT64_MAX / 64)

static void code_count(Codec *codec, int64_t *count)
{
    code_long(codec, count, 0, MOST_TOTAL);
}

static void code_natural(Codec *codec, int *number)
{
    code_int(codec, number, 0, INT32_MAX / 2);
}

/* A tile of the map. After a fault it is the first. */
static void code_space(Codec *codec, Grid grid, Space *space)
{
    int x = code_small(codec, grid_x(grid, *space), 0, grid.width - 1);
    int y = code_small(codec, grid_y(grid, *space), 0, grid.height - 1);
    if (codec_reads(codec)) *space = grid_space(grid, x, y);
}

static bool code_presence(Codec *codec, bool is_there)
{
    return code_small(codec, is_there, 0, 1);
}

static void code_biomes(Codec *codec, const Charter *charter)
{
    const Land *land = &charter->land;
    if (codec_reads(codec)) memset(land->biomes, NO_BIOME, (size_t)grid_size(land->grid));
    for (int y = 0; y < land->grid.height; y++) {
        uint8_t *row = &land->biomes[grid_space(land->grid, 0, y)];
        for (int x = 0, run = 1; x < land->grid.width; x += run, run = 1) {
            while (!codec_reads(codec) && x + run < land->grid.width && row[x + run] == row[x]) run++;
            int biome = code_small(codec, row[x], 0, charter->rules->biome_count - 1);
            run = code_small(codec, run, 1, land->grid.width - x);
            if (codec_reads(codec)) memset(row + x, biome, (size_t)run);
        }
    }
}

void code_land(Codec *codec, Charter *charter)
{
    Land *land = &charter->land;
    code_biomes(codec, charter);
    for (int i = 0; i < land->regions_across * land->regions_across; i++) {
        Region *region = &land->regions[i];
        int *const percents[] = {&region->warmth, &region->wetness, &region->warming, &region->wetting};
        for (size_t k = 0; k < COUNT_OF(percents); k++) code_int(codec, percents[k], -100, 100);
        code_flag(codec, &region->drifts_fast);
    }
    for (int i = 0; i < land->start_count; i++) code_space(codec, land->grid, &land->starts[i]);
    for (int i = 0; i < charter->wars->place_count; i++) code_space(codec, land->grid, &land->territories[i]);
}

static void code_tactic(Codec *codec, const Pack *pack, Tactic *tactic)
{
    Tactic coded = *tactic;
    coded.types = code_array(codec, coded.types, &coded.count, sizeof *coded.types);
    if (codec_reads(codec) && coded.count) coded.splits = ARENA_NEW(codec->arena, Split, coded.count);
    for (int i = 0; coded.splits && i < coded.count; i++) {
        code_int(codec, &coded.types[i], 0, pack->type_names.count - 1);
        for (GroupKind group = 0; group < GROUP_COUNT; group++) code_count(codec, &coded.splits[i].weights[group]);
    }
    if (codec_reads(codec)) *tactic = coded;
}

static void code_chronicle(Codec *codec, Chronicle *chronicle)
{
    Deed *deeds = code_array(codec, chronicle->deeds, &chronicle->count, sizeof *deeds);
    for (int i = 0; i < chronicle->count; i++) {
        Deed deed = deeds[i];
        deed.kind = (DeedKind)code_small(codec, (int)deed.kind, 0, DEED_LEVEL);
        deed.outcome = (DeedOutcome)code_small(codec, (int)deed.outcome, 0, DEED_DRAWN);
        code_text(codec, &deed.text);
        code_natural(codec, &deed.turn);
        code_natural(codec, &deed.level);
        code_count(codec, &deed.losses);
        code_real(codec, &deed.earned, MOST_EXPERIENCE);
        if (codec_reads(codec)) deeds[i] = deed;
    }
    if (codec_reads(codec)) chronicle->deeds = deeds;
}

static void code_state(Codec *codec, const Pack *pack, UnitState *state, int64_t least_figures)
{
    code_long(codec, &state->figures, least_figures, MOST_FIGURES_IN_A_TROOP);
    Wound *wounds = code_array(codec, state->wounds, &state->wound_count, sizeof *wounds);
    for (int i = 0; i < state->wound_count; i++) {
        code_int(codec, &wounds[i].amount, 1, INT32_MAX);
        code_long(codec, &wounds[i].figures, 1, state->figures);
    }
    Enchantment *spells = code_array(codec, state->enchantments, &state->enchantment_count, sizeof *spells);
    for (int i = 0; i < state->enchantment_count; i++) {
        code_int(codec, &spells[i].spell, 0, pack->spell_names.count - 1);
        code_natural(codec, &spells[i].turns);
    }
    if (codec_reads(codec)) state->wounds = wounds, state->enchantments = spells;
    code_real(codec, &state->morale, MOST_EXPERIENCE);
    code_real(codec, &state->mana, MOST_EXPERIENCE);
    code_real(codec, &state->experience, MOST_EXPERIENCE);
    code_flag(codec, &state->rally_spent);
    code_flag(codec, &state->first_move_spent);
    code_chronicle(codec, &state->chronicle);
}

/* The stack is NULL for a fallen sovereign. */
static void code_troop(Codec *codec, Realm *realm, const Player *owner, Stack *stack, Troop *troop)
{
    const Pack *pack = realm->pack;
    code_int(codec, &troop->id, 1, realm->last_id);
    code_int(codec, &troop->type, 0, pack->type_names.count - 1);
    code_int(codec, &troop->level, 1, (int)MOST_LEVEL);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        code_int(codec, &troop->equipment[slot], NONE, pack->item_names.count - 1);
    code_state(codec, pack, &troop->state, stack != NULL);
    code_text(codec, &troop->name);
    code_flag(codec, &troop->has_fought);
    Job job = (Job)code_small(codec, (int)troop->job, 0, JOB_COUNT - 1);
    if (!codec_reads(codec) || codec->failed) return;
    troop->job = job;
    troop->stack = stack;
    troop->profile = profile_for(realm, owner, troop);
}

static City *code_city_id(Codec *codec, const Realm *realm, const City *city)
{
    City *found = realm_city(realm, code_small(codec, city ? city->id : 0, 1, realm->last_id));
    codec->failed |= !found;
    return found;
}

static Player *code_player_number(Codec *codec, const Realm *realm, const Player *player)
{
    int number = code_small(codec, player ? player->number : NONE, NONE, realm->players.count - 1);
    return number == NONE ? NULL : realm->players.items[number];
}

static void link_stack(Codec *codec, Realm *realm, Stack *stack, Space space)
{
    Lair *lair = stack->errand == ERRAND_DELVE ? lair_at(realm, stack->to) : NULL;
    codec->failed |= !stack->home || stack->home->owner != stack->owner || !stack->troops.count ||
                     (stack->errand == ERRAND_DELVE && (!lair || lair->delver));
    if (lair) lair->delver = stack;
    stack_place(realm, stack, space);
}

static void code_stack(Codec *codec, Realm *realm, Player *owner, Stack *stack)
{
    Grid grid = realm->land->grid;
    Space space = stack->space;
    code_int(codec, &stack->id, 1, realm->last_id);
    City *home = code_city_id(codec, realm, stack->home);
    code_space(codec, grid, &space);
    code_space(codec, grid, &stack->came_from);
    Errand errand = (Errand)code_small(codec, (int)stack->errand, 0, ERRAND_DELVE);
    if (errand != ERRAND_HOLD) code_space(codec, grid, &stack->to);
    code_natural(codec, &stack->quarry);
    code_text(codec, &stack->name);
    code_text(codec, &stack->city_name);
    code_tactic(codec, realm->pack, &stack->tactic);
    code_count(codec, &stack->gold);
    code_count(codec, &stack->food);
    code_flag(codec, &stack->fortified);
    code_list(codec, &stack->troops, sizeof(Troop));
    FOR_EACH_ITEM (Troop, troop, stack->troops) code_troop(codec, realm, owner, stack, troop);
    if (!codec_reads(codec)) return;
    stack->owner = owner;
    stack->home = home;
    stack->errand = errand;
    link_stack(codec, realm, stack, space);
}

static void code_project(Codec *codec, const Realm *realm, Project *project)
{
    code_natural(codec, &project->id);
    code_int(codec, &project->district, NONE, realm->rules->district_names.count - 1);
    if (project->district == NONE)
        code_int(codec, &project->type, 0, realm->pack->type_names.count - 1);
    else
        code_int(codec, &project->type, NONE, NONE);
    code_long(codec, &project->figures, 0, MOST_FIGURES_IN_A_TROOP);
    code_long(codec, &project->made, 0, project->figures);
    code_count(codec, &project->gold);
    code_long(codec, &project->work, 1, MOST_AMOUNT);
    code_long(codec, &project->done, 0, project->work);
    code_natural(codec, &project->troop);
    code_int(codec, &project->lair, 0, realm->lair_count);
}

static void code_city(Codec *codec, Realm *realm, City *city, int id_before)
{
    enum { MOST_OF_A_KIND = 100000 };
    code_int(codec, &city->id, id_before + 1, realm->last_id);
    Player *owner = code_player_number(codec, realm, city->owner);
    code_text(codec, &city->name);
    code_space(codec, realm->land->grid, &city->space);
    code_long(codec, &city->people, 0, MOST_AMOUNT);
    code_count(codec, &city->food);
    for (int i = 0; i < realm->rules->district_names.count; i++) {
        code_int(codec, &city->districts[i], 0, MOST_OF_A_KIND);
        code_int(codec, &city->wrecked[i], 0, MOST_OF_A_KIND);
    }
    code_count(codec, &city->repairs);
    code_list(codec, &city->projects, sizeof(Project));
    FOR_EACH_ITEM (Project, project, city->projects) code_project(codec, realm, project);
    code_tactic(codec, realm->pack, &city->tactic);
    code_natural(codec, &city->plague);
    code_flag(codec, &city->starving);
    code_real(codec, &city->fertility, 1e6);
    if (!codec_reads(codec)) return;

    Spot *spot = spot_make(realm, city->space);
    codec->failed |= !owner || !city->name || !spot || spot->city;
    if (codec->failed) return;
    city->owner = owner;
    spot->city = list_add(&owner->cities, &realm->arena, city);
}

static void code_lairs(Codec *codec, Realm *realm)
{
    Lair *lairs = code_array(codec, realm->lairs, &realm->lair_count, sizeof *lairs);
    if (codec_reads(codec)) realm->lairs = lairs;
    for (int i = 0; i < realm->lair_count; i++) {
        Lair *lair = &lairs[i];
        code_int(codec, &lair->kind, 0, realm->rules->lair_names.count - 1);
        code_space(codec, realm->land->grid, &lair->space);
        code_long(codec, &lair->figures, 0, realm->rules->lairs[lair->kind].figures);
        code_natural(codec, &lair->wakes);
        Player *owner = code_player_number(codec, realm, lair->owner);
        Spot *spot = codec_reads(codec) ? spot_make(realm, lair->space) : NULL;
        if (!spot) continue;
        lair->id = i + 1;
        lair->owner = owner;
        spot->lair = lair;
    }
}

static void code_armoury(Codec *codec, const Realm *realm, Player *player)
{
    int kinds = realm->pack->item_names.count;
    if (codec_reads(codec)) player->items = ARENA_NEW(codec->arena, int64_t, kinds);
    for (int item = 0; player->items; item++) {
        int next = item;
        while (!codec_reads(codec) && next < kinds && !player->items[next]) next++;
        item = code_small(codec, next, item, kinds);
        if (item == kinds) break;
        code_count(codec, &player->items[item]);
    }
    code_list(codec, &player->crafts, sizeof(Craft));
    FOR_EACH_ITEM (Craft, craft, player->crafts) {
        code_int(codec, &craft->item, 0, kinds - 1);
        code_natural(codec, &craft->ready);
        code_long(codec, &craft->count, 1, MOST_AMOUNT);
    }
}

static void code_player(Codec *codec, Realm *realm, Player *player)
{
    int nodes = realm->rules->node_names.count;
    code_text(codec, &player->id);
    code_text(codec, &player->name);
    code_int(codec, &player->race, NONE, realm->pack->race_names.count - 1);
    code_flag(codec, &player->is_human);
    code_int(codec, &player->bot, NONE, temperament_count() - 1);
    for (int i = 0; i < BOT_MEMORY; i++) code_long(codec, &player->memory[i], INT64_MIN, INT64_MAX);
    code_count(codec, &player->gold);
    code_armoury(codec, realm, player);
    code_list(codec, &player->tactics, sizeof(SavedTactic));
    FOR_EACH_ITEM (SavedTactic, saved, player->tactics) {
        code_text(codec, &saved->name);
        code_tactic(codec, realm->pack, &saved->tactic);
        codec->failed |= !saved->name;
    }
    code_bits(codec, &player->nodes);
    code_int(codec, &player->goal, NONE, nodes - 1);
    code_count(codec, &player->points);
    code_natural(codec, &player->returns);
    code_natural(codec, &player->protected_until);
    code_flag(codec, &player->has_restarted);
    code_count(codec, &player->glory);
    unsigned feats = (unsigned)code_small(codec, (int)player->feats, 0, (1 << FEAT_COUNT) - 1);
    if (!codec_reads(codec)) return;
    player->feats = feats;
    codec->failed |= !player->id || !player->name || (nodes < MOST_NODES && player->nodes >> nodes);
    if (!codec->failed) realm_index_player(realm, player);
}

static void code_forces(Codec *codec, Realm *realm, Player *player)
{
    code_list(codec, &player->stacks, sizeof(Stack));
    FOR_EACH_ITEM (Stack, stack, player->stacks) code_stack(codec, realm, player, stack);
    if (code_presence(codec, player->fallen != NULL)) {
        if (codec_reads(codec)) player->fallen = ARENA_NEW(codec->arena, Troop, 1);
        if (player->fallen) code_troop(codec, realm, player, NULL, player->fallen);
    }
    int known = code_small(codec, player->known.count, 0, realm->cities.count);
    for (int i = 0; i < known; i++) {
        City *city = code_city_id(codec, realm, codec_reads(codec) ? NULL : player->known.items[i]);
        if (codec_reads(codec)) list_add(&player->known, codec->arena, city);
    }
}

static void code_hunts(Codec *codec, Realm *realm)
{
    code_list(codec, &realm->hunted, sizeof(Hunt));
    FOR_EACH_ITEM (Hunt, hunt, realm->hunted) {
        code_space(codec, realm->land->grid, &hunt->space);
        Spot *spot = spot_make(realm, hunt->space);
        if (spot) code_long(codec, &spot->hunted, 1, (int64_t)biome_at(realm, hunt->space)->game);
    }
}

static void code_records(Codec *codec, Realm *realm)
{
    Annals *annals = &realm->annals;
    int64_t *const counts[] = {&annals->clashes, &annals->assaults, &annals->skirmishes,   &annals->orders,
                               &annals->sacks,   &annals->famines,  &annals->fast_famines, &annals->wars};
    for (size_t i = 0; i < COUNT_OF(counts); i++) code_count(codec, counts[i]);
    for (Book book = 0; book < BOOK_COUNT; book++)
        for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
            code_long(codec, &realm->books.entries[book][cause], -MOST_TOTAL, MOST_TOTAL);
}

void code_world(Codec *codec, Realm *realm)
{
    code_bits(codec, &realm->seed);
    code_int(codec, &realm->turn, 1, INT32_MAX / 4);
    code_flag(codec, &realm->over);
    code_natural(codec, &realm->last_id);
    code_natural(codec, &realm->last_report);
    code_records(codec, realm);

    code_list(codec, &realm->players, sizeof(Player));
    for (int i = 0; i < realm->players.count; i++) {
        Player *player = realm->players.items[i];
        if (codec_reads(codec)) player->number = i;
        code_player(codec, realm, player);
    }
    Player *winner = code_player_number(codec, realm, realm->winner);
    if (codec_reads(codec)) realm->winner = winner;
    code_lairs(codec, realm);
    code_list(codec, &realm->cities, sizeof(City));
    int id_before = 0;
    FOR_EACH_ITEM (City, city, realm->cities) {
        code_city(codec, realm, city, id_before);
        id_before = city->id;
    }
    FOR_EACH_ITEM (Player, player, realm->players)
        if (!codec->failed) code_forces(codec, realm, player);
    code_hunts(codec, realm);
}
