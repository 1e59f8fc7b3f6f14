#include "base/dice.h"

static inline void philox(Dice *dice, uint32_t *words, size_t stride)
{
    uint32_t x0 = (uint32_t)dice->block, x1 = (uint32_t)(dice->block >> 32);
    uint32_t x2 = (uint32_t)dice->trial, x3 = (uint32_t)(dice->trial >> 32);
    uint32_t key0 = (uint32_t)dice->seed, key1 = (uint32_t)(dice->seed >> 32);
    for (int round = 0; round < PHILOX_ROUNDS; round++) {
        uint64_t product0 = (uint64_t)x0 * PHILOX_MULTIPLIER_0;
        uint64_t product1 = (uint64_t)x2 * PHILOX_MULTIPLIER_1;
        x0 = (uint32_t)(product1 >> 32) ^ x1 ^ key0;
        x1 = (uint32_t)product1;
        x2 = (uint32_t)(product0 >> 32) ^ x3 ^ key1;
        x3 = (uint32_t)product0;
        key0 += PHILOX_KEY_STEP_0;
        key1 += PHILOX_KEY_STEP_1;
    }
    words[0] = x0;
    words[stride] = x1;
    words[2 * stride] = x2;
    words[3 * stride] = x3;
    dice->block++;
}

void dice_refill(Dice *dice)
{
    philox(dice, dice->words, 1);
    dice->unused = DICE_BLOCK;
}

void dice_fill_plain(Dice *dice, uint32_t *words, size_t count)
{
    for (size_t group = 0; group < count; group += DICE_GROUP)
        for (size_t block = 0; block < DICE_GROUP_BLOCKS; block++)
            philox(dice, words + group + block, DICE_GROUP_BLOCKS);
}

uint64_t dice_below(Dice *dice, uint64_t count)
{
    if (count <= UINT32_MAX) return dice_scale(dice, dice_word(dice), (uint32_t)count);
    uint64_t surplus = (0 - count) % count, word = dice_long_word(dice);
    while (word < surplus) word = dice_long_word(dice);
    return word % count;
}
