#include "base/vectors.h"

Vectors vectors_available(Vectors most)
{
    Vectors widest = VECTORS_PLAIN;
#ifdef FRAY_X86_VECTORS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        widest = __builtin_cpu_supports("avx512f") ? VECTORS_AVX512 : VECTORS_AVX2;
#endif
    return most != VECTORS_AUTO && most < widest ? most : widest;
}
