/* The events of a battle of orders, beside those of any board. */
#ifndef FRAY_BATTLE_ORDERS_EVENTS_H
#define FRAY_BATTLE_ORDERS_EVENTS_H

#include "battle/board/events.h"
#include "battle/orders/front.h"

extern const EventKind EVENT_ORDER, EVENT_DROPPED, EVENT_BLOCKED, EVENT_FIRE, EVENT_COLLISION, EVENT_SETTLED;
extern const EventKind *const ORDERS_EVENTS[];

static inline void log_dropped(const Front *front, int unit, OrderKind kind, Fault fault)
{
    LOG_EVENT(front->battle.log, &EVENT_DROPPED, front->battle.round, .actor = unit, .details = {kind, fault});
}

/* What the present firer has done in the step. */
void log_fire(const Front *front);
/* The wounds with which the units end. */
void log_wounds(const Front *front);

/* Adds `dropped`: each order that was, with its reason. */
void orders_write_result(Value *reply, const Result *result);

#endif
