/* Spreadsheets saved as CSV, through libcsv. */
#ifndef FRAY_IO_CSV_H
#define FRAY_IO_CSV_H

#include "base/names.h"
#include "io/document.h"

typedef struct Cell {
    const char *text; /* trimmed, and never empty */
    int column;       /* from 0 */
    Position position;
} Cell;

typedef struct CsvRow {
    int number;  /* as a spreadsheet counts them */
    Cell *cells; /* only those with something in them */
    int count;
    int width; /* the empty cells too */
} CsvRow;

typedef struct Csv {
    const char *file;
    char separator;
    CsvRow *rows; /* the header, and then each row under it that is not empty */
    int count;
} Csv;

/* Whether a file is meant as a spreadsheet: by its extension, or by opening with the heading "type". */
bool is_spreadsheet(Arena *arena, Source source);

/* The header is the row near the top that has the most of these folded headings, and the separator is the comma,
 * semicolon or tab that shows them. Returns false, and reports why, if there is no table to be had. */
bool csv_read(Context *context, Source source, const Names *headings, Csv *csv);

/* A cell of a column of numbers, with a point for a decimal comma; or NULL if it could be read in two ways. */
const char *csv_number(Arena *arena, const Csv *csv, const char *text);

/* "A" for the first column, and "AA" for the 27th. */
const char *csv_column_name(Arena *arena, int column);

/* Writes a list of rows, each a list of scalars, with null for an empty cell. Text that a spreadsheet would run as a
 * formula gets an apostrophe in front, which csv_read takes off again. */
const char *csv_write_rows(Arena *arena, const Value *rows);

#endif
