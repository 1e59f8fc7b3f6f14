#include "base/vectors.h"

Vectors vectors_available(Vectors most)
{
    if (most == VECTORS_AUTO) most = VECTORS_AVX512;
#if defined(FRAY_X86_VECTORS)
    if (most >= VECTORS_AVX2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt"))
        return __builtin_cpu_supports("avx512f") ? most : VECTORS_AVX2;
#elif defined(FRAY_128_VECTORS)
    if (most >= VECTORS_128) return VECTORS_128;
#endif
    return VECTORS_PLAIN;
}
