#include "bracket.h"

#include "../term/numbers.h"

enum { MOST_DRAWN = 16, LONGEST_NAME = 16, JOINT = 5 };

/* Column 0 has a label for each place, and each later column one for each match of a round. */
typedef struct Column {
    const char **labels;
    int width;
} Column;

static const char *guild_label(const json_t *side)
{
    return shortened(text_of(side, "name"), LONGEST_NAME);
}

static const char *entrant_label(const json_t *match, const char *key)
{
    const json_t *side = part_of(match, key);
    if (!json_is_object(side)) return paint(DIM, has_text(match, "state", "waiting") ? "?" : "bye");
    return format("%s %s", paint(DIM, format("%2.0f", number_of(side, "seed"))), guild_label(side));
}

static const char *winner_label(const json_t *match, bool is_final)
{
    if (has_text(match, "state", "waiting")) return paint(DIM, "?");
    if (!has_text(match, "state", "done")) return paint(YELLOW, "due");
    if (!json_is_string(part_of(match, "winner"))) return paint(DIM, "nobody");
    const char *name = guild_label(part_of(match, text_of(match, "winner")));
    bool is_plain = has_text(match, "outcome", "won") || has_text(match, "outcome", "bye");
    return joined(paint(is_final ? BOLD : PLAIN, name), " ",
                  is_plain ? "" : paint(DIM, format("(%s)", text_of(match, "outcome"))));
}

/* `round` is the number in the list of the first match that the column is about. */
static Column column_of(const json_t *matches, size_t round, int count, bool is_first)
{
    Column column = {lasting((size_t)count, sizeof(char *))};
    for (int i = 0; i < count; i++) {
        const json_t *match = json_array_get(matches, round + (size_t)(is_first ? i / 2 : i));
        column.labels[i] = is_first ? entrant_label(match, i % 2 ? "away" : "home") : winner_label(match, count == 1);
        if (text_width(column.labels[i]) > column.width) column.width = text_width(column.labels[i]);
    }
    return column;
}

/* A column's labels are 2 * `step` rows apart, and each pair is joined by an upright with a branch at its middle. */
static const char *cell(const Column *column, int step, int row)
{
    int phase = (row + 1) % (4 * step);
    if (phase % (2 * step) == step) {
        const char *label = column->labels[row / (2 * step)];
        const char *line = repeated("─", column->width - text_width(label) + 1);
        return format("%s %s", label, paint(DIM, format("%s%s", line, phase == step ? "┐" : "┘")));
    }
    const char *joint = phase > step && phase < 3 * step ? "│" : "";
    return format("%s%s", repeated(" ", column->width + 2), paint(DIM, phase == 2 * step ? "├─" : joint));
}

/* Whether a column has anything on a row. */
static bool reaches(int step, int row, bool is_last)
{
    int phase = (row + 1) % (4 * step);
    return is_last ? phase == step : phase >= step && phase <= 3 * step;
}

void bracket_print(const json_t *matches, bool full)
{
    int all = (int)json_array_size(matches) + 1, places = full || all <= MOST_DRAWN ? all : MOST_DRAWN, count = 1;
    while (1 << (count - 1) < places) count++;
    Column *columns = lasting((size_t)count, sizeof *columns);
    columns[0] = column_of(matches, (size_t)(all - places), places, true);
    for (int i = 1; i < count; i++)
        columns[i] = column_of(matches, (size_t)(all - (places >> (i - 1))), places >> i, false);

    for (int row = 0; row < 2 * places - 1; row++) {
        int last = count - 1;
        while (last && !reaches(1 << last, row, last == count - 1)) last--;
        const char *line = "";
        for (int i = 0; i <= last; i++) {
            const char *text = i == count - 1 ? columns[i].labels[0] : cell(&columns[i], 1 << i, row);
            line =
                format("%s%s%s", line, text, repeated(" ", i < last ? columns[i].width + JOINT - text_width(text) : 0));
        }
        say("  %s", line);
    }
    if (places < all)
        say("  %s", paint(DIM, format("--full shows the %s before these", counted(all - places, "pairing"))));
}
