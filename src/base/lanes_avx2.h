/* The operations of lanes_plain.h on eight lanes, and those on 64-bit pairs of lanes that the dice need. */
#ifndef FRAY_BASE_LANES_AVX2_H
#define FRAY_BASE_LANES_AVX2_H

#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

#define LANES_NAME(name) name##_avx2
enum { LANES = 8 };

typedef __m256i Lanes;
typedef __m256i LaneMask;

static inline Lanes lanes_all(int32_t value)
{
    return _mm256_set1_epi32(value);
}

static inline Lanes lanes_numbers(void)
{
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

static inline Lanes lanes_load(const void *from)
{
    return _mm256_loadu_si256(from);
}

static inline void lanes_store(int32_t *to, Lanes lanes)
{
    _mm256_storeu_si256((void *)to, lanes);
}

static inline void lanes_store_first(int32_t *to, int count, Lanes lanes)
{
    if (count >= LANES)
        lanes_store(to, lanes);
    else
        _mm256_maskstore_epi32(to, _mm256_cmpgt_epi32(lanes_all(count), lanes_numbers()), lanes);
}

static inline Lanes lanes_add(Lanes a, Lanes b)
{
    return _mm256_add_epi32(a, b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b)
{
    return _mm256_sub_epi32(a, b);
}

static inline Lanes lanes_min(Lanes a, Lanes b)
{
    return _mm256_min_epi32(a, b);
}

static inline Lanes lanes_shift_up(Lanes a, int bits)
{
    return _mm256_slli_epi32(a, bits);
}

static inline Lanes lanes_shift_down(Lanes a, int bits)
{
    return _mm256_srli_epi32(a, bits);
}

static inline Lanes lanes_xor3(Lanes a, Lanes b, Lanes c)
{
    return _mm256_xor_si256(a, _mm256_xor_si256(b, c));
}

/* The 64-bit products of the low halves. */
static inline Lanes pairs_multiply(Lanes a, Lanes b)
{
    return _mm256_mul_epu32(a, b);
}

static inline Lanes pairs_swap(Lanes a)
{
    return _mm256_shuffle_epi32(a, 0xB1);
}

/* The low halves of `even` and `odd` in turn. */
static inline Lanes pairs_weave(Lanes even, Lanes odd)
{
    return _mm256_blend_epi32(even, pairs_swap(odd), 0xAA);
}

static inline Lanes lanes_multiply_low(Lanes a, Lanes b)
{
    return _mm256_mullo_epi32(a, b);
}

static inline Lanes lanes_multiply_high(Lanes a, Lanes b)
{
    return _mm256_blend_epi32(pairs_swap(pairs_multiply(a, b)), pairs_multiply(pairs_swap(a), pairs_swap(b)), 0xAA);
}

static inline LaneMask lanes_less(Lanes a, Lanes b)
{
    return _mm256_cmpgt_epi32(b, a);
}

static inline Lanes lanes_count_down(Lanes a, LaneMask mask)
{
    return lanes_add(a, mask);
}

static inline LaneMask lanes_less_unsigned(Lanes a, Lanes b)
{
    return lanes_less(_mm256_xor_si256(a, lanes_all(INT32_MIN)), _mm256_xor_si256(b, lanes_all(INT32_MIN)));
}

static inline Lanes lanes_select(LaneMask mask, Lanes yes, Lanes no)
{
    return _mm256_blendv_epi8(no, yes, mask);
}

static inline unsigned lanes_bits(LaneMask mask)
{
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(mask));
}

static inline int lanes_find_bit(unsigned bits, int skip)
{
    return __builtin_ctz(_pdep_u32(1U << skip, bits));
}

static inline Lanes lanes_look_up(const int32_t *table, Lanes index)
{
    return _mm256_permutevar8x32_epi32(lanes_load(table), index);
}

static inline Lanes lanes_look_up_far(const int32_t *table, Lanes index)
{
    return lanes_select(lanes_less(index, lanes_all(LANES)), lanes_look_up(table, index),
                        lanes_look_up(table + LANES, index));
}

/* Plain loads are quicker than the gather instruction on many processors. */
static inline Lanes lanes_gather(const int32_t *table, ptrdiff_t step, const int32_t *index)
{
#define AT(lane) table[index[lane] * step]
    return _mm256_setr_epi32(AT(0), AT(1), AT(2), AT(3), AT(4), AT(5), AT(6), AT(7));
#undef AT
}

/* Each bit is widened to a byte, which picks the numbers of the chosen lanes out of 0 to 7. */
static inline void lanes_store_chosen(int32_t *to, int room, Lanes lanes, unsigned bits)
{
    uint64_t bytes = _pdep_u64(bits, 0x0101010101010101U) * 0xFF;
    Lanes order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((long long)_pext_u64(0x0706050403020100U, bytes)));
    lanes_store_first(to, room, _mm256_permutevar8x32_epi32(lanes, order));
}

#endif
