/* Shows a sweep: as a curve, or with two axes as a heat map; and where the winner changes. */
#include "../term/chart.h"
#include "../term/heat.h"
#include "../term/numbers.h"
#include "../term/table.h"
#include "show.h"

#include <math.h>

enum { MOST_ROWS = 41, MOST_COLUMNS_OF_A_MAP = 21, MOST_CROSSINGS = 12 };

static const char *number_text(const json_t *number)
{
    double value = json_number_value(number);
    return fabs(value) < 1000 ? format("%.9g", value) : amount(value);
}

static const char *side_key(const json_t *reply, size_t side)
{
    const char *key = json_string_value(json_array_get(part_of(reply, "sides"), side));
    return key ? key : "";
}

static const json_t *win_at(const json_t *point, const char *forecast, const char *side)
{
    return part_of(part_of(part_of(point, forecast), "wins"), side);
}

/* A sample shows no certainty. */
static const char *chance_text(const json_t *point, const char *side)
{
    double chance = number_of(win_at(point, "odds", side), "p");
    if (has_text(part_of(point, "odds"), "method", "exact") || (chance > 0 && chance < 1)) return percent(chance);
    return paint(DIM, chance > 0 ? "all" : "none");
}

/* Every so many, so that at most `most` of them are shown. */
static size_t stride_for(size_t count, size_t most, bool full)
{
    return full || count <= most ? 1 : (count - 2) / (most - 1) + 1;
}

static const char *values_text(const json_t *values, bool named)
{
    const char *text = "", *path = NULL;
    json_t *value = NULL;
    json_object_foreach ((json_t *)values, path, value)
        text = joined(text, ", ", joined(named ? harmless(path) : "", " = ", number_text(value)));
    return text;
}

static void show_curve(const json_t *reply, bool full)
{
    enum { GAUGE_WIDTH = 24 };
    const json_t *points = part_of(reply, "points");
    const char *first = side_key(reply, 0), *second = side_key(reply, 1), *paths = "";
    FOR_EACH_JSON (axis, part_of(reply, "axes")) paths = joined(paths, ", ", text_of(axis, "path"));
    Table table = {"rlrrrrrl"};
    TABLE_TITLES(&table, paths, "", short_name(first), short_name(second), "a draw", "rounds",
                 format("%s was", short_name(first)));
    size_t stride = stride_for(json_array_size(points), MOST_ROWS, full);
    for (size_t i = 0; i < json_array_size(points); i += stride) {
        const json_t *point = json_array_get(points, i), *old = win_at(point, "against", first);
        TABLE_ROW(&table, values_text(part_of(point, "values"), false),
                  gauge(number_of(win_at(point, "odds", first), "p"), GAUGE_WIDTH, side_style(0)),
                  chance_text(point, first), chance_text(point, second), chance_text(point, "draw"),
                  fixed(number_of(part_of(part_of(point, "odds"), "rounds"), "mean"), 1),
                  old ? percent(number_of(old, "p")) : "", old ? shift_text(win_at(point, "change", first), true) : "");
    }
    blank_line();
    table_print(&table);
    if (stride > 1) say("  %s", paint(DIM, format("One point in %zu is shown; --full shows them all.", stride)));
}

static const char *map_cell(const json_t *reply, const json_t *point, int width, bool of_change)
{
    const json_t *shift = win_at(point, "change", side_key(reply, 0));
    if (of_change)
        return flag_of(shift, "significant")
                   ? heat_cell(format("%+.0f", 100 * number_of(shift, "by")), width, number_of(shift, "by"))
                   : heat_cell("·", width, 0);
    double chance = number_of(win_at(point, "odds", side_key(reply, 0)), "p");
    bool is_certain = has_text(part_of(point, "odds"), "method", "exact") && (chance == 0 || chance == 1);
    const char *text = is_certain || (chance >= 0.005 && chance < 0.995) ? format("%.0f", 100 * chance)
                       : chance < 0.5                                    ? "<1"
                                                                         : ">99";
    return heat_cell(text, width, chance - number_of(win_at(point, "odds", side_key(reply, 1)), "p"));
}

static void show_map(const json_t *reply, bool full, bool of_change)
{
    const json_t *down = json_array_get(part_of(reply, "axes"), 0), *across = json_array_get(part_of(reply, "axes"), 1);
    size_t rows = json_array_size(part_of(down, "values")), columns = json_array_size(part_of(across, "values"));
    size_t row_stride = stride_for(rows, MOST_ROWS, full),
           column_stride = stride_for(columns, MOST_COLUMNS_OF_A_MAP, full);
    int width = of_change ? 5 : 4;
    FOR_EACH_JSON (value, part_of(across, "values")) width = (int)fmax(width, text_width(number_text(value)) + 1);

    heading(of_change ? "How the patch changed that, in points, where it is more than noise"
                      : format("The chance that %s wins, in percent", short_name(side_key(reply, 0))));
    Table table = {"rl"};
    const char *titles = "";
    for (size_t column = 0; column < columns; column += column_stride)
        titles = format("%s%*s", titles, width, number_text(json_array_get(part_of(across, "values"), column)));
    TABLE_TITLES(&table, "", format(" %s", text_of(across, "path")));
    TABLE_TITLES(&table, text_of(down, "path"), titles);
    for (size_t row = 0; row < rows; row += row_stride) {
        const char *cells = "";
        for (size_t column = 0; column < columns; column += column_stride)
            cells = format(
                "%s%s", cells,
                map_cell(reply, json_array_get(part_of(reply, "points"), row * columns + column), width, of_change));
        TABLE_ROW(&table, number_text(json_array_get(part_of(down, "values"), row)), cells);
    }
    table_print(&table);
    if (row_stride > 1 || column_stride > 1)
        say("  %s", paint(DIM, "Some points are left out; --full shows them all."));
}

static const char *winner_text(const json_t *crossing, const char *key)
{
    return has_text(crossing, key, "draw") ? "a draw" : name_of(crossing, key);
}

static void show_crossings(const json_t *reply, bool full)
{
    const json_t *crossings = part_of(reply, "crossings");
    size_t count = json_array_size(crossings), listed = full || count <= MOST_CROSSINGS ? count : MOST_CROSSINGS;
    heading("Where the likeliest result changes");
    if (!count) say("  Nowhere on this grid.");
    for (size_t i = 0; i < listed; i++) {
        const json_t *crossing = json_array_get(crossings, i), *between = part_of(crossing, "between");
        const char *others = values_text(part_of(crossing, "values"), true);
        say("  From %s to %s at about %s %s", winner_text(crossing, "from"), winner_text(crossing, "to"),
            paint(BOLD, format("%s = %s", text_of(crossing, "path"), amount(number_of(crossing, "at")))),
            paint(DIM, format("(%s)", joined(format("between %s and %s", number_text(json_array_get(between, 0)),
                                                    number_text(json_array_get(between, 1))),
                                             ", with ", others))));
    }
    if (listed < count) say("  %s", paint(DIM, format("--full lists the other %zu.", count - listed)));
}

void show_sweep(const json_t *reply, bool full)
{
    const json_t *points = part_of(reply, "points");
    double trials = 0, changed = 0;
    FOR_EACH_JSON (point, points) {
        if (!has_text(part_of(point, "odds"), "method", "exact"))
            trials = fmax(trials, number_of(part_of(point, "odds"), "trials"));
        changed += flag_of(part_of(point, "change"), "significant");
    }
    say_title(reply,
              format("%s, %s", counted((double)json_array_size(points), "point"),
                     trials > 0 ? format("up to %s each, seed %s", counted(trials, "trial"), text_of(reply, "seed"))
                                : "exact odds"));
    bool is_map = json_array_size(part_of(reply, "axes")) == 2,
         is_compared = part_of(json_array_get(points, 0), "change") != NULL;
    if (is_map)
        show_map(reply, full, false);
    else
        show_curve(reply, full);
    if (is_map && is_compared) show_map(reply, full, true);
    show_crossings(reply, full);
    if (is_compared) say("\nAgainst the old pack, %s changed by more than noise.", counted(changed, "point"));
}
