/* Vectors of 32-bit lanes, for code that is written once and compiled for each instruction set.
 *
 * Such code gives each function that it exports a LANES_NAME, and must give the same result whatever LANES is.
 * lanes_plain.h, with one lane, says what each operation means. */
#ifndef FRAY_BASE_LANES_H
#define FRAY_BASE_LANES_H

#include <stdint.h>

/* No vector is wider. Arrays that vectors walk are padded by this many lanes. */
enum { MOST_LANES = 16 };

#if defined(LANES_AVX512)
#include "base/lanes_avx512.h"
#elif defined(LANES_AVX2)
#include "base/lanes_avx2.h"
#elif defined(LANES_128)
#include "base/lanes_128.h"
#else
#include "base/lanes_plain.h"
#endif

/* One bit for each of the first `count` lanes, and for all of them if there are fewer. */
static inline unsigned lanes_first(int count)
{
    return (1U << (count < LANES ? count : LANES)) - 1;
}

#endif
