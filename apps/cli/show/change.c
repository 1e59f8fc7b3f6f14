/* Shows what a patch did to a forecast. */
#include "../term/numbers.h"
#include "../term/table.h"
#include "show.h"

const char *shift_text(const json_t *shift, bool of_chance)
{
    double by = number_of(shift, "by") * (of_chance ? 100 : 1);
    if (by == 0) return paint(DIM, "no change");
    const char *text = format("%s%s%s", by > 0 ? "+" : "", fixed(by, 1), of_chance ? " points" : "");
    return flag_of(shift, "significant") ? paint(BOLD, text) : paint(DIM, format("%s, which may be noise", text));
}

static const json_t *unit_named(const json_t *odds, const char *id)
{
    FOR_EACH_JSON (unit, part_of(odds, "units"))
        if (has_text(unit, "id", id)) return unit;
    return NULL;
}

void show_change(const json_t *reply, bool full)
{
    const json_t *old = part_of(reply, "against"), *change = part_of(reply, "change");
    Table table = {"lrrl"};
    TABLE_TITLES(&table, "", "was", "is", "change");
    const char *side = NULL;
    json_t *shift = NULL;
    json_object_foreach (part_of(change, "wins"), side, shift)
        TABLE_ROW(&table, format("wins.%s", short_name(side)),
                  percent(number_of(part_of(part_of(old, "wins"), side), "p")),
                  percent(number_of(part_of(part_of(reply, "wins"), side), "p")), shift_text(shift, true));
    FOR_EACH_JSON (unit, part_of(change, "units")) {
        const char *id = json_string_value(part_of(unit, "id"));
        if (full || flag_of(unit, "significant"))
            TABLE_ROW(&table, format("%s left", short_name(id)), fixed(number_of(unit_named(old, id), "mean"), 1),
                      fixed(number_of(unit_named(reply, id), "mean"), 1), shift_text(unit, false));
    }
    heading("Against the old pack");
    table_print(&table);
    say("\n  %s", flag_of(change, "significant") ? "The patch changed this battle by more than noise."
                                                 : "Nothing changed by more than noise.");
}
