/* Shows the best tactic: the deployment, what it gains over the one that is written, and how few would still win. */
#include "../term/numbers.h"
#include "../term/table.h"
#include "battlefield.h"
#include "show.h"

static void place_army(Battlefield *field, int side, const json_t *army)
{
    const char *type = NULL, *group = NULL;
    json_t *split = NULL, *figures = NULL;
    json_object_foreach (part_of(army, "deployment"), type, split)
        json_object_foreach (split, group, figures)
            battlefield_add(field, side, group_numbered(group), short_name(type), json_number_value(figures));
}

static void show_field(const char *title, const json_t *attacker, const json_t *defender, bool full)
{
    Battlefield field = {0};
    place_army(&field, ATTACKER, attacker);
    place_army(&field, DEFENDER, defender);
    heading(title);
    battlefield_print(&field, full);
}

static void show_deployments(const json_t *reply, bool full)
{
    enum { MOST_FIELDS = 2 };
    const json_t *enemy = part_of(part_of(reply, "best"), "enemy");
    bool attacks = side_named(reply, "side") == ATTACKER;
    const json_t *attacker = attacks ? reply : enemy, *defender = attacks ? enemy : reply;
    const json_t *in_field = part_of(defender, "reinforcements");
    size_t count = json_array_size(in_field), shown = full || count <= MOST_FIELDS ? count : MOST_FIELDS;
    for (size_t i = 0; i < shown; i++) {
        const json_t *army = json_array_get(in_field, i);
        show_field(format("In the field, against %s", name_of(army, "id")), attacker, army, full);
    }
    if (shown < count)
        say("  %s", paint(DIM, format("--full shows %s more in the field", amount((double)(count - shown)))));
    show_field(count ? "The storm, with the attacker as it sets out" : "The storm", attacker, defender, full);
}

static void add_play(Table *table, const char *name, const json_t *play, int side)
{
    const char *end = flag_of(play, "sacked") ? "wins, and sacks the city" : "wins";
    if (side_named(play, "winner") != side) end = flag_of(play, "sacked") ? "loses, and is sacked" : "loses";
    TABLE_ROW(table, name, end, amount(number_of(play, "destroyed")), amount(number_of(play, "lost")),
              signed_amount(number_of(play, "margin")));
}

static void show_gain(const json_t *reply)
{
    int side = side_named(reply, "side");
    const char *measure = text_of(reply, "measure");
    const json_t *best = part_of(reply, "best"), *written = part_of(reply, "written");
    Table table = {"llrrr"};
    TABLE_TITLES(&table, "", "", format("%s destroyed", measure), "lost", "margin");
    add_play(&table, "as written", written, side);
    add_play(&table, paint(BOLD, "the best"), best, side);
    heading(flag_of(reply, "robust") ? "What it gains, each against the enemy's best reply" : "What it gains");
    table_print(&table);

    bool turns = side_named(written, "winner") != side_named(best, "winner");
    const char *gain = format("%s in margin", signed_amount(number_of(reply, "gain")));
    if (!flag_of(reply, "improved"))
        say("\n  Nothing that was tried does better than the tactic as written.");
    else
        say("\n  It gains %s%s.", turns ? "the win, and " : "", gain);
}

static void show_fewest(const json_t *reply, bool full)
{
    enum { MOST_LISTED = 20 };
    const json_t *fewest = part_of(reply, "fewest"), *units = part_of(fewest, "units");
    double figures = number_of(fewest, "figures"), start = number_of(fewest, "start");
    const char *wins = flag_of(part_of(reply, "best"), "sacked") ? "sacks the city" : "wins";
    heading("How few would win");
    if (!units) {
        say("  No tactic that was tried wins, even with all of them.");
    } else if (figures == 0) {
        say("  It %s with none of the %s's own units.", wins, side_name(side_named(reply, "side")));
    } else if (figures == start) {
        say("  It needs all %s of its figures.", amount(start));
    } else {
        say("  With this tactic and mix it still %s with %s of its %s.", wins, paint(BOLD, amount(figures)),
            counted(start, "figure"));
        Table table = {"lrl"};
        for (size_t i = 0; i < json_array_size(units) && (full || json_array_size(units) <= MOST_LISTED); i++) {
            const json_t *unit = json_array_get(units, i);
            TABLE_ROW(&table, format("  %s", name_of(unit, "id")), amount(number_of(unit, "figures")),
                      format("of %s", amount(number_of(unit, "start"))));
        }
        table_print(&table);
    }
}

void show_tactic(const json_t *reply, bool full)
{
    say_title(reply, format("the %s's best tactic, from %s", text_of(reply, "side"),
                            counted(number_of(reply, "assaults"), "assault")));
    say("The enemy deploys %s.", flag_of(reply, "robust") ? "by its best reply" : "as written");
    show_deployments(reply, full);
    show_gain(reply);
    show_fewest(reply, full);
}
