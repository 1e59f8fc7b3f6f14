#include "realm/land/land.h"

#include "base/number.h"

const char *const SEASON_NAMES[] = {"spring", "summer", "autumn", "winter", NULL};

static int clamp(int number, int most)
{
    if (number < 0) return 0;
    return number > most ? most : number;
}

Window window_around(Grid grid, Space space, int radius)
{
    int x = grid_x(grid, space), y = grid_y(grid, space);
    return (Window){clamp(x - radius, grid.width), clamp(y - radius, grid.height), clamp(x + radius + 1, grid.width),
                    clamp(y + radius + 1, grid.height)};
}

bool window_has(Grid grid, Window window, Space space)
{
    int x = grid_x(grid, space), y = grid_y(grid, space);
    return x >= window.left && x < window.right && y >= window.top && y < window.bottom;
}

int land_distance(const Realm *realm, Space a, Space b)
{
    Grid grid = realm->land->grid;
    int across = abs(grid_x(grid, a) - grid_x(grid, b)), down = abs(grid_y(grid, a) - grid_y(grid, b));
    return across > down ? across : down;
}

Region *region_at(const Realm *realm, Space space)
{
    const Land *land = realm->land;
    int size = realm_int(realm, REALM_REGION_SIZE);
    return &land->regions[grid_y(land->grid, space) / size * land->regions_across + grid_x(land->grid, space) / size];
}

/* From 0 up to 1, down to -1, and back to 0, as `way` goes from 0 to 4. */
static double there_and_back(double way)
{
    double lap = way - 4 * floor(way / 4);
    if (lap <= 1) return lap;
    return lap <= 3 ? 2 - lap : lap - 4;
}

Climate region_climate(const Realm *realm, const Region *region, int turn)
{
    static const double WARMTH[SEASONS] = {-0.15, 0.25, 0, -0.6}, WETNESS[SEASONS] = {0.15, -0.2, 0.1, -0.05};
    const double best_degrees = 18, barren_degrees = 22, best_rain = 90, barren_rain = 80;

    double years = (double)(turn - 1) / SEASONS, swing = realm_share(realm, REALM_SEASONS);
    double speed = realm_share(realm, region->drifts_fast ? REALM_FAST_DRIFT : REALM_DRIFT);
    double drift = there_and_back(years * speed) * realm_share(realm, REALM_DRIFT_REACH);
    double warmth = (region->warmth + drift * region->warming) / 100 + swing * WARMTH[season_of(turn)];
    double wetness = (region->wetness + drift * region->wetting) / 100 + swing * WETNESS[season_of(turn)];
    return (Climate){best_degrees + barren_degrees * warmth, larger(0, best_rain + barren_rain * wetness),
                     larger(0, 1 - warmth * warmth - wetness * wetness)};
}

double region_yearly_yield(const Realm *realm, const Region *region, int turn)
{
    double sum = 0;
    for (int ahead = 0; ahead < SEASONS; ahead++) sum += region_climate(realm, region, turn + ahead).yield;
    return sum / SEASONS;
}

double land_fertility(const Realm *realm, Space space)
{
    Window fields = window_around(realm->land->grid, space, realm_int(realm, REALM_FIELD_RANGE));
    double sum = 0;
    FOR_EACH_SPACE_IN (field, realm->land->grid, fields) sum += biome_at(realm, field)->fertility;
    double mean = sum / ((fields.right - fields.left) * (fields.bottom - fields.top));
    return round_half_up(mean *
                         (region_at(realm, space)->drifts_fast ? 1 + realm_share(realm, REALM_FAST_FERTILITY) : 1));
}

int64_t land_game(const Realm *realm, Space space)
{
    return (int64_t)biome_at(realm, space)->game - (realm->spots[space] ? realm->spots[space]->hunted : 0);
}

void land_hunt(Realm *realm, Space space, int64_t food)
{
    Spot *spot = food ? spot_make(realm, space) : NULL;
    if (!spot) return;
    Hunt *hunt = spot->hunted ? NULL : list_add(&realm->hunted, &realm->arena, ARENA_NEW(&realm->arena, Hunt, 1));
    if (hunt) hunt->space = space;
    spot->hunted += food;
}

void land_regrow_game(Realm *realm)
{
    int kept = 0;
    FOR_EACH_ITEM (Hunt, hunt, realm->hunted) {
        Spot *spot = realm->spots[hunt->space];
        double yield = region_climate(realm, region_at(realm, hunt->space), realm->turn).yield;
        double regrown = biome_at(realm, hunt->space)->game * realm_share(realm, REALM_GAME_REGROWTH) * yield;
        spot->hunted -= fewer(spot->hunted, whole_up(regrown));
        if (spot->hunted) realm->hunted.items[kept++] = hunt;
    }
    realm->hunted.count = kept;
}
