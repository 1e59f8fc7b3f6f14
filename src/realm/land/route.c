/* A* over a window round the two ends, so that a search costs the same on a map of any size. If a way that leaves the
 * window could be cheaper than any within it, a wider one is searched. */
#include "realm/land/route.h"

#include "realm/armies/stack.h"
#include "realm/land/sight.h"

#include <string.h>

/* A diagonal step costs a hair more, so that of equal ways the straightest is taken. */
enum { MOVE_COST = 256, DIAGONAL_COST = 1, BLOCKADE_MOVES = 12, PLACE_BITS = 20, DETOUR = 5, LONG_DETOUR = 24 };

typedef struct Waypoint {
    int64_t cost; /* of the best way here, plus 1; 0 until there is one */
    int8_t direction;
    bool is_done;
} Waypoint;

typedef struct Search {
    const Realm *realm;
    const Player *player;
    Window window;
    int width, goal_x, goal_y;
    Space goal;
    Waypoint *waypoints;
    Heap frontier;
    int64_t least_outside; /* that a way can cost if it leaves the window */
} Search;

static const int8_t ACROSS[ALL_DIRECTIONS] = {0, -1, 1, 0, -1, 1, -1, 1};
static const int8_t DOWN[ALL_DIRECTIONS] = {-1, 0, 0, 1, -1, -1, 1, 1};

/* What the player expects a tile to take, or 0 if they know that it cannot be crossed. */
static int64_t expected_moves(const Search *search, Space space)
{
    const Realm *realm = search->realm;
    int cost = land_cost(realm, space);
    const Spot *spot = realm->spots[space];
    if (!cost || !spot || space == search->goal) return cost;
    if (spot->city && !are_friends(search->player, spot->city->owner))
        return player_knows_city(realm, search->player, spot->city) ? 0 : cost;
    if (!spot->city && foe_at(realm, search->player, space) && player_sees(realm, search->player, space))
        return cost + BLOCKADE_MOVES;
    return cost;
}

static int place_of(const Search *search, int x, int y)
{
    return (y - search->window.top) * search->width + x - search->window.left;
}

static int64_t least_left(const Search *search, int x, int y)
{
    int across = abs(x - search->goal_x), down = abs(y - search->goal_y);
    return across > down ? across * MOVE_COST + down : down * MOVE_COST + across;
}

static void reach(Search *search, int x, int y, int64_t cost, int direction)
{
    int place = place_of(search, x, y);
    search->waypoints[place] = (Waypoint){cost, (int8_t)direction, false};
    heap_push(&search->frontier, (cost + least_left(search, x, y)) << PLACE_BITS | place);
}

static void note_way_out(Search *search, int x, int y, int64_t so_far)
{
    int64_t moves = land_cost(search->realm, grid_space(search->realm->land->grid, x, y));
    if (moves)
        search->least_outside = fewer(search->least_outside, so_far + moves * MOVE_COST + least_left(search, x, y));
}

static void spread_from(Search *search, int x, int y, int64_t so_far)
{
    Window window = search->window;
    for (int direction = 0; direction < ALL_DIRECTIONS; direction++) {
        int next_x = x + ACROSS[direction], next_y = y + DOWN[direction];
        if (next_x < window.left || next_x >= window.right || next_y < window.top || next_y >= window.bottom) {
            note_way_out(search, next_x, next_y, so_far);
            continue;
        }
        const Waypoint *next = &search->waypoints[place_of(search, next_x, next_y)];
        int64_t moves =
            next->is_done ? 0 : expected_moves(search, grid_space(search->realm->land->grid, next_x, next_y));
        int64_t cost = so_far + moves * MOVE_COST + (direction >= STRAIGHT_DIRECTIONS ? DIAGONAL_COST : 0);
        if (moves && (!next->cost || cost < next->cost)) reach(search, next_x, next_y, cost, direction);
    }
}

static bool reaches_goal(Search *search, Space start)
{
    Grid grid = search->realm->land->grid;
    reach(search, grid_x(grid, start), grid_y(grid, start), 1, NONE);
    while (search->frontier.count) {
        int place = (int)(heap_pop(&search->frontier) & ((1 << PLACE_BITS) - 1));
        int x = search->window.left + place % search->width, y = search->window.top + place / search->width;
        Waypoint *waypoint = &search->waypoints[place];
        if (x == search->goal_x && y == search->goal_y) return true;
        if (!waypoint->is_done) {
            waypoint->is_done = true;
            spread_from(search, x, y, waypoint->cost);
        }
    }
    return false;
}

/* Walks back from the goal, filling in the route's steps if it has room for them. Returns how many there are. */
static int trace(const Search *search, Route route)
{
    int count = 0;
    for (int x = search->goal_x, y = search->goal_y, direction = 0;
         (direction = (int)search->waypoints[place_of(search, x, y)].direction) != NONE;
         x -= ACROSS[direction], y -= DOWN[direction]) {
        count++;
        if (route.steps) route.steps[route.count - count] = grid_space(search->realm->land->grid, x, y);
    }
    return count;
}

static Window window_of_both(Grid grid, Space a, Space b, int margin)
{
    Window first = window_around(grid, a, margin), second = window_around(grid, b, margin);
    return (Window){(int)fewer(first.left, second.left), (int)fewer(first.top, second.top),
                    first.right > second.right ? first.right : second.right,
                    first.bottom > second.bottom ? first.bottom : second.bottom};
}

static bool make_room(Router *router, int places)
{
    if (places > router->capacity) {
        router->capacity = 2 * places;
        router->waypoints = ARENA_NEW(router->arena, Waypoint, router->capacity);
        router->frontier = ARENA_NEW(router->arena, int64_t, router->capacity * ALL_DIRECTIONS);
    } else if (router->waypoints) {
        memset(router->waypoints, 0, (size_t)places * sizeof *router->waypoints);
    }
    return router->waypoints && router->frontier;
}

/* Returns whether its answer is sure: that no wider window has a way of fewer moves. */
static bool search_within(Router *router, const Realm *realm, const Stack *stack, Space goal, int margin, Route *route)
{
    Grid grid = realm->land->grid;
    Window window = window_of_both(grid, stack->space, goal, margin);
    Search search = {realm,
                     stack->owner,
                     window,
                     window.right - window.left,
                     grid_x(grid, goal),
                     grid_y(grid, goal),
                     goal,
                     .least_outside = INT64_MAX};
    if (!make_room(router, search.width * (window.bottom - window.top))) return true;
    search.waypoints = router->waypoints;
    search.frontier.items = router->frontier;
    if (!reaches_goal(&search, stack->space)) return search.least_outside == INT64_MAX;
    int count = trace(&search, (Route){0});
    Space *steps = ARENA_NEW(router->arena, Space, count);
    if (!steps) return true;
    *route = (Route){steps, count};
    trace(&search, *route);
    int64_t cost = search.waypoints[place_of(&search, search.goal_x, search.goal_y)].cost;
    return cost / MOVE_COST <= search.least_outside / MOVE_COST;
}

Route route_find(Router *router, const Realm *realm, const Stack *stack, Space goal)
{
    Route route = {0};
    if (goal != stack->space && land_cost(realm, goal) && !search_within(router, realm, stack, goal, DETOUR, &route))
        search_within(router, realm, stack, goal, LONG_DETOUR, &route);
    return route;
}

int *route_turns(Arena *arena, const Realm *realm, const Stack *stack, Route route)
{
    int *turns = ARENA_NEW(arena, int, route.count);
    double left = stack_moves(realm, stack, true);
    for (int step = 0, turn = 1; turns && step < route.count; step++) {
        if (left <= 0) {
            turn++;
            left = stack_moves(realm, stack, false);
        }
        turns[step] = turn;
        left -= land_cost(realm, route.steps[step]);
    }
    return turns;
}
