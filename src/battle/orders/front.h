/* A battle of orders as it is fought: its state, and the small questions and changes that the rules are made of.
 *
 * A turn goes in stages, and the state says which comes next. So a battle can stop after any strike, be copied as
 * bytes, and go on, which is how exact odds are found. Whatever is not in use is 0, so that equal futures look equal.
 */
#ifndef FRAY_BATTLE_ORDERS_FRONT_H
#define FRAY_BATTLE_ORDERS_FRONT_H

#include "battle/orders/plan.h"

/* A unit's number plus 1, or 0 for none. */
typedef uint16_t Holder;

typedef struct Cell {
    Tile tile;
    Holder holders[2]; /* on the ground and in the air. A unit on top of a friend holds nothing */
} Cell;

typedef struct Piece {
    Space space;
    Space target;   /* of its order */
    Space locked;   /* the space that it is locked down on */
    uint16_t steps; /* left in its path */
    uint8_t order;
    bool has_moved; /* kept only for a unit that minds its first move */
} Piece;

typedef enum Fire {
    FIRE_ATTACK,
    FIRE_FOCUS,
    FIRE_REACTION,
    FIRE_OPPORTUNITY,
    FIRE_LOCKDOWN,
    FIRE_TRAMPLE,
    FIRE_SHELL,
    FIRE_BOMBARD,
    FIRE_GAS
} Fire;

/* Some of the ground units next to a space: a bit for each direction. */
typedef unsigned Around;

/* The targets of a step: the figures of the unit under fire, those of another on its space, buildings and decoys. */
enum { POOL_UNIT, POOL_OTHER, POOL_BUILDINGS, POOL_DECOYS, POOLS };

typedef struct Step {
    Space space; /* NOWHERE when no step is under way */
    int32_t fire;
    int32_t firer;        /* NONE for gas */
    uint32_t waiting;     /* those Around the space that have yet to fire */
    int32_t strikes_left; /* to the firer */
    int32_t standing[POOLS];
    int16_t units[POOL_BUILDINGS]; /* whose figures those are, or NONE */
    int32_t buildings_before;
} Step;

/* The order that is being carried out. */
typedef struct Action {
    int32_t unit;
    int32_t steps_left;
    Space landing; /* to which a bypass attack returns; else NOWHERE */
    Space foe;     /* the space that is to be attacked, or NOWHERE */
} Action;

typedef enum Stage {
    STAGE_TURN,
    STAGE_GAS,
    STAGE_ORDER,
    STAGE_LEAVE,
    STAGE_ENTER,
    STAGE_ARRIVE,
    STAGE_REACT,
    STAGE_RETURN,
    STAGE_SECOND_SHELL
} Stage;

typedef struct Progress {
    int32_t stage;
    int32_t clouds;  /* the cells that have one */
    int32_t rank;    /* how far down the lists the turn has got; during the gas, how far through the units */
    int32_t next;    /* the place in the sequence whose order comes next */
    int32_t longest; /* of the lists, once the turn has begun */
    uint8_t sequence[MOST_SIDES];
    uint16_t lengths[MOST_SIDES]; /* of the lists */
    Action action;
    Step step;
} Progress;

typedef struct Front {
    Battle battle;
    const OrdersPlan *plan;
    const Terrain *terrains;
    Grid grid;
    bool plain; /* an advance makes one strike at most */

    /* The parts of the state. */
    Progress *progress;
    Piece *pieces;
    int32_t *wounds; /* each unit's living figures first */
    Cell *cells;
    Holder *lists;
    uint8_t *paths;

    /* None of the rest bears on a battle's future between two advances. */
    struct Armoury *armoury;
    struct Mind *mind;    /* NULL where the turns are scripted */
    Sheet *submitted;     /* by seat; a seat with no `orders` there is left to its bot */
    Sheet *sheets;        /* the turn's new orders, as they are taken */
    int64_t tally[POOLS]; /* for the log: what the present firer has killed in each pool, and last its strikes */
} Front;

/* In strikes of a clash, which is how work is counted. */
enum { WORK_OF_A_STRIKE = 5, WORK_OF_A_STAGE = 5, BYTES_COPIED_IN_A_STRIKE = 64 };

/* Returns NULL if memory has run out. It has no mind. */
Front *front_create(Arena *arena, const Scenario *scenario);
/* Points a front at the parts of its battle's state. */
void front_bind(Front *front);
/* Each fills part of a state that was all 0. A unit may be deployed NOWHERE if it has no figures. */
void front_lay_tiles(Front *front, const Tile *tiles);
void front_deploy(Front *front, int unit, Space space, const UnitState *state);
/* Puts the worst wounded of a unit's first `figures` first. Which figure a roll picks depends on their order, and a
 * save keeps only how many have each wound, so between turns they must stand in this one. */
void front_sort_wounds(Front *front, int unit, int64_t figures);
/* Takes a unit off the board, with any figures that it has left. */
void front_remove(Front *front, int unit);

/* Moves on to the next greater wound that some of a unit's figures have, and returns whether there is one. */
bool next_wound(const Front *front, int unit, Wound *wound);

static inline const Fighter *fighter(const Front *front, int unit)
{
    return &front->plan->fighters[unit];
}

static inline bool can_be_ordered(const Fighter *fighter, OrderKind kind)
{
    return fighter->orders >> kind & 1;
}

static inline bool lives(const Front *front, int unit)
{
    return front->battle.figures[unit] > 0;
}

static inline bool are_enemies(const Front *front, int a, int b)
{
    return fighter(front, a)->side != fighter(front, b)->side;
}

static inline Cell *cell_at(const Front *front, Space space)
{
    return &front->cells[front->plan->cell_of[space]];
}

/* Any space's, whether or not it has a cell. */
static inline Tile tile_at(const Front *front, Space space)
{
    return front->plan->cell_of[space] ? cell_at(front, space)->tile : front->battle.scenario->board->tiles[space];
}

static inline const Terrain *terrain_at(const Front *front, Space space)
{
    return &front->terrains[cell_at(front, space)->tile.terrain];
}

/* The unit on the ground there, or in the air; or NONE. */
static inline int unit_at(const Front *front, Space space, bool air)
{
    return cell_at(front, space)->holders[air] - 1;
}

static inline int ground_enemy_at(const Front *front, Space space, int unit)
{
    int other = unit_at(front, space, false);
    return other != NONE && are_enemies(front, other, unit) ? other : NONE;
}

static inline bool is_entrenched(const Front *front, int unit, Space space)
{
    return terrain_at(front, space)->trenches && !fighter(front, unit)->mechanical;
}

/* Where a unit stands now, and `when` besides. */
static inline Situation situation_of(const Front *front, int unit, When when)
{
    return (Situation){1U << when, cell_at(front, front->pieces[unit].space)->tile.terrain};
}

/* Its moves or its strikes, for a fighter whose stats vary. */
int varying_stat(const Front *front, int unit, Stat stat, When when);

static inline int moves_of(const Front *front, int unit)
{
    if (!fighter(front, unit)->varies) return fighter(front, unit)->moves;
    return varying_stat(front, unit, STAT_MOVES, front->pieces[unit].has_moved ? WHEN_ALWAYS : WHEN_FIRST_MOVE);
}

/* A path is kept as directions of two bits each, the last step first, so a step that is taken comes off the end. */
enum { STEPS_A_BYTE = 4 };
void path_store(Front *front, int unit, const Space *path, int steps);
/* Gives up to `most` of the spaces that are still to be entered, and returns how many. */
int path_load(const Front *front, int unit, Space *path, int most);
void path_drop_step(Front *front, int unit);
/* Leaves a unit with no order. */
void cancel_order(Front *front, int unit);

#endif
