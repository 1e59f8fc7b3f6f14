/* Counter-based dice: Philox4x32-7, keyed by the seed.
 *
 * A block of four words depends only on the seed, the trial, the stream and the block's number. So any trial can be
 * fought alone, on any thread, and what one stream draws never moves another. */
#ifndef FRAY_BASE_DICE_H
#define FRAY_BASE_DICE_H

#include <stddef.h>
#include <stdint.h>

/* Raised whenever a seed starts to give another outcome. */
enum { DICE_VERSION = 1 };

enum { PHILOX_ROUNDS = 7, DICE_BLOCK = 4 };
#define PHILOX_MULTIPLIER_0 UINT32_C(0xD2511F53)
#define PHILOX_MULTIPLIER_1 UINT32_C(0xCD9E8D57)
#define PHILOX_KEY_STEP_0 UINT32_C(0x9E3779B9)
#define PHILOX_KEY_STEP_1 UINT32_C(0xBB67AE85)

typedef enum DiceStream { DICE_RULES, DICE_KERNEL, DICE_BOTS, DICE_TOSS } DiceStream;

typedef struct Dice {
    uint64_t seed;
    uint64_t trial;
    uint64_t block; /* the next one; its top byte is the stream */
    uint32_t words[DICE_BLOCK];
    int unused;
} Dice;

static inline void dice_restart(Dice *dice, uint64_t seed, uint64_t trial, DiceStream stream)
{
    dice->seed = seed;
    dice->trial = trial;
    dice->block = (uint64_t)stream << 56;
    dice->unused = 0;
}

static inline Dice dice_start(uint64_t seed, uint64_t trial, DiceStream stream)
{
    Dice dice = {0};
    dice_restart(&dice, seed, trial, stream);
    return dice;
}

/* Makes the next block. */
void dice_refill(Dice *dice);

static inline uint32_t dice_word(Dice *dice)
{
    if (!dice->unused) dice_refill(dice);
    return dice->words[DICE_BLOCK - dice->unused--];
}

static inline uint64_t dice_long_word(Dice *dice)
{
    uint64_t high = dice_word(dice);
    return high << 32 | dice_word(dice);
}

/* A multiple of 2^-53 from 0 up to, but never, 1. */
static inline double dice_fraction(Dice *dice)
{
    return (double)(dice_long_word(dice) >> 11) * 0x1p-53;
}

/* Scales `word` to a number below `count` by one multiplication. The few words that would favour some numbers are
 * drawn again, so the result is exactly even (Lemire's method). */
static inline uint32_t dice_scale(Dice *dice, uint32_t word, uint32_t count)
{
    uint64_t product = (uint64_t)word * count;
    if ((uint32_t)product < count) {
        uint32_t surplus = (0 - count) % count;
        while ((uint32_t)product < surplus) product = (uint64_t)dice_word(dice) * count;
    }
    return (uint32_t)(product >> 32);
}

/* Evenly from 0 to count - 1. */
uint64_t dice_below(Dice *dice, uint64_t count);

/* Bulk dice come in groups of 16 blocks: the first words of the 16, then their second words, and so on. That is how
 * vectors make them, and every width gives the same words. `count` is rounded up to whole groups. */
enum { DICE_GROUP_BLOCKS = 16, DICE_GROUP = DICE_GROUP_BLOCKS * DICE_BLOCK };
void dice_fill_plain(Dice *dice, uint32_t *words, size_t count);
void dice_fill_128(Dice *dice, uint32_t *words, size_t count);
void dice_fill_avx2(Dice *dice, uint32_t *words, size_t count);
void dice_fill_avx512(Dice *dice, uint32_t *words, size_t count);

#endif
