/* A board as its scenario sets it: the tiles, and where each unit starts. Every mode that has a board shares it. */
#ifndef FRAY_BATTLE_BOARD_BOARD_H
#define FRAY_BATTLE_BOARD_BOARD_H

#include "base/grid.h"
#include "battle/scenario.h"

enum { MOST_FIGURES_ON_A_BOARD_SIDE = 10000 };

/* It has no padding, so tiles can be compared as bytes. */
typedef struct Tile {
    uint16_t terrain; /* one of the board's */
    int16_t owner;    /* a side, or NONE */
    uint8_t buildings;
    bool snow;
    bool gas;      /* that lasts */
    uint8_t cloud; /* the turns for which a bomb's gas will still strike here */
} Tile;

typedef struct Board {
    Grid grid;
    const Terrain *terrains; /* the pack's, and then open ground, which has no name */
    int fill;                /* the terrain of a tile that is not listed */
    Tile *tiles;             /* by space */
    Space *starts;           /* by unit; NOWHERE for one with no figures */
    Space *landmarks;        /* the spaces that begin with an owner or with buildings */
    int landmark_count;
} Board;

/* What a mode decides about its boards. */
typedef struct BoardRules {
    const Shape *side_shape, *unit_shape;
    bool has_air; /* a unit tagged `air` can start on closed terrain, and above another unit */
    bool sides_may_be_empty;
} BoardRules;

extern const Shape BOARD_SHAPE;
#define BOARD_FIELD                                                                               \
    {                                                                                             \
        "board", FIELD_RECORD, "The size and the tiles.", .required = true, .shape = &BOARD_SHAPE \
    }
/* A unit's `at`. */
extern const Field PLACE_FIELDS[];

/* Reads a scenario's `board` and `sides`, and seats the units. The scenario has no board if memory has run out. */
void board_read(const Record *root, Scenario *scenario, const BoardRules *rules);

/* For board_read: the grid and the tiles. The grid is empty if an error has left its size unknown. */
void board_read_ground(Context *context, const Value *value, const Pack *pack, const Names *sides, Board *board);

/* A space is written [column, row], from 0. */
#define SPACE_FIELD(key, meaning, ...)                                                \
    {                                                                                 \
        key, FIELD_WHOLE, meaning, FORM_LIST, .least = -1e9, .most = 1e9, __VA_ARGS__ \
    }
/* Both return NOWHERE for no value, and for one that is off the grid, which only the first reports. */
Space read_space(Context *context, const Value *value, Grid grid);
Space read_space_or_beyond(Context *context, const Value *value, Grid grid);
/* NOWHERE is put as null. */
void put_space(Value *parent, const char *key, Grid grid, Space space);

/* One of a board's terrains: open ground for no value. */
int read_terrain(Context *context, const Value *value, const Pack *pack);

static inline Tile fresh_tile(const Board *board, int terrain)
{
    return (Tile){(uint16_t)terrain, NONE, (uint8_t)board->terrains[terrain].buildings};
}

static inline bool is_landmark(Tile tile)
{
    return tile.owner != NONE || tile.buildings;
}

/* Adds to a list the `at`, `owner` and `buildings` of a tile, and returns the entry. */
Value *put_holding(Value *list, const Scenario *scenario, Space space, Tile tile);
/* Adds the keys of a `board` with these tiles, as a scenario would give it. */
void board_write(Value *map, const Scenario *scenario, const Tile *tiles);
/* Adds what a client needs to draw each of the pack's terrains, by name. */
void board_write_terrains(Value *map, const Scenario *scenario);

#endif
