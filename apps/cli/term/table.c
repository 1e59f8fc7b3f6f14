#include "table.h"

void table_add(Table *table, Row row)
{
    Row *added = lasting(1, sizeof *added);
    *added = row;
    *(table->last ? &table->last->next : &table->first) = added;
    table->last = added;
}

static int column_width(const Table *table, int column)
{
    int widest = 0;
    bool filled = false;
    for (const Row *row = table->first; row; row = row->next) {
        int width = row->cells[column] ? text_width(row->cells[column]) : 0;
        filled |= width > 0 && !row->is_title;
        if (width > widest) widest = width;
    }
    return filled ? widest : 0;
}

void table_print(const Table *table)
{
    enum { GAP = 2 };
    int widths[MOST_COLUMNS] = {0};
    for (int column = 0; table->align[column]; column++) widths[column] = column_width(table, column);

    for (const Row *row = table->first; row; row = row->next) {
        /* Spaces are owed until there is text after them, so that no line ends in any. */
        int owed = 0;
        for (int column = 0; table->align[column]; column++) {
            if (!widths[column]) continue;
            const char *cell = row->cells[column] ? row->cells[column] : "";
            int spare = widths[column] - text_width(cell), before = table->align[column] == 'r' ? spare : 0;
            owed += GAP + before;
            if (*cell) printf("%*s%s", owed, "", row->is_title ? paint(DIM, cell) : cell);
            owed = (*cell ? 0 : owed) + spare - before;
        }
        blank_line();
    }
}
