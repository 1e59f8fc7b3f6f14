#include "battle/clash/kernel.h"

#include "battle/clash/packing.h"
#include "battle/clash/shares.h"

#include <string.h>

static StrikeStep *const STRIKES[] = {
    [VECTORS_PLAIN] = kernel_strike_plain,
#if defined(FRAY_X86_VECTORS)
    [VECTORS_AVX2] = kernel_strike_avx2,
    [VECTORS_AVX512] = kernel_strike_avx512,
#elif defined(FRAY_128_VECTORS)
    [VECTORS_128] = kernel_strike_128,
#endif
};

void kernel_attach(Arena *arena, Clash *clash, Vectors vectors)
{
    Kernel *kernel = clash->kernel = ARENA_NEW(arena, Kernel, 1);
    if (!kernel) return;
    clash->strike = STRIKES[vectors_available(vectors)];
    for (int side = 0; side < 2; side++)
        clash->hosts[side].shield_bits = clash->plan->armies[!side].arsenal->tolls ? PERCENT_BITS : 0;
    int attackers = clash->plan->armies[ATTACKER].count, defenders = clash->plan->armies[DEFENDER].count;
    int most = attackers > defenders ? attackers : defenders;
    kernel->quotas = ARENA_NEW(arena, Quota, most);
    kernel->shares = ARENA_NEW(arena, Share, most);
    kernel->signposts = ARENA_NEW(arena, int16_t, SIGNPOSTS_A_FIGHTER * most + 2);
}

void kernel_post_signs(Kernel *kernel, const Host *targets)
{
    int count = targets->army->count, shift = 0;
    while (host_figures(targets) >> shift > SIGNPOSTS_A_FIGHTER * count) shift++;
    int16_t *signposts = kernel->signposts;
    int32_t last = host_figures(targets) >> shift;
    memset(signposts, 0, (size_t)(last + 1) * sizeof *signposts);
    for (int fighter = 0; fighter < count; fighter++)
        signposts[(targets->starts[fighter] + (1 << shift) - 1) >> shift] = (int16_t)fighter;
    for (int32_t post = 0, fighter = 0; post <= last; post++) {
        fighter = signposts[post] > fighter ? signposts[post] : fighter;
        signposts[post] = (int16_t)fighter;
    }
    kernel->signpost_shift = shift;
}

/* The fighter is nearly always the signpost's or the next, and that much takes no branch. Many fighters seldom
 * make blocks pay, so their figures may not fit the cache, and each is fetched now for when it is struck. */
void kernel_follow_signs(Kernel *kernel, const Host *targets, int from, int to)
{
    const int32_t *starts = targets->starts, *health = targets->health;
    const int16_t *signposts = kernel->signposts;
    for (int slot = from, shift = kernel->signpost_shift; slot < to; slot++) {
        int32_t figure = kernel->figure[slot];
        __builtin_prefetch(health + figure);
        ptrdiff_t fighter = signposts[figure >> shift];
        fighter += starts[fighter + 1] <= figure;
        while (starts[fighter + 1] <= figure) fighter++;
        kernel->fighter[slot] = (int32_t)fighter;
    }
    /* Vectors read a little past `to`, and must not look up a fighter that is left from the other side. */
    memset(kernel->fighter + to, 0, sizeof(int32_t[MOST_LANES]));
}
