/* Time in a war: rosters lock, the war starts, deadlines pass, and the war ends. Time is in seconds, or else in turns.
 */
#include "war/commands.h"

Moment war_read_moment(Context *context, const WarRules *rules, const Value *value)
{
    static const Field TURN = {"the turn", FIELD_WHOLE, .most = 1e9};
    if (!value) return 0;
    return rules->every_turns ? (Moment)read_number(context, value, &TURN)
                              : calendar_read_moment(context, &rules->calendar, value);
}

void war_put_moment(Value *parent, const char *key, const WarRules *rules, Moment moment)
{
    if (moment == NEVER)
        put_null(parent, key);
    else if (rules->every_turns)
        put_whole(parent, key, moment);
    else if (parent)
        put_text(parent, key, moment_text(parent->arena, moment));
}

Moment war_next_start(const WarRules *rules, Moment from)
{
    int every = rules->every_turns;
    if (!every) return calendar_next(&rules->calendar, from);
    return from > 0 ? (from + every - 1) / every * every : every;
}

void war_write_calendar(Context *context, Value *map, const WarRules *rules, Moment from, int count, bool as_ical)
{
    Moment *starts = ARENA_NEW(context->arena, Moment, count);
    Value *list = put_list(map, "wars"), *local = rules->every_turns ? NULL : put_list(map, "local");
    for (int i = 0; starts && i < count; i++) {
        starts[i] = war_next_start(rules, i ? starts[i - 1] + 1 : from);
        war_put_moment(list, NULL, rules, starts[i]);
        if (local) put_text(local, NULL, calendar_local_text(context->arena, &rules->calendar, starts[i]));
    }
    if (!rules->every_turns) put_text(map, "zone", rules->calendar.zone);
    if (!as_ical || !starts) return;
    if (rules->every_turns) {
        report(context, value_get(rules->settings, "every_turns"), "these wars go by turns, so they have no dates");
        return;
    }
    const char *description =
        arena_format(context->arena, "Rosters lock %d minutes before the start.", (int)(rules->lock_before / MINUTE));
    put_text(map, "ical",
             ical_write(context, &(Appointments){"Territory war", description, starts, count, HOUR, from}));
}

/* Where time is counted in turns, a day lasts from one war to the next. */
static Moment end_of_day(const WarRules *rules, Moment now)
{
    if (rules->every_turns) return war_next_start(rules, now + 1);
    return calendar_next(&(Calendar){EVERY_DAY, 0, rules->calendar.zone}, now + 1);
}

War *war_start(Context *context, const WarRules *rules, Moment now)
{
    War *war = war_new(context, rules);
    if (!war) return NULL;
    war->now = now;
    war->day_ends = end_of_day(rules, now);
    war->starts = war_next_start(rules, now + 1);
    return war;
}

static Moment earlier(Moment a, Moment b)
{
    return a < b ? a : b;
}

void war_write_status(Value *map, const War *war)
{
    const WarRules *rules = war->rules;
    Moment locks = war->starts - rules->lock_before, wake = earlier(war->first_deadline, war->day_ends);
    if (war->phase != PHASE_FIGHTING) wake = earlier(wake, war->phase == PHASE_OPEN ? locks : war->starts);
    war_put_moment(map, "now", rules, war->now);
    put_whole(map, "night", war->night);
    put_text(map, "phase", WAR_PHASE_NAMES[war->phase]);
    war_put_moment(map, "locks", rules, locks > 0 ? locks : 0);
    war_put_moment(map, "starts", rules, war->starts);
    war_put_moment(map, "wake", rules, wake > war->now ? wake : war->now);
    put_whole(map, "event_count", war->event_count);
}

static void tell(const Act *act, const char *name)
{
    Value *event = act_event(act, name, NULL, NULL);
    put_whole(event, "night", act->war->night);
    war_put_moment(event, "starts", act->war->rules, act->war->starts);
}

void clock_end_war(const Act *act)
{
    War *war = act->war;
    if (war->phase != PHASE_FIGHTING) return;
    FOR_EACH_TERRITORY (territory, war)
        if (!territory->bracket.settled) return;
    FOR_EACH_TERRITORY (territory, war) rosters_release(&territory->bracket.seeds);
    tell(act, "war_ended");
    war->phase = PHASE_OPEN;
    war->night++;
    war->starts = war_next_start(war->rules, war->now + 1);
}

/* A match that this makes due has its time from now, so one long gap does not empty a whole bracket. */
static void pass_deadlines(const Act *act)
{
    War *war = act->war;
    List open = war_due_matches(act->context, war);
    war->first_deadline = NEVER;
    FOR_EACH_ITEM (Match, match, open) {
        if (match->deadline <= war->now)
            match_decide(act, match, MATCH_ABSENT, NONE, NULL);
        else
            war->first_deadline = earlier(war->first_deadline, match->deadline);
    }
}

static void postpone(const Act *act)
{
    War *war = act->war;
    FOR_EACH_TERRITORY (territory, war) rosters_unlock(territory);
    war->phase = PHASE_OPEN;
    war->starts = war_next_start(war->rules, war->now - war->rules->late);
    tell(act, "postponed");
}

static void enter_phase(const Act *act, WarPhase phase, const char *event)
{
    FOR_EACH_TERRITORY (territory, act->war) rosters_check(act, territory);
    act->war->phase = phase;
    tell(act, event);
}

void clock_advance(const Act *act, Moment now)
{
    War *war = act->war;
    const WarRules *rules = war->rules;
    if (now < war->now) return;
    war->now = now;
    if (now >= war->day_ends) {
        arena_start_day(war);
        war->day_ends = end_of_day(rules, now);
    }
    if (now >= war->first_deadline) pass_deadlines(act);
    if (war->phase != PHASE_FIGHTING && rules->late && now > war->starts + rules->late) postpone(act);
    if (war->phase == PHASE_OPEN && now >= war->starts - rules->lock_before) enter_phase(act, PHASE_LOCKED, "locked");
    if (war->phase == PHASE_LOCKED && now >= war->starts) {
        enter_phase(act, PHASE_FIGHTING, "war_started");
        brackets_start(act);
    }
}

static void advance(Act *act)
{
    Moment now = war_read_moment(act->context, act->war->rules, record_get(&act->record, "now"));
    if (act_ok(act)) clock_advance(act, now);
}

static const Field ADVANCE_FIELDS[] = {
    {"now", FIELD_ANY, "A date and time, or seconds since 1970; with every_turns, the turn.", .required = true}, {0}};

const WarCommand WAR_ADVANCE = {
    "advance", "Tells the time.", BY_HOST, {"advance command", {COMMAND_FIELDS, ADVANCE_FIELDS}}, advance};
