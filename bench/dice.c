/* Times the dice generator alone, at each vector width. A strike takes one word or more, so no clash can be quicker. */
#include "base/dice.h"
#include "base/vectors.h"

#include <stdio.h>
#include <time.h>

typedef struct Width {
    Vectors vectors;
    const char *name;
    void (*fill)(Dice *dice, uint32_t *words, size_t count);
} Width;

static const Width WIDTHS[] = {
    {VECTORS_PLAIN, "plain", dice_fill_plain},
#if defined(FRAY_X86_VECTORS)
    {VECTORS_AVX2, "avx2", dice_fill_avx2},
    {VECTORS_AVX512, "avx512", dice_fill_avx512},
#elif defined(FRAY_128_VECTORS)
    {VECTORS_128, "simd128", dice_fill_128},
#endif
};

/* The best of several runs, in processor time. */
static double words_a_second(const Width *width)
{
    enum { WORDS = 512, FILLS = 20000, RUNS = 20 };
    _Alignas(64) uint32_t words[WORDS];
    Dice dice = dice_start(1, 0, DICE_KERNEL);
    double best = 0;
    for (int run = 0; run < RUNS; run++) {
        clock_t start = clock();
        for (int fill = 0; fill < FILLS; fill++) width->fill(&dice, words, WORDS);
        double pace = (double)WORDS * FILLS * CLOCKS_PER_SEC / (double)(clock() - start);
        if (pace > best) best = pace;
    }
    return best;
}

int main(void)
{
    for (const Width *width = WIDTHS; width < WIDTHS + sizeof WIDTHS / sizeof *WIDTHS; width++)
        if (vectors_available(width->vectors) == width->vectors)
            printf("dice, %-8s %6.0f million words a second\n", width->name, words_a_second(width) / 1e6);
    return 0;
}
