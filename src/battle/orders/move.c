#include "battle/orders/move.h"

#include "battle/orders/actions.h"
#include "battle/orders/damage.h"
#include "battle/orders/events.h"

static Reach reach_in_the_air(const Front *front, int unit, const Space *path, int steps)
{
    Reach reach = {0};
    for (int k = 1, moves = moves_of(front, unit); k <= steps && k <= moves; k++) {
        int other = unit_at(front, path[k - 1], true);
        reach.looked = k;
        if (other != NONE && !are_enemies(front, unit, other)) break;
        reach.landing = k;
        if (other != NONE) return (Reach){k, k, k};
    }
    return reach;
}

static Reach reach_on_the_ground(const Front *front, int unit, const Space *path, int steps)
{
    Reach reach = {0};
    int moves = moves_of(front, unit), slowed = moves > 1 ? moves - 1 : moves;
    Space space = front->pieces[unit].space;
    for (int k = 1; k <= steps; k++) {
        if (cell_at(front, space)->tile.snow) moves = slowed;
        if (k > moves) break;
        space = path[k - 1];
        if (terrain_at(front, space)->closed) return (Reach){.closed = true};
        int other = unit_at(front, space, false);
        reach.looked = k;
        if (other == NONE) {
            reach.landing = k;
            if (is_entrenched(front, unit, space)) break;
        } else if (are_enemies(front, unit, other)) {
            if (fighter(front, unit)->armed && reach.landing >= k - 2) reach.foe = k;
            break;
        }
    }
    return reach;
}

Reach find_reach(const Front *front, int unit, const Space *path, int steps)
{
    return fighter(front, unit)->air ? reach_in_the_air(front, unit, path, steps)
                                     : reach_on_the_ground(front, unit, path, steps);
}

static void go_to(Front *front, int unit, Space to)
{
    Piece *piece = &front->pieces[unit];
    bool air = fighter(front, unit)->air;
    Holder *left = &cell_at(front, piece->space)->holders[air], *entered = &cell_at(front, to)->holders[air];
    LOG_EVENT(front->battle.log, &EVENT_MOVE, front->battle.round, .actor = unit, .details = {piece->space, to});
    if (*left == unit + 1) *left = 0;
    if (!*entered) *entered = (Holder)(unit + 1);
    piece->space = to;
    piece->has_moved = fighter(front, unit)->minds_first_move;
}

static void collide(Front *front, int unit, int other)
{
    const int both[] = {unit, other};
    for (int i = 0; i < 2; i++)
        LOG_EVENT(front->battle.log, &EVENT_COLLISION, front->battle.round, .actor = both[1 - i], .target = both[i],
                  .losses = front->battle.figures[both[i]], .details = {front->pieces[other].space});
    unit_dies(front, unit);
    unit_dies(front, other);
}

static void fly(Front *front, int unit, const Space *path, Reach reach)
{
    for (int k = 0; k < reach.landing; k++) {
        go_to(front, unit, path[k]);
        path_drop_step(front, unit);
    }
    if (reach.foe) collide(front, unit, unit_at(front, front->pieces[unit].space, true));
}

Stage move_begin(Front *front)
{
    Action *action = &front->progress->action;
    int unit = action->unit;
    Space path[MOST_STEPS];
    Reach reach = find_reach(front, unit, path, path_load(front, unit, path, moves_of(front, unit)));
    if (reach.closed) {
        log_dropped(front, unit, ORDER_MOVE, FAULT_CLOSED);
        cancel_order(front, unit);
    } else if (!reach.landing && !reach.foe) {
        LOG_EVENT(front->battle.log, &EVENT_BLOCKED, front->battle.round, .actor = unit);
    } else if (fighter(front, unit)->air) {
        fly(front, unit, path, reach);
    } else {
        bool bypass_attack = reach.foe == reach.landing + 2;
        action->steps_left = reach.landing + bypass_attack;
        if (reach.foe) action->foe = path[reach.foe - 1];
        if (bypass_attack) action->landing = reach.landing ? path[reach.landing - 1] : front->pieces[unit].space;
        return move_leave(front);
    }
    return STAGE_ORDER;
}

static bool is_on_a_friend(const Front *front, int unit)
{
    return unit_at(front, front->pieces[unit].space, false) != unit;
}

/* The walk is over, or the next step begins with the attack of opportunity. */
Stage move_leave(Front *front)
{
    const Action *action = &front->progress->action;
    int unit = action->unit;
    Space space = front->pieces[unit].space;
    if (!action->steps_left) return action->foe ? attack(front) : STAGE_ORDER;
    if (!is_on_a_friend(front, unit))
        volley_open(front, FIRE_OPPORTUNITY, firers_around(front, space, unit, ARMED_ENEMIES), space, unit);
    return STAGE_ENTER;
}

Stage move_enter(Front *front)
{
    Action *action = &front->progress->action;
    int unit = action->unit;
    Space next = NOWHERE;
    if (!lives(front, unit)) return STAGE_ORDER;
    path_load(front, unit, &next, 1);
    go_to(front, unit, next);
    /* The last step of a bypass attack will be taken back, so it stays in the path. */
    if (--action->steps_left || !action->landing) path_drop_step(front, unit);
    if (fighter(front, unit)->tramples) step_open(front, FIRE_TRAMPLE, unit, next, NONE);
    return STAGE_ARRIVE;
}

Stage move_arrive(Front *front)
{
    int unit = front->progress->action.unit;
    Space space = front->pieces[unit].space;
    if (!is_on_a_friend(front, unit))
        volley_open(front, FIRE_LOCKDOWN, firers_around(front, space, unit, LOCKED_ENEMIES), space, unit);
    return step_is_open(front) ? STAGE_ORDER : STAGE_LEAVE;
}

Stage move_return(Front *front)
{
    const Action *action = &front->progress->action;
    if (lives(front, action->unit)) go_to(front, action->unit, action->landing);
    return STAGE_ORDER;
}
