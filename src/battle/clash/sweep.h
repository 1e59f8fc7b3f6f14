/* The kernel's passes over the figures themselves: brace them before the strikes, and sweep away the fallen after. */
#ifndef FRAY_BATTLE_CLASH_SWEEP_H
#define FRAY_BATTLE_CLASH_SWEEP_H

#include "battle/clash/stages.h"

#include <string.h>

/* Refills the shields. Whatever the figures are, this brings them into the cache, in order and so quickly. */
STAGE void brace(const Targets *targets, const Ground *ground)
{
    enum { FIGURES_A_LINE = 16 };
    if (targets->packed) {
        int32_t figure = 0, *health = ground->health;
        for (; figure < targets->figures; figure += LANES) {
            Lanes words = lanes_add(lanes_shift_up(lanes_load(health + figure), PERCENT_BITS), lanes_all(FULL_SHIELD));
            lanes_store_first(health + figure, targets->mix == ONE_FIGHTER ? targets->figures - figure : LANES, words);
        }
        return;
    }
    if (targets->arsenal->fleet) memset(ground->shields, FULL_SHIELD, (size_t)targets->figures);
    for (int32_t figure = 0; targets->mix == ONE_FIGHTER && figure < targets->figures; figure += FIGURES_A_LINE)
        __builtin_prefetch(ground->health + figure);
}

/* Which lanes of one vector still stand, and how many figures before it do. */
typedef struct Mark {
    unsigned stand;
    int32_t before;
} Mark;

/* Moves the figures that still stand to health[standing], which is at or before `from`, and returns the new count.
 * `marks` may be NULL; it gets one for each vector, and one more. */
STAGE int32_t sweep(int32_t *health, int32_t standing, const int32_t *from, int32_t figures, bool packed, Mark *marks)
{
    for (int32_t left = figures; left > 0; left -= LANES, from += LANES) {
        Lanes lanes = lanes_load(from);
        unsigned stand = lanes_bits(lanes_less(lanes_all(0), lanes)) & lanes_first(left);
        if (marks) *marks++ = (Mark){stand, standing};
        lanes_store_chosen(health + standing, marks ? LANES : left,
                           packed ? lanes_shift_down(lanes, PERCENT_BITS) : lanes, stand);
        standing += __builtin_popcount(stand);
    }
    if (marks) *marks = (Mark){0, standing};
    return standing;
}

/* Sweeps without regard to fighters, and then reads off the marks where each one starts. */
STAGE void sweep_side(Host *host, bool packed)
{
    enum { STRETCH = 512 };
    Mark marks[STRETCH / LANES + 1];
    int fighter = 1, count = host->army->count;
    for (int32_t first = 0, standing = 0, figures = host_figures(host); first < figures; first += STRETCH) {
        int32_t end = first + STRETCH < figures ? first + STRETCH : figures;
        standing = sweep(host->health, standing, host->health + first, end - first, packed, marks);
        for (; fighter <= count && host->starts[fighter] <= end; fighter++) {
            unsigned at = (unsigned)(host->starts[fighter] - first);
            Mark mark = marks[at / LANES];
            host->starts_now[fighter] = mark.before + __builtin_popcount(mark.stand & lanes_first((int)(at % LANES)));
        }
    }
}

#endif
