/* Makes a map from the dice. Starts are fair by construction: each has the same ground, climate and first lair, and a
 * way over land to its neighbours. */
#include "base/chance.h"
#include "base/number.h"
#include "realm/land/land.h"

#include <string.h>

enum { LAIR_CLEARANCE = 4, TRIES = 64, NOISE_LEVELS = 1024 };

typedef struct LandMaker {
    Realm *realm;
    Land *land;
    Dice *dice;
    Arena scratch;
} LandMaker;

static int roll(const LandMaker *maker, int least, int most)
{
    return least + (int)dice_below(maker->dice, (uint64_t)((int64_t)most - least + 1));
}

/* Adds hills of about one width to a field: random heights on a lattice, blended between its points. */
static void add_octave(LandMaker *maker, int *field, int side, int width, int amplitude)
{
    int across = side / width + 2;
    int *lattice = ARENA_NEW(&maker->scratch, int, across *across);
    if (!lattice) return;
    for (int i = 0; i < across * across; i++) lattice[i] = roll(maker, 0, amplitude - 1);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const int *corner = &lattice[y / width * across + x / width];
            int right = x % width, down = y % width;
            int upper = corner[0] * (width - right) + corner[1] * right;
            int lower = corner[across] * (width - right) + corner[across + 1] * right;
            field[y * side + x] += (upper * (width - down) + lower * down) / (width * width);
        }
    }
}

/* A square of smooth noise, in which each value is its percentile, from 0 to 99. */
static int *make_field(LandMaker *maker, int side, int width)
{
    int *field = ARENA_NEW(&maker->scratch, int, side *side);
    if (!field) return NULL;
    for (int amplitude = NOISE_LEVELS / 2; width > 1; width /= 2, amplitude /= 2)
        add_octave(maker, field, side, width, amplitude);
    int below[NOISE_LEVELS + 1] = {0};
    for (int i = 0; i < side * side; i++) below[field[i] + 1]++;
    for (int level = 1; level < NOISE_LEVELS; level++) below[level] += below[level - 1];
    for (int i = 0; i < side * side; i++) field[i] = 100 * below[field[i]] / (side * side);
    return field;
}

static uint8_t narrowest_biome(const RealmRules *rules, int height, int wetness)
{
    uint8_t best = 0;
    double least = INFINITY;
    for (int i = 0; i < rules->biome_count; i++) {
        const Biome *biome = &rules->biomes[i];
        double area = (biome->height[1] - biome->height[0]) * (biome->wetness[1] - biome->wetness[0]);
        if (height < biome->height[0] || height >= biome->height[1] || wetness < biome->wetness[0] ||
            wetness >= biome->wetness[1] || area >= least)
            continue;
        least = area;
        best = (uint8_t)i;
    }
    return best;
}

static void lay_terrain(LandMaker *maker)
{
    Land *land = maker->land;
    int side = land->grid.width;
    const int *heights = make_field(maker, side, 12), *wetness = make_field(maker, side, 8);
    memset(land->biomes, NO_BIOME, (size_t)grid_size(land->grid));
    for (int i = 0; heights && wetness && i < side * side; i++)
        land->biomes[grid_space(land->grid, i % side, i / side)] =
            narrowest_biome(maker->realm->rules, heights[i], wetness[i]);
}

/* A drift has the same length in every direction. */
static void aim_drift(const LandMaker *maker, Region *region)
{
    region->warming = roll(maker, -100, 100);
    region->wetting = (int)sqrt(100 * 100 - region->warming * region->warming) * (roll(maker, 0, 1) ? 1 : -1);
}

static void lay_climates(LandMaker *maker)
{
    const Realm *realm = maker->realm;
    int across = maker->land->regions_across, spread = realm_int(realm, REALM_CLIMATE_SPREAD);
    const int *warmth = make_field(maker, across, 4), *wetness = make_field(maker, across, 4);
    for (int i = 0; warmth && wetness && i < across * across; i++) {
        Region *region = &maker->land->regions[i];
        region->warmth = (warmth[i] - 50) * spread / 50;
        region->wetness = (wetness[i] - 50) * spread / 50;
        region->drifts_fast = dice_fraction(maker->dice) < realm_share(realm, REALM_FAST_REGIONS);
        aim_drift(maker, region);
    }
}

/* Opens the closed tiles along a winding way. */
static void open_way(const LandMaker *maker, Space from, Space to)
{
    Grid grid = maker->land->grid;
    while (from != to) {
        int across = grid_x(grid, to) - grid_x(grid, from), down = grid_y(grid, to) - grid_y(grid, from);
        if (roll(maker, 1, abs(across) + abs(down)) <= abs(across))
            from += across > 0 ? 1 : -1;
        else
            from += down > 0 ? grid_stride(grid) : -grid_stride(grid);
        if (!land_cost(maker->realm, from)) maker->land->biomes[from] = 0;
    }
}

static void clear_start(const LandMaker *maker, Space start, Region climate)
{
    Window clearing = window_around(maker->land->grid, start, realm_int(maker->realm, REALM_FIELD_RANGE));
    FOR_EACH_SPACE_IN (space, maker->land->grid, clearing) maker->land->biomes[space] = 0;
    *region_at(maker->realm, start) = climate;
    Spot *spot = spot_make(maker->realm, start);
    if (spot) spot->is_start = true;
}

static void place_starts(LandMaker *maker)
{
    Land *land = maker->land;
    int across = (int)round_up(sqrt(land->start_count)), side = land->grid.width, play = side / across / 7;
    Space *sites = ARENA_NEW(&maker->scratch, Space, across * across);
    if (!sites) return;
    for (int i = 0; i < across * across; i++) {
        int x = (2 * (i % across) + 1) * side / (2 * across) + roll(maker, -play, play);
        int y = (2 * (i / across) + 1) * side / (2 * across) + roll(maker, -play, play);
        sites[i] = grid_space(land->grid, x, y);
        land->biomes[sites[i]] = 0;
        if (i % across) open_way(maker, sites[i - 1], sites[i]);
        if (i >= across) open_way(maker, sites[i - across], sites[i]);
    }
    Region climate = {0};
    aim_drift(maker, &climate);
    for (int i = 0; i < land->start_count; i++) {
        int drawn = roll(maker, i, across * across - 1);
        land->starts[i] = sites[drawn];
        sites[drawn] = sites[i];
        clear_start(maker, land->starts[i], climate);
    }
}

static bool is_wilderness(const LandMaker *maker, Space space)
{
    const Realm *realm = maker->realm;
    Window near = window_around(maker->land->grid, space, LAIR_CLEARANCE - 1);
    FOR_EACH_SPACE_IN (other, maker->land->grid, near)
        if (realm->spots[other] && (realm->spots[other]->is_start || land_distance(realm, space, other) < 2))
            return false;
    return land_cost(realm, space) > 0;
}

/* An open tile away from the starts and from other landmarks; or, on a crowded map, any tile. */
static Space find_wilderness(const LandMaker *maker)
{
    Grid grid = maker->land->grid;
    Space space = NOWHERE;
    for (int i = 0; i < TRIES && !(space && is_wilderness(maker, space)); i++) {
        int x = roll(maker, 0, grid.width - 1);
        space = grid_space(grid, x, roll(maker, 0, grid.height - 1));
    }
    return space;
}

static void add_lair(Realm *realm, int kind, Space space)
{
    Spot *spot = spot_make(realm, space);
    if (!spot) return;
    spot->lair = &realm->lairs[realm->lair_count++];
    *spot->lair = (Lair){realm->lair_count, kind, space, realm->rules->lairs[kind].figures};
}

static void place_lairs(LandMaker *maker)
{
    Realm *realm = maker->realm;
    const Land *land = maker->land;
    int kinds = realm->rules->lair_names.count, weights[MOST_LAIR_KINDS];
    int wild = (int)whole_down(land->start_count * realm->settings[REALM_WILD_LAIRS]);
    realm->lairs = ARENA_NEW(&realm->arena, Lair, land->start_count + wild);
    if (!realm->lairs || !kinds) return;
    for (int kind = 0; kind < kinds; kind++) weights[kind] = realm->rules->lairs[kind].weight;
    for (int i = 0; i < land->start_count; i++)
        add_lair(realm, 0, grid_neighbour(land->grid, land->starts[i], roll(maker, 0, ALL_DIRECTIONS - 1)));
    Chance chance = chance_start(dice_long_word(maker->dice), 0);
    for (int i = 0; i < wild; i++) {
        Space space = find_wilderness(maker);
        if (is_wilderness(maker, space)) add_lair(realm, choose_weighted(&chance, weights, kinds), space);
    }
}

void land_generate(Realm *realm, Dice *dice)
{
    LandMaker maker = {realm, &realm->charter->land, dice};
    lay_terrain(&maker);
    lay_climates(&maker);
    if (!maker.scratch.failed) place_starts(&maker);
    if (!maker.scratch.failed) place_lairs(&maker);
    for (int i = 0; !maker.scratch.failed && i < realm->charter->wars->place_count; i++) {
        maker.land->territories[i] = find_wilderness(&maker);
        spot_make(realm, maker.land->territories[i]);
    }
    realm->arena.failed |= maker.scratch.failed;
    arena_free(&maker.scratch);
}
