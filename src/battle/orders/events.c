#include "battle/orders/events.h"

enum { DROPPED_ORDER, DROPPED_REASON };

static const char *const FIRE_NAMES[] = {"attack",  "focus", "reaction", "opportunity", "lockdown",
                                         "trample", "shell", "bombard",  "gas",         NULL};

const EventKind EVENT_ORDER = {.name = "order",
                               .help = "The actor carries out an order that is neither a move nor a stop.",
                               .roles = NAMES_ACTOR,
                               .details = {{"order", FIELD_CHOICE, "Which it is.", .choices = ORDER_NAMES},
                                           SPACE_FIELD("at", "Its target, or null.", .required = false)}};

const EventKind EVENT_DROPPED = {.name = "dropped",
                                 .help = "An order for the actor is dropped.",
                                 .roles = NAMES_ACTOR,
                                 .details = {{"order", FIELD_CHOICE, "Which it was.", .choices = ORDER_NAMES},
                                             {"reason", FIELD_CHOICE, "Why.", .choices = FAULT_NAMES}}};

const EventKind EVENT_BLOCKED = {
    .name = "blocked", .help = "The actor cannot move in this turn, and keeps its order.", .roles = NAMES_ACTOR};

const EventKind EVENT_FIRE = {
    .name = "fire",
    .help = "The actor's part in a damage step. Gas has no actor, and a step on buildings alone has no target.",
    .roles = NAMES_ACTOR | NAMES_TARGET,
    .details = {
        {"cause", FIELD_CHOICE, "Why it fires.", .choices = FIRE_NAMES},
        SPACE_FIELD("at", "The space on which the step happens.", .required = true),
        {"strikes", FIELD_WHOLE, "How many it made; 0 in the event for a second unit that they hit.", .most = 1e9},
        {"buildings", FIELD_WHOLE, "The buildings or trees that it destroyed.", .most = 100}}};

const EventKind EVENT_COLLISION = {.name = "collision",
                                   .help = "The target dies in the air, on the same space as the actor.",
                                   .roles = NAMES_ACTOR | NAMES_TARGET,
                                   .details = {SPACE_FIELD("at", "The space.", .required = true)}};

const EventKind EVENT_SETTLED = {
    .name = "settled", .help = "The target leaves the battle to live in what it has built.", .roles = NAMES_TARGET};

const EventKind *const ORDERS_EVENTS[] = {&EVENT_MOVE,      &EVENT_TILE,    &EVENT_ORDER,
                                          &EVENT_DROPPED,   &EVENT_BLOCKED, &EVENT_FIRE,
                                          &EVENT_COLLISION, &EVENT_SETTLED, NULL};

void log_fire(const Front *front)
{
    const Step *step = &front->progress->step;
    const int64_t *tally = front->tally;
    int firer = step->firer, first = step->units[POOL_UNIT] == NONE ? POOL_OTHER : POOL_UNIT;
    if (!tally[POOL_DECOYS]) return;
    LOG_EVENT(front->battle.log, &EVENT_FIRE, front->battle.round, .actor = firer, .target = step->units[first],
              .losses = tally[first],
              .details = {step->fire, step->space, (double)tally[POOL_DECOYS], (double)tally[POOL_BUILDINGS]});
    if (first == POOL_UNIT && tally[POOL_OTHER])
        LOG_EVENT(front->battle.log, &EVENT_FIRE, front->battle.round, .actor = firer,
                  .target = step->units[POOL_OTHER], .losses = tally[POOL_OTHER], .details = {step->fire, step->space});
}

void log_wounds(const Front *front)
{
    for (int unit = 0; unit < front->battle.scenario->unit_count; unit++)
        for (Wound wound = {0}; next_wound(front, unit, &wound);)
            event_log_wounds(front->battle.log, front->battle.round, unit, &wound, 1);
}

void orders_write_result(Value *reply, const Result *result)
{
    Value *list = put_list(reply, "dropped");
    for (const Event *event = result->log.events; event < result->log.events + result->log.count; event++) {
        if (event->kind != &EVENT_DROPPED) continue;
        Value *map = put_map(list, NULL);
        put_whole(map, "round", event->round);
        put_text(map, "unit", result->scenario->units[event->actor].id);
        put_text(map, "order", ORDER_NAMES[(int)event->details[DROPPED_ORDER]]);
        put_text(map, "reason", FAULT_NAMES[(int)event->details[DROPPED_REASON]]);
        put_text(map, "message", FAULT_MESSAGES[(int)event->details[DROPPED_REASON]]);
    }
}
