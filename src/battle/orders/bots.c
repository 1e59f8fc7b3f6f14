/* The bots' memory, their map of the ways across the board, and the random bot. */
#include "battle/orders/mind.h"

enum { OPEN_COST = 2, FRIEND_COST = 3, WORK_OF_FLOODING_A_SPACE = 10, WORK_OF_AN_OPTION = 30 };

Mind *mind_create(Arena *arena, const Scenario *scenario)
{
    Grid grid = scenario->board->grid;
    Mind *mind = ARENA_NEW(arena, Mind, 1);
    if (!mind) return NULL;
    *mind = (Mind){.costs = ARENA_NEW(arena, int32_t, grid_size(grid)),
                   .first_order = ARENA_NEW(arena, int, scenario->seat_names.count + 1),
                   .decided = ARENA_NEW(arena, Order, scenario->unit_count),
                   .wishes = ARENA_NEW(arena, Wish, scenario->unit_count + 1),
                   .options = ARENA_NEW(arena, Order, MOST_OPTIONS),
                   .search = search_create(arena, scenario)};
    for (Goal goal = 0; goal < GOALS; goal++) mind->floods[goal] = flood_create(arena, grid, STRAIGHT_DIRECTIONS);
    if (arena->failed) return NULL;
    for (int unit = 0; unit < scenario->unit_count; unit++) mind->first_order[scenario->seat_of[unit] + 1]++;
    for (int seat = 0; seat < scenario->seat_names.count; seat++)
        mind->first_order[seat + 1] += mind->first_order[seat];
    return mind;
}

static int32_t cost_of_entering(const Front *front, int side, bool air, Space space)
{
    int other = unit_at(front, space, air);
    if (other != NONE) return fighter(front, other)->side == side ? FRIEND_COST : 0;
    return air || !terrain_at(front, space)->closed ? OPEN_COST : 0;
}

static void price_spaces(const Front *front, Mind *mind, int side, bool air)
{
    for (const Space *space = front->plan->watched; space < front->plan->watched + front->plan->watched_count; space++)
        mind->costs[*space] = cost_of_entering(front, side, air, *space);
}

static void spread(Front *front, const Mind *mind, Flood *flood)
{
    flood_spread(flood, mind->costs);
    front->battle.meter.spent += (uint64_t)grid_size(front->grid) * WORK_OF_FLOODING_A_SPACE;
}

/* A tile that a friend stands on is left to that friend, or others would queue for it. */
static bool is_there_to_take(const Front *front, int side, Space space)
{
    int holder = unit_at(front, space, false);
    return terrain_at(front, space)->ownable && cell_at(front, space)->tile.owner != side &&
           (holder == NONE || fighter(front, holder)->side != side);
}

void scout(Front *front, Mind *mind, int side, bool tiles)
{
    price_spaces(front, mind, side, false);
    Flood *flood = &mind->floods[GOAL_ENEMIES];
    flood_clear(flood);
    for (int unit = 0; unit < front->battle.scenario->unit_count; unit++)
        if (lives(front, unit) && fighter(front, unit)->side != side && !fighter(front, unit)->air)
            flood_add_goal(flood, front->pieces[unit].space);
    spread(front, mind, flood);
    if (!tiles) return;

    flood_clear(flood = &mind->floods[GOAL_TILES]);
    for (const Space *space = front->plan->watched; space < front->plan->watched + front->plan->watched_count; space++)
        if (is_there_to_take(front, side, *space)) flood_add_goal(flood, *space);
    spread(front, mind, flood);
}

static int follow(const Mind *mind, const Flood *flood, Space from, int bias, Space *path, int most)
{
    int steps = 0;
    while (steps < most && (from = flood_next(flood, mind->costs, from, bias))) path[steps++] = from;
    return steps;
}

Order move_towards(const Front *front, const Mind *mind, int unit, Goal goal)
{
    Order order = {unit};
    order.steps = follow(mind, &mind->floods[goal], front->pieces[unit].space,
                         (mind->bias + unit) % STRAIGHT_DIRECTIONS, order.near, NEAR_STEPS);
    order.kind = order.steps ? ORDER_MOVE : ORDER_STOP;
    return order;
}

int find_way(Front *front, int unit, Space to, Space *path, int most)
{
    Mind *mind = front->mind;
    Flood *flood = &mind->floods[0];
    bool air = fighter(front, unit)->air;
    if (!air && terrain_at(front, to)->closed) return 0;
    price_spaces(front, mind, fighter(front, unit)->side, air);
    flood_clear(flood);
    flood_add_goal(flood, to);
    spread(front, mind, flood);
    int steps = follow(mind, flood, front->pieces[unit].space, 0, path, most);
    return steps && path[steps - 1] == to ? steps : 0;
}

/* Picks the units evenly by keeping a sample as it goes, and then an option for each. */
static int decide_at_random(Front *front, Mind *mind, int seat, Order *orders)
{
    const Side *side = side_of_seat(front, seat);
    int count = 0, seen = 0;
    for (int unit = side->first_unit; unit < side->first_unit + side->unit_count; unit++) {
        if (!commands(front, seat, unit)) continue;
        int place = (int)dice_below(&mind->dice, (uint64_t)++seen);
        if (count < share_of_seat(front, seat)) orders[count++].unit = orders[place].unit;
        if (place < count) orders[place].unit = unit;
    }
    for (int i = 0; i < count; i++) {
        int options = list_options(front, orders[i].unit, mind->options);
        orders[i] = mind->options[dice_below(&mind->dice, (uint64_t)options)];
        front->battle.meter.spent += (uint64_t)options * WORK_OF_AN_OPTION;
    }
    return count;
}

Sheet bot_decide(Front *front, int seat, Bot bot)
{
    Mind *mind = front->mind;
    Order *orders = mind->decided + mind->first_order[seat];
    mind->dice = bot_dice(&front->battle, seat);
    mind->bias = (int)dice_below(&mind->dice, STRAIGHT_DIRECTIONS);
    if (!meter_spend(&front->battle.meter, WORK_OF_A_STAGE)) return (Sheet){seat, 0, orders};
    if (bot.kind == BOT_RANDOM) return (Sheet){seat, decide_at_random(front, mind, seat, orders), orders};

    scout(front, mind, front->battle.scenario->seats[seat].side, bot.kind == BOT_SMART);
    if (bot.kind == BOT_CHARGE) return (Sheet){seat, decide_to_charge(front, mind, seat, orders), orders};
    int count = decide_by_thumb(front, mind, seat, orders);
    return (Sheet){seat, bot.effort > 0 ? search_orders(front, seat, bot.effort, orders, count) : count, orders};
}
