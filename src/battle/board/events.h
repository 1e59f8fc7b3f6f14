/* The events that move units and change tiles, and the part of a result that follows from them. */
#ifndef FRAY_BATTLE_BOARD_EVENTS_H
#define FRAY_BATTLE_BOARD_EVENTS_H

#include "battle/result.h"

extern const EventKind EVENT_MOVE, EVENT_TILE;

typedef enum TileChange { TILE_DAMAGED, TILE_DESTROYED, TILE_CAPTURED, TILE_BUILT, TILE_GASSED, TILE_AIRED } TileChange;

/* Logs a tile as it is after a change. */
static inline void log_tile(const Battle *battle, TileChange change, Space space, const Tile *tile)
{
    LOG_EVENT(battle->log, &EVENT_TILE, battle->round, .side = tile->owner,
              .details = {change, space, tile->terrain, tile->buildings, tile->gas, tile->cloud});
}

/* Gives a result the spaces and the tiles with which its scenario begins. Returns false if memory has run out. */
bool board_begin_result(Arena *arena, Result *result);
/* Adds where a living unit is `at`, and whether it is in the `air`. */
void board_write_place(Value *map, const Scenario *scenario, const Unit *unit, const UnitResult *after);
/* Adds `tiles`, those that have or began with an owner or buildings; the whole `board`; and its `terrain`. */
void board_write_result(Value *reply, const Result *result);

#endif
