#include "battle/board/events.h"

#include <string.h>

enum { MOVE_FROM, MOVE_TO };
enum { TILE_CHANGE, TILE_AT, TILE_TYPE, TILE_BUILDINGS, TILE_GAS, TILE_CLOUD };

static const char *const TILE_CHANGES[] = {"damaged", "destroyed", "captured", "built", "gassed", "aired", NULL};

static void apply_move(Result *result, const Event *event)
{
    UnitResult *unit = &result->units[event->actor];
    unit->space = (Space)event->details[MOVE_TO];
    unit->state.first_move_spent |= unit_minds(&result->scenario->units[event->actor], WHEN_FIRST_MOVE);
}

static void apply_tile(Result *result, const Event *event)
{
    Tile *tile = &result->tiles[(Space)event->details[TILE_AT]];
    tile->terrain = (uint16_t)event->details[TILE_TYPE];
    tile->owner = (int16_t)event->side;
    tile->buildings = (uint8_t)event->details[TILE_BUILDINGS];
    tile->gas = event->details[TILE_GAS] != 0;
    tile->cloud = (uint8_t)event->details[TILE_CLOUD];
}

const EventKind EVENT_MOVE = {.name = "move",
                              .help = "The actor enters the next space.",
                              .roles = NAMES_ACTOR,
                              .details = {SPACE_FIELD("from", "The space that it leaves.", .required = true),
                                          SPACE_FIELD("to", "The space that it enters.", .required = true)},
                              .apply = apply_move};

const EventKind EVENT_TILE = {
    .name = "tile",
    .help = "A tile has changed, and is now as given. The side is its owner, or null.",
    .roles = NAMES_SIDE,
    .details = {{"change", FIELD_CHOICE, "What happened to it.", .choices = TILE_CHANGES},
                SPACE_FIELD("at", "Its space.", .required = true),
                {"type", FIELD_NAME, .help = "Its terrain, or null for open ground."},
                {"buildings", FIELD_WHOLE, "Its buildings or trees.", .most = 100},
                {"gas", FIELD_FLAG, .help = "Gas lies on it, and lasts."},
                {"cloud", FIELD_WHOLE, "The turns for which a bomb's gas will strike there.", .most = 100}},
    .apply = apply_tile};

bool board_begin_result(Arena *arena, Result *result)
{
    const Board *board = result->scenario->board;
    for (int unit = 0; unit < result->scenario->unit_count; unit++) result->units[unit].space = board->starts[unit];
    result->tiles = ARENA_NEW(arena, Tile, grid_size(board->grid));
    if (result->tiles) memcpy(result->tiles, board->tiles, (size_t)grid_size(board->grid) * sizeof(Tile));
    return result->tiles != NULL;
}

void board_write_place(Value *map, const Scenario *scenario, const Unit *unit, const UnitResult *after)
{
    if (!after->state.figures) return;
    put_space(map, "at", scenario->board->grid, after->space);
    if (unit_has_tag(scenario->pack, unit, "air")) put_flag(map, "air", true);
}

void board_write_result(Value *reply, const Result *result)
{
    const Scenario *scenario = result->scenario;
    Value *holdings = put_list(reply, "tiles");
    FOR_EACH_SPACE (space, scenario->board->grid)
        if (is_landmark(result->tiles[space]) || is_landmark(scenario->board->tiles[space]))
            put_holding(holdings, scenario, space, result->tiles[space]);
    board_write(put_map(reply, "board"), scenario, result->tiles);
    board_write_terrains(put_map(reply, "terrain"), scenario);
}
