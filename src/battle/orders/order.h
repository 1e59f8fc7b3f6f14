/* An order as it is given, and the reasons for which one can be dropped. */
#ifndef FRAY_BATTLE_ORDERS_ORDER_H
#define FRAY_BATTLE_ORDERS_ORDER_H

#include "battle/board/board.h"

/* A unit with no order has a stop. */
typedef enum OrderKind {
    ORDER_STOP,
    ORDER_MOVE,
    ORDER_FOCUS,
    ORDER_LOCKDOWN,
    ORDER_CAPTURE,
    ORDER_SHELL,
    ORDER_BOMBARD,
    ORDER_BOMB,
    ORDER_DIG,
    ORDER_SETTLE,
    ORDER_KINDS
} OrderKind;

typedef enum Fault {
    FAULT_NONE,
    FAULT_DEAD,
    FAULT_TOO_MANY,
    FAULT_NOT_YOURS,
    FAULT_UNABLE,
    FAULT_EMPTY_PATH,
    FAULT_LONG_PATH,
    FAULT_OFF_BOARD,
    FAULT_SKIPS,
    FAULT_TOUCHES_ITSELF,
    FAULT_OUT_OF_RANGE,
    FAULT_CLOSED,
    FAULT_NOT_OWNABLE,
    FAULT_NOT_OPEN
} Fault;

/* In the order of their enums, and ended by NULL. */
extern const char *const ORDER_NAMES[];
extern const char *const FAULT_NAMES[];
/* Each fault as a clause for people. */
extern const char *const FAULT_MESSAGES[];

enum { MOST_STEPS = 1024, NEAR_STEPS = 12 };

typedef struct Order {
    int unit;
    OrderKind kind;
    Fault fault; /* what is wrong with it wherever the unit stands */
    Space target;
    int steps;
    const Space *far;       /* its path; or NULL where that is */
    Space near[NEAR_STEPS]; /* here, so that a bot can copy its orders freely */
} Order;

static inline const Space *order_path(const Order *order)
{
    return order->far ? order->far : order->near;
}

static inline bool takes_target(OrderKind kind)
{
    return kind == ORDER_FOCUS || kind == ORDER_LOCKDOWN || kind == ORDER_SHELL || kind == ORDER_BOMBARD;
}

/* One seat's new orders for a turn. */
typedef struct Sheet {
    int seat;
    int count;
    const Order *orders;
} Sheet;

extern const Field ORDER_FIELDS[];
extern const Shape ORDER_SHAPE;

/* Reports what makes no sense as an order, and then gives one for the unit NONE. What is merely illegal is left for
 * the battle to drop. A move needs a `path`, unless the record has a `to` for the caller to read. */
Order order_read(const Record *record, const Scenario *scenario);
void order_write(Value *map, const Scenario *scenario, const Order *order);

#endif
