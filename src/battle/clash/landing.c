#include "battle/clash/landing.h"

#include <stddef.h>

/* Hides what a variable holds from GCC. It chooses between a number and a plain 0 with a branch, but between two
 * numbers with a conditional move; and it spends an instruction on an address that it sees used twice. */
#define DISGUISE(variable) __asm__("" : "+r"(variable))

static inline void land_on_soldiers(const Kernel *restrict kernel, int32_t *restrict health, bool may_overflow,
                                    ptrdiff_t from, ptrdiff_t to)
{
#pragma GCC unroll 4
    for (ptrdiff_t slot = from; slot < to; slot++) {
        size_t figure = (uint32_t)kernel->figure[slot];
        int32_t left = health[figure] - kernel->damage[slot];
        health[figure] = may_overflow && left < 0 ? 0 : left;
    }
}

static void land_on_doomed(const Kernel *restrict kernel, int32_t *restrict health, ptrdiff_t from, ptrdiff_t to)
{
#pragma GCC unroll 4
    for (ptrdiff_t slot = from; slot < to; slot++) health[(uint32_t)kernel->figure[slot]] = 0;
}

static inline void land_on_packed(const Kernel *restrict kernel, int32_t *words, const int32_t *restrict tolls,
                                  bool one_row, ptrdiff_t from, ptrdiff_t to)
{
    int32_t fallen = 0, *results = words;
    DISGUISE(fallen);
    DISGUISE(results);
#pragma GCC unroll 4
    for (ptrdiff_t slot = from; slot < to; slot++) {
        size_t figure = (uint32_t)kernel->figure[slot];
        uint32_t row = one_row ? 0 : (uint32_t)kernel->row[slot];
        int32_t word = words[figure] - tolls[row + (uint8_t)words[figure]];
        results[figure] = word < kernel->fragile[slot] ? fallen : word;
    }
}

/* One formula covers both kinds of hit. A hit less than the shield wounds by nothing, and any other drains at least
 * the percent that was left. */
static void land_on_fleet(const Kernel *restrict kernel, int32_t *restrict health, uint8_t *restrict shields,
                          const int32_t *restrict covers, ptrdiff_t from, ptrdiff_t to)
{
    int32_t fallen = 0;
    DISGUISE(fallen);
#pragma GCC unroll 4
    for (ptrdiff_t slot = from; slot < to; slot++) {
        size_t figure = (uint32_t)kernel->figure[slot];
        int32_t percent = shields[figure], cover = covers[(uint32_t)(kernel->row[slot] + percent)];
        int32_t wound = kernel->damage[slot] - cover, drained = percent - kernel->drain[slot];
        int32_t left = health[figure] - (wound > 0 ? wound : 0);
        health[figure] = left < kernel->fragile[slot] ? fallen : left;
        shields[figure] = (uint8_t)(drained > 0 ? drained : 0);
    }
}

void land(const Kernel *kernel, const Ground *ground, int from, int to)
{
    switch (ground->landing) {
    case ON_SOLDIERS: land_on_soldiers(kernel, ground->health, false, from, to); break;
    case ON_ANY_SOLDIERS: land_on_soldiers(kernel, ground->health, true, from, to); break;
    case ON_DOOMED: land_on_doomed(kernel, ground->health, from, to); break;
    case ON_PACKED_ALIKE: land_on_packed(kernel, ground->health, ground->table, true, from, to); break;
    case ON_PACKED: land_on_packed(kernel, ground->health, ground->table, false, from, to); break;
    case ON_FLEET: land_on_fleet(kernel, ground->health, ground->shields, ground->table, from, to); break;
    }
}

void land_and_score(const Kernel *kernel, const Ground *ground, int from, int to, int fighter, Score *scores)
{
    for (int slot = from; slot < to; slot++) {
        Score *score = &scores[fighter == NONE ? kernel->fighter[slot] : fighter];
        const int32_t *health = &ground->health[kernel->figure[slot]];
        bool stood = *health > 0;
        land(kernel, ground, slot, slot + 1);
        score->strikes++;
        score->kills += stood && *health <= 0;
    }
}
