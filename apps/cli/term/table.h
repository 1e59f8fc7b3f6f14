/* Rows of text in aligned columns. */
#ifndef FRAY_CLI_TABLE_H
#define FRAY_CLI_TABLE_H

#include "text.h"

enum { MOST_COLUMNS = 10 };

typedef struct Row {
    const char *cells[MOST_COLUMNS]; /* NULL is an empty one */
    bool is_title;
    struct Row *next;
} Row;

/* Set `align` to an "l" or an "r" for each column, and leave the rest zero. */
typedef struct Table {
    const char *align;
    Row *first, *last;
} Table;

#define TABLE_ROW(table, ...) table_add(table, (Row){.cells = {__VA_ARGS__}})
#define TABLE_TITLES(table, ...) table_add(table, (Row){.cells = {__VA_ARGS__}, .is_title = true})
void table_add(Table *table, Row row);

/* Prints it indented. A column that has nothing under its title is left out. */
void table_print(const Table *table);

#endif
