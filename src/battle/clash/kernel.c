#include "battle/clash/kernel.h"

#include "battle/clash/shares.h"

Kernel *kernel_create(Arena *arena, const ClashPlan *plan)
{
    Kernel *kernel = ARENA_NEW(arena, Kernel, 1);
    if (!kernel) return NULL;
    int attackers = plan->armies[ATTACKER].count, defenders = plan->armies[DEFENDER].count;
    kernel->quotas = ARENA_NEW(arena, Quota, attackers > defenders ? attackers : defenders);
    kernel->shares = ARENA_NEW(arena, Share, attackers > defenders ? attackers : defenders);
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
