#include "chart.h"

#include "numbers.h"
#include "table.h"

#include <math.h>

const char *bar(double share, int width, Style style)
{
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int all = 8 * width;
    int eighths = share <= 0 ? 0 : share >= 1 ? all : (int)fmin(fmax(round(share * all), 1), all - 1);
    return paint(style, format("%s%s", repeated("█", eighths / 8), EIGHTHS[eighths % 8]));
}

const char *gauge(double share, int width, Style style)
{
    const char *filled = bar(share, width, style);
    return format("%s%s", filled, paint(DIM, repeated("·", width - text_width(filled))));
}

const char *sampled_chance(double chance, double trials)
{
    if (trials == 0 || (chance > 0 && chance < 1)) return percent(chance);
    return format("%s of %s", amount(chance * trials), counted(trials, "trial"));
}

void histogram_print(const Bin *bins, int count, double trials, Style style)
{
    enum { WIDTH = 32 };
    double tallest = 0;
    for (int i = 0; i < count; i++) tallest = fmax(tallest, bins[i].chance);
    Table table = {"rrl"};
    for (const Bin *bin = bins; bin < bins + count; bin++) {
        const char *range =
            bin->from == bin->to ? amount(bin->to) : format("%s–%s", amount(bin->from), amount(bin->to));
        TABLE_ROW(&table, range, bin->chance > 0 ? sampled_chance(bin->chance, trials) : "",
                  bar(bin->chance / tallest, WIDTH, style));
    }
    table_print(&table);
}
