/* Draws a seat's screen: the board, what has just happened, the units with their orders, and the odds of those. */
#include "../term/numbers.h"
#include "../term/table.h"
#include "play.h"

#include <stdlib.h>

enum { MOST_LISTED = 24, LINES_AROUND_LIST = 5, ODDS_TRIALS = 4000 };

void screen_clear(const Play *play)
{
    if (!play->quiet && is_terminal(stdout)) fputs("\033[H\033[2J", stdout);
}

void screen_tell(const Play *play, const json_t *events)
{
    double *figures = or_exit(calloc((size_t)play->roster.unit_count + 1, sizeof *figures));
    for (int unit = 0; unit < play->roster.unit_count; unit++)
        figures[unit] = number_of(play->roster.units[unit].json, "figures");
    FOR_EACH_JSON (event, events)
        if (*text_of(event, "target"))
            figures[roster_unit(&play->roster, event, "target")] += number_of(event, "losses");
    play->dialect->tell(&play->roster, events, figures);
    free(figures);
}

/* The entry of a list whose `key` is the unit's id, or NULL. */
static const json_t *entry_for(const json_t *list, const char *key, const RosterUnit *unit)
{
    FOR_EACH_JSON (entry, list)
        if (json_equal(part_of(entry, key), part_of(unit->json, "id"))) return entry;
    return NULL;
}

static const char *standing_order(const Play *play, const RosterUnit *unit)
{
    FOR_EACH_JSON (verdict, play->verdicts)
        if (json_equal(part_of(verdict, "unit"), part_of(unit->json, "id")))
            return format("%zu. %s", verdict_index + 1, play->dialect->order_text(verdict));
    const json_t *carried = entry_for(part_of(play->view, "carried"), "unit", unit);
    return carried ? paint(DIM, format("still: %s", play->dialect->order_text(carried))) : "";
}

/* "2.2 left, 5% gone". A sample proves no certainty, so its chances stop short of all. */
static const char *prospect_text(const json_t *odds, const RosterUnit *unit)
{
    const json_t *prospect = entry_for(part_of(odds, "units"), "id", unit);
    if (number_of(prospect, "loses") == 0) return "";
    double gone = number_of(prospect, "gone");
    const char *loss = format("-%s", fixed(number_of(prospect, "figures") - number_of(prospect, "mean"), 2));
    return gone == 0 ? loss
                     : format("%s (%s)", loss,
                              gone > 0.99   ? ">99%"
                              : gone < 0.01 ? "<1%"
                                            : format("%.0f%%", 100 * gone));
}

static json_t *ask_odds(Play *play, const char *enemies)
{
    return play_ask(play, "game_odds",
                    json_pack("{s:s, s:O, s:s, s:i}", "seat", play->seat, "orders", play->draft, "enemies", enemies,
                              "trials", ODDS_TRIALS));
}

/* Whether the seat's own living units, or else all living units, can be listed with the board still in sight. */
static bool have_room(const Play *play, bool own)
{
    int count = 0;
    for (const RosterUnit *unit = play->roster.units; unit < play->roster.units + play->roster.unit_count; unit++)
        count += number_of(unit->json, "figures") > 0 && (!own || has_text(unit->json, "seat", play->seat));
    return count <= MOST_LISTED && (own || count + LINES_AROUND_LIST <= canvas_lines_left(&play->canvas));
}

/* The seat's own units come first. A list that would be too long keeps only those with an order or at risk. */
static void list_units(Play *play)
{
    json_t *hold = ask_odds(play, "hold"), *act = ask_odds(play, "act");
    Table table = {"llrllll"};
    TABLE_TITLES(&table, "", "type", "", "at", "order", "if they hold", "if they act");
    bool at_risk = false;
    for (int pass = 0; pass < 2; pass++) {
        bool lists_all = have_room(play, pass == 0);
        for (const RosterUnit *unit = play->roster.units; unit < play->roster.units + play->roster.unit_count; unit++) {
            if (number_of(unit->json, "figures") == 0 || has_text(unit->json, "seat", play->seat) == pass) continue;
            const char *held = prospect_text(hold, unit), *acted = prospect_text(act, unit),
                       *order = standing_order(play, unit);
            at_risk |= *held || *acted;
            if (lists_all || *held || *acted || *order)
                TABLE_ROW(&table, unit->name, roster_type(unit), amount(number_of(unit->json, "figures")),
                          space_text(part_of(unit->json, "at")), order, held, acted);
        }
    }
    table_print(&table);
    if (at_risk) say("  %s", paint(DIM, "The odds: figures lost on average (and the chance of losing all)."));
    json_decref(hold);
    json_decref(act);
}

/* A list that would push the board or the last turns out of sight keeps only the actor and the wounded. */
static void list_states(const Play *play)
{
    enum { LINES_OF_TURNS_AND_SPELLS = 8 };
    const RosterUnit *actor = play->dialect->actor(play);
    int living = (int)json_object_size(part_of(play->view, "states"));
    int room = canvas_lines_left(&play->canvas) - LINES_AROUND_LIST - LINES_OF_TURNS_AND_SPELLS;
    bool lists_all = living <= room && living <= MOST_LISTED;
    Table table = {"lllrll"};
    int others = 0;
    for (const RosterUnit *unit = play->roster.units; unit < play->roster.units + play->roster.unit_count; unit++) {
        double figures = number_of(unit->json, "figures");
        bool is_hurt = part_of(part_of(play->view, "wounds"), json_string_value(part_of(unit->json, "id")));
        if (figures > 0 && (unit == actor || lists_all || (is_hurt && others++ < MOST_LISTED)))
            TABLE_ROW(&table, unit == actor ? "▸" : "", unit->name, roster_type(unit), amount(figures),
                      space_text(part_of(unit->json, "at")), play->dialect->state_text(play, unit));
    }
    table_print(&table);
}

void screen_draw(Play *play)
{
    if (play->quiet) return;
    screen_clear(play);
    say_title(play->view,
              joined(play->dialect->status_text(play), ", ", play->seed ? format("seed %s", play->seed) : ""));
    screen_tell(play, part_of(play->view, "events"));
    blank_line();

    for (int i = 0; i < play->canvas.width * play->canvas.height; i++) play->canvas.spots[i].mark = NULL;
    if (play->dialect->mark_choices && !json_array_size(play->draft)) play->dialect->mark_choices(play);
    FOR_EACH_JSON (order, part_of(play->view, "carried"))
        if (!entry_for(play->verdicts, "unit", &play->roster.units[roster_unit(&play->roster, order, "unit")]))
            play->dialect->mark_order(play, order);
    FOR_EACH_JSON (verdict, play->verdicts) play->dialect->mark_order(play, verdict);
    canvas_print(&play->canvas);
    blank_line();
    if (play->dialect->actor) {
        list_states(play);
        play->dialect->tell_choices(play);
    } else {
        list_units(play);
    }
    say("%s", paint(DIM, play->dialect->hint));
}
