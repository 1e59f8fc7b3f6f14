/* The kernel's vector stages: aim, find the stop, and roll. Each works on a run of slots in the batch. */
#ifndef FRAY_BATTLE_CLASH_STAGES_H
#define FRAY_BATTLE_CLASH_STAGES_H

#include "battle/clash/landing.h"
#include "battle/clash/packing.h"

#include <limits.h>

/* A stage is compiled into each caller, which passes it a constant Mix. With sanitizers that would take minutes. */
#ifdef NDEBUG
#define STAGE static inline __attribute__((always_inline))
#else
#define STAGE static inline
#endif

/* Whose figures are under fire, which decides how a table's entries are found. */
typedef enum Mix {
    ONE_FIGHTER,   /* one entry for all lanes */
    FOUR_FIGHTERS, /* the table fits in 128 bits */
    FEW_FIGHTERS,  /* it fits in a vector */
    SOME_FIGHTERS, /* it fits in two */
    MANY_FIGHTERS  /* a load for each lane */
} Mix;

/* A word times a count, over 2^32, gives each number below the count its chance to within 2^-32. Up to this count
 * that is taken as even, and the low half of the product is a second die. Past it, words are drawn again as need be. */
enum { SMALL_BITS = 12, SMALL_COUNT = 1 << SMALL_BITS };

/* Short loops take slots a row at a time, so that fewer of them end where the processor did not expect. */
enum { VECTORS_A_ROW = LANES > 1 && 2 * LANES <= MOST_LANES ? 2 : 1, ROW = VECTORS_A_ROW * LANES };
#define FOR_EACH_VECTOR(slot, row) for (ptrdiff_t lane = 0, (slot) = (row); lane < ROW; lane += LANES, (slot) += LANES)

/* The figures under fire: all of a side, or one block of one fighter. */
typedef struct Targets {
    Mix mix;
    int count;   /* the fighters of the side */
    int fighter; /* the one */
    int32_t figures;
    const Host *host;
    const int32_t *starts;   /* the host's */
    const int32_t *fighters; /* by slot, unless there is only the one */
    bool packed;
    const Arsenal *arsenal;
    const uint32_t *dice[DIE_KINDS];
} Targets;

/* The entry of a table for the fighter of each slot from this one on. */
STAGE Lanes entry(const Targets *targets, const int32_t *table, ptrdiff_t step, ptrdiff_t slot)
{
    if (targets->mix == ONE_FIGHTER) return lanes_all(table[targets->fighter * step]);
    if (targets->mix == MANY_FIGHTERS) return lanes_gather(table, step, targets->fighters + slot);
    Lanes fighters = lanes_load(targets->fighters + slot);
    if (targets->mix == FOUR_FIGHTERS) return lanes_look_up_near(table, fighters);
    return targets->mix == FEW_FIGHTERS ? lanes_look_up(table, fighters) : lanes_look_up_far(table, fighters);
}

STAGE Lanes column_entry(const Targets *targets, const Volley *volley, Column column, ptrdiff_t slot)
{
    bool few = targets->mix == FOUR_FIGHTERS || targets->mix == FEW_FIGHTERS;
    const int32_t *entries = volley->columns + (ptrdiff_t)column * (few ? MOST_LANES : volley->column_step);
    return entry(targets, entries, volley->target_step, slot);
}

#define COLUMN(name) column_entry(targets, volley, COLUMN_##name, slot)

/* Dice of 31 bits, which are never negative. */
STAGE Lanes short_dice(const uint32_t *words)
{
    return lanes_shift_down(lanes_load(words), 1);
}

STAGE Lanes multiply(Lanes amounts, Lanes whole, Lanes part)
{
    return lanes_add(lanes_multiply_low(amounts, whole), lanes_multiply_high(amounts, part));
}

static __attribute__((cold, noinline)) Lanes scale_doubtful(Dice *spare, const uint32_t *words, Lanes counts,
                                                            Lanes scaled, unsigned doubtful)
{
    int32_t count[LANES], result[LANES];
    lanes_store(count, counts);
    lanes_store(result, scaled);
    for (; doubtful; doubtful &= doubtful - 1) {
        int lane = __builtin_ctz(doubtful);
        result[lane] = (int32_t)dice_scale(spare, words[lane], (uint32_t)count[lane]);
    }
    return lanes_load(result);
}

/* dice_scale on the first `used` lanes. The rare word that may have to be drawn again is handed to it. */
STAGE Lanes scale_large(Dice *spare, const uint32_t *words, Lanes counts, int used)
{
    Lanes dice = lanes_load(words), scaled = lanes_multiply_high(dice, counts);
    unsigned doubtful = lanes_bits(lanes_less_unsigned(lanes_multiply_low(dice, counts), counts)) & lanes_first(used);
    return __builtin_expect(doubtful != 0, 0) ? scale_doubtful(spare, words, counts, scaled, doubtful) : scaled;
}

/* Finds the fighters of a row of slots by counting back past each one that starts after the figure. The comparisons do
 * not wait for one another, as those of a binary search would. */
STAGE void find_fighters(Kernel *kernel, const Targets *targets, const Lanes figures[VECTORS_A_ROW], ptrdiff_t slot)
{
    Lanes fighters[VECTORS_A_ROW];
    for (int i = 0; i < VECTORS_A_ROW; i++) fighters[i] = lanes_all(targets->count - 1);
#pragma GCC unroll 2
    for (ptrdiff_t fighter = 1; fighter < targets->count; fighter++)
        for (int i = 0; i < VECTORS_A_ROW; i++)
            fighters[i] = lanes_count_down(fighters[i], lanes_less(figures[i], lanes_all(targets->starts[fighter])));
    for (ptrdiff_t i = 0; i < VECTORS_A_ROW; i++) lanes_store(kernel->fighter + slot + i * LANES, fighters[i]);
}

STAGE Lanes pick_figures(Kernel *kernel, Dice *spare, const Targets *targets, ptrdiff_t slot)
{
    const uint32_t *words = targets->dice[DIE_AIM] + slot;
    Lanes count = lanes_all(targets->figures), dice = lanes_load(words);
    if (__builtin_expect(targets->figures > SMALL_COUNT, false)) return scale_large(spare, words, count, LANES);
    bool by_shifting = targets->mix == ONE_FIGHTER && targets->figures == SMALL_COUNT;
    Lanes figures = by_shifting ? lanes_shift_down(dice, 32 - SMALL_BITS) : lanes_multiply_high(dice, count);
    Lanes low = by_shifting ? lanes_shift_up(dice, SMALL_BITS) : lanes_multiply_low(dice, count);
    /* An even count leaves the lowest bits 0, and the figure fills them. */
    lanes_store(kernel->leftover + slot, lanes_add(low, figures));
    return figures;
}

/* A figure with h hit points left should collapse with chance 1 - h / hp, which is the chance that h is below a roll
 * from 1 to hp. So that roll can be made before h is known. */
STAGE void roll_collapses(Kernel *kernel, const Targets *targets, int from, int to)
{
    const int32_t *hp = targets->arsenal->hp, *collapse_under = targets->arsenal->collapse_under;
    for (ptrdiff_t row = from; row < to; row += ROW) {
        FOR_EACH_VECTOR (slot, row) {
            Lanes roll =
                lanes_multiply_high(lanes_load(targets->dice[DIE_COLLAPSE] + slot), entry(targets, hp, 1, slot));
            Lanes fragile = lanes_min(lanes_add(roll, lanes_all(1)), entry(targets, collapse_under, 1, slot));
            lanes_store(kernel->fragile + slot, targets->packed ? lanes_shift_up(fragile, PERCENT_BITS) : fragile);
            if (targets->packed) continue;
            Lanes fighters =
                targets->mix == ONE_FIGHTER ? lanes_all(targets->fighter) : lanes_load(targets->fighters + slot);
            lanes_store(kernel->row + slot, lanes_multiply_low(fighters, lanes_all(COVER_ROW)));
        }
    }
}

/* Works out all of a strike that does not depend on who makes it. The slots are whole rows. */
STAGE void aim(Kernel *kernel, Dice *spare, const Targets *targets, int from, int to)
{
    Mix mix = targets->mix;
    for (ptrdiff_t slot = from; slot < to; slot += ROW) {
        Lanes figures[VECTORS_A_ROW];
        for (ptrdiff_t i = 0; i < VECTORS_A_ROW; i++) {
            figures[i] = pick_figures(kernel, spare, targets, slot + i * LANES);
            lanes_store(kernel->figure + slot + i * LANES, figures[i]);
        }
        if (mix != ONE_FIGHTER && mix != MANY_FIGHTERS) find_fighters(kernel, targets, figures, slot);
    }
    if (mix == MANY_FIGHTERS) kernel_follow_signs(kernel, targets->host, from, to);
    if (targets->arsenal->fleet && !(mix == ONE_FIGHTER && targets->packed)) roll_collapses(kernel, targets, from, to);
}

/* Whether a strike goes again depends only on whom it picked, so all of a fighter's strikes are one stream that ends
 * at its last stop. Returns the slot after that stop, or `to`, and counts off the stops that it passed. */
STAGE int find_stop(const Targets *targets, const Volley *volley, int from, int to, int64_t *stops)
{
    ptrdiff_t row = from;
    do {
        unsigned going = UINT_MAX << (to - row < ROW ? to - row : ROW);
        FOR_EACH_VECTOR (slot, row)
            going |= lanes_bits(lanes_less(short_dice(targets->dice[DIE_AGAIN] + slot), COLUMN(AGAIN))) << lane;
        int count = __builtin_popcount(~going);
        if (count >= *stops) {
            int last = lanes_find_bit(~going, (int)*stops - 1);
            *stops = 0;
            return (int)row + last + 1;
        }
        *stops -= count;
    } while ((row += ROW) < to);
    return to;
}

STAGE void roll_fixed(Kernel *kernel, const Targets *targets, const Volley *volley, int from, int to)
{
    ptrdiff_t row = from;
    do {
        FOR_EACH_VECTOR (slot, row) {
            if (targets->packed) {
                lanes_store(kernel->row + slot, COLUMN(TOLLS));
                continue;
            }
            lanes_store(kernel->damage + slot, COLUMN(LOW));
            lanes_store(kernel->drain + slot, COLUMN(DRAIN));
        }
    } while ((row += ROW) < to);
}

STAGE void roll_varying(Kernel *kernel, Dice *spare, const Targets *targets, const Volley *volley, int from, int to)
{
    const uint32_t *rolls = targets->dice[DIE_ROLL];
    bool large = targets->arsenal->most_rolls > SMALL_COUNT, crits = volley->crits, blocks = volley->blocks;
    for (int slot = from; slot < to; slot += LANES) {
        Lanes damage = lanes_multiply_high(lanes_load(rolls + slot), COLUMN(ROLLS));
        Lanes luck = lanes_shift_down(lanes_multiply_low(lanes_load(rolls + slot), COLUMN(ROLLS)), 1);
        if (__builtin_expect(large, false)) {
            damage = scale_large(spare, rolls + slot, COLUMN(ROLLS), to - slot);
            luck = short_dice(targets->dice[DIE_LUCK] + slot);
        }
        damage = lanes_add(damage, COLUMN(LOW));
        if (crits) {
            Lanes crit = multiply(damage, COLUMN(CRIT_WHOLE), COLUMN(CRIT_PART));
            damage = lanes_select(lanes_less(COLUMN(LAST_BLOCKED_CRIT), luck), damage, crit);
        }
        if (blocks) {
            Lanes kept = lanes_multiply_high(damage, COLUMN(KEPT_PART));
            kept = lanes_select(lanes_less(COLUMN(LAST_BLOCK), luck), damage, kept);
            damage = lanes_select(lanes_less(COLUMN(LAST_CRIT), luck), kept, damage);
        }
        lanes_store(kernel->damage + slot, lanes_select(lanes_less(COLUMN(LAST_MISS), luck), damage, lanes_all(0)));
    }
}

#undef COLUMN

static void roll_one_by_one(Kernel *kernel, Chance *chance, const Strike *strikes, int fighter, int from, int to)
{
    for (int slot = from; slot < to; slot++) {
        int64_t damage = strike_roll(&strikes[fighter == NONE ? kernel->fighter[slot] : fighter], chance);
        kernel->damage[slot] = (int32_t)(damage < INT32_MAX ? damage : INT32_MAX);
    }
}

/* 100 * damage / shield with no division. The product is at most 1 too large, which leaves a remainder below 0. */
STAGE void work_out_drain(Kernel *kernel, const Targets *targets, int from, int to)
{
    const Arsenal *arsenal = targets->arsenal;
    for (int slot = from; slot < to; slot += LANES) {
        Lanes shield = entry(targets, arsenal->shield, 1, slot);
        Lanes taken = lanes_min(lanes_load(kernel->damage + slot), shield);
        Lanes drain = multiply(taken, entry(targets, arsenal->drain_whole, 1, slot),
                               entry(targets, arsenal->drain_part, 1, slot));
        Lanes remainder =
            lanes_subtract(lanes_multiply_low(taken, lanes_all(FULL_SHIELD)), lanes_multiply_low(drain, shield));
        drain = lanes_select(lanes_less(remainder, lanes_all(0)), lanes_subtract(drain, lanes_all(1)), drain);
        lanes_store(kernel->drain + slot, drain);
    }
}

STAGE void roll(Kernel *kernel, Chance *chance, const Targets *targets, const Volley *volley, int from, int to)
{
    if (!volley->varies) {
        roll_fixed(kernel, targets, volley, from, to);
        return;
    }
    if (volley->strikes)
        roll_one_by_one(kernel, chance, volley->strikes, targets->fighter, from, to);
    else
        roll_varying(kernel, &chance->dice, targets, volley, from, to);
    if (targets->arsenal->fleet) work_out_drain(kernel, targets, from, to);
}

#endif
