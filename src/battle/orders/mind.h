/* What the parts of the bots share. */
#ifndef FRAY_BATTLE_ORDERS_MIND_H
#define FRAY_BATTLE_ORDERS_MIND_H

#include "battle/orders/bots.h"
#include "battle/orders/options.h"

/* An order, and how much a rule of thumb wants it. */
typedef struct Wish {
    double urge;
    Order order;
} Wish;

/* The ways to what a side is after. */
typedef enum Goal { GOAL_ENEMIES, GOAL_TILES, GOALS } Goal;

struct Mind {
    Dice dice;
    int bias;       /* between equal ways, rolled for each decision so that no corner of a board is favoured */
    int32_t *costs; /* by space: of entering it, for the side that was last scouted for */
    Flood floods[GOALS];
    int *first_order; /* by seat: where its orders begin among those of all seats, one for each unit */
    Order *decided;
    Wish *wishes;
    Order *options;
    struct Search *search;
};

/* Floods the board from a side's enemies, and from the tiles that it could capture if `tiles`. */
void scout(Front *front, Mind *mind, int side, bool tiles);

/* Each writes a seat's orders for the side that was last scouted for, and returns how many there are. */
int decide_to_charge(const Front *front, Mind *mind, int seat, Order *orders);
int decide_by_thumb(const Front *front, Mind *mind, int seat, Order *orders);

/* A move to a goal, as far as an Order holds; or a stop. */
Order move_towards(const Front *front, const Mind *mind, int unit, Goal goal);

struct Search *search_create(Arena *arena, const Scenario *scenario);
/* Improves on a seat's orders with about `effort` simulations, and returns how many there now are. */
int search_orders(Front *front, int seat, int effort, Order *orders, int count);

static inline bool commands(const Front *front, int seat, int unit)
{
    return front->battle.scenario->seat_of[unit] == seat && lives(front, unit);
}

static inline const Side *side_of_seat(const Front *front, int seat)
{
    return &front->battle.scenario->sides[front->battle.scenario->seats[seat].side];
}

static inline int share_of_seat(const Front *front, int seat)
{
    return front->plan->shares[front->battle.scenario->seats[seat].side];
}

#endif
