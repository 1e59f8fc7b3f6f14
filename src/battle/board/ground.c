/* Reads a board's ground: its size, its `map` and `legend`, and then the `tiles` that are laid over them. */
#include "battle/board/board.h"

#include "io/fold.h"

#include <string.h>

static const Field TILE_FIELDS[] = {
    {"type", FIELD_NAME, .help = "One of the pack's terrains. The default is what is there already."},
    {"owner", FIELD_NAME, .help = "The side that owns it."},
    {"buildings", FIELD_WHOLE, "Its buildings or trees. The default is the most that it can have.", .most = 100},
    {"snow", FIELD_FLAG, .help = "Snow lies on it."},
    {"gas", FIELD_FLAG, .help = "Gas lies on it, and lasts."},
    {"cloud", FIELD_WHOLE, "The turns for which a bomb's gas will strike there.", .most = 100},
    {0}};
static const Field AT_FIELDS[] = {SPACE_FIELD("at", "Its space: [column, row], from 0.", .required = true), {0}};
static const Shape TILE_SHAPE = {"tile", {AT_FIELDS, TILE_FIELDS}}, LEGEND_SHAPE = {"legend entry", {TILE_FIELDS}};

static const Field BOARD_FIELDS[] = {
    {"size", FIELD_WHOLE, "[columns, rows]. A map gives it too.", FORM_LIST, .least = 1, .most = MOST_GRID_SIDE},
    {"fill", FIELD_NAME, .help = "The terrain of unlisted tiles. The default is grass, or else open ground."},
    {"map", FIELD_ANY, .help = "Rows of characters, one for each tile: a list, or one block of text."},
    {"legend", FIELD_ANY, "The terrain or the tile that a character stands for, beside the pack's symbols.",
     .form = FORM_BY_NAME},
    {"tiles", FIELD_RECORD, "Tiles, laid over the map.", FORM_LIST, .shape = &TILE_SHAPE},
    {0}};
const Shape BOARD_SHAPE = {"board", {BOARD_FIELDS}};

typedef struct Survey {
    Context *context;
    const Pack *pack;
    const Names *sides;
    Board *board;
    Names symbols;
    Tile *legend; /* by symbol */
} Survey;

static const char *terrain_name(const Survey *survey, Tile tile)
{
    const char *name = survey->board->terrains[tile.terrain].entry.name;
    return name ? quoted(survey->context, name) : "open ground";
}

/* Returns `tile` with the changes that a record makes to it. */
static Tile read_tile(const Survey *survey, const Record *record, Tile tile)
{
    Context *context = survey->context;
    int reports = context->diagnostics->reports;
    const Value *type = record_get(record, "type"), *owner = record_get(record, "owner");
    const Value *buildings = record_get(record, "buildings");
    if (type) tile = fresh_tile(survey->board, read_terrain(context, type, survey->pack));
    bool known = reports == context->diagnostics->reports;
    if (owner) tile.owner = (int16_t)read_known(context, owner, survey->sides, "side");
    if (buildings) tile.buildings = (uint8_t)record_int(record, "buildings");
    if (record_get(record, "snow")) tile.snow = record_flag(record, "snow");
    if (record_get(record, "gas")) tile.gas = record_flag(record, "gas");
    if (record_get(record, "cloud")) tile.cloud = (uint8_t)record_int(record, "cloud");

    const Terrain *terrain = &survey->board->terrains[tile.terrain];
    if (known && owner && !terrain->ownable)
        report(context, owner, "%s cannot be owned; remove the owner, or change the type", terrain_name(survey, tile));
    if (known && buildings && tile.buildings > terrain->buildings)
        report(context, buildings, "%s has at most %d buildings, but this tile has %d", terrain_name(survey, tile),
               terrain->buildings, tile.buildings);
    return tile;
}

static void define_symbol(Survey *survey, const char *symbol, Tile tile)
{
    Arena *arena = survey->context->arena;
    int number = names_add(&survey->symbols, arena, fold_name(arena, symbol), symbol);
    if (number != NONE) survey->legend[number] = tile;
}

/* A point is the fill, unless the legend says otherwise. */
static void read_legend(Survey *survey, const Value *legend)
{
    Context *context = survey->context;
    const Board *board = survey->board;
    int terrains = survey->pack->terrain_names.count;
    survey->legend = ARENA_NEW(context->arena, Tile, terrains + 1 + (legend ? legend->count : 0));
    if (!survey->legend) return;
    for (int terrain = 0; terrain < terrains; terrain++)
        if (board->terrains[terrain].symbol)
            define_symbol(survey, board->terrains[terrain].symbol, fresh_tile(board, terrain));
    define_symbol(survey, ".", fresh_tile(board, board->fill));

    FOR_EACH_VALUE (entry, legend) {
        Record record = record_open(context, entry->kind == VALUE_MAP ? entry : NULL, &LEGEND_SHAPE);
        int terrain = record.map ? board->fill : read_terrain(context, entry, survey->pack);
        Tile tile = read_tile(survey, &record, fresh_tile(board, terrain));
        if (*entry->name && !entry->key[character_length(entry->key)])
            define_symbol(survey, entry->key, tile);
        else
            report_key(context, entry, "a key of the legend is one character, but this is %s",
                       quoted(context, entry->key));
    }
}

/* The lines of a block of text, each as a value that knows its own line. */
static const Value *split_rows(Arena *arena, const Value *block)
{
    Value *rows = value_new(arena, VALUE_LIST);
    int line = block->position.line;
    for (const char *text = block->text; *text && (!rows || rows->count <= MOST_GRID_SIDE);) {
        size_t length = strcspn(text, "\n");
        line += line && strchr(block->text, '\n');
        Value *row = strspn(text, " \t\r") < length ? value_append(rows, value_alias(arena, block)) : NULL;
        if (row) {
            row->text = arena_text(arena, text, length);
            row->position = line == block->position.line ? block->position : (Position){line, 1};
        }
        text += length + (text[length] != '\0');
    }
    return rows;
}

/* Moves past any spaces, which may set a row's characters apart, and returns whether a character follows. */
static bool next_symbol(const char **text)
{
    *text += strspn(*text, " \t\r");
    return **text != '\0';
}

static int row_length(const Value *row)
{
    int length = 0;
    for (const char *text = value_is_scalar(row) ? row->text : ""; next_symbol(&text); text += character_length(text))
        length++;
    return length;
}

static void read_row(const Survey *survey, const Value *row, int y)
{
    Context *context = survey->context;
    Board *board = survey->board;
    if (!value_is_scalar(row)) {
        report(context, row, "a row of the map is text, but this is %s; put quotes round it",
               describe_value(context, row));
        return;
    }
    if (row_length(row) != board->grid.width) {
        report(context, row, "the map is ragged: this row has %d tiles, and the board is %d wide", row_length(row),
               board->grid.width);
        return;
    }
    Space space = grid_space(board->grid, 0, y);
    for (const char *text = row->text; next_symbol(&text); text += character_length(text), space++) {
        const char *symbol = arena_text(context->arena, text, character_length(text));
        int number = names_find(&survey->symbols, fold_name(context->arena, symbol));
        if (number != NONE)
            board->tiles[space] = survey->legend[number];
        else
            report(context, row, "the map has %s, which is not in the legend; add it there", quoted(context, symbol));
    }
}

static Grid read_size(const Record *record, const Value *rows)
{
    Context *context = record->context;
    const Value *size = record_get(record, "size");
    Grid grid = {0};
    if (size && (size->kind != VALUE_LIST || size->count != 2 || !value_is_scalar(size->items[0]) ||
                 !value_is_scalar(size->items[1]))) {
        report(context, size, "a size is [columns, rows], as in [12, 8]");
    } else if (size) {
        const Field *field = shape_field(record->shape, "size");
        grid =
            (Grid){(int)read_number(context, size->items[0], field), (int)read_number(context, size->items[1], field)};
        if (rows && grid.height && rows->count != grid.height)
            report(context, size, "the size gives %d rows, but the map has %d", grid.height, rows->count);
    } else if (rows && rows->count) {
        grid = (Grid){row_length(rows->items[0]), rows->count};
        if (!grid.width)
            report(context, rows->items[0], "a row of the map is text, and not empty; put quotes round it");
    } else if (record->map) {
        report(context, record->map, "a board needs a \"size\", as in size: [12, 8], or a \"map\" with some rows");
    }
    if (grid.width <= MOST_GRID_SIDE && grid.height <= MOST_GRID_SIDE)
        return grid.width && grid.height ? grid : (Grid){0};
    report(context, record_get(record, "map"), "this map is past the limit of 256 columns and 256 rows on a board");
    return (Grid){0};
}

static void read_tiles(const Survey *survey, const Value *list)
{
    Context *context = survey->context;
    Board *board = survey->board;
    const Value **listed = ARENA_NEW(context->arena, const Value *, list ? grid_size(board->grid) : 1);
    FOR_EACH_VALUE (value, listed ? list : NULL) {
        Record record = record_open(context, value, &TILE_SHAPE);
        Space space = read_space(context, record_get(&record, "at"), board->grid);
        Tile tile = read_tile(survey, &record, board->tiles[space]);
        if (!space) continue;
        if (listed[space])
            report(context, record_get(&record, "at"), "this space already has a tile, at %s; join the two",
                   value_path(context->arena, listed[space]));
        listed[space] = value;
        board->tiles[space] = tile;
    }
}

static void list_landmarks(Arena *arena, Board *board)
{
    FOR_EACH_SPACE (space, board->grid) {
        if (!is_landmark(board->tiles[space])) continue;
        Space *landmarks = arena_grow(arena, board->landmarks, (size_t)board->landmark_count, sizeof *landmarks);
        if (!landmarks) return;
        landmarks[board->landmark_count++] = space;
        board->landmarks = landmarks;
    }
}

void board_read_ground(Context *context, const Value *value, const Pack *pack, const Names *sides, Board *board)
{
    Arena *arena = context->arena;
    Record record = record_open(context, value, &BOARD_SHAPE);
    const Value *map = record_get(&record, "map"), *fill = record_get(&record, "fill");
    const Value *rows = value_is_scalar(map) ? split_rows(arena, map) : read_list(context, map);
    int open_ground = pack->terrain_names.count, grass = names_find(&pack->terrain_names, "grass");
    Terrain *terrains = ARENA_NEW(arena, Terrain, open_ground + 1);
    board->terrains = terrains;
    board->fill = fill || grass == NONE ? read_terrain(context, fill, pack) : grass;
    board->grid = read_size(&record, rows);
    board->tiles = ARENA_NEW(arena, Tile, grid_size(board->grid));
    if (arena->failed) return;

    memcpy(terrains, pack->terrains, (size_t)open_ground * sizeof *terrains);
    terrains[open_ground] = (Terrain){.cost = 1, .building_hp = 1, .becomes = NONE};
    for (int space = 0; space < grid_size(board->grid); space++) board->tiles[space] = fresh_tile(board, board->fill);
    Survey survey = {context, pack, sides, board};
    read_legend(&survey, record_map(&record, "legend"));
    for (int y = 0; rows && y < rows->count && y < board->grid.height; y++) read_row(&survey, rows->items[y], y);
    read_tiles(&survey, record_list(&record, "tiles"));
    list_landmarks(arena, board);
}
