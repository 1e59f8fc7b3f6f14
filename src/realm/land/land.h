/* The map: its tiles, their distances, and their climate.
 *
 * A region's warmth and wetness are each a share of the way from the best climate to a barren one, and a farm yields
 *
 *     max(0, 1 - warmth^2 - wetness^2)
 *
 * of its best. Each is the region's own, plus the season's swing, plus its drift, which runs to its reach and back. */
#ifndef FRAY_REALM_LAND_LAND_H
#define FRAY_REALM_LAND_LAND_H

#include "base/dice.h"
#include "realm/world/state.h"

/* The biome of the rim. */
enum { NO_BIOME = MOST_BIOMES };

typedef struct Climate {
    double temperature, rainfall; /* in degrees Celsius, and millimetres a month */
    double yield;                 /* from 0 to 1 */
} Climate;

/* The tiles within some distance of one, as far as they are on the map. */
typedef struct Window {
    int left, top, right, bottom; /* the last two are past its end */
} Window;

#define FOR_EACH_SPACE_IN(space, grid, window)                                         \
    for (int space##_row = (window).top; space##_row < (window).bottom; space##_row++) \
        for (Space space = (space##_row + 1) * grid_stride(grid) + (window).left + 1,  \
                   space##_end = (space) + (window).right - (window).left;             \
             (space) < space##_end; (space)++)

extern const char *const SEASON_NAMES[];

/* Makes the land of a new world, in its charter, and then its lairs. */
void land_generate(Realm *realm, Dice *dice);

Window window_around(Grid grid, Space space, int radius);
bool window_has(Grid grid, Window window, Space space);
/* In steps, which may be diagonal. */
int land_distance(const Realm *realm, Space a, Space b);

static inline const Biome *biome_at(const Realm *realm, Space space)
{
    return &realm->rules->biomes[realm->land->biomes[space]];
}

/* The moves that it takes to enter a tile, or 0 if nothing can. */
static inline int land_cost(const Realm *realm, Space space)
{
    if (realm->land->biomes[space] == NO_BIOME) return 0;
    const Terrain *terrain = biome_at(realm, space)->terrain;
    return terrain->closed ? 0 : terrain->cost;
}

static inline int season_of(int turn)
{
    return (turn - 1) % SEASONS;
}

Region *region_at(const Realm *realm, Space space);
Climate region_climate(const Realm *realm, const Region *region, int turn);
/* The mean yield of the year that begins with a turn. */
double region_yearly_yield(const Realm *realm, const Region *region, int turn);

/* What the soil gives a city on a tile, as a percent. */
double land_fertility(const Realm *realm, Space space);
/* The food that can still be hunted on a tile. */
int64_t land_game(const Realm *realm, Space space);
void land_hunt(Realm *realm, Space space, int64_t food);
void land_regrow_game(Realm *realm);

#endif
