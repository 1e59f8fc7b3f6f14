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
/* The intrinsic store might change anything, so the compiler would read every pointer again after it. */
typedef int32_t StoredLanes __attribute__((vector_size(32), aligned(4)));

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
    *(StoredLanes *)to = (StoredLanes)lanes;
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

static inline Lanes lanes_and(Lanes a, Lanes b)
{
    return _mm256_and_si256(a, b);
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
    return _mm256_xor_si256(no, _mm256_and_si256(mask, _mm256_xor_si256(yes, no)));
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

static inline Lanes lanes_look_up_near(const int32_t *table, Lanes index)
{
    return _mm256_castps_si256(_mm256_permutevar_ps(_mm256_broadcast_ps((const void *)table), index));
}

static inline Lanes lanes_look_up_far(const int32_t *table, Lanes index)
{
    /* Bit 3 of the index, moved up to the sign, chooses the half. */
    return _mm256_castps_si256(_mm256_blendv_ps(_mm256_castsi256_ps(lanes_look_up(table, index)),
                                                _mm256_castsi256_ps(lanes_look_up(table + LANES, index)),
                                                _mm256_castsi256_ps(lanes_shift_up(index, 28))));
}

/* Plain loads are quicker than the gather instruction on many processors. */
static inline Lanes lanes_gather(const int32_t *table, ptrdiff_t step, const int32_t *index)
{
#define AT(lane) table[index[lane] * step]
    return _mm256_setr_epi32(AT(0), AT(1), AT(2), AT(3), AT(4), AT(5), AT(6), AT(7));
#undef AT
}

/* For each set of lanes, their numbers side by side in bytes. */
#define PLACE(bits, lane) ((uint64_t)((bits) >> (lane)&1) * (lane) << 8 * __builtin_popcount((bits) % (1 << (lane))))
#define ORDER(n) (PLACE(n, 1) | PLACE(n, 2) | PLACE(n, 3) | PLACE(n, 4) | PLACE(n, 5) | PLACE(n, 6) | PLACE(n, 7))
#define ORDERS_4(n) ORDER(n), ORDER((n) + 1), ORDER((n) + 2), ORDER((n) + 3)
#define ORDERS_16(n) ORDERS_4(n), ORDERS_4((n) + 4), ORDERS_4((n) + 8), ORDERS_4((n) + 12)
#define ORDERS_64(n) ORDERS_16(n), ORDERS_16((n) + 16), ORDERS_16((n) + 32), ORDERS_16((n) + 48)

static inline void lanes_store_chosen(int32_t *to, int room, Lanes lanes, unsigned bits)
{
    static const uint64_t ORDERS[1 << LANES] = {ORDERS_64(0), ORDERS_64(64), ORDERS_64(128), ORDERS_64(192)};
    Lanes order = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)&ORDERS[bits]));
    lanes_store_first(to, room, _mm256_permutevar8x32_epi32(lanes, order));
}

#endif
