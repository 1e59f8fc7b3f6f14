#include "battle/orders/actions.h"

#include "battle/orders/damage.h"
#include "battle/orders/events.h"
#include "battle/orders/move.h"

static Fault fault_in_move(const Front *front, const Order *order)
{
    const Space *path = order_path(order);
    Space start = front->pieces[order->unit].space;
    if (order->steps > front->plan->most_steps) return FAULT_LONG_PATH;
    if (!grid_adjacent(front->grid, start, path[0])) return FAULT_SKIPS;
    for (int k = 2; k < order->steps; k += 2)
        if (grid_adjacent(front->grid, start, path[k])) return FAULT_TOUCHES_ITSELF;
    return FAULT_NONE;
}

static bool is_in_range(const Front *front, const Order *order)
{
    Space space = front->pieces[order->unit].space;
    if (order->kind != ORDER_BOMBARD) return grid_adjacent(front->grid, space, order->target);
    const double *settings = front->battle.scenario->pack->settings;
    int distance = grid_squared_distance(front->grid, space, order->target);
    return distance >= settings[SETTING_BOMBARD_NEAREST] && distance <= settings[SETTING_BOMBARD_FARTHEST];
}

Fault fault_in_order(const Front *front, int seat, const Order *order)
{
    if (front->battle.scenario->seat_of[order->unit] != seat) return FAULT_NOT_YOURS;
    if (!can_be_ordered(fighter(front, order->unit), order->kind)) return FAULT_UNABLE;
    if (order->fault) return order->fault;
    if (order->kind == ORDER_MOVE) return fault_in_move(front, order);
    return takes_target(order->kind) && !is_in_range(front, order) ? FAULT_OUT_OF_RANGE : FAULT_NONE;
}

Fault fault_in_ground(const Front *front, int unit, OrderKind kind)
{
    const Terrain *terrain = terrain_at(front, front->pieces[unit].space);
    if (kind == ORDER_CAPTURE) return terrain->ownable ? FAULT_NONE : FAULT_NOT_OWNABLE;
    if (kind != ORDER_DIG && kind != ORDER_SETTLE) return FAULT_NONE;
    return terrain->closed || terrain->ownable || terrain->buildings || terrain->trenches ? FAULT_NOT_OPEN : FAULT_NONE;
}

Around firers_around(const Front *front, Space space, int unit, Company company)
{
    Around firers = 0;
    for (int direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
        int other = unit_at(front, grid_neighbour(front->grid, space, direction), false);
        if (other == NONE || are_enemies(front, unit, other) == (company == ARMED_FRIENDS)) continue;
        bool fires = company == LOCKED_ENEMIES ? front->pieces[other].locked == space : fighter(front, other)->armed;
        firers |= (Around)fires << direction;
    }
    return firers;
}

Stage attack(Front *front)
{
    const Action *action = &front->progress->action;
    int foe = ground_enemy_at(front, action->foe, action->unit);
    if (foe == NONE) return STAGE_ORDER;
    step_open(front, FIRE_ATTACK, action->unit, action->foe, foe);
    return STAGE_REACT;
}

static Stage focus(Front *front, int unit, Space target)
{
    int foe = ground_enemy_at(front, target, unit);
    if (foe == NONE) return STAGE_ORDER;
    volley_open(front, FIRE_FOCUS, firers_around(front, target, unit, ARMED_FRIENDS), target, foe);
    return STAGE_REACT;
}

Stage react(Front *front)
{
    const Action *action = &front->progress->action;
    int foe = unit_at(front, action->foe, false);
    if (foe != NONE && fighter(front, foe)->armed)
        step_open(front, FIRE_REACTION, foe, front->pieces[action->unit].space, action->unit);
    return action->landing ? STAGE_RETURN : STAGE_ORDER;
}

static void shell(Front *front, Fire fire)
{
    const Action *action = &front->progress->action;
    step_open(front, fire, action->unit, action->foe, unit_at(front, action->foe, false));
}

Stage shell_again(Front *front)
{
    shell(front, FIRE_SHELL);
    return STAGE_ORDER;
}

static void capture(Front *front, int unit, Space space)
{
    Tile *tile = &cell_at(front, space)->tile;
    tile->owner = (int16_t)fighter(front, unit)->side;
    log_tile(&front->battle, TILE_CAPTURED, space, tile);
}

static void spread_cloud(Front *front, Space space)
{
    if (!grid_has(front->grid, space)) return;
    Tile *tile = &cell_at(front, space)->tile;
    front->progress->clouds += !tile->cloud;
    tile->cloud = (uint8_t)front->battle.scenario->pack->settings[SETTING_GAS_TURNS];
    log_tile(&front->battle, TILE_GASSED, space, tile);
}

static void bomb(Front *front, Space space)
{
    spread_cloud(front, space);
    for (int direction = 0; direction < ALL_DIRECTIONS; direction++)
        spread_cloud(front, grid_neighbour(front->grid, space, direction));
}

/* What is built has one building for each builder, as far as there is room. */
static void build(Front *front, int unit, int terrain, int64_t builders)
{
    const Terrain *built = &front->terrains[terrain];
    Space space = front->pieces[unit].space;
    Tile *tile = &cell_at(front, space)->tile;
    tile->terrain = (uint16_t)terrain;
    tile->buildings = (uint8_t)(builders < built->buildings ? builders : built->buildings);
    tile->owner = (int16_t)(built->ownable ? fighter(front, unit)->side : NONE);
    log_tile(&front->battle, TILE_BUILT, space, tile);
}

static void settle(Front *front, int unit)
{
    int64_t figures = front->battle.figures[unit];
    LOG_EVENT(front->battle.log, &EVENT_SETTLED, front->battle.round, .target = unit, .losses = figures);
    build(front, unit, front->plan->settled, figures);
    front_remove(front, unit);
}

static Stage carry_out(Front *front, int unit, OrderKind kind, Space target)
{
    Space space = front->pieces[unit].space;
    switch (kind) {
    case ORDER_FOCUS: return focus(front, unit, target);
    case ORDER_LOCKDOWN: front->pieces[unit].locked = target; return attack(front);
    case ORDER_SHELL: shell(front, FIRE_SHELL); return STAGE_SECOND_SHELL;
    case ORDER_BOMBARD: shell(front, FIRE_BOMBARD); break;
    case ORDER_CAPTURE: capture(front, unit, space); break;
    case ORDER_BOMB: bomb(front, space); break;
    case ORDER_DIG: build(front, unit, front->plan->dug, front->battle.figures[unit]); break;
    default: settle(front, unit);
    }
    return STAGE_ORDER;
}

Stage action_begin(Front *front)
{
    Action *action = &front->progress->action;
    int unit = action->unit;
    OrderKind kind = front->pieces[unit].order;
    if (kind == ORDER_MOVE) return move_begin(front);

    action->foe = front->pieces[unit].target;
    cancel_order(front, unit);
    Fault fault = fault_in_ground(front, unit, kind);
    if (fault) {
        log_dropped(front, unit, kind, fault);
        return STAGE_ORDER;
    }
    LOG_EVENT(front->battle.log, &EVENT_ORDER, front->battle.round, .actor = unit, .details = {kind, action->foe});
    return carry_out(front, unit, kind, action->foe);
}
