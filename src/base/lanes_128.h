/* The operations of lanes_avx2.h on four lanes, for aarch64's NEON and WebAssembly's SIMD. The compiler's own vectors
 * say most of it once; the two differ only in the first three functions. */
#ifndef FRAY_BASE_LANES_128_H
#define FRAY_BASE_LANES_128_H

#include <stddef.h>
#include <stdint.h>

#define LANES_NAME(name) name##_128
enum { LANES = 4 };

typedef int32_t Lanes __attribute__((vector_size(16)));
typedef uint32_t UnsignedLanes __attribute__((vector_size(16)));
typedef Lanes LaneMask;

#ifdef __wasm__
#include <wasm_simd128.h>

/* From the intrinsics, clang makes full 64-bit multiplications when one side is constant, at three times the cost. */
#define WIDEN(half, product, a, b) \
    __asm__("local.get %1\nlocal.get %2\ni64x2.extmul_" half "_i32x4_u\nlocal.set %0" : "=r"(product) : "r"(a), "r"(b))

static inline Lanes lanes_multiply_high(Lanes a, Lanes b)
{
    Lanes first, second;
    WIDEN("low", first, a, b);
    WIDEN("high", second, a, b);
    return __builtin_shufflevector(first, second, 1, 3, 5, 7);
}

static inline Lanes bytes_look_up(Lanes table, Lanes bytes)
{
    return wasm_i8x16_swizzle(table, bytes);
}

static inline unsigned lanes_bits(LaneMask mask)
{
    return wasm_i32x4_bitmask(mask);
}
#else
#include <arm_neon.h>

static inline Lanes lanes_multiply_high(Lanes a, Lanes b)
{
    uint64x2_t first = vmull_u32(vget_low_u32((uint32x4_t)a), vget_low_u32((uint32x4_t)b));
    return (Lanes)vuzp2q_u32((uint32x4_t)first, (uint32x4_t)vmull_high_u32((uint32x4_t)a, (uint32x4_t)b));
}

static inline Lanes bytes_look_up(Lanes table, Lanes bytes)
{
    return (Lanes)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)bytes);
}

static inline unsigned lanes_bits(LaneMask mask)
{
    return vaddvq_u32((uint32x4_t)(mask & (Lanes){1, 2, 4, 8}));
}
#endif

static inline Lanes lanes_all(int32_t value)
{
    return (Lanes){value, value, value, value};
}

static inline Lanes lanes_numbers(void)
{
    return (Lanes){0, 1, 2, 3};
}

static inline Lanes lanes_load(const void *from)
{
    Lanes lanes;
    __builtin_memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline void lanes_store(int32_t *to, Lanes lanes)
{
    __builtin_memcpy(to, &lanes, sizeof lanes);
}

static inline void lanes_store_first(int32_t *to, int count, Lanes lanes)
{
    if (count >= LANES) lanes_store(to, lanes);
    for (int lane = 0; count < LANES && lane < count; lane++) to[lane] = lanes[lane];
}

static inline Lanes lanes_add(Lanes a, Lanes b)
{
    return (Lanes)((UnsignedLanes)a + (UnsignedLanes)b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b)
{
    return (Lanes)((UnsignedLanes)a - (UnsignedLanes)b);
}

static inline Lanes lanes_select(LaneMask mask, Lanes yes, Lanes no)
{
    return (mask & yes) | (~mask & no);
}

static inline Lanes lanes_and(Lanes a, Lanes b)
{
    return a & b;
}

static inline Lanes lanes_min(Lanes a, Lanes b)
{
    return lanes_select(a < b, a, b);
}

static inline Lanes lanes_shift_up(Lanes a, int bits)
{
    return (Lanes)((UnsignedLanes)a << bits);
}

static inline Lanes lanes_shift_down(Lanes a, int bits)
{
    return (Lanes)((UnsignedLanes)a >> bits);
}

static inline Lanes lanes_xor3(Lanes a, Lanes b, Lanes c)
{
    return a ^ b ^ c;
}

static inline Lanes lanes_multiply_low(Lanes a, Lanes b)
{
    return (Lanes)((UnsignedLanes)a * (UnsignedLanes)b);
}

static inline LaneMask lanes_less(Lanes a, Lanes b)
{
    return a < b;
}

static inline Lanes lanes_count_down(Lanes a, LaneMask mask)
{
    return lanes_add(a, mask);
}

static inline LaneMask lanes_less_unsigned(Lanes a, Lanes b)
{
    return (UnsignedLanes)a < (UnsignedLanes)b;
}

static inline int lanes_find_bit(unsigned bits, int skip)
{
    for (; skip; skip--) bits &= bits - 1;
    return __builtin_ctz(bits);
}

/* Lane i is the bytes 4i to 4i + 3. */
static inline Lanes lanes_permute(Lanes lanes, Lanes index)
{
    return bytes_look_up(lanes, (index & (LANES - 1)) * 0x04040404 + 0x03020100);
}

static inline Lanes lanes_look_up(const int32_t *table, Lanes index)
{
    return lanes_permute(lanes_load(table), index);
}

static inline Lanes lanes_look_up_near(const int32_t *table, Lanes index)
{
    return lanes_look_up(table, index);
}

static inline Lanes lanes_look_up_far(const int32_t *table, Lanes index)
{
    return lanes_select(index < LANES, lanes_look_up(table, index), lanes_look_up(table + LANES, index));
}

static inline Lanes lanes_gather(const int32_t *table, ptrdiff_t step, const int32_t *index)
{
    return (Lanes){table[index[0] * step], table[index[1] * step], table[index[2] * step], table[index[3] * step]};
}

static inline void lanes_store_chosen(int32_t *to, int room, Lanes lanes, unsigned bits)
{
    static const Lanes ORDERS[1 << LANES] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                             {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                             {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    lanes_store_first(to, room, lanes_permute(lanes, ORDERS[bits]));
}

#endif
