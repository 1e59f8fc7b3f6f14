#include "battle/event.h"

#include "base/number.h"
#include "battle/result.h"

#include <string.h>

static void apply_wounds(Result *result, const Event *event)
{
    UnitResult *unit = &result->units[event->target];
    UnitState *state = &unit->state;
    Wound *wounds = arena_grow(result->log.arena, state->wounds, (size_t)state->wound_count, sizeof *wounds);
    if (!wounds) return;
    wounds[state->wound_count++] =
        (Wound){(int32_t)event->details[WOUNDS_AMOUNT], (int64_t)event->details[WOUNDS_FIGURES]};
    state->wounds = wounds;
    unit->wounds_step = (int32_t)event->details[WOUNDS_STEP];
}

static void apply_end(Result *result, const Event *event)
{
    result->winner = event->side;
    result->rounds = event->round;
}

const EventKind EVENT_ROUND = {.name = "round", .help = "A round begins."};

const EventKind EVENT_WOUNDS = {
    .name = "wounds",
    .help = "Some of the target's figures end the battle with these wounds.",
    .roles = NAMES_TARGET,
    .details = {{"amount", FIELD_WHOLE, "The wounds of each.", .most = 1e9},
                {"figures", FIELD_WHOLE, "How many have them.", .most = 1e12},
                {"step", FIELD_WHOLE, "Amounts are rounded down to multiples of this.", .most = 1e9}},
    .apply = apply_wounds};

const EventKind EVENT_END = {.name = "end",
                             .help = "The battle is over. The side is the winner, or null for a draw.",
                             .roles = NAMES_SIDE,
                             .apply = apply_end};

const EventKind *const COMMON_EVENTS[] = {&EVENT_ROUND, &EVENT_WOUNDS, &EVENT_END, NULL};

void event_append(EventLog *log, Event event)
{
    log->full |= log->count == MOST_EVENTS;
    Event *events = log->full ? NULL : arena_grow(log->arena, log->events, (size_t)log->count, sizeof *events);
    if (!events) return;
    if (!(event.kind->roles & NAMES_SIDE)) event.side = NONE;
    if (!(event.kind->roles & NAMES_ACTOR)) event.actor = NONE;
    if (!(event.kind->roles & NAMES_TARGET)) event.target = NONE;
    events[log->count++] = event;
    log->events = events;
}

void event_log_wounds(EventLog *log, int round, int unit, const Wound *wounds, int count)
{
    for (int i = 0; i < count; i++)
        LOG_EVENT(log, &EVENT_WOUNDS, round, .target = unit,
                  .details = {wounds[i].amount, (double)wounds[i].figures, 1});
}

static const char *id_of(const Scenario *scenario, int unit)
{
    return unit == NONE ? NULL : scenario->units[unit].id;
}

static bool names_spell(const Field *field)
{
    return strcmp(field->name, "spell") == 0;
}

static void write_detail(Value *map, const Scenario *scenario, const Field *field, double detail)
{
    if (field->form == FORM_LIST)
        put_space(map, field->name, scenario->board->grid, (Space)detail);
    else if (names_spell(field))
        put_text(map, field->name, scenario->pack->spells[(int)detail].entry.name);
    else if (field->kind == FIELD_NAME)
        put_text(map, field->name, scenario->board->terrains[(int)detail].entry.name);
    else if (field->kind == FIELD_FLAG)
        put_flag(map, field->name, detail != 0);
    else if (field->kind == FIELD_CHOICE)
        put_text(map, field->name, field->choices[(int)detail]);
    else
        put_number(map, field->name, detail);
}

void events_write(Value *list, const Scenario *scenario, const EventLog *log)
{
    for (int i = 0; i < log->count; i++) {
        const Event *event = &log->events[i];
        const EventKind *kind = event->kind;
        Value *map = put_map(list, NULL);
        put_text(map, "event", kind->name);
        put_whole(map, "round", event->round);
        if (kind->roles & NAMES_SIDE)
            put_text(map, "side", event->side == NONE ? NULL : scenario->sides[event->side].name);
        put_text(map, "actor", id_of(scenario, event->actor));
        put_text(map, "target", id_of(scenario, event->target));
        put_whole(map, "losses", event->losses);
        for (int at = 0; kind->details[at].name; at++)
            write_detail(map, scenario, &kind->details[at], event->details[at]);
    }
}

const Field BATTLE_EVENT_FIELDS[] = {
    {"event", FIELD_NAME, "What kind of event it is.", .required = true},
    {"round", FIELD_WHOLE, "The round in which it happened; 0 before the first.", .required = true, .most = 1e9},
    {"side", FIELD_NAME, .help = "The side that it concerns."},
    {"actor", FIELD_NAME, .help = "The unit that acts."},
    {"target", FIELD_NAME, .help = "The unit that is acted on."},
    {"losses", FIELD_WHOLE, "The figures that the target lost.", .least = -1e12, .most = 1e12},
    {0}};

/* The names that events may use. The common kinds are numbered first, and then the mode's own. */
typedef struct Vocabulary {
    const Scenario *scenario;
    Names kinds, sides;
} Vocabulary;

enum { COMMON_KINDS = COUNT_OF(COMMON_EVENTS) - 1 };

static const EventKind *kind_numbered(const Mode *mode, int number)
{
    return number < COMMON_KINDS ? COMMON_EVENTS[number] : mode->events[number - COMMON_KINDS];
}

static double read_detail(const Record *record, const Scenario *scenario, const Field *field)
{
    const Value *value = record_get(record, field->name);
    if (field->form == FORM_LIST) return read_space(record->context, value, scenario->board->grid);
    if (names_spell(field)) return read_known(record->context, value, &scenario->pack->spell_names, "spell");
    if (field->kind == FIELD_NAME) return read_terrain(record->context, value, scenario->pack);
    return read_number(record->context, value, field);
}

static void read_event(Context *context, const Value *value, const Vocabulary *known, EventLog *log)
{
    const Scenario *scenario = known->scenario;
    const Value *name = value_get(value, "event");
    if (!name) report(context, value, "an event is a mapping with an \"event\" key, which names its kind");
    int number = read_known(context, name, &known->kinds, "event");
    if (number == NONE) return;

    const EventKind *kind = kind_numbered(scenario->mode, number);
    Shape shape = {"event", {BATTLE_EVENT_FIELDS, kind->details}};
    Record record = record_open(context, value, &shape);
    Event event = {.kind = kind, .round = record_int(&record, "round")};
    event.side = record_known(&record, "side", &known->sides, "side");
    event.actor = record_known(&record, "actor", &scenario->unit_ids, "unit");
    event.target = record_known(&record, "target", &scenario->unit_ids, "unit");
    event.losses = (int64_t)record_number(&record, "losses");
    for (int at = 0; kind->details[at].name; at++)
        event.details[at] = read_detail(&record, scenario, &kind->details[at]);

    bool has_target = kind->roles & NAMES_TARGET;
    if (event.losses && !has_target)
        report(context, value, "a \"%s\" event has no target, so it cannot have losses", kind->name);
    else if (has_target && !record_get(&record, "target") && (event.losses || kind->apply))
        report(context, value, "this \"%s\" event needs a target", kind->name);
    else if (!has_target && kind->roles & NAMES_ACTOR && event.actor == NONE)
        report(context, value, "this \"%s\" event needs an actor", kind->name);
    else
        event_append(log, event);
}

void events_read(Context *context, const Value *list, const Scenario *scenario, EventLog *log)
{
    Arena *arena = context->arena;
    Vocabulary known = {.scenario = scenario, .sides = scenario_side_names(arena, scenario)};
    const EventKind *kind = NULL;
    for (int i = 0; (kind = kind_numbered(scenario->mode, i)); i++)
        names_add(&known.kinds, arena, kind->name, kind->name);
    FOR_EACH_VALUE (value, read_list(context, list)) read_event(context, value, &known, log);
    if (log->full) report(context, list, "there are too many events: the limit is %s", number_text(arena, MOST_EVENTS));
}
