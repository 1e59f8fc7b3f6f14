/* One army's strikes on the other, worked out for each pair of fighters as the 32-bit numbers that vectors want.
 *
 * A chance becomes a bound on a 31-bit die, so it is met to within 2^-31. A multiplier becomes a whole number and a
 * part in 2^32, rounded up, which gives the very damage that strike_damage does. */
#ifndef FRAY_BATTLE_CLASH_ARSENAL_H
#define FRAY_BATTLE_CLASH_ARSENAL_H

#include "base/lanes.h"
#include "battle/clash/clash.h"
#include "rules/strike.h"

#define DIE_FACES (UINT32_C(1) << 31)

/* Each column has an entry for each enemy fighter. */
typedef enum Column {
    COLUMN_AGAIN, /* it strikes again on a die below this */
    COLUMN_LOW,   /* the lowest roll or, where damage does not vary, the damage */
    COLUMN_DRAIN, /* where damage does not vary, the percent of the shield that it removes */
    COLUMN_TOLLS, /* where its row of the arsenal's tolls starts */
    FIXED_COLUMNS,

    COLUMN_ROLLS = FIXED_COLUMNS,
    /* One die settles the rest. Its faces are, in order: misses, crits, blocked crits, blocks, and plain hits. */
    COLUMN_LAST_MISS,
    COLUMN_LAST_CRIT,
    COLUMN_LAST_BLOCKED_CRIT,
    COLUMN_LAST_BLOCK,
    COLUMN_CRIT_WHOLE,
    COLUMN_CRIT_PART,
    COLUMN_KEPT_PART,
    COLUMNS
} Column;

/* What one fighter's strikes do. */
typedef struct Volley {
    int32_t *columns; /* NULL if it makes no strikes */
    /* Against a few fighters each column lies in one piece, for vectors to permute. Against many, each target's
     * entries do, so that a strike touches one cache line. */
    ptrdiff_t column_step, target_step;
    bool rapid;  /* it may strike again */
    bool varies; /* its damage depends on dice */
    bool crits, blocks;
    /* NULL, unless some multiplier or damage is too large for the columns. These are then rolled one by one. */
    const Strike *strikes;
} Volley;

enum { COVER_ROW = FULL_SHIELD + 1 };

typedef struct Arsenal {
    const Volley *volleys[2]; /* by striker: on an enemy without numerical superiority, and on one with it */
    bool rapid, varies;       /* some volley is, or does */
    int32_t most_rolls, most_damage;
    int32_t safe_stops; /* so many cannot do 2^31 damage between them */

    /* About the enemy, by fighter. */
    bool fleet; /* some have shields, or can collapse */
    int32_t *hp, *collapse_under;
    int32_t *shield, *drain_whole, *drain_part; /* 100 / shield, as a multiplier */
    int32_t *covers; /* a row each: the damage that its shield takes off a hit, by the percent that is left */
    int32_t *tolls;  /* see packing.h; or NULL */
} Arsenal;

/* The entries that a table needs if vectors are to look things up in it. */
static inline int table_size(int count)
{
    return (count / MOST_LANES + (count % MOST_LANES || !count)) * MOST_LANES;
}

static inline int32_t *volley_entry(const Volley *volley, Column column, int target)
{
    return volley->columns + (ptrdiff_t)column * volley->column_step + target * volley->target_step;
}

/* Returns NULL if memory has run out. */
const Arsenal *arsenal_build(Arena *arena, const Scenario *scenario, const Army *army, const Army *enemy);

#endif
