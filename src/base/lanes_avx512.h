/* The operations of lanes_avx2.h on sixteen lanes. */
#ifndef FRAY_BASE_LANES_AVX512_H
#define FRAY_BASE_LANES_AVX512_H

#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

#define LANES_NAME(name) name##_avx512
enum { LANES = 16 };

typedef __m512i Lanes;
typedef __mmask16 LaneMask;
typedef int32_t StoredLanes __attribute__((vector_size(64), aligned(4)));

static inline Lanes lanes_all(int32_t value)
{
    return _mm512_set1_epi32(value);
}

static inline Lanes lanes_numbers(void)
{
    return _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

static inline Lanes lanes_load(const void *from)
{
    return _mm512_loadu_si512(from);
}

static inline void lanes_store(int32_t *to, Lanes lanes)
{
    *(StoredLanes *)to = (StoredLanes)lanes;
}

static inline void lanes_store_first(int32_t *to, int count, Lanes lanes)
{
    if (count >= LANES)
        lanes_store(to, lanes);
    else
        _mm512_mask_storeu_epi32(to, (LaneMask)_bzhi_u32(0xFFFF, (unsigned)count), lanes);
}

static inline Lanes lanes_add(Lanes a, Lanes b)
{
    return _mm512_add_epi32(a, b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b)
{
    return _mm512_sub_epi32(a, b);
}

static inline Lanes lanes_and(Lanes a, Lanes b)
{
    return _mm512_and_si512(a, b);
}

static inline Lanes lanes_min(Lanes a, Lanes b)
{
    return _mm512_min_epi32(a, b);
}

static inline Lanes lanes_shift_up(Lanes a, int bits)
{
    return _mm512_slli_epi32(a, (unsigned)bits);
}

static inline Lanes lanes_shift_down(Lanes a, int bits)
{
    return _mm512_srli_epi32(a, (unsigned)bits);
}

static inline Lanes lanes_xor3(Lanes a, Lanes b, Lanes c)
{
    return _mm512_ternarylogic_epi32(a, b, c, 0x96);
}

static inline Lanes pairs_multiply(Lanes a, Lanes b)
{
    return _mm512_mul_epu32(a, b);
}

static inline Lanes pairs_swap(Lanes a)
{
    return _mm512_shuffle_epi32(a, _MM_PERM_CDAB);
}

static inline Lanes pairs_weave(Lanes even, Lanes odd)
{
    return _mm512_mask_shuffle_epi32(even, 0xAAAA, odd, _MM_PERM_CDAB);
}

static inline Lanes lanes_multiply_low(Lanes a, Lanes b)
{
    return _mm512_mullo_epi32(a, b);
}

static inline Lanes lanes_multiply_high(Lanes a, Lanes b)
{
    Lanes odd = pairs_multiply(pairs_swap(a), pairs_swap(b));
    return _mm512_mask_shuffle_epi32(odd, 0x5555, pairs_multiply(a, b), _MM_PERM_CDAB);
}

static inline LaneMask lanes_less(Lanes a, Lanes b)
{
    return _mm512_cmplt_epi32_mask(a, b);
}

static inline Lanes lanes_count_down(Lanes a, LaneMask mask)
{
    return _mm512_mask_add_epi32(a, mask, a, lanes_all(-1));
}

static inline LaneMask lanes_less_unsigned(Lanes a, Lanes b)
{
    return _mm512_cmplt_epu32_mask(a, b);
}

static inline Lanes lanes_select(LaneMask mask, Lanes yes, Lanes no)
{
    return _mm512_mask_blend_epi32(mask, no, yes);
}

static inline unsigned lanes_bits(LaneMask mask)
{
    return mask;
}

static inline int lanes_find_bit(unsigned bits, int skip)
{
    return __builtin_ctz(_pdep_u32(1U << skip, bits));
}

static inline Lanes lanes_look_up(const int32_t *table, Lanes index)
{
    return _mm512_permutexvar_epi32(index, lanes_load(table));
}

static inline Lanes lanes_look_up_near(const int32_t *table, Lanes index)
{
    return lanes_look_up(table, index);
}

static inline Lanes lanes_look_up_far(const int32_t *table, Lanes index)
{
    return _mm512_permutex2var_epi32(lanes_load(table), index, lanes_load(table + LANES));
}

static inline Lanes lanes_gather(const int32_t *table, ptrdiff_t step, const int32_t *index)
{
#define AT(lane) table[index[lane] * step]
    return _mm512_set_epi32(AT(15), AT(14), AT(13), AT(12), AT(11), AT(10), AT(9), AT(8), AT(7), AT(6), AT(5), AT(4),
                            AT(3), AT(2), AT(1), AT(0));
#undef AT
}

/* Compressing straight into memory is very slow on some processors, so it is done in a register. */
static inline void lanes_store_chosen(int32_t *to, int room, Lanes lanes, unsigned bits)
{
    lanes_store_first(to, room, _mm512_mask_compress_epi32(lanes, (LaneMask)bits, lanes));
}

#endif
