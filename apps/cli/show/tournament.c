/* Shows matchups and prices. */
#include "../term/chart.h"
#include "../term/heat.h"
#include "../term/numbers.h"
#include "../term/table.h"
#include "show.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CELL_WIDTH = 4, MOST_IN_A_MAP = 32, MOST_LISTED = 12 };

typedef struct Rank {
    size_t type;
    double by;
} Rank;

static const char *type_name(const json_t *reply, size_t type)
{
    return short_name(json_string_value(json_array_get(part_of(reply, "types"), type)));
}

static double number_at(const json_t *object, const char *key, size_t index)
{
    return json_number_value(json_array_get(part_of(object, key), index));
}

static const json_t *cell_at(const json_t *object, const char *key, size_t row, size_t column)
{
    return json_array_get(json_array_get(part_of(object, key), row), column);
}

static double score_at(const json_t *object, const char *key, size_t row, size_t column)
{
    return json_number_value(cell_at(object, key, row, column));
}

static const char *score_text(double score)
{
    return fabs(score) < 0.005 ? "0.00" : format("%+.2f", score);
}

static const char *names_in(const json_t *list)
{
    const char *names = "";
    FOR_EACH_JSON (name, list) names = joined(names, ", ", short_name(json_string_value(name)));
    return names;
}

static int greatest_first(const void *first, const void *second)
{
    const Rank *a = first, *b = second;
    return a->by != b->by ? (a->by < b->by) - (a->by > b->by) : (a->type > b->type) - (a->type < b->type);
}

static void show_terms(const json_t *reply, const char *title)
{
    const char *method = has_text(reply, "method", "exact")
                             ? "exact"
                             : format("%s%s a pair, seed %s", part_of(reply, "precision") ? "up to " : "",
                                      counted(number_of(reply, "trials"), "trial"), text_of(reply, "seed"));
    say("%s  %s", paint(BOLD, joined(title, " of ", name_of(reply, "pack"))), paint(DIM, method));
    say("Mode %s, a budget of %s a side; %s.", text_of(reply, "mode"), amount(number_of(reply, "budget")),
        text_of(part_of(reply, "template"), "description"));
    if (json_array_size(part_of(reply, "left_out")))
        say("%s", paint(DIM, format("Left out, since workers never fight: %s.", names_in(part_of(reply, "left_out")))));
}

static void show_map(const json_t *reply, const Rank *ranks, size_t count)
{
    heading("A row against a column, in hundredths: the share of its cost that the enemy lost, less its own");
    Table table = {"rll"};
    const char *numbers = "";
    for (size_t i = 0; i < count; i++) numbers = format("%s%*zu", numbers, CELL_WIDTH, i + 1);
    TABLE_TITLES(&table, "", "", numbers);
    for (size_t row = 0; row < count; row++) {
        const char *cells = "";
        for (size_t column = 0; column < count; column++) {
            double score = score_at(reply, "score", ranks[row].type, ranks[column].type);
            /* A cell has no room for -100 beside its neighbour. */
            const char *text = row == column ? "·" : format("%d", (int)fmin(99, fmax(-99, round(100 * score))));
            cells = format("%s%s", cells, heat_cell(text, CELL_WIDTH, -score));
        }
        TABLE_ROW(&table, paint(DIM, format("%zu", row + 1)), type_name(reply, ranks[row].type), cells);
    }
    table_print(&table);
}

/* The type against which one scores most, or with a sign of -1 least, if that is more than noise. */
static const char *extreme_text(const json_t *reply, size_t type, double sign)
{
    size_t found = type;
    for (size_t other = 0; other < json_array_size(part_of(reply, "types")); other++)
        if (sign * score_at(reply, sign > 0 ? "low" : "high", type, other) > 0 &&
            sign * score_at(reply, "score", type, other) > sign * score_at(reply, "score", type, found))
            found = other;
    if (found == type) return paint(YELLOW, "nothing");
    return format("%s %s", type_name(reply, found), paint(DIM, score_text(score_at(reply, "score", type, found))));
}

static void show_standings(const json_t *reply, const Rank *ranks, size_t count)
{
    enum { BAR_WIDTH = 8 };
    Table table = {"lrrrlllr"};
    TABLE_TITLES(&table, "", "cost", "average", "", "", "best against", "countered by", "equilibrium");
    for (const Rank *rank = ranks; rank < ranks + count; rank++) {
        double share = number_at(reply, "equilibrium", rank->type);
        const char *loss = rank->by < 0 ? paint(RED, repeated("█", (int)round(-rank->by * BAR_WIDTH))) : "";
        const char *gain = rank->by > 0 ? paint(BLUE, repeated("█", (int)round(rank->by * BAR_WIDTH))) : "";
        TABLE_ROW(&table, type_name(reply, rank->type), amount(number_at(reply, "costs", rank->type)),
                  score_text(rank->by), loss, gain, extreme_text(reply, rank->type, 1),
                  extreme_text(reply, rank->type, -1), share > 0 ? percent(share) : "");
    }
    heading("Standings");
    table_print(&table);
}

static void show_findings(const json_t *reply, bool full)
{
    enum { MOST_BETTERS = 4 };
    const json_t *uncountered = part_of(reply, "uncountered"), *dominated = part_of(reply, "dominated");
    heading("Findings");
    if (has_text(reply, "mode", "orders") && json_array_size(uncountered) == json_array_size(part_of(reply, "types")))
        say("  No type beat another. If no figure falls, the pack may need \"orders: {wounds: battle}\".");
    say("  %s", json_array_size(uncountered)
                    ? format("%s %s.", paint(YELLOW, "Nothing counters"), names_in(uncountered))
                    : "Every type has a counter.");
    if (!json_array_size(dominated)) say("  No type is beaten everywhere by another.");
    FOR_EACH_JSON (entry, dominated) {
        size_t betters = json_array_size(part_of(entry, "by"));
        say("  %s is beaten everywhere by %s.", paint(YELLOW, name_of(entry, "type")),
            betters <= MOST_BETTERS || full ? names_in(part_of(entry, "by")) : counted((double)betters, "type"));
    }
    size_t fielded = 0;
    FOR_EACH_JSON (share, part_of(reply, "equilibrium")) fielded += json_number_value(share) > 0;
    say("  A player who cannot be countered fields %zu of the %zu types.", fielded,
        json_array_size(part_of(reply, "types")));
}

static void show_changes(const json_t *reply, size_t count, bool full)
{
    const json_t *against = part_of(reply, "against");
    Rank *changes = lasting(count * count, sizeof *changes);
    size_t found = 0, compared = 0;
    for (size_t at = 0; at < count * count; at++) {
        double change = score_at(against, "change", at / count, at % count);
        compared += at / count < at % count && json_is_number(cell_at(against, "change", at / count, at % count));
        if (change > 0 && json_is_true(cell_at(against, "significant", at / count, at % count)))
            changes[found++] = (Rank){at, change};
    }
    qsort(changes, found, sizeof *changes, greatest_first);
    heading("Against the old pack");
    say("  %zu of %s changed by more than noise.", found, counted((double)compared, "pair"));
    Table table = {"llrrr"};
    if (found) TABLE_TITLES(&table, "gained", "against", "was", "is", "change");
    for (size_t i = 0; i < found && (full || i < MOST_LISTED); i++) {
        size_t row = changes[i].type / count, column = changes[i].type % count;
        TABLE_ROW(&table, type_name(reply, row), type_name(reply, column),
                  score_text(score_at(against, "score", row, column)),
                  score_text(score_at(reply, "score", row, column)), paint(BOLD, score_text(changes[i].by)));
    }
    table_print(&table);
    if (found > MOST_LISTED && !full)
        say("  %s", paint(DIM, format("--full lists the other %zu.", found - MOST_LISTED)));
}

void show_matchups(const json_t *reply, bool full)
{
    size_t count = json_array_size(part_of(reply, "types"));
    Rank *ranks = lasting(count, sizeof *ranks);
    for (size_t type = 0; type < count; type++) ranks[type] = (Rank){type, number_at(reply, "average", type)};
    qsort(ranks, count, sizeof *ranks, greatest_first);
    show_terms(reply, "Matchups");
    if (count <= MOST_IN_A_MAP || full) show_map(reply, ranks, count);
    show_standings(reply, ranks, count);
    show_findings(reply, full);
    if (part_of(reply, "against")) show_changes(reply, count, full);
}

/* To three digits. */
static const char *cost_text(const json_t *cost)
{
    double number = json_number_value(cost);
    return !json_is_number(cost) ? "?" : fixed(number, number >= 100 ? 0 : number >= 10 ? 1 : number >= 1 ? 2 : 4);
}

static void add_price(Table *table, const json_t *price)
{
    bool is_cheap = has_text(price, "verdict", "cheap"), is_fair = has_text(price, "verdict", "fair");
    const char *verdict = is_fair ? paint(GREEN, "fair") : is_cheap ? paint(RED, "too cheap") : paint(BLUE, "too dear");
    const char *name = name_of(price, "type"), *cost = amount(number_of(price, "cost"));
    const json_t *curve = part_of(price, "curve");
    if (json_is_null(part_of(price, "price"))) {
        const json_t *end = json_array_get(curve, is_cheap ? json_array_size(curve) - 1 : 0);
        TABLE_ROW(table, name, cost,
                  is_fair ? "any" : format("%s %s", is_cheap ? "over" : "under", cost_text(part_of(end, "cost"))), "",
                  "", verdict);
        return;
    }
    const char *low = cost_text(part_of(price, "low")), *high = cost_text(part_of(price, "high"));
    double rise = round(100 * (number_of(price, "price") / number_of(price, "cost") - 1));
    TABLE_ROW(table, name, cost, paint(BOLD, cost_text(part_of(price, "price"))),
              strcmp(low, high) == 0 ? "" : format("%s to %s", low, high), format("%s%%", signed_amount(rise + 0.0)),
              verdict);
}

static void show_curve(const json_t *price)
{
    Table table = {"rrl"};
    TABLE_TITLES(&table, "cost", "score");
    FOR_EACH_JSON (point, part_of(price, "curve")) {
        double score = number_of(point, "score");
        TABLE_ROW(&table, cost_text(part_of(point, "cost")), score_text(score),
                  bar(fabs(score), 24, score < 0 ? RED : BLUE));
    }
    heading(format("%s against the rest, at each cost that was tried", name_of(price, "type")));
    table_print(&table);
}

void show_prices(const json_t *reply, bool full)
{
    const json_t *prices = part_of(reply, "prices");
    size_t count = json_array_size(prices);
    Rank *ranks = lasting(count, sizeof *ranks);
    for (size_t i = 0; i < count; i++) {
        const json_t *price = json_array_get(prices, i);
        bool is_beyond = json_is_null(part_of(price, "price")) && has_text(price, "verdict", "cheap");
        ranks[i] = (Rank){i, is_beyond ? INFINITY : number_of(price, "price") / number_of(price, "cost")};
    }
    qsort(ranks, count, sizeof *ranks, greatest_first);
    show_terms(reply, "Prices");
    Table table = {"lrrlrl"};
    TABLE_TITLES(&table, "", "cost", "breaks even", "95% interval", "change");
    for (size_t i = 0; i < count; i++) add_price(&table, json_array_get(prices, ranks[i].type));
    blank_line();
    table_print(&table);
    for (size_t i = 0; i < count && (full || count == 1); i++) show_curve(json_array_get(prices, ranks[i].type));
    if (count > 1)
        say("\n%s", paint(DIM, "Each price holds the other costs still, so change the worst first and ask again."));
}
