/* The tuned way to make a side's strikes. It has the distribution of clash_strike_plainly, with dice of its own.
 *
 * Strikes pass through a batch in stages. Vectors aim them and roll their damage (stages.h), since no strike's target
 * or damage depends on another's. A scalar loop lands them in order (landing.h), and vectors sweep away the fallen
 * (sweep.h).
 *
 * kernel_lanes.c is compiled for each vector width, and once with a single lane as the plain twin. All give the same
 * bits, because the dice of a strike depend only on its slot in the batch. */
#ifndef FRAY_BATTLE_CLASH_KERNEL_H
#define FRAY_BATTLE_CLASH_KERNEL_H

#include "battle/clash/arsenal.h"
#include "battle/clash/clash.h"

/* Vectors start at any slot and run on past the last, so each array has room to spare. */
enum { BATCH = 256, BATCH_ROOM = BATCH + 2 * MOST_LANES };

enum { SIGNPOSTS_A_FIGHTER = 16 };

/* What a strike may need a die for. */
typedef enum Die { DIE_AIM, DIE_COLLAPSE, DIE_LUCK, DIE_ROLL, DIE_AGAIN, DIE_KINDS } Die;

/* The strikes that a fighter has to make, leaving out rapid fire. */
typedef struct Quota {
    int striker;
    int64_t stops;
} Quota;

typedef struct Kernel {
    /* By slot. */
    int32_t figure[BATCH_ROOM];
    int32_t fighter[BATCH_ROOM];
    int32_t leftover[BATCH_ROOM]; /* what aiming left of its die */
    int32_t damage[BATCH_ROOM];
    int32_t row[BATCH_ROOM];     /* where its row of tolls or of covers starts */
    int32_t drain[BATCH_ROOM];   /* the percent of a shield that it removes */
    int32_t fragile[BATCH_ROOM]; /* the figure falls if it is left with fewer hit points than this */

    uint32_t words[DIE_KINDS * BATCH + 2 * MOST_LANES]; /* a batch of first dice, then of second dice, and so on */
    int dice_a_slot;
    int next_slot; /* the dice from here on are unused */
    Dice source;

    /* Among many fighters: the one that has each figure whose number is a multiple of 2^signpost_shift. */
    int16_t *signposts;
    int signpost_shift;

    Quota *quotas;
    struct Share *shares;
} Kernel;

/* Gives a clash its kernel and its `strike`, on the widest vectors that this processor has, up to `vectors`. */
void kernel_attach(Arena *arena, Clash *clash, Vectors vectors);

/* Sets up the signposts to a side's fighters; and finds by them the fighter of each slot's figure. */
void kernel_post_signs(Kernel *kernel, const Host *targets);
void kernel_follow_signs(Kernel *kernel, const Host *targets, int from, int to);

static inline void kernel_start(Kernel *kernel, uint64_t seed, uint64_t trial)
{
    kernel->source = dice_start(seed, trial, DICE_KERNEL);
    kernel->next_slot = BATCH;
}

StrikeStep kernel_strike_plain, kernel_strike_128, kernel_strike_avx2, kernel_strike_avx512;

#endif
