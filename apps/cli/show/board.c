#include "board.h"

#include "../term/numbers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* A cell is the terrain's symbol, the start of a unit's id, its figures, and a mark for the weather or a path. */
enum { NARROWEST_ID = 2, WIDEST_ID = 3, MARGIN = 5, MOST_ROWS = 24, USUAL_COLUMNS = 120 };

Point point_of(const json_t *space)
{
    return (Point){(int)json_integer_value(json_array_get(space, 0)),
                   (int)json_integer_value(json_array_get(space, 1))};
}

const char *space_text(const json_t *space)
{
    return json_is_array(space) ? format("%d,%d", point_of(space).x, point_of(space).y) : "";
}

Spot *canvas_spot(const Canvas *canvas, Point point)
{
    bool on_board = point.x >= 0 && point.x < canvas->width && point.y >= 0 && point.y < canvas->height;
    return on_board ? &canvas->spots[point.y * canvas->width + point.x] : NULL;
}

Canvas canvas_read(const json_t *reply, const Roster *roster)
{
    const json_t *board = part_of(reply, "board");
    Point size = point_of(part_of(board, "size"));
    Canvas canvas = {reply, roster, size.x, size.y, or_exit(calloc((size_t)size.x * (size_t)size.y + 1, sizeof(Spot)))};
    FOR_EACH_JSON (tile, part_of(board, "tiles")) canvas_spot(&canvas, point_of(part_of(tile, "at")))->tile = tile;
    for (int i = roster->unit_count - 1; i >= 0; i--) {
        const RosterUnit *unit = &roster->units[i];
        if (!json_is_array(part_of(unit->json, "at"))) continue;
        Spot *spot = canvas_spot(&canvas, canvas.centre = point_of(part_of(unit->json, "at")));
        *(flag_of(unit->json, "air") ? &spot->air : &spot->ground) = unit;
    }
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->spots);
}

/* NULL for open ground. */
static const char *terrain_name(const Canvas *canvas, const Spot *spot)
{
    return json_string_value(spot->tile ? part_of(spot->tile, "type")
                                        : part_of(part_of(canvas->reply, "board"), "fill"));
}

static const json_t *terrain_of(const Canvas *canvas, const Spot *spot)
{
    const char *name = terrain_name(canvas, spot);
    return name ? part_of(part_of(canvas->reply, "terrain"), name) : NULL;
}

static bool has_gas(const Spot *spot)
{
    return flag_of(spot->tile, "gas") || number_of(spot->tile, "cloud") > 0;
}

const char *canvas_describe(const Canvas *canvas, const Spot *spot)
{
    const char *name = terrain_name(canvas, spot), *text = name ? short_name(name) : "open ground";
    const json_t *terrain = terrain_of(canvas, spot);
    double buildings = number_of(spot->tile ? spot->tile : terrain, "buildings");
    if (buildings > 0)
        text = format("%s with %s", text, counted(buildings, flag_of(terrain, "ownable") ? "building" : "tree"));
    if (*text_of(spot->tile, "owner")) text = format("%s, owned by %s", text, name_of(spot->tile, "owner"));
    text = joined(text, ", ", flag_of(terrain, "closed") ? "closed to ground units" : "");
    return joined(joined(text, ", ", flag_of(spot->tile, "snow") ? "snow" : ""), ", ", has_gas(spot) ? "gas" : "");
}

static Style terrain_style(const json_t *terrain)
{
    if (flag_of(terrain, "ownable")) return PLAIN;
    if (flag_of(terrain, "closed")) return CYAN;
    if (flag_of(terrain, "trenches")) return YELLOW;
    return number_of(terrain, "buildings") > 0 ? GREEN : DIM;
}

/* A terrain with no symbol shows its initial. */
static const char *symbol_of(const Canvas *canvas, const Spot *spot)
{
    const char *name = terrain_name(canvas, spot), *symbol = text_of(terrain_of(canvas, spot), "symbol");
    if (!*symbol) symbol = name ? format("%.1s", name) : ".";
    return text_width(symbol = harmless(symbol)) == 1 ? symbol : "?";
}

static const char *padded(const char *text, int width)
{
    return format("%s%s", text, repeated(" ", width > text_width(text) ? width - text_width(text) : 0));
}

static const char *short_id(const RosterUnit *unit, int width)
{
    const char *id = text_of(unit->json, "id");
    if (text_width(id) <= width) return id;
    const char *cut = shortened(format("%s…", id), width + 1);
    return format("%.*s", (int)(strlen(cut) - strlen("…")), cut);
}

static const char *cell_text(const Canvas *canvas, const Spot *spot, int id_width)
{
    static const char *const FIGURES[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁺"};
    int owner = *text_of(spot->tile, "owner") ? roster_side(canvas->roster, spot->tile, "owner") : NOBODY;
    Style style = owner == NOBODY ? terrain_style(terrain_of(canvas, spot)) : side_style(owner);
    const char *symbol = paint(style, symbol_of(canvas, spot));
    const char *weather = has_gas(spot) ? paint(MAGENTA, "!") : flag_of(spot->tile, "snow") ? "'" : "";
    const RosterUnit *unit = spot->ground ? spot->ground : spot->air;
    if (!unit)
        return padded(format("%s%s%s", symbol, *weather ? weather : " ", spot->mark ? spot->mark : ""), id_width + 3);

    double figures = number_of(unit->json, "figures");
    const char *label = format("%s%s", short_id(unit, id_width), FIGURES[figures < 10 ? (int)figures : 10]);
    const char *above = spot->air && spot->ground ? paint(side_style(spot->air->side), "°") : weather;
    return padded(format("%s%s%s", symbol, paint(BOLD, paint(side_style(unit->side), label)), above), id_width + 3);
}

/* The first of `shown` in a row of `count`, so that `centre` is in the middle if it can be. */
static int first_shown(int centre, int shown, int count)
{
    int first = centre - shown / 2 < count - shown ? centre - shown / 2 : count - shown;
    return first > 0 ? first : 0;
}

static int screen_columns(void)
{
    struct winsize size = {0};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 20 ? size.ws_col : USUAL_COLUMNS;
}

int canvas_lines_left(const Canvas *canvas)
{
    enum { LINES_AROUND = 3 };
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_row) return INT_MAX;
    return size.ws_row - (canvas->height < MOST_ROWS ? canvas->height : MOST_ROWS) - LINES_AROUND;
}

static void note_key(json_t *key, const Canvas *canvas, const Spot *spot)
{
    const char *name = terrain_name(canvas, spot);
    if (name && !part_of(key, name))
        json_object_set_new(key, name, json_string(format("%s %s", symbol_of(canvas, spot), short_name(name))));
    if (has_gas(spot)) json_object_set_new(key, "!", json_string("! gas"));
    if (flag_of(spot->tile, "snow")) json_object_set_new(key, "'", json_string("' snow"));
    if (spot->air && spot->ground) json_object_set_new(key, "°", json_string("° an air unit above"));
}

static void print_key(json_t *key)
{
    const char *line = "";
    for (void *at = json_object_iter(key); at; at = json_object_iter_next(key, at)) {
        const char *entry = json_string_value(json_object_iter_value(at));
        if (text_width(line) + text_width(entry) + 2 + MARGIN > screen_columns()) {
            say("%*s%s", MARGIN, "", paint(DIM, line));
            line = "";
        }
        line = joined(line, "  ", entry);
    }
    if (*line) say("%*s%s", MARGIN, "", paint(DIM, line));
}

/* Ids are cut shorter than they might be only for a board too wide for the screen, and while they still differ. */
static int width_of_ids(const Canvas *canvas)
{
    const Roster *roster = canvas->roster;
    json_t *narrow = or_exit(json_object());
    bool any_cut = false;
    for (const RosterUnit *unit = roster->units; unit < roster->units + roster->unit_count; unit++) {
        any_cut |= text_width(text_of(unit->json, "id")) > NARROWEST_ID;
        json_object_set(narrow, short_id(unit, NARROWEST_ID), json_null());
    }
    bool differ = json_object_size(narrow) == (size_t)roster->unit_count;
    json_decref(narrow);
    bool fits = MARGIN + canvas->width * (WIDEST_ID + 3) <= screen_columns();
    return any_cut && (fits || !differ) ? WIDEST_ID : NARROWEST_ID;
}

void canvas_print(const Canvas *canvas)
{
    int id_width = width_of_ids(canvas);
    int fit = (screen_columns() - MARGIN) / (id_width + 3), columns = fit < canvas->width ? fit : canvas->width;
    int rows = canvas->height < MOST_ROWS ? canvas->height : MOST_ROWS;
    Point first = {first_shown(canvas->centre.x, columns, canvas->width),
                   first_shown(canvas->centre.y, rows, canvas->height)};

    const char *line = "";
    for (int x = first.x; x < first.x + columns; x++)
        line = format("%s%-*d", line, x + 1 < first.x + columns ? id_width + 3 : 0, x);
    say("%*s%s", MARGIN, "", paint(DIM, line));
    json_t *key = or_exit(json_object());
    for (int y = first.y; y < first.y + rows; y++) {
        line = paint(DIM, format("%*d  ", MARGIN - 2, y));
        for (int x = first.x; x < first.x + columns; x++) {
            line = format("%s%s", line, cell_text(canvas, canvas_spot(canvas, (Point){x, y}), id_width));
            note_key(key, canvas, canvas_spot(canvas, (Point){x, y}));
        }
        int length = (int)strlen(line);
        while (line[length - 1] == ' ') length--;
        say("%.*s", length, line);
    }
    if (columns < canvas->width || rows < canvas->height)
        json_object_set_new(key, "", json_string(format("(part of %d by %d)", canvas->width, canvas->height)));
    print_key(key);
    json_decref(key);
}
