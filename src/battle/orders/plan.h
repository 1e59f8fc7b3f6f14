/* All that is the same in every battle of one scenario: the script, what each unit can do, and the state's layout. */
#ifndef FRAY_BATTLE_ORDERS_PLAN_H
#define FRAY_BATTLE_ORDERS_PLAN_H

#include "battle/orders/order.h"
#include "rules/strike.h"

typedef struct Turn {
    uint8_t sequence[MOST_SIDES];
    Sheet *sheets; /* in seat order */
    int sheet_count;
} Turn;

typedef struct Fighter {
    int side;
    int first_figure; /* among the state's wounds */
    int32_t hp;
    int moves, strikes; /* unless they vary */
    bool varies;        /* its moves or its strikes depend on the situation */
    bool minds_first_move, minds_terrain;
    bool armed, air, mechanical, tramples;
    unsigned orders; /* a bit for each OrderKind that it can be given */
    double worth;    /* of a figure, to a bot */
} Fighter;

/* Where the parts of a state begin, in bytes. */
typedef struct Layout {
    size_t pieces, wounds, cells, lists, paths, size;
} Layout;

typedef struct OrdersPlan {
    Turn *turns; /* NULL unless the turns are scripted */
    int turn_count, max_turns;

    Fighter *fighters; /* by unit */
    int figure_count;
    int shares[MOST_SIDES];     /* the new orders that count, for each of a side's seats */
    int first_slot[MOST_SIDES]; /* of its list */
    bool wounds_last;
    int dug, settled; /* the terrains that those orders make, or NONE */
    Unit building;    /* what a strike at one is worked out against: it has no armour and no tags */

    /* Only a space that some order can reach has a cell in the state. The rest share cell 0, which is always empty. */
    int32_t *cell_of; /* by space */
    Space *watched;   /* the spaces that have a cell or are landmarks, in order */
    int watched_count;

    int most_steps; /* of a path */
    size_t path_size;
    Layout layout;
    void *opening; /* the state in which a battle starts */
    /* A scripted battle at its first strike, or after a first turn that has none. No chance comes before that, so a
     * trial that keeps no log starts from here. It is NULL where there is no scripted turn. */
    const Battle *prologue;
} OrdersPlan;

/* Gives a turn, from 0, the sequence that it has by default. */
void default_sequence(int turn, int sides, uint8_t sequence[MOST_SIDES]);

extern const Shape TURN_SHAPE;
void script_read(Context *context, const Value *turns, const Scenario *scenario, OrdersPlan *plan);

void orders_prepare(Context *context, Scenario *scenario);

#endif
