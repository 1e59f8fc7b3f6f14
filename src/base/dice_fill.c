/* Philox in vectors, compiled once for each vector width. Its plain twin is in dice.c. */
#include "base/dice.h"
#include "base/lanes.h"

typedef struct Blocks {
    Lanes x0, x1, x2, x3;
} Blocks;

#ifdef LANES_128
static inline Blocks philox(Blocks in, const Lanes *keys0, const Lanes *keys1)
{
    Lanes by0 = lanes_all((int32_t)PHILOX_MULTIPLIER_0), by1 = lanes_all((int32_t)PHILOX_MULTIPLIER_1);
#pragma GCC unroll 7
    for (int round = 0; round < PHILOX_ROUNDS; round++)
        in = (Blocks){lanes_xor3(in.x1, keys0[round], lanes_multiply_high(in.x2, by1)), lanes_multiply_low(in.x2, by1),
                      lanes_xor3(in.x3, keys1[round], lanes_multiply_high(in.x0, by0)), lanes_multiply_low(in.x0, by0)};
    return in;
}
#else
static inline Blocks philox_round(Blocks in, Lanes key0, Lanes key1)
{
    Lanes product0 = pairs_multiply(in.x0, lanes_all((int32_t)PHILOX_MULTIPLIER_0));
    Lanes product1 = pairs_multiply(in.x2, lanes_all((int32_t)PHILOX_MULTIPLIER_1));
    return (Blocks){lanes_xor3(pairs_swap(product1), in.x1, key0), product1,
                    lanes_xor3(pairs_swap(product0), in.x3, key1), product0};
}

/* On x86 a widening multiplication reads only every other lane. So the even blocks and the odd ones are worked apart,
 * each word in the low half of a 64-bit pair whose high half is ignored, and are woven together at the end. The blocks
 * differ only in their first word. */
static inline Blocks philox(Blocks in, const Lanes *keys0, const Lanes *keys1)
{
    Blocks even = in, odd = {pairs_swap(in.x0), in.x1, in.x2, in.x3};
#pragma GCC unroll 7
    for (int round = 0; round < PHILOX_ROUNDS; round++) {
        even = philox_round(even, keys0[round], keys1[round]);
        odd = philox_round(odd, keys0[round], keys1[round]);
    }
    return (Blocks){pairs_weave(even.x0, odd.x0), pairs_weave(even.x1, odd.x1), pairs_weave(even.x2, odd.x2),
                    pairs_weave(even.x3, odd.x3)};
}
#endif

/* The high word of the blocks' numbers is the same throughout, so part of the first two rounds is too. */
static inline void fill_groups(const Dice *dice, uint32_t *words, uint32_t groups)
{
    Lanes keys0[PHILOX_ROUNDS], keys1[PHILOX_ROUNDS];
#pragma GCC unroll 7
    for (uint32_t round = 0; round < PHILOX_ROUNDS; round++) {
        keys0[round] = lanes_all((int32_t)((uint32_t)dice->seed + round * PHILOX_KEY_STEP_0));
        keys1[round] = lanes_all((int32_t)((uint32_t)(dice->seed >> 32) + round * PHILOX_KEY_STEP_1));
    }
    Blocks next = {lanes_add(lanes_all((int32_t)dice->block), lanes_numbers()), lanes_all((int32_t)(dice->block >> 32)),
                   lanes_all((int32_t)dice->trial), lanes_all((int32_t)(dice->trial >> 32))};
    for (int32_t(*out)[DICE_GROUP_BLOCKS] = (void *)words; groups; groups--, out += DICE_BLOCK) {
        for (size_t lane = 0; lane < DICE_GROUP_BLOCKS; lane += LANES, next.x0 = lanes_add(next.x0, lanes_all(LANES))) {
            Blocks rolled = philox(next, keys0, keys1);
            lanes_store(out[0] + lane, rolled.x0);
            lanes_store(out[1] + lane, rolled.x1);
            lanes_store(out[2] + lane, rolled.x2);
            lanes_store(out[3] + lane, rolled.x3);
        }
    }
}

void LANES_NAME(dice_fill)(Dice *dice, uint32_t *words, size_t count)
{
    for (size_t left = (count + DICE_GROUP - 1) / DICE_GROUP; left;) {
        uint32_t before_carry = ~(uint32_t)dice->block / DICE_GROUP_BLOCKS + 1;
        uint32_t groups = left < before_carry ? (uint32_t)left : before_carry;
        fill_groups(dice, words, groups);
        dice->block += (uint64_t)groups * DICE_GROUP_BLOCKS;
        words += (size_t)groups * DICE_GROUP;
        left -= groups;
    }
}
