#include "outcomes.h"

#include "../term/chart.h"
#include "../term/numbers.h"
#include "../term/table.h"

enum { OUTCOMES_LISTED = 12 };

static const char *place_text(const json_t *holder)
{
    const json_t *at = part_of(holder, "at");
    return format("%s,%s", amount(json_number_value(json_array_get(at, 0))),
                  amount(json_number_value(json_array_get(at, 1))));
}

static const json_t *unit_in(const json_t *outcome, const RosterUnit *unit)
{
    return json_object_get(part_of(outcome, "units"), json_string_value(part_of(unit->json, "id")));
}

static const char *unit_text(const json_t *outcome, const RosterUnit *unit)
{
    const json_t *state = unit_in(outcome, unit);
    const char *text = format("%s %s", unit->name, amount(number_of(state, "figures")));
    return part_of(state, "at") ? format("%s %s", text, paint(DIM, format("at %s", place_text(state)))) : text;
}

static const char *tile_text(const json_t *tile)
{
    const char *text = format("tile %s:", place_text(tile));
    if (*text_of(tile, "owner")) text = format("%s %s's,", text, name_of(tile, "owner"));
    return format("%s %s", text, counted(number_of(tile, "buildings"), "building"));
}

static bool has_tile(const json_t *outcome, const json_t *tile)
{
    FOR_EACH_JSON (other, part_of(outcome, "tiles"))
        if (json_equal(other, tile)) return true;
    return false;
}

static bool is_always_there(const json_t *outcomes, const json_t *tile)
{
    FOR_EACH_JSON (outcome, outcomes)
        if (!has_tile(outcome, tile)) return false;
    return true;
}

static bool unit_varies(const json_t *outcomes, const RosterUnit *unit)
{
    FOR_EACH_JSON (outcome, outcomes)
        if (!json_equal(unit_in(outcome, unit), unit_in(json_array_get(outcomes, 0), unit))) return true;
    return false;
}

/* The parts of one outcome go on as many rows as they need. */
typedef struct Rows {
    Table table;
    Row row;
} Rows;

enum { PARTS = 2, PARTS_WIDTH = 56 };

static void add_part(Rows *rows, const char *part)
{
    const char *parts = rows->row.cells[PARTS];
    if (*parts && text_width(parts) + text_width(part) > PARTS_WIDTH) {
        table_add(&rows->table, rows->row);
        rows->row = (Row){.cells = {[PARTS] = ""}};
    }
    rows->row.cells[PARTS] = joined(rows->row.cells[PARTS], "   ", part);
}

void show_outcomes(const json_t *reply, const Roster *roster, double trials, bool full)
{
    const json_t *outcomes = part_of(reply, "outcomes");
    size_t count = json_array_size(outcomes), listed = full || count <= OUTCOMES_LISTED + 1 ? count : OUTCOMES_LISTED;
    if (!count) return;
    bool *varies = lasting((size_t)roster->unit_count, sizeof *varies);
    for (int unit = 0; unit < roster->unit_count; unit++)
        varies[unit] = count == 1 || unit_varies(outcomes, &roster->units[unit]);

    Rows rows = {{"rll"}};
    TABLE_TITLES(&rows.table, "chance", "winner",
                 count == 1 ? "figures left" : "figures left, and all else that differs");
    double rest = 0;
    for (size_t i = listed; i < count; i++) rest += number_of(json_array_get(outcomes, i), "p");
    for (size_t i = 0; i < listed; i++) {
        const json_t *outcome = json_array_get(outcomes, i);
        int winner = roster_side(roster, outcome, "winner");
        rows.row = (Row){.cells = {paint(BOLD, sampled_chance(number_of(outcome, "p"), trials)),
                                   winner == NOBODY ? "a draw" : roster->sides[winner].name, ""}};
        for (int unit = 0; unit < roster->unit_count; unit++)
            if (varies[unit]) add_part(&rows, unit_text(outcome, &roster->units[unit]));
        FOR_EACH_JSON (tile, part_of(outcome, "tiles"))
            if (count == 1 || !is_always_there(outcomes, tile)) add_part(&rows, tile_text(tile));
        table_add(&rows.table, rows.row);
    }
    if (listed < count)
        TABLE_ROW(&rows.table, percent(rest), "",
                  paint(DIM, format("%s more; --full lists them", amount((double)(count - listed)))));
    heading(counted((double)count, "outcome"));
    table_print(&rows.table);
}
