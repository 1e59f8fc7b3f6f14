/* A rectangle of spaces, and the cheapest ways across it.
 *
 * A space is one number. The rectangle has a rim of spaces that are not on it, so a neighbour is always a valid index
 * and needs no test of its coordinates. Space 0 is on the rim, and stands for nowhere. */
#ifndef FRAY_BASE_GRID_H
#define FRAY_BASE_GRID_H

#include "base/arena.h"
#include "base/heap.h"

#include <stdint.h>
#include <stdlib.h>

enum { MOST_GRID_SIDE = 256, NOWHERE = 0 };

typedef int32_t Space;

typedef struct Grid {
    int width, height;
} Grid;

/* The four straight directions come first: north, west, east and south. The diagonals follow. */
enum { STRAIGHT_DIRECTIONS = 4, ALL_DIRECTIONS = 8 };

static inline int grid_stride(Grid grid)
{
    return grid.width + 2;
}

/* The length of an array with an entry for each space, the rim too. */
static inline int grid_size(Grid grid)
{
    return grid_stride(grid) * (grid.height + 2);
}

/* NOWHERE for a column or a row that is off the grid. */
static inline Space grid_space(Grid grid, int x, int y)
{
    return x >= 0 && x < grid.width && y >= 0 && y < grid.height ? (y + 1) * grid_stride(grid) + x + 1 : NOWHERE;
}

static inline int grid_x(Grid grid, Space space)
{
    return space % grid_stride(grid) - 1;
}

static inline int grid_y(Grid grid, Space space)
{
    return space / grid_stride(grid) - 1;
}

static inline bool grid_has(Grid grid, Space space)
{
    return grid_space(grid, grid_x(grid, space), grid_y(grid, space)) != NOWHERE;
}

/* Visits the grid's own spaces, row by row. */
#define FOR_EACH_SPACE(space, grid) for (Space space = grid_space(grid, 0, 0); space; (space) = grid_next(grid, space))

static inline Space grid_next(Grid grid, Space space)
{
    return grid_x(grid, space) + 1 < grid.width ? space + 1 : grid_space(grid, 0, grid_y(grid, space) + 1);
}

static inline Space grid_neighbour(Grid grid, Space space, int direction)
{
    static const int8_t ACROSS[ALL_DIRECTIONS] = {0, -1, 1, 0, -1, 1, -1, 1};
    static const int8_t DOWN[ALL_DIRECTIONS] = {-1, 0, 0, 1, -1, -1, 1, 1};
    return space + DOWN[direction] * grid_stride(grid) + ACROSS[direction];
}

/* In a straight direction. */
static inline bool grid_adjacent(Grid grid, Space a, Space b)
{
    return abs(a - b) == 1 || abs(a - b) == grid_stride(grid);
}

/* The direction from a space to one that is adjacent. */
static inline int grid_direction(Space from, Space to)
{
    return (to >= from - 1) + (to > from) + (to > from + 1);
}

static inline int grid_squared_distance(Grid grid, Space a, Space b)
{
    int across = grid_x(grid, a) - grid_x(grid, b), down = grid_y(grid, a) - grid_y(grid, b);
    return across * across + down * down;
}

/* What it costs to get from each space to the nearest of some goals (Dijkstra's method). */
#define UNREACHED INT64_MAX

typedef struct Flood {
    Grid grid;
    int directions;
    int64_t *distances; /* by space */
    Heap frontier;      /* of distance * 2^20 + space */
} Flood;

/* Takes all the memory that any number of floods need; the arena says if there was none. */
Flood flood_create(Arena *arena, Grid grid, int directions);

/* A flood is these three, in order. `costs` gives the cost of entering each space, up to 2^24; it is 0 where that
 * cannot be done, and so on the rim. A goal can always be entered, for 1 if it has no cost. */
void flood_clear(Flood *flood);
void flood_add_goal(Flood *flood, Space goal);
void flood_spread(Flood *flood, const int32_t *costs);

/* The next space on a cheapest way to a goal, or NOWHERE if this is a goal or has no way to one. `bias`, from 0 to 3,
 * decides between equal ways; over all four, no straight direction is favoured. */
Space flood_next(const Flood *flood, const int32_t *costs, Space from, int bias);

#endif
