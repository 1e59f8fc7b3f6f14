/* A vector of one lane, in plain C: the meaning of every operation, and the twin that the others must match. */
#ifndef FRAY_BASE_LANES_PLAIN_H
#define FRAY_BASE_LANES_PLAIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LANES_NAME(name) name##_plain
enum { LANES = 1 };

typedef int32_t Lanes;
typedef bool LaneMask;

static inline Lanes lanes_all(int32_t value)
{
    return value;
}

static inline Lanes lanes_load(const void *from)
{
    return *(const int32_t *)from;
}

static inline void lanes_store(int32_t *to, Lanes lanes)
{
    *to = lanes;
}

/* Stores no more than the first `count` lanes, which is at least 1. */
static inline void lanes_store_first(int32_t *to, int count, Lanes lanes)
{
    (void)count;
    *to = lanes;
}

static inline Lanes lanes_add(Lanes a, Lanes b)
{
    return (Lanes)((uint32_t)a + (uint32_t)b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b)
{
    return (Lanes)((uint32_t)a - (uint32_t)b);
}

static inline Lanes lanes_and(Lanes a, Lanes b)
{
    return a & b;
}

static inline Lanes lanes_min(Lanes a, Lanes b)
{
    return a < b ? a : b;
}

static inline Lanes lanes_shift_up(Lanes a, int bits)
{
    return (Lanes)((uint32_t)a << bits);
}

/* Zeros come in at the top. */
static inline Lanes lanes_shift_down(Lanes a, int bits)
{
    return (Lanes)((uint32_t)a >> bits);
}

/* The two halves of the unsigned product. */
static inline Lanes lanes_multiply_low(Lanes a, Lanes b)
{
    return (Lanes)((uint32_t)a * (uint32_t)b);
}

static inline Lanes lanes_multiply_high(Lanes a, Lanes b)
{
    return (Lanes)((uint64_t)(uint32_t)a * (uint32_t)b >> 32);
}

static inline LaneMask lanes_less(Lanes a, Lanes b)
{
    return a < b;
}

/* One less in the lanes of the mask. */
static inline Lanes lanes_count_down(Lanes a, LaneMask mask)
{
    return a - mask;
}

static inline LaneMask lanes_less_unsigned(Lanes a, Lanes b)
{
    return (uint32_t)a < (uint32_t)b;
}

static inline Lanes lanes_select(LaneMask mask, Lanes yes, Lanes no)
{
    return mask ? yes : no;
}

/* A bit a lane, the first lane lowest. */
static inline unsigned lanes_bits(LaneMask mask)
{
    return mask;
}

/* The lane of the set bit that has `skip` others below it. */
static inline int lanes_find_bit(unsigned bits, int skip)
{
    for (; skip; skip--) bits &= bits - 1;
    return __builtin_ctz(bits);
}

/* table[index], for a table of LANES entries. */
static inline Lanes lanes_look_up(const int32_t *table, Lanes index)
{
    return table[index];
}

/* The same for a table of four, which some processors look up far sooner. */
static inline Lanes lanes_look_up_near(const int32_t *table, Lanes index)
{
    return table[index];
}

/* The same for a table of twice LANES. */
static inline Lanes lanes_look_up_far(const int32_t *table, Lanes index)
{
    return table[index];
}

/* The same for any table, whose entries are `step` apart. */
static inline Lanes lanes_gather(const int32_t *table, ptrdiff_t step, const int32_t *index)
{
    return table[*index * step];
}

/* Stores the lanes that `bits` names, side by side. It may overwrite any of the first `room` places. */
static inline void lanes_store_chosen(int32_t *to, int room, Lanes lanes, unsigned bits)
{
    (void)bits;
    lanes_store_first(to, room, lanes);
}

#endif
