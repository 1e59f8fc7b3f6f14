/* What happened in a battle, in order. A result is built from the events and from nothing else. */
#ifndef FRAY_BATTLE_EVENT_H
#define FRAY_BATTLE_EVENT_H

#include "io/field.h"
#include "rules/unit.h"

typedef struct Event Event;
typedef struct Result Result;
typedef struct Scenario Scenario;

enum { EVENT_DETAILS = 6, MOST_EVENTS = 1000000 };

/* Whom an event can name: a side, the unit that acts, and the unit that is acted on. */
typedef enum EventRole { NAMES_SIDE = 1, NAMES_ACTOR = 2, NAMES_TARGET = 4 } EventRole;

/* One row of the events' schema. */
typedef struct EventKind {
    const char *name;
    const char *help;
    unsigned roles;
    /* Numbers, flags or choices, ended by a field with no name. On a board, a list is a space, and a name is a terrain
     * unless the field is "spell". */
    Field details[EVENT_DETAILS + 1];
    /* What it does to a result, beyond its losses. It may be NULL. */
    void (*apply)(Result *result, const Event *event);
    /* A detailed log may split it into several that add up to it. Only that total is hashed. */
    bool divisible;
} EventKind;

struct Event {
    const EventKind *kind;
    int round;
    int side, actor, target; /* each may be NONE */
    int64_t losses;          /* the figures that the target lost; below 0 if it got some back */
    double details[EVENT_DETAILS];
};

typedef struct EventLog {
    Arena *arena;
    bool detailed; /* someone will read the events themselves, not only the result */
    bool full;     /* more than MOST_EVENTS happened */
    Event *events;
    int count;
} EventLog;

/* The keys of every event, beside its details. */
extern const Field BATTLE_EVENT_FIELDS[];

/* Every mode has these. A round lasts from its ROUND to the next, or to the END. */
extern const EventKind EVENT_ROUND, EVENT_WOUNDS, EVENT_END;
extern const EventKind *const COMMON_EVENTS[]; /* ended by NULL */
enum { WOUNDS_AMOUNT, WOUNDS_FIGURES, WOUNDS_STEP };

void event_append(EventLog *log, Event event);

/* `log` is NULL where nobody is watching, as in a forecast; the event is then never built. */
#define LOG_EVENT(log, ...) ((log) ? event_append(log, (Event){__VA_ARGS__}) : (void)0)

/* Logs the wounds with which a unit ends. A result has no others, not even those that the unit came with. */
void event_log_wounds(EventLog *log, int round, int unit, const Wound *wounds, int count);

void events_write(Value *list, const Scenario *scenario, const EventLog *log);
/* Reads what events_write wrote, and reports anything else. */
void events_read(Context *context, const Value *list, const Scenario *scenario, EventLog *log);

#endif
