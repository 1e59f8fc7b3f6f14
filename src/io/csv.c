#include "io/csv.h"

#include "base/buffer.h"
#include "base/number.h"
#include "io/fold.h"
#include "io/json.h"

#include <csv.h>
#include <string.h>
#include <utf8proc.h>

static const char SEPARATORS[] = ",;\t", FORMULA_STARTS[] = "=+-@\t\r", DIGITS[] = "0123456789";

static bool is_workbook(Arena *arena, Source source)
{
    return source_named(arena, source) == NAMED_WORKBOOK || source_has_at(source, 0, "PK\3\4");
}

bool is_spreadsheet(Arena *arena, Source source)
{
    source = source_without_mark(source);
    bool opens_with_type = source.size > 4 && source_has_at(source, 0, "type") &&
                           memchr(SEPARATORS, source.bytes[4], sizeof SEPARATORS - 1);
    return opens_with_type || source_named(arena, source) == NAMED_SHEET || is_workbook(arena, source);
}

/* Text that is itself an apostrophe and a formula needs a second apostrophe, to come back with one. */
static bool needs_apostrophe(const char *text)
{
    text += strspn(text, "'");
    return *text && strchr(FORMULA_STARTS, *text);
}

/* Reading. libcsv is fed a byte at a time, so that each cell knows where it began. */

typedef struct Place {
    size_t offset;
    Position position;
    int row;
} Place;

typedef struct Reader {
    Arena *arena;
    Csv *csv;
    CsvRow row;
    Place *row_starts; /* beside the rows */
    Place at, row_start;
    Position cell_start;
    bool in_cell; /* a line break here is a cell's own */
    int cells;
} Reader;

static const char *trimmed(Arena *arena, const char *text, size_t size)
{
    static const char NO_BREAK_SPACE[] = "\u00A0";
    for (size_t before = SIZE_MAX; size && size != before;) {
        before = size;
        if (strchr(" \t\r\n", text[0])) text++, size--;
        if (size && strchr(" \t\r\n", text[size - 1])) size--;
        if (size >= 2 && memcmp(text, NO_BREAK_SPACE, 2) == 0) text += 2, size -= 2;
        if (size >= 2 && memcmp(text + size - 2, NO_BREAK_SPACE, 2) == 0) size -= 2;
    }
    return size ? arena_text(arena, text, size) : "";
}

static void end_cell(void *bytes, size_t size, void *user)
{
    Reader *reader = user;
    CsvRow *row = &reader->row;
    const char *text = trimmed(reader->arena, bytes, size);
    Cell *cells = *text ? arena_grow(reader->arena, row->cells, (size_t)row->count, sizeof *cells) : NULL;
    if (cells) {
        row->cells = cells;
        cells[row->count++] = (Cell){text + (*text == '\'' && needs_apostrophe(text)), row->width, reader->cell_start};
        reader->cells++;
    }
    row->width++;
    reader->in_cell = false;
}

static void end_row(int terminator, void *user)
{
    (void)terminator;
    Reader *reader = user;
    Csv *csv = reader->csv;
    CsvRow row = reader->row;
    reader->row = (CsvRow){0};
    if (!row.count) return;
    CsvRow *rows = arena_grow(reader->arena, csv->rows, (size_t)csv->count, sizeof *rows);
    Place *starts = arena_grow(reader->arena, reader->row_starts, (size_t)csv->count, sizeof *starts);
    if (!rows || !starts) return;
    csv->rows = rows;
    reader->row_starts = starts;
    row.number = reader->row_start.row;
    starts[csv->count] = reader->row_start;
    rows[csv->count++] = row;
}

static int is_space(unsigned char byte)
{
    return byte == ' ';
}

static bool read_byte(Reader *reader, struct csv_parser *parser, Source source)
{
    Place *at = &reader->at;
    char byte = source.bytes[at->offset];
    bool breaks = byte == '\n' || byte == '\r';
    if (!reader->in_cell && !breaks && byte != ' ') {
        reader->in_cell = true;
        reader->cell_start = at->position;
    }
    if (csv_parse(parser, &byte, 1, end_cell, end_row, reader) != 1) return false;
    at->offset++;
    at->position.column += (byte & 0xC0) != 0x80;
    if (!breaks || (byte == '\r' && source_has_at(source, at->offset, "\n"))) return true;
    at->position = (Position){at->position.line + 1, 1};
    if (!reader->in_cell) at->row++, reader->row_start = *at;
    return true;
}

/* Reads on from where the reader is, until it has that many rows or too many cells. Returns whether all was sound. */
static bool read_rows(Reader *reader, Source source, unsigned char options, int most_rows)
{
    struct csv_parser parser;
    csv_init(&parser, options);
    csv_set_delim(&parser, (unsigned char)reader->csv->separator);
    csv_set_space_func(&parser, is_space);
    /* Its buffer grows by this much at a time, so a small step would make a huge cell slow. */
    csv_set_blk_size(&parser, source.size / 8 + 128);
    reader->row_start = reader->at;
    bool sound = true;
    while (sound && reader->at.offset < source.size && reader->csv->count < most_rows &&
           reader->cells <= DOCUMENT_LIMITS.values)
        sound = read_byte(reader, &parser, source);
    if (sound && reader->at.offset == source.size) sound = csv_fini(&parser, end_cell, end_row, reader) == 0;
    if (csv_error(&parser) == CSV_ENOMEM) reader->arena->failed = true;
    csv_free(&parser);
    return sound;
}

/* Known headings count before all else. Among rows with none, the widest is taken. */
static int64_t likeness_to_header(Arena *arena, const CsvRow *row, const Names *headings)
{
    Names seen = {0};
    for (int i = 0; i < row->count; i++) {
        const char *name = fold_name(arena, row->cells[i].text);
        if (names_find(headings, name) != NONE) names_add(&seen, arena, name, name);
    }
    return (int64_t)seen.count << 32 | row->count;
}

/* A title may hold anything, so this reading is not strict. */
static bool find_header(Context *context, Source source, const Names *headings, Csv *csv, Place *header)
{
    enum { ROWS_SEARCHED = 30 };
    int64_t best = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        Arena scratch = {0};
        Csv top = {.separator = *separator};
        Reader reader = {&scratch, &top, .at = {0, {1, 1}, 1}};
        read_rows(&reader, source, 0, ROWS_SEARCHED);
        for (int i = 0; i < top.count; i++) {
            int64_t likeness = likeness_to_header(&scratch, &top.rows[i], headings);
            if (likeness <= best) continue;
            best = likeness;
            csv->separator = *separator;
            *header = reader.row_starts[i];
        }
        context_release(context, &scratch);
    }
    return best > 0;
}

static bool check_is_text(Context *context, Source source)
{
    if (is_workbook(context->arena, source)) {
        report_at(context, source.file, (Position){0}, "this is a workbook, which Fray does not read; save it as CSV");
        return false;
    }
    Named named = source_named(context->arena, source);
    if ((named == NAMED_YAML || named == NAMED_JSON) && !is_spreadsheet(context->arena, source)) {
        report_at(
            context, source.file, (Position){0},
            "a sheet of unit types must be CSV; to take types from a pack in YAML or JSON, name it in \"extends\"");
        return false;
    }
    for (size_t at = 0; at < source.size;) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)source.bytes + at,
                                                   (utf8proc_ssize_t)(source.size - at), &character);
        if (length <= 0 || character == 0) {
            report_at(context, source.file, source_position(source, at),
                      "this is not valid UTF-8; save the sheet as \"CSV UTF-8\"");
            return false;
        }
        at += (size_t)length;
    }
    return true;
}

bool csv_read(Context *context, Source source, const Names *headings, Csv *csv)
{
    const char *file = source.file;
    source = source_without_mark(source);
    if (!extent_check(context, (Extent){.bytes = source.size}, DOCUMENT_LIMITS, file, (Position){0}) ||
        !check_is_text(context, source))
        return false;

    *csv = (Csv){.file = file};
    Reader reader = {context->arena, csv};
    if (!find_header(context, source, headings, csv, &reader.at)) {
        report_at(context, file, (Position){0}, "this sheet is empty; it needs a header, such as: type,hp,attack,cost");
        return false;
    }
    if (!read_rows(&reader, source, CSV_STRICT | CSV_STRICT_FINI, INT32_MAX)) {
        report_at(context, file, reader.cell_start,
                  "row %d, column %s: the quotes of this cell do not pair up; put quotes round the whole cell, and "
                  "double each one inside it",
                  reader.row_start.row, csv_column_name(context->arena, reader.row.width));
        return false;
    }
    return extent_check(context, (Extent){.values = reader.cells}, DOCUMENT_LIMITS, file, reader.at.position) &&
           csv->count && !context->arena->failed;
}

const char *csv_number(Arena *arena, const Csv *csv, const char *text)
{
    size_t sign = *text == '-' || *text == '+', whole = strspn(text + sign, DIGITS);
    const char *mark = text + sign + whole;
    if (*mark != ',' && *mark != '.') return text;
    /* Beside semicolons a comma marks decimals, so a point may mark thousands. Elsewhere it is the other way round. */
    bool may_be_thousands = whole >= 1 && whole <= 3 && text[sign] != '0' && strspn(mark + 1, DIGITS) == 3;
    if (may_be_thousands && *mark == (csv->separator == ';' ? '.' : ',')) return NULL;
    return strpbrk(mark + 1, ",.") ? text : arena_format(arena, "%.*s.%s", (int)(mark - text), text, mark + 1);
}

const char *csv_column_name(Arena *arena, int column)
{
    enum { LETTERS = 26 };
    const char *lead = column < LETTERS ? "" : csv_column_name(arena, column / LETTERS - 1);
    return arena_format(arena, "%s%c", lead, 'A' + column % LETTERS);
}

/* Writing. */

static void write_cell(Buffer *buffer, const Value *cell)
{
    if (cell->kind == VALUE_NULL) return;
    const char *text = cell->text ? cell->text : json_write(buffer->arena, cell);
    if (!text) {
        buffer->arena->failed = true;
        return;
    }
    double number = 0;
    if (needs_apostrophe(text) && !number_parse(text, strlen(text), &number))
        text = arena_format(buffer->arena, "'%s", text);
    size_t length = strlen(text);
    if (!strpbrk(text, ",;\t\"\r\n")) {
        buffer_add(buffer, text, length);
        return;
    }
    size_t size = csv_write(NULL, 0, text, length);
    char *in_quotes = ARENA_NEW(buffer->arena, char, size);
    if (in_quotes) buffer_add(buffer, in_quotes, csv_write(in_quotes, size, text, length));
}

const char *csv_write_rows(Arena *arena, const Value *rows)
{
    Buffer buffer = {arena};
    FOR_EACH_VALUE (row, rows) {
        for (int i = 0; i < row->count; i++) {
            if (i) buffer_add(&buffer, ",", 1);
            write_cell(&buffer, row->items[i]);
        }
        buffer_add(&buffer, "\n", 1);
    }
    return buffer.text ? buffer.text : "";
}
