#include "battle/clash/packing.h"

#include "base/hash.h"

#include <string.h>

/* More rows than this would not stay in the cache. */
enum { MOST_ROWS = 2048, MOST_HP = INT32_MAX >> PERCENT_BITS };

/* All that a row of tolls depends on. */
typedef struct Hit {
    int32_t damage, shield, hp;
} Hit;

typedef struct Packer {
    const Arsenal *arsenal;
    int32_t tolls[MOST_ROWS * COVER_ROW];
    int rows;
    /* The rows so far, by open addressing. No hp is 0, so that marks a free slot. */
    Hit hits[2 * MOST_ROWS];
    int32_t starts[2 * MOST_ROWS];
} Packer;

static void fill_row(int32_t *tolls, Hit hit, int32_t drain, const int32_t *covers)
{
    for (int percent = 0; percent <= FULL_SHIELD; percent++) {
        int32_t wound = hit.damage - covers[percent];
        wound = wound < 0 ? 0 : wound < hit.hp ? wound : hit.hp;
        tolls[FULL_SHIELD - percent] = (wound << PERCENT_BITS) - (drain < percent ? drain : percent);
    }
}

/* Where the row for a volley's strikes on a target starts, or NONE if there is no room for it. */
static int32_t row_for(Packer *packer, const Volley *volley, int target)
{
    const Arsenal *arsenal = packer->arsenal;
    Hit hit = {*volley_entry(volley, COLUMN_LOW, target), arsenal->shield[target], arsenal->hp[target]};
    uint64_t slot = hash_number(hash_number(HASH_START, (int64_t)hit.damage << 32 | hit.shield), hit.hp) >> 32;
    for (slot %= COUNT_OF(packer->hits); packer->hits[slot].hp; slot = (slot + 1) % COUNT_OF(packer->hits))
        if (memcmp(&packer->hits[slot], &hit, sizeof hit) == 0) return packer->starts[slot];
    if (packer->rows == MOST_ROWS) return NONE;

    int32_t start = packer->rows++ * COVER_ROW;
    packer->hits[slot] = hit;
    packer->starts[slot] = start;
    fill_row(packer->tolls + start, hit, *volley_entry(volley, COLUMN_DRAIN, target),
             arsenal->covers + (ptrdiff_t)target * COVER_ROW);
    return start;
}

static bool pack_volleys(Packer *packer, const Volley *volleys, const Army *army, const Army *enemy)
{
    for (const Volley *volley = volleys; volley < volleys + army->count; volley++) {
        for (int target = 0; volley->columns && target < enemy->count; target++) {
            int32_t start = row_for(packer, volley, target);
            if (start == NONE) return false;
            *volley_entry(volley, COLUMN_TOLLS, target) = start;
        }
    }
    return true;
}

void arsenal_pack(Arena *arena, Arsenal *arsenal, const Army *army, const Army *enemy)
{
    if (!arsenal->fleet || arsenal->varies) return;
    for (int target = 0; target < enemy->count; target++)
        if (arsenal->hp[target] > MOST_HP) return;
    Arena scratch = {0};
    Packer *packer = ARENA_NEW(&scratch, Packer, 1);
    arena->failed |= !packer;
    if (!packer) return;
    packer->arsenal = arsenal;
    if (pack_volleys(packer, arsenal->volleys[false], army, enemy) &&
        pack_volleys(packer, arsenal->volleys[true], army, enemy)) {
        arsenal->tolls = ARENA_NEW(arena, int32_t, packer->rows * COVER_ROW);
        if (arsenal->tolls) memcpy(arsenal->tolls, packer->tolls, (size_t)packer->rows * sizeof(int32_t[COVER_ROW]));
    }
    arena_free(&scratch);
}
