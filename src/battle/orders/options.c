#include "battle/orders/options.h"

#include "battle/orders/actions.h"
#include "battle/orders/move.h"

#include <math.h>

static Space end_of(const Order *move)
{
    return move->near[move->steps - 1];
}

static bool is_listed(const Order *moves, int count, Space space)
{
    for (int i = count - 1; i >= 0; i--)
        if (end_of(&moves[i]) == space) return true;
    return false;
}

/* Whether the look gets as far as `next`, which ends this path. */
static bool leads_on(const Front *front, const Order *move, Space next)
{
    return grid_has(front->grid, next) && next != front->pieces[move->unit].space &&
           find_reach(front, move->unit, move->near, move->steps).looked == move->steps;
}

/* Breadth first, so each path is a shortest one. Those that end on a friend are kept only as ways to others. */
static int list_moves(const Front *front, int unit, Order *moves)
{
    int count = 0, kept = 0;
    for (int from = NONE; from < count; from++) {
        Order move = from == NONE ? (Order){unit, ORDER_MOVE} : moves[from];
        Space space = move.steps ? end_of(&move) : front->pieces[unit].space;
        if (move.steps++ == NEAR_STEPS) break;
        for (int direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
            Space next = move.near[move.steps - 1] = grid_neighbour(front->grid, space, direction);
            if (!is_listed(moves, count, next) && leads_on(front, &move, next)) moves[count++] = move;
        }
    }
    for (int i = 0; i < count; i++) {
        Reach reach = find_reach(front, unit, moves[i].near, moves[i].steps);
        bool arrives = reach.landing == moves[i].steps || reach.foe == moves[i].steps;
        if (arrives && !fault_in_order(front, front->battle.scenario->seat_of[unit], &moves[i]))
            moves[kept++] = moves[i];
    }
    return kept;
}

static int list_targets(const Front *front, Order order, Order *options)
{
    const Scenario *scenario = front->battle.scenario;
    Space space = front->pieces[order.unit].space;
    int x = grid_x(front->grid, space), y = grid_y(front->grid, space), count = 0;
    int range = order.kind == ORDER_BOMBARD ? (int)sqrt(scenario->pack->settings[SETTING_BOMBARD_FARTHEST]) : 1;
    for (int down = -range; down <= range; down++) {
        for (int across = -range; across <= range; across++) {
            order.target = grid_space(front->grid, x + across, y + down);
            if (order.target && !fault_in_order(front, scenario->seat_of[order.unit], &order)) options[count++] = order;
        }
    }
    return count;
}

int list_options(const Front *front, int unit, Order options[MOST_OPTIONS])
{
    int count = 0;
    for (OrderKind kind = 0; kind < ORDER_KINDS; kind++) {
        if (!can_be_ordered(fighter(front, unit), kind)) continue;
        if (kind == ORDER_MOVE)
            count += list_moves(front, unit, options + count);
        else if (takes_target(kind))
            count += list_targets(front, (Order){unit, kind}, options + count);
        else if (!fault_in_ground(front, unit, kind))
            options[count++] = (Order){unit, kind};
    }
    return count;
}
