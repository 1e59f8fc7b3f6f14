/* The kernel's passes over the figures themselves: brace them before the strikes, and sweep away the fallen after. */
#ifndef FRAY_BATTLE_CLASH_SWEEP_H
#define FRAY_BATTLE_CLASH_SWEEP_H

#include "battle/clash/stages.h"

#include <string.h>

/* Readies the figures for strikes. A block is brought into the cache, in order and so quickly. A whole side gets a
 * vector of fallen figures after its last, so that the sweep need not look for the end. */
STAGE void brace(const Targets *targets, const Ground *ground)
{
    enum { FIGURES_A_LINE = 16 };
    if (targets->arsenal->fleet && !targets->packed) memset(ground->shields, FULL_SHIELD, (size_t)targets->figures);
    if (targets->mix != ONE_FIGHTER) lanes_store(ground->health + targets->figures, lanes_all(0));
    for (int32_t figure = 0; targets->mix == ONE_FIGHTER && figure < targets->figures; figure += FIGURES_A_LINE)
        __builtin_prefetch(ground->health + figure);
}

/* Moves those of the first `count` lanes at `from` that still stand to `to`, and returns which they are. `kept` is the
 * bits of a word that outlast the round, which is how a packed shield refills. */
STAGE unsigned sweep_lanes(int32_t *to, const int32_t *from, int count, Lanes kept)
{
    Lanes words = lanes_load(from);
    unsigned stand = lanes_bits(lanes_less(lanes_all(0), words));
    if (count < LANES) stand &= lanes_first(count);
    lanes_store_chosen(to, count, lanes_and(words, kept), stand);
    return stand;
}

STAGE Lanes kept_bits(const Host *host)
{
    return lanes_all(-(1 << host->shield_bits));
}

/* Moves the figures that still stand to `to`, which is at or before `from`, and returns where they end. */
STAGE int32_t *sweep_block(const Host *host, int32_t *to, const int32_t *from, int32_t figures)
{
    Lanes kept = kept_bits(host);
    const int32_t *end = from + (figures & -LANES);
#pragma GCC unroll 4
    for (; from < end; from += LANES) to += __builtin_popcountll(sweep_lanes(to, from, LANES, kept));
    return figures % LANES ? to + __builtin_popcount(sweep_lanes(to, from, figures % LANES, kept)) : to;
}

/* Which lanes of one vector still stand, and how many figures before it do. */
typedef struct Mark {
    unsigned stand, before;
} Mark;

/* Sweeps without regard to fighters, and then reads off the marks where each one starts. */
STAGE void sweep_side(Host *host)
{
    enum { STRETCH = 512 };
    Mark marks[STRETCH / LANES + 1];
    Lanes kept = kept_bits(host);
    int32_t *health = host->health, *start_now = host->starts_now + 1, figures = host_figures(host);
    const int32_t *start = host->starts + 1, *last_start = host->starts + host->army->count;
    unsigned standing = 0;
    for (int32_t first = 0; first < figures; first += STRETCH) {
        int32_t end = first + STRETCH < figures ? first + STRETCH : figures;
        Mark *mark = marks;
        for (const int32_t *from = health + first; from < health + end; from += LANES, mark++) {
            *mark = (Mark){sweep_lanes(health + standing, from, LANES, kept), standing};
            standing += (unsigned)__builtin_popcount(mark->stand);
        }
        *mark = (Mark){0, standing};
        for (; start <= last_start && *start <= end; start++) {
            unsigned at = (unsigned)(*start - first);
            unsigned stand_before = marks[at / LANES].stand % (1U << at % LANES);
            *start_now++ = (int32_t)marks[at / LANES].before + __builtin_popcount(stand_before);
        }
    }
}

#endif
