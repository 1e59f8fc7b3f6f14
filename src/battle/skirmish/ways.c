#include "battle/skirmish/ways.h"

/* A space waits in the frontier as one number: the least that a way through it can cost, then how far it is from the
 * goal along rows and columns, which keeps a way straight where many are as cheap, and then the space itself. */
enum { SPACE_BITS = 17, BLOCKS_BITS = 9 };

typedef struct Quest {
    Space goal; /* or NOWHERE */
    int within; /* it ends this near to the goal */
    int64_t most_cost;
    int most_spaces;
} Quest;

Ways *ways_create(Arena *arena, Grid grid)
{
    Ways *ways = ARENA_NEW(arena, Ways, 1);
    if (!ways) return NULL;
    ways->visits = ARENA_NEW(arena, Visit, grid_size(grid));
    ways->reached = ARENA_NEW(arena, Space, grid_size(grid));
    /* A space can wait once for each of its neighbours. */
    ways->frontier.items = ARENA_NEW(arena, int64_t, (ptrdiff_t)ALL_DIRECTIONS * grid_size(grid));
    return ways;
}

/* Units block the way by being settled before it begins. */
static void begin(Skirmish *skirmish, Space start)
{
    Ways *ways = skirmish->ways;
    ways->search++;
    ways->reached_count = ways->frontier.count = 0;
    for (int unit = 0; unit < skirmish->unit_count; unit++)
        ways->visits[skirmish->tokens[unit].space] = (Visit){.search = ways->search, .settled = true};
    ways->visits[start].settled = false;
    heap_push(&ways->frontier, start);
}

static void consider(const Skirmish *skirmish, const Quest *quest, Space from, Space space)
{
    const Roster *roster = skirmish->roster;
    Ways *ways = skirmish->ways;
    Visit *visit = &ways->visits[space];
    int64_t cost = ways->visits[from].cost + roster->costs[space], least = cost, blocks = 0;
    if (visit->search == ways->search && visit->cost <= cost) return;
    if (quest->goal) {
        Point here = roster->points[space], goal = roster->points[quest->goal];
        least += distance_between(roster, space, quest->goal) - quest->within;
        blocks = abs(here.x - goal.x) + abs(here.y - goal.y);
    }
    if (least > quest->most_cost) return;
    *visit = (Visit){cost, ways->search, from};
    heap_push(&ways->frontier, (least << BLOCKS_BITS | blocks) << SPACE_BITS | space);
}

/* Returns the first space that it settled of those nearest to the goal. A tile that costs more than all of a unit's
 * moves is as good as closed to it. */
static Space search(Skirmish *skirmish, int unit, Quest quest)
{
    const Roster *roster = skirmish->roster;
    const Token *token = &skirmish->tokens[unit];
    Grid grid = skirmish->battle.scenario->board->grid;
    Ways *ways = skirmish->ways;
    Space nearest = token->space;
    begin(skirmish, token->space);
    while (ways->frontier.count && ways->reached_count < quest.most_spaces) {
        Space space = (Space)(heap_pop(&ways->frontier) & ((1 << SPACE_BITS) - 1));
        if (ways->visits[space].settled) continue;
        ways->visits[space].settled = true;
        ways->reached[ways->reached_count++] = space;
        if (quest.goal) {
            int distance = distance_between(roster, space, quest.goal);
            if (distance < distance_between(roster, nearest, quest.goal)) nearest = space;
            if (distance <= quest.within) break;
        }
        for (int direction = 0; direction < ALL_DIRECTIONS && ways->visits[space].cost < quest.most_cost; direction++) {
            Space next = grid_neighbour(grid, space, direction);
            if (roster->costs[next] && roster->costs[next] <= token->profile.moves)
                consider(skirmish, &quest, space, next);
        }
    }
    spend(skirmish, skirmish->unit_count + (int64_t)ways->reached_count * WORK_OF_A_SPACE);
    return nearest;
}

void ways_spread(Skirmish *skirmish, int unit, int most)
{
    search(skirmish, unit, (Quest){NOWHERE, 0, skirmish->tokens[unit].profile.moves, most});
}

bool ways_lead_to(Skirmish *skirmish, int unit, Space to)
{
    return search(skirmish, unit, (Quest){to, 0, skirmish->tokens[unit].profile.moves, INT32_MAX}) == to;
}

Space ways_towards(Skirmish *skirmish, int unit, int other)
{
    return search(skirmish, unit, (Quest){skirmish->tokens[other].space, 1, INT64_MAX, INT32_MAX});
}

int ways_trace(Ways *ways, Space to)
{
    int steps = 0;
    for (Space space = to; ways->visits[space].from; space = ways->visits[space].from) steps++;
    ways->reached_count = steps + 1;
    for (int step = steps; step >= 0; step--, to = ways->visits[to].from) ways->reached[step] = to;
    return steps;
}
