/* Spaces, terrains and tiles to and from the value tree. */
#include "battle/board/board.h"

#include <string.h>

static bool read_coordinates(Context *context, const Value *value, int *x, int *y)
{
    static const Field COLUMN = {"a column", FIELD_WHOLE, .least = -1e9, .most = 1e9},
                       ROW = {"a row", FIELD_WHOLE, .least = -1e9, .most = 1e9};
    if (!value) return false;
    if (value->kind != VALUE_LIST || value->count != 2 || !value_is_scalar(value->items[0]) ||
        !value_is_scalar(value->items[1])) {
        report(context, value, "a space is [column, row], counting from 0, as in [3, 2]");
        return false;
    }
    int reports = context->diagnostics->reports;
    *x = (int)read_number(context, value->items[0], &COLUMN);
    *y = (int)read_number(context, value->items[1], &ROW);
    return reports == context->diagnostics->reports;
}

Space read_space_or_beyond(Context *context, const Value *value, Grid grid)
{
    int x = 0, y = 0;
    return read_coordinates(context, value, &x, &y) ? grid_space(grid, x, y) : NOWHERE;
}

Space read_space(Context *context, const Value *value, Grid grid)
{
    int x = 0, y = 0;
    if (!read_coordinates(context, value, &x, &y) || !grid.width) return NOWHERE;
    if (!grid_space(grid, x, y))
        report(context, value, "[%d, %d] is off the board, whose spaces run from [0, 0] to [%d, %d]", x, y,
               grid.width - 1, grid.height - 1);
    return grid_space(grid, x, y);
}

void put_space(Value *parent, const char *key, Grid grid, Space space)
{
    Value *pair = space ? put_list(parent, key) : put_null(parent, key);
    if (!space) return;
    put_whole(pair, NULL, grid_x(grid, space));
    put_whole(pair, NULL, grid_y(grid, space));
}

int read_terrain(Context *context, const Value *value, const Pack *pack)
{
    int terrain = read_known(context, value, &pack->terrain_names, "terrain");
    return terrain == NONE ? pack->terrain_names.count : terrain;
}

Value *put_holding(Value *list, const Scenario *scenario, Space space, Tile tile)
{
    Value *map = put_map(list, NULL);
    put_space(map, "at", scenario->board->grid, space);
    put_text(map, "owner", tile.owner == NONE ? NULL : scenario->sides[tile.owner].name);
    put_whole(map, "buildings", tile.buildings);
    return map;
}

void board_write(Value *map, const Scenario *scenario, const Tile *tiles)
{
    const Board *board = scenario->board;
    Value *size = put_list(map, "size");
    put_whole(size, NULL, board->grid.width);
    put_whole(size, NULL, board->grid.height);
    put_text(map, "fill", board->terrains[board->fill].entry.name);

    Value *list = put_list(map, "tiles");
    Tile unlisted = fresh_tile(board, board->fill);
    FOR_EACH_SPACE (space, board->grid) {
        const Tile *tile = &tiles[space];
        if (memcmp(tile, &unlisted, sizeof unlisted) == 0) continue;
        Value *entry = put_holding(list, scenario, space, *tile);
        put_text(entry, "type", board->terrains[tile->terrain].entry.name);
        if (tile->snow) put_flag(entry, "snow", true);
        if (tile->gas) put_flag(entry, "gas", true);
        if (tile->cloud) put_whole(entry, "cloud", tile->cloud);
    }
}

void board_write_terrains(Value *map, const Scenario *scenario)
{
    const Pack *pack = scenario->pack;
    for (const Terrain *terrain = pack->terrains; terrain < pack->terrains + pack->terrain_names.count; terrain++) {
        Value *entry = put_map(map, terrain->entry.name);
        put_text(entry, "symbol", terrain->symbol);
        put_value(entry, "label", value_get(terrain->entry.source, "label"));
        put_value(entry, "icon", value_get(terrain->entry.source, "icon"));
        put_whole(entry, "cost", terrain->cost);
        put_whole(entry, "buildings", terrain->buildings);
        put_flag(entry, "closed", terrain->closed);
        put_flag(entry, "ownable", terrain->ownable);
        put_flag(entry, "trenches", terrain->trenches);
    }
}
