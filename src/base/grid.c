#include "base/grid.h"

enum { SPACE_BITS = 20 };

Flood flood_create(Arena *arena, Grid grid, int directions)
{
    return (Flood){
        grid, directions, ARENA_NEW(arena, int64_t, grid_size(grid)), {ARENA_NEW(arena, int64_t, grid_size(grid))}};
}

void flood_clear(Flood *flood)
{
    for (int space = 0; space < grid_size(flood->grid); space++) flood->distances[space] = UNREACHED;
    flood->frontier.count = 0;
}

static int64_t cost_of(const int32_t *costs, Space space)
{
    return costs[space] ? costs[space] : 1;
}

void flood_add_goal(Flood *flood, Space goal)
{
    flood->distances[goal] = 0;
}

/* A space waits in the frontier by what it costs to reach a goal through it. So the first way that is found to any
 * space is the cheapest, and no space waits twice. */
void flood_spread(Flood *flood, const int32_t *costs)
{
    int64_t *distances = flood->distances;
    for (Space space = 0; space < grid_size(flood->grid); space++)
        if (!distances[space]) heap_push(&flood->frontier, cost_of(costs, space) << SPACE_BITS | space);

    while (flood->frontier.count) {
        int64_t entry = heap_pop(&flood->frontier), distance = entry >> SPACE_BITS;
        for (int direction = 0; direction < flood->directions; direction++) {
            Space next = grid_neighbour(flood->grid, (Space)(entry & ((1 << SPACE_BITS) - 1)), direction);
            if (distances[next] != UNREACHED) continue;
            distances[next] = distance;
            if (costs[next]) heap_push(&flood->frontier, (distance + costs[next]) << SPACE_BITS | next);
        }
    }
}

Space flood_next(const Flood *flood, const int32_t *costs, Space from, int bias)
{
    const int64_t *distances = flood->distances;
    for (int direction = 0; direction < flood->directions; direction++) {
        Space next = grid_neighbour(flood->grid, from, direction ^ bias);
        bool open = distances[next] != UNREACHED && (costs[next] || !distances[next]);
        if (open && distances[next] + cost_of(costs, next) == distances[from]) return next;
    }
    return NOWHERE;
}
