/* Shows the state in which a rest leaves each unit, and its wages. */
#include "../term/numbers.h"
#include "../term/table.h"
#include "show.h"

void show_rest(const json_t *reply, bool full)
{
    (void)full;
    Table table = {"llrrrrl"};
    TABLE_TITLES(&table, "", "side", "figures", "morale", "mana", "wages", "wounds");
    FOR_EACH_JSON (unit, part_of(reply, "units")) {
        double mana = number_of(unit, "mana");
        TABLE_ROW(&table, name_of(unit, "id"), name_of(unit, "side"), amount(number_of(unit, "figures")),
                  amount(number_of(unit, "morale")), mana > 0 ? amount(mana) : "", amount(number_of(unit, "wages")),
                  wounds_text(part_of(unit, "wounds")));
    }
    say("%s", paint(BOLD, format("After %s of rest", counted(number_of(reply, "seasons"), "season"))));
    table_print(&table);
    say("\n%s", paint(DIM, "--json gives these units, to paste into the next scenario."));
}
