#include "battle/clash/kernel.h"

#include "battle/clash/shares.h"

Kernel *kernel_create(Arena *arena, const ClashPlan *plan)
{
    Kernel *kernel = ARENA_NEW(arena, Kernel, 1);
    if (!kernel) return NULL;
    const Army *attacker = &plan->armies[ATTACKER], *defender = &plan->armies[DEFENDER];
    bool varies = attacker->arsenal->varies || defender->arsenal->varies;
    bool fleet = attacker->arsenal->fleet || defender->arsenal->fleet;
    const bool used[DIE_KINDS] = {[DIE_AIM] = true, [DIE_COLLAPSE] = fleet, [DIE_LUCK] = varies, [DIE_ROLL] = varies};
    for (Die die = 0; die < DIE_KINDS; die++) {
        kernel->dice[die] = kernel->words + kernel->word_count;
        kernel->word_count += used[die] ? BATCH : 0;
    }
    kernel->rapid = attacker->arsenal->rapid || defender->arsenal->rapid;
    kernel->shares = ARENA_NEW(arena, Share, attacker->count > defender->count ? attacker->count : defender->count);
    return kernel;
}

StrikeStep *kernel_for(Vectors vectors)
{
    switch (vectors_available(vectors)) {
#ifdef FRAY_X86_VECTORS
    case VECTORS_AVX512: return kernel_strike_avx512;
    case VECTORS_AVX2: return kernel_strike_avx2;
#endif
    default: return kernel_strike_plain;
    }
}
