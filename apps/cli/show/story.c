#include "story.h"

#include "../term/chart.h"
#include "../term/numbers.h"
#include "../term/table.h"
#include "board.h"
#include "show.h"

static const Teller *const TELLERS[] = {&CLASH_TELLER, &ASSAULT_TELLER, &ORDERS_TELLER, &SKIRMISH_TELLER};

/* A longer battle is told at its two ends. */
enum { MOST_ROUNDS = 12, OPENING_ROUNDS = 5, CLOSING_ROUNDS = 3 };

double story_figures(const Story *story, int unit, int round)
{
    const json_t *json = story->roster.units[unit].json;
    if (round <= 0) return number_of(json, "start");
    const json_t *row = json_array_get(part_of(story->reply, "by_round"), (size_t)round - 1);
    return number_of(row, json_string_value(part_of(json, "id")));
}

const char *change_text(double before, double after)
{
    return before == after ? amount(after) : format("%s → %s", amount(before), amount(after));
}

static double side_figures(const Story *story, const RosterSide *side, int round)
{
    double figures = 0;
    for (int i = 0; i < side->unit_count; i++) figures += story_figures(story, side->first_unit + i, round);
    return figures;
}

static void tell_forces(const Story *story)
{
    enum { MOST_NAMED = 5, WIDEST_LIST = 55 };
    Table table = {"lrl"};
    for (const RosterSide *side = story->roster.sides; side < story->roster.sides + story->roster.side_count; side++) {
        const char *units = side->unit_count > MOST_NAMED ? format("in %s", counted(side->unit_count, "unit")) : "";
        for (int i = 0; side->unit_count <= MOST_NAMED && i < side->unit_count; i++) {
            const json_t *unit = story->roster.units[side->first_unit + i].json;
            units = joined(units, ", ", format("%s %s", amount(number_of(unit, "start")), name_of(unit, "id")));
        }
        if (text_width(units) > WIDEST_LIST) units = format("in %s", counted(side->unit_count, "unit"));
        TABLE_ROW(&table, side->name, counted(side->start, "figure"), units);
    }
    table_print(&table);
}

static void tell_totals(const Story *story, const Passage *passage)
{
    int first = passage->first_round, last = passage->last_round;
    const char *line = paint(BOLD, first == last ? format("Round %s", amount(last))
                                                 : format("Rounds %s to %s", amount(first), amount(last)));
    for (const RosterSide *side = story->roster.sides; side < story->roster.sides + story->roster.side_count; side++)
        line = format("%s   %s %s", line, side->name,
                      change_text(side_figures(story, side, first - 1), side_figures(story, side, last)));
    say("%s", line);
}

/* Events come in the order of their rounds, so each passage takes up where the last one left off. */
static Passage take_passage(const json_t *events, size_t *next, int first_round, int last_round)
{
    Passage passage = {first_round, last_round, or_exit(json_array())};
    for (json_t *event; (event = json_array_get(events, *next)) && number_of(event, "round") <= last_round; ++*next)
        json_array_append(passage.events, event);
    return passage;
}

static void tell_rounds(const Story *story)
{
    const json_t *events = part_of(story->reply, "events");
    const Teller *teller = NULL;
    for (size_t i = 0; events && i < COUNT_OF(TELLERS); i++)
        if (has_text(story->reply, "mode", TELLERS[i]->mode)) teller = TELLERS[i];
    if (teller && teller->tell_course) {
        teller->tell_course(story);
        return;
    }

    int rounds = (int)json_array_size(part_of(story->reply, "by_round"));
    size_t next = 0;
    if (!teller) blank_line();
    for (int round = 0; round <= rounds;) {
        bool skims = !story->full && rounds > MOST_ROUNDS && round == OPENING_ROUNDS + 1;
        Passage passage = take_passage(events, &next, round, skims ? rounds - CLOSING_ROUNDS : round);
        if (round > 0 && teller) blank_line();
        if (round > 0) tell_totals(story, &passage);
        if (teller) (skims ? teller->tell_turning_points : teller->tell_round)(story, &passage);
        round = passage.last_round + 1;
        json_decref(passage.events);
    }
}

/* A result tells of a new level at the end of the unit's chronicle. */
static const char *promotion_of(const json_t *unit)
{
    const json_t *chronicle = part_of(unit, "chronicle"),
                 *last = json_array_get(chronicle, json_array_size(chronicle) - 1);
    bool rose = number_of(unit, "earned") > 0 && has_text(last, "event", "level");
    return rose ? format("now level %s", level_text(unit)) : "";
}

static const char *fate_of(const json_t *unit)
{
    if (number_of(unit, "figures") == 0) return number_of(unit, "start") > 0 ? "wiped out" : "";
    double wounded = 0;
    FOR_EACH_JSON (wound, part_of(unit, "wounds")) wounded += json_number_value(json_array_get(wound, 1));
    const char *hurt = wounded > 0 ? format("%s wounded", amount(wounded)) : "";
    return joined(joined(flag_of(unit, "routed") ? "left the field" : "", ", ", hurt), ", ", promotion_of(unit));
}

typedef struct Tally {
    double start, left;
} Tally;

static Tally tally_units(const Roster *roster, int first, int count)
{
    Tally tally = {0};
    for (const RosterUnit *unit = roster->units + first; unit < roster->units + first + count; unit++) {
        tally.start += number_of(unit->json, "start");
        tally.left += number_of(unit->json, "figures");
    }
    return tally;
}

static void add_tally(Table *table, const char *name, const char *type, Tally tally, Style style, const char *fate)
{
    enum { GAUGE_WIDTH = 12 };
    TABLE_ROW(table, name, type, amount(tally.start), amount(tally.start - tally.left), amount(tally.left),
              gauge(tally.start > 0 ? tally.left / tally.start : 0, GAUGE_WIDTH, style), fate);
}

static void tell_survivors(const Story *story)
{
    const Roster *roster = &story->roster;
    Table table = {"llrrrll"};
    TABLE_TITLES(&table, "", "type", "start", "lost", "left");
    for (int number = 0; number < roster->side_count; number++) {
        const RosterSide *side = &roster->sides[number];
        Style style = side_style(number);
        add_tally(&table, paint(BOLD, side->name), "", tally_units(roster, side->first_unit, side->unit_count), style,
                  "");
        int listed = roster_listed(side, story->full), rest = side->unit_count - listed;
        for (int i = side->first_unit; i < side->first_unit + listed; i++)
            add_tally(&table, format("  %s", roster->units[i].name), roster_type(&roster->units[i]),
                      tally_units(roster, i, 1), style, fate_of(roster->units[i].json));
        if (rest)
            add_tally(&table, format("  %s more", amount(rest)), "",
                      tally_units(roster, side->first_unit + listed, rest), style, paint(DIM, "--full lists them"));
    }
    table_print(&table);
}

/* Where no unit names an owner, the owners are the sides, and have been told of. */
static void tell_owners(const Story *story)
{
    bool named = false;
    for (int i = 0; i < story->roster.unit_count; i++) named |= part_of(story->roster.units[i].json, "owner") != NULL;
    if (!named) return;
    Table table = {"llrrrll"};
    TABLE_TITLES(&table, "owner", "", "start", "lost", "left");
    const char *name = NULL;
    json_t *owner = NULL;
    json_object_foreach (part_of(story->reply, "owners"), name, owner)
        add_tally(&table, short_name(name), "", (Tally){number_of(owner, "start"), number_of(owner, "figures")}, PLAIN,
                  "");
    blank_line();
    table_print(&table);
}

static void tell_board(const Story *story)
{
    if (!part_of(story->reply, "board")) return;
    Canvas canvas = canvas_read(story->reply, &story->roster);
    blank_line();
    canvas_print(&canvas);
    canvas_free(&canvas);
}

void show_story(const json_t *reply, bool full)
{
    Story story = {reply, roster_read(reply), full};
    const json_t *trial = part_of(reply, "trial");
    const char *trial_text = json_is_string(trial) ? text_of(reply, "trial") : format("%.0f", json_number_value(trial));
    say_title(reply,
              format("seed %s%s", text_of(reply, "seed"), *trial_text == '0' ? "" : format(", trial %s", trial_text)));
    tell_forces(&story);
    tell_rounds(&story);
    tell_board(&story);

    const char *rounds = counted(number_of(reply, "rounds"), round_noun(reply));
    heading(has_text(reply, "winner", "draw") ? format("A draw after %s", rounds)
                                              : format("Victory for %s after %s", name_of(reply, "winner"), rounds));
    tell_survivors(&story);
    tell_owners(&story);
    roster_free(&story.roster);
}
