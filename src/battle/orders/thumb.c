/* The rules of thumb. Each unit makes one wish, and the most urgent become the seat's orders. */
#include "battle/orders/actions.h"
#include "battle/orders/mind.h"

/* Fighting comes before capturing, and that before marching, which is the more urgent the nearer its goal. */
enum { URGE_TO_FIGHT = 3, URGE_TO_CAPTURE = 2 };

typedef Wish Wisher(const Front *front, const Mind *mind, int unit);

static double worth_of(const Front *front, int unit)
{
    return fighter(front, unit)->worth * (double)front->battle.figures[unit];
}

static int64_t distance_to(const Front *front, const Mind *mind, int unit, Goal goal)
{
    return mind->floods[goal].distances[front->pieces[unit].space];
}

/* A unit that is far off and already on its way leaves the order to another. */
static Wish wish_to_march(const Front *front, const Mind *mind, int unit, Goal goal)
{
    double distance = (double)distance_to(front, mind, unit, goal);
    bool under_way = front->pieces[unit].steps > 0 && distance > 3.0 * moves_of(front, unit);
    Order order = move_towards(front, mind, unit, goal);
    return (Wish){order.steps ? (under_way ? 0.001 : 1) / distance : 0, order};
}

static void prefer(Wish *best, Wish other)
{
    if (other.urge > best->urge) *best = other;
}

/* Of all who would join a unit's focus. */
static double worth_around(const Front *front, Space target, int unit)
{
    double worth = 0;
    for (Around rest = firers_around(front, target, unit, ARMED_FRIENDS); rest; rest &= rest - 1)
        worth += worth_of(front, unit_at(front, grid_neighbour(front->grid, target, __builtin_ctz(rest)), false));
    return worth;
}

/* At the adjacent enemy for which the fire at hand is greatest beside its strength. */
static Wish wish_to_fire(const Front *front, int unit, OrderKind kind)
{
    Wish best = {0};
    for (int direction = 0; direction < STRAIGHT_DIRECTIONS && can_be_ordered(fighter(front, unit), kind);
         direction++) {
        Space target = grid_neighbour(front->grid, front->pieces[unit].space, direction);
        int foe = ground_enemy_at(front, target, unit);
        if (foe == NONE) continue;
        double fire = kind == ORDER_FOCUS ? worth_around(front, target, unit) : 2 * worth_of(front, unit);
        prefer(&best, (Wish){URGE_TO_FIGHT + fire / worth_of(front, foe), {unit, kind, .target = target}});
    }
    return best;
}

static Wish wish_to_bombard(const Front *front, int unit)
{
    const Scenario *scenario = front->battle.scenario;
    Wish best = {0};
    for (int foe = 0; foe < scenario->unit_count && can_be_ordered(fighter(front, unit), ORDER_BOMBARD); foe++) {
        if (!lives(front, foe) || !are_enemies(front, unit, foe)) continue;
        Order order = {unit, ORDER_BOMBARD, .target = front->pieces[foe].space};
        int other = unit_at(front, order.target, !fighter(front, foe)->air);
        if (fault_in_order(front, scenario->seat_of[unit], &order) ||
            (other != NONE && !are_enemies(front, unit, other)))
            continue;
        prefer(&best, (Wish){URGE_TO_FIGHT + fighter(front, foe)->worth, order});
    }
    return best;
}

static Wish wish_to_bomb(const Front *front, int unit)
{
    double harm = 0;
    for (int direction = NONE; direction < ALL_DIRECTIONS && can_be_ordered(fighter(front, unit), ORDER_BOMB);
         direction++) {
        Space space = front->pieces[unit].space;
        int other = unit_at(front, direction == NONE ? space : grid_neighbour(front->grid, space, direction), false);
        if (other != NONE)
            harm += are_enemies(front, unit, other) ? worth_of(front, other) : -2 * worth_of(front, other);
    }
    return (Wish){harm > 0 ? URGE_TO_FIGHT : 0, {unit, ORDER_BOMB}};
}

static Wish wish_to_own(const Front *front, int unit, OrderKind kind)
{
    bool gains = can_be_ordered(fighter(front, unit), kind) && !fault_in_ground(front, unit, kind) &&
                 cell_at(front, front->pieces[unit].space)->tile.owner != fighter(front, unit)->side;
    return (Wish){gains ? URGE_TO_CAPTURE : 0, {unit, kind}};
}

static bool can_harm(const Fighter *fighter)
{
    return (fighter->armed && !fighter->air) || can_be_ordered(fighter, ORDER_SHELL) ||
           can_be_ordered(fighter, ORDER_BOMBARD) || can_be_ordered(fighter, ORDER_BOMB);
}

static Wish wish_to_charge(const Front *front, const Mind *mind, int unit)
{
    Wish best = wish_to_fire(front, unit, ORDER_SHELL);
    if (can_harm(fighter(front, unit)) && !fighter(front, unit)->air)
        prefer(&best, wish_to_march(front, mind, unit, GOAL_ENEMIES));
    return best;
}

/* A side's last unit does not settle, since that would lose the battle. */
static bool has_company(const Front *front, int unit)
{
    const Side *side = &front->battle.scenario->sides[fighter(front, unit)->side];
    for (int other = side->first_unit; other < side->first_unit + side->unit_count; other++)
        if (lives(front, other) && !can_be_ordered(fighter(front, other), ORDER_SETTLE)) return true;
    return false;
}

static Wish wish_by_thumb(const Front *front, const Mind *mind, int unit)
{
    const Fighter *self = fighter(front, unit);
    Wish best = wish_to_fire(front, unit, ORDER_SHELL);
    prefer(&best, wish_to_fire(front, unit, ORDER_FOCUS));
    prefer(&best, wish_to_bombard(front, unit));
    prefer(&best, wish_to_bomb(front, unit));
    prefer(&best, wish_to_own(front, unit, ORDER_CAPTURE));
    if (can_be_ordered(self, ORDER_SETTLE) && has_company(front, unit))
        prefer(&best, wish_to_own(front, unit, ORDER_SETTLE));
    if (best.urge > 0) return best;

    bool tile_is_near = distance_to(front, mind, unit, GOAL_TILES) < distance_to(front, mind, unit, GOAL_ENEMIES) / 2;
    if (can_be_ordered(self, ORDER_CAPTURE) && tile_is_near) return wish_to_march(front, mind, unit, GOAL_TILES);
    return can_harm(self) ? wish_to_march(front, mind, unit, GOAL_ENEMIES) : best;
}

static int decide(const Front *front, Mind *mind, int seat, Wisher *wisher, Order *orders)
{
    const Side *side = side_of_seat(front, seat);
    Wish *wishes = mind->wishes;
    int count = 0;
    for (int unit = side->first_unit; unit < side->first_unit + side->unit_count; unit++) {
        if (!commands(front, seat, unit)) continue;
        Wish wish = wisher(front, mind, unit);
        if (wish.urge <= 0) continue;
        int at = count;
        for (; at && wishes[at - 1].urge < wish.urge; at--) wishes[at] = wishes[at - 1];
        wishes[at] = wish;
        count += count < share_of_seat(front, seat);
    }
    for (int i = 0; i < count; i++) orders[i] = wishes[i].order;
    return count;
}

int decide_to_charge(const Front *front, Mind *mind, int seat, Order *orders)
{
    return decide(front, mind, seat, wish_to_charge, orders);
}

int decide_by_thumb(const Front *front, Mind *mind, int seat, Order *orders)
{
    return decide(front, mind, seat, wish_by_thumb, orders);
}
