/* The dice are Philox4x32-7, the same at every vector width, and even. */
#include "support/support.h"

#include "base/chance.h"
#include "base/vectors.h"

#include <Random123/philox.h>

static Dice any_dice(Dice *source)
{
    uint64_t seed = dice_long_word(source), trial = dice_long_word(source);
    return dice_start(seed, trial, (DiceStream)roll_between(source, DICE_RULES, DICE_BOTS));
}

static philox4x32_ctr_t reference_block(Dice dice, uint64_t ahead)
{
    uint64_t block = dice.block + ahead;
    philox4x32_ctr_t counter = {
        {(uint32_t)block, (uint32_t)(block >> 32), (uint32_t)dice.trial, (uint32_t)(dice.trial >> 32)}};
    return philox4x32_R(7, counter, (philox4x32_key_t){{(uint32_t)dice.seed, (uint32_t)(dice.seed >> 32)}});
}

TEST(words_are_those_of_the_reference_philox)
{
    Dice source = test_dice(1);
    for (int i = 0; i < 1000; i++) {
        Dice start = any_dice(&source), dice = start;
        for (uint64_t word = 0; word < 12; word++)
            assert_int_equal(dice_word(&dice), reference_block(start, word / DICE_BLOCK).v[word % DICE_BLOCK]);
    }
}

typedef void Fill(Dice *dice, uint32_t *words, size_t count);

static void assert_fills_as_the_reference(Fill *fill)
{
    enum { GROUPS = 4, WORDS = GROUPS * DICE_GROUP };
    Dice source = test_dice(2);
    for (int i = 0; i < 200; i++) {
        /* Every other run carries from the low word of the block's number into the high one. */
        Dice start = any_dice(&source);
        if (i % 2) start.block += (UINT64_C(1) << 32) - DICE_GROUP_BLOCKS;
        Dice dice = start;
        _Alignas(64) uint32_t words[WORDS];
        fill(&dice, words, WORDS - (size_t)roll_between(&source, 0, DICE_GROUP - 1));
        for (uint64_t at = 0; at < WORDS; at++) {
            uint64_t block = at / DICE_GROUP * DICE_GROUP_BLOCKS + at % DICE_GROUP_BLOCKS;
            assert_int_equal(words[at], reference_block(start, block).v[at % DICE_GROUP / DICE_GROUP_BLOCKS]);
        }
        assert_int_equal(dice.block - start.block, GROUPS * DICE_GROUP_BLOCKS);
    }
}

TEST(plain_bulk_dice_are_those_of_the_reference)
{
    assert_fills_as_the_reference(dice_fill_plain);
}

#ifdef FRAY_X86_VECTORS
TEST(avx2_bulk_dice_are_those_of_the_reference)
{
    if (vectors_available(VECTORS_AVX2) != VECTORS_AVX2) skip();
    assert_fills_as_the_reference(dice_fill_avx2);
}

TEST(avx512_bulk_dice_are_those_of_the_reference)
{
    if (vectors_available(VECTORS_AVX512) != VECTORS_AVX512) skip();
    assert_fills_as_the_reference(dice_fill_avx512);
}
#endif

/* At three quarters of a word's range, a bare multiplication makes every third number twice as likely, and a bare
 * remainder makes the lowest third twice as likely. */
TEST(a_number_below_a_count_is_even_where_a_shortcut_would_be_most_uneven)
{
    static const uint64_t COUNTS[] = {9, UINT64_C(9) << 28, UINT64_C(3) << 30, UINT64_C(3) << 32, UINT64_C(3) << 62};
    static const double THIRDS[] = {1.0 / 3, 1.0 / 3, 1.0 / 3};
    Dice dice = test_dice(3);
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        int64_t by_size[3] = {0}, by_remainder[3] = {0};
        for (int draw = 0; draw < 30000; draw++) {
            uint64_t number = dice_below(&dice, COUNTS[i]);
            assert_true(number < COUNTS[i]);
            by_size[number / (COUNTS[i] / 3)]++;
            by_remainder[number % 3]++;
        }
        assert_distribution(by_size, THIRDS, 3);
        assert_distribution(by_remainder, THIRDS, 3);
    }
}

TEST(a_chance_happens_as_often_as_it_says)
{
    Chance chance = chance_start(4, 0);
    int64_t counts[2] = {0};
    for (int draw = 0; draw < 100000; draw++) counts[happens(&chance, 0.35)]++;
    assert_distribution(counts, ((double[]){0.65, 0.35}), 2);
}

TEST(what_is_certain_draws_no_dice)
{
    Chance chance = chance_start(5, 0);
    assert_true(happens(&chance, 1));
    assert_false(happens(&chance, 0));
    assert_int_equal(choose_evenly(&chance, 1), 0);
    assert_int_equal(chance.dice.block, chance_start(5, 0).dice.block);
}
