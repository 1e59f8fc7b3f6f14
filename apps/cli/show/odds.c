/* Shows a forecast: who wins, who survives, and how widely that varies. */
#include "../term/chart.h"
#include "../term/numbers.h"
#include "../term/table.h"
#include "outcomes.h"
#include "show.h"

typedef struct Forecast {
    const json_t *reply;
    Roster roster;
    double trials; /* 0 if the odds are exact */
    bool full;
    bool certain; /* it can end in only one way */
} Forecast;

static const char *interval_text(const json_t *win)
{
    double chance = number_of(win, "p");
    const char *low = percent(number_of(win, "low")), *high = percent(number_of(win, "high"));
    return chance <= 0   ? format("under %s", high)
           : chance >= 1 ? format("over %s", low)
                         : format("%s to %s", low, high);
}

static void add_win(Table *table, const Forecast *forecast, const char *key, const char *name, Style style)
{
    enum { GAUGE_WIDTH = 28 };
    const json_t *win = part_of(part_of(forecast->reply, "wins"), key);
    double chance = number_of(win, "p");
    TABLE_ROW(table, name, gauge(chance, GAUGE_WIDTH, style), paint(BOLD, sampled_chance(chance, forecast->trials)),
              forecast->trials > 0 ? interval_text(win) : "");
}

static const char *range_text(const json_t *spread)
{
    double least = number_of(spread, "least"), most = number_of(spread, "most");
    return least == most ? amount(most) : format("%s–%s", amount(least), amount(most));
}

static void show_wins(const Forecast *forecast)
{
    Table table = {"llrl"};
    TABLE_TITLES(&table, "winner", "", "chance", "95% interval");
    for (int side = 0; side < forecast->roster.side_count; side++)
        add_win(&table, forecast, forecast->roster.sides[side].key, forecast->roster.sides[side].name,
                side_style(side));
    add_win(&table, forecast, "draw", "a draw", PLAIN);
    blank_line();
    table_print(&table);

    const json_t *rounds = part_of(forecast->reply, "rounds");
    if (number_of(rounds, "least") == number_of(rounds, "most"))
        say("\n  It lasts %s.", counted(number_of(rounds, "most"), round_noun(forecast->reply)));
    else
        say("\n  It lasts %s %ss, %s on average.", range_text(rounds), round_noun(forecast->reply),
            fixed(number_of(rounds, "mean"), 1));
}

static void add_spread(Table *table, const Forecast *forecast, Row row, const json_t *spread, Style style)
{
    enum { GAUGE_WIDTH = 12 };
    double start = number_of(spread, "start"), mean = number_of(spread, "mean");
    TABLE_ROW(table, row.cells[0], row.cells[1], amount(start), forecast->certain ? "" : fixed(mean, 1),
              forecast->certain ? "" : fixed(number_of(spread, "sd"), 1), range_text(spread),
              gauge(start > 0 ? mean / start : 0, GAUGE_WIDTH, style));
}

static const json_t *spread_of(const Forecast *forecast, int side)
{
    return part_of(part_of(forecast->reply, "sides"), forecast->roster.sides[side].key);
}

static void show_survivors(const Forecast *forecast)
{
    Table table = {"llrrrrl"};
    TABLE_TITLES(&table, "", "type", "start", "mean", "sd", forecast->certain ? "left" : "range");
    for (int number = 0; number < forecast->roster.side_count; number++) {
        const RosterSide *side = &forecast->roster.sides[number];
        add_spread(&table, forecast, (Row){{paint(BOLD, side->name), ""}}, spread_of(forecast, number),
                   side_style(number));
        int listed = roster_listed(side, forecast->full);
        const RosterUnit *units = forecast->roster.units + side->first_unit;
        for (const RosterUnit *unit = units; unit < units + listed; unit++)
            add_spread(&table, forecast, (Row){{format("  %s", unit->name), roster_type(unit)}}, unit->json,
                       side_style(number));
        if (listed < side->unit_count)
            TABLE_ROW(&table,
                      format("  %s more", amount(side->unit_count - listed)), [6] = paint(DIM, "--full lists them"));
    }
    heading("Survivors");
    table_print(&table);
}

static void show_histogram(const Forecast *forecast, int side)
{
    const json_t *bars = part_of(spread_of(forecast, side), "histogram");
    Bin *bins = lasting(json_array_size(bars), sizeof *bins);
    int count = 0;
    FOR_EACH_JSON (one, bars) bins[count++] = (Bin){number_of(one, "from"), number_of(one, "to"), number_of(one, "p")};
    if (count < 2) return;
    heading(format("Survivors of %s", forecast->roster.sides[side].name));
    histogram_print(bins, count, forecast->trials, side_style(side));
}

static bool is_certain(const Forecast *forecast)
{
    bool certain = forecast->trials == 0, won = false;
    FOR_EACH_JSON (unit, part_of(forecast->reply, "units"))
        certain &= number_of(unit, "least") == number_of(unit, "most");
    const char *winner = NULL;
    json_t *win = NULL;
    json_object_foreach (part_of(forecast->reply, "wins"), winner, win) won |= number_of(win, "p") == 1;
    return certain && won;
}

void show_odds(const json_t *reply, bool full)
{
    bool exact = has_text(reply, "method", "exact");
    Forecast forecast = {reply, roster_read(reply), exact ? 0 : number_of(reply, "trials"), full};
    say_title(reply,
              exact ? "exact odds" : format("%s, seed %s", counted(forecast.trials, "trial"), text_of(reply, "seed")));
    if (flag_of(reply, "cancelled")) say("%s", paint(YELLOW, "Stopped early: these are the trials that had finished."));
    if (part_of(reply, "fallback")) say("%s", paint(DIM, format("Sampled, since %s.", text_of(reply, "fallback"))));
    forecast.certain = is_certain(&forecast);
    if (forecast.certain) say("The result is certain: no dice bear on it.");
    show_wins(&forecast);
    show_survivors(&forecast);
    for (int side = 0; side < forecast.roster.side_count; side++) show_histogram(&forecast, side);
    show_outcomes(reply, &forecast.roster, forecast.trials, full);
    if (part_of(reply, "change")) show_change(reply, full);
    roster_free(&forecast.roster);
}
