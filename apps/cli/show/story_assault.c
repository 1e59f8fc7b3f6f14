/* Tells an assault: for each fight the deployments, what each group did and lost in each round, and the turning points.
 */
#include "../term/numbers.h"
#include "../term/table.h"
#include "battlefield.h"
#include "story.h"

/* Of more fights than this, only the first and the last are told round by round. */
enum { MOST_FIGHTS = 3 };

/* The events from `first` up to `end`. */
typedef struct Stretch {
    const json_t *events;
    size_t first, end;
} Stretch;

#define EVENT_AT(stretch, at) json_array_get((stretch).events, at)

typedef struct Strength {
    double figures[2][GROUPS];
} Strength;

static bool is_event(const json_t *event, const char *kind)
{
    return has_text(event, "event", kind);
}

static int group_of(const json_t *event, const char *key)
{
    return group_numbered(text_of(event, key));
}

/* From `first` to the next event of that kind, or to the end of the whole. */
static Stretch stretch_to(Stretch whole, size_t first, const char *kind)
{
    Stretch part = {whole.events, first, first + 1};
    while (part.end < whole.end && !is_event(EVENT_AT(whole, part.end), kind)) part.end++;
    return part;
}

static Strength tell_deployment(const Story *story, Stretch opening)
{
    Battlefield field = {0};
    Strength strength = {0};
    for (size_t at = opening.first; at < opening.end; at++) {
        const json_t *event = EVENT_AT(opening, at);
        if (!is_event(event, "deploy")) continue;
        int unit = roster_unit(&story->roster, event, "actor"), side = side_named(event, "side");
        const char *name = unit == NOBODY ? "" : name_of(story->roster.units[unit].json, "type");
        battlefield_add(&field, side, group_of(event, "group"), name, number_of(event, "figures"));
        strength.figures[side][group_of(event, "group")] += number_of(event, "figures");
    }
    battlefield_print(&field, story->full);
    return strength;
}

static const char *deed_text(const json_t *pour)
{
    static const char *const VERBS[][2] = {
        {"meeting", "meets"}, {"melee", "attacks"},   {"rear_attack", "falls on"},   {"fight_back", "resists"},
        {"volley", "shells"}, {"press", "shoots at"}, {"friendly_fire", "hits own"}, {"flank_strike", "strikes"}};
    size_t verb = COUNT_OF(VERBS) - 1;
    while (verb > 0 && !has_text(pour, "action", VERBS[verb][0])) verb--;
    double dead = number_of(pour, "dead");
    return format("%s %s%s", VERBS[verb][1], group_name(group_of(pour, "onto")),
                  dead > 0 ? format(", kills %s", amount(dead)) : "");
}

static Row change_row(const char *name, double before, double after)
{
    bool lost = before != after;
    return (Row){{name, lost ? format("%s →", amount(before)) : "", amount(after), lost ? amount(after - before) : ""}};
}

/* A row for each thing that the group did, or one if it only suffered. */
static void add_group(Table *table, Stretch round, int side, int group, double before, double after)
{
    Row row = change_row(format("  %s", paint(side_style(side), group_name(group))), before, after);
    for (size_t at = round.first; at < round.end; at++) {
        const json_t *event = EVENT_AT(round, at);
        if (!is_event(event, "pour") || side_named(event, "side") != side || group_of(event, "group") != group)
            continue;
        row.cells[4] = deed_text(event);
        table_add(table, row);
        row = (Row){0};
    }
    if (row.cells[0] && before != after) table_add(table, row);
}

static const char *turning_point(const json_t *event)
{
    const char *side = side_name(side_named(event, "side")), *by = group_name(group_of(event, "by"));
    if (is_event(event, "broken"))
        return format("The %s's %s by the enemy's %s.", side, paint(BOLD, "formation is broken"), by);
    if (!is_event(event, "overrun")) return NULL;
    const char *rear = group_of(event, "group") == ARCHERS ? "archers are overrun" : "reserve is overrun";
    return format("The %s's %s by the enemy's %s.", side, paint(BOLD, rear), by);
}

/* What happens before any blow is struck. */
static void tell_regrouping(Stretch round, Strength *strength)
{
    for (size_t at = round.first; at < round.end; at++) {
        const json_t *event = EVENT_AT(round, at);
        int side = side_named(event, "side"), group = group_of(event, "group");
        double *figures = strength->figures[side];
        if (is_event(event, "exhausted"))
            say("  The %s's %s: too few reservists relieve it.", side_name(side), paint(BOLD, "centre is exhausted"));
        if (!is_event(event, "merge")) continue;
        say("  The %s's %s of %s joins its attack group.", side_name(side), group_name(group), amount(figures[group]));
        figures[ATTACK] += figures[group];
        figures[group] = 0;
    }
}

static void tell_round(Stretch round, Strength *strength)
{
    heading(format("Round %s", amount(number_of(EVENT_AT(round, round.first), "round"))));
    tell_regrouping(round, strength);
    Strength before = *strength;
    for (size_t at = round.first; at < round.end; at++) {
        const json_t *event = EVENT_AT(round, at);
        int struck = side_named(event, "side") ^ !has_text(event, "action", "friendly_fire");
        if (is_event(event, "pour")) strength->figures[struck][group_of(event, "onto")] -= number_of(event, "dead");
    }
    Table table = {"lrrrl"};
    for (int side = ATTACKER; side <= DEFENDER; side++) {
        double all_before = 0, all_after = 0;
        for (int group = 0; group < GROUPS; group++) {
            all_before += before.figures[side][group];
            all_after += strength->figures[side][group];
        }
        table_add(&table, change_row(paint(BOLD, side_name(side)), all_before, all_after));
        for (int group = 0; group < GROUPS; group++)
            add_group(&table, round, side, group, before.figures[side][group], strength->figures[side][group]);
    }
    table_print(&table);
    for (size_t at = round.first; at < round.end; at++)
        if (turning_point(EVENT_AT(round, at))) say("  %s", turning_point(EVENT_AT(round, at)));
}

static const char *fight_title(const json_t *fight)
{
    enum { MOST_NAMED = 3 };
    const json_t *allies = part_of(fight, "reinforcements");
    const char *names =
        json_array_size(allies) > MOST_NAMED ? counted((double)json_array_size(allies), "reinforcement") : "";
    for (size_t i = 0; json_array_size(allies) <= MOST_NAMED && i < json_array_size(allies); i++)
        names = joined(names, ", ", short_name(json_string_value(json_array_get(allies, i))));
    if (has_text(fight, "kind", "field")) return format("In the field, against %s", names);
    return *names ? format("The storm, with %s in the garrison", names) : "The storm";
}

static const char *outcome_text(const json_t *fight, const json_t *outcome, bool last)
{
    bool storm = has_text(fight, "kind", "storm");
    if (side_named(outcome, "side") == DEFENDER)
        return format("The %s holds the %s, with %s left.", side_name(DEFENDER), storm ? "city" : "field",
                      counted(number_of(outcome, "defenders"), "figure"));
    if (number_of(outcome, "attackers") == 0) return "No defender is left, and no attacker to go on.";
    if (storm) return format("No defender is left: %s.", paint(BOLD, "the city is sacked"));
    return format("The %s wins the field with %s of its size lost so far, and %s.", side_name(ATTACKER),
                  percent(number_of(outcome, "spent") / 100), paint(BOLD, last ? "turns back" : "presses on"));
}

static void tell_fight(const Story *story, Stretch whole)
{
    Stretch part = stretch_to(whole, whole.first, "round");
    Strength strength = tell_deployment(story, part);
    while (part.end < whole.end) {
        part = stretch_to(whole, part.end, "round");
        tell_round(part, &strength);
    }
    blank_line();
}

static void tell_fights(const Story *story)
{
    const json_t *fights = part_of(story->reply, "fights"), *events = part_of(story->reply, "events");
    Stretch all = {events, 0, json_array_size(events)}, one = {events};
    size_t count = json_array_size(fights);
    for (size_t number = 0; number < count && one.end < all.end; number++) {
        const json_t *fight = json_array_get(fights, number);
        bool last = number + 1 == count;
        one = stretch_to(all, one.end, "fight");
        heading(fight_title(fight));
        if (story->full || count <= MOST_FIGHTS || number == 0 || last) tell_fight(story, one);
        say("  %s", outcome_text(fight, EVENT_AT(one, stretch_to(one, one.first, "outcome").end), last));
    }
    if (!story->full && count > MOST_FIGHTS) say("  %s", paint(DIM, "--full tells every fight"));
}

const Teller ASSAULT_TELLER = {"assault", .tell_course = tell_fights};
