/* Shows one strike: its steps in order, the effects that shaped it, and the damage that it can do. */
#include "../term/chart.h"
#include "../term/numbers.h"
#include "../term/table.h"
#include "show.h"

#include <math.h>

const char *effect_text(const json_t *effect)
{
    const char *add = part_of(effect, "add") ? signed_amount(number_of(effect, "add")) : "";
    const char *scale = part_of(effect, "percent") ? format("%s%%", signed_amount(number_of(effect, "percent"))) : "";
    const char *text = format("%s %s", joined(add, " and ", scale), name_of(effect, "stat"));
    if (part_of(effect, "versus")) text = format("%s against %s", text, name_of(effect, "versus"));
    return part_of(effect, "when") ? format("%s when %s", text, name_of(effect, "when")) : text;
}

const char *effect_origin(const json_t *effect)
{
    return joined(name_of(effect, "from"), " ", name_of(effect, "source"));
}

static const char *stat_text(const json_t *steps, const char *key)
{
    return amount(number_of(steps, key));
}

static void add_damage_type(Table *table, const json_t *part)
{
    const char *sum = format("attack %s", stat_text(part, "attack"));
    if (!flag_of(part, "elemental")) sum = format("%s against defense %s", sum, stat_text(part, "defense"));
    if (number_of(part, "resist") > 0) sum = format("%s, less %s%% resist", sum, stat_text(part, "resist"));
    TABLE_ROW(table, name_of(part, "type"), stat_text(part, "damage"), sum);
}

static void show_steps(const json_t *reply)
{
    const json_t *steps = part_of(reply, "steps");
    Table table = {"lrl"};
    TABLE_ROW(&table, "to hit", percent(number_of(reply, "hit")),
              format("accuracy %s against dodge %s", stat_text(steps, "accuracy"), stat_text(steps, "dodge")));
    FOR_EACH_JSON (part, part_of(steps, "damage_types")) add_damage_type(&table, part);
    if (number_of(steps, "resistance") > 0)
        TABLE_ROW(&table, "resistance", format("-%s%%", stat_text(steps, "resistance")), "of all damage");
    TABLE_ROW(&table, "roll", format("%s–%s", stat_text(reply, "low"), stat_text(reply, "high")),
              format("from a peak of %s", stat_text(steps, "peak")));
    if (number_of(steps, "crit_chance") > 0)
        TABLE_ROW(&table, "crit", percent(number_of(steps, "crit_chance") / 100),
                  format("of hits, for %s%% of the roll", stat_text(steps, "crit_damage")));
    if (number_of(steps, "block_chance") > 0)
        TABLE_ROW(&table, "block", percent(number_of(steps, "block_chance") / 100),
                  format("of hits, taking off %s%%", stat_text(steps, "block")));

    const char *shield = number_of(steps, "shield") > 0 ? format(" and %s shield", stat_text(steps, "shield")) : "";
    TABLE_ROW(&table, paint(BOLD, "mean"), paint(BOLD, stat_text(reply, "mean")),
              format("a strike, at a figure with %s hp%s", stat_text(steps, "hp"), shield));
    if (number_of(steps, "strikes") != 1) TABLE_ROW(&table, "strikes", stat_text(steps, "strikes"), "a round");
    if (number_of(steps, "rapid_fire") > 1)
        TABLE_ROW(&table, "rapid fire", percent(1 - 1 / number_of(steps, "rapid_fire")), "to strike again");
    table_print(&table);
}

static void show_terms(const json_t *terms, const char *title)
{
    if (!json_array_size(terms)) return;
    Table table = {"lllr"};
    TABLE_TITLES(&table, "unit", "effect", "from", "mean without it");
    FOR_EACH_JSON (term, terms)
        TABLE_ROW(&table, name_of(term, "unit"), effect_text(term), effect_origin(term),
                  part_of(term, "mean_without") ? stat_text(term, "mean_without") : "");
    heading(title);
    table_print(&table);
}

static double pair_part(const json_t *pair, size_t index)
{
    return json_number_value(json_array_get(pair, index));
}

/* No damage keeps a bin of its own, and the other amounts share bins of one width. */
static void show_damage(const json_t *damage, bool full)
{
    enum { MOST_BINS = 16 };
    size_t amounts = json_array_size(damage);
    if (amounts < 2) return;
    double least = pair_part(json_array_get(damage, pair_part(json_array_get(damage, 0), 0) == 0), 0);
    double most = pair_part(json_array_get(damage, amounts - 1), 0);
    double width = full || amounts <= MOST_BINS ? 1 : ceil((most - least + 1) / MOST_BINS);

    Bin *bins = lasting(amounts, sizeof *bins);
    int count = 0;
    FOR_EACH_JSON (pair, damage) {
        double dealt = pair_part(pair, 0), from = least + floor((dealt - least) / width) * width;
        if (count == 0 || dealt > bins[count - 1].to)
            bins[count++] = dealt == 0 ? (Bin){0} : (Bin){from, fmin(from + width - 1, most)};
        bins[count - 1].chance += pair_part(pair, 1);
    }
    heading("Damage");
    histogram_print(bins, count, 0, YELLOW);
}

void show_strike(const json_t *reply, bool full)
{
    const char *striker = name_of(reply, "striker");
    say("%s", paint(BOLD, format("One strike by %s at %s", striker, name_of(reply, "target"))));
    if (flag_of(reply, "armed"))
        show_steps(reply);
    else
        say("  %s has no attack, so it does no damage", striker);
    show_terms(part_of(reply, "terms"), "Effects");
    show_terms(part_of(reply, "idle"), "Effects that change nothing here");
    show_damage(part_of(reply, "damage"), full);
}
