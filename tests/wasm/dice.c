/* Checks, inside WebAssembly and with no C library, that the vector dice are the plain ones. */
#include "base/dice.h"

enum { WORDS = 5 * DICE_GROUP };

/* Returns how many words differ, over many seeds and trials. */
int count_mismatches(void);

int count_mismatches(void)
{
    static uint32_t plain[WORDS], vector[WORDS];
    int mismatches = 0;
    for (uint64_t i = 1; i <= 1000; i++) {
        uint64_t seed = i * UINT64_C(0x9E3779B97F4A7C15), trial = seed >> (i % 64);
        Dice first = dice_start(seed, trial, DICE_KERNEL), second = first;
        dice_fill_plain(&first, plain, WORDS);
        dice_fill_128(&second, vector, WORDS);
        for (int word = 0; word < WORDS; word++) mismatches += plain[word] != vector[word];
        mismatches += first.block != second.block;
    }
    return mismatches;
}
