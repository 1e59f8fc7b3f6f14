/* FNV-1a over 64 bits. Numbers are fed a byte at a time, so every machine gets the same digest. */
#ifndef FRAY_BASE_HASH_H
#define FRAY_BASE_HASH_H

#include <stdint.h>

#define HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001B3);
}

static inline uint64_t hash_number(uint64_t hash, int64_t number)
{
    for (int shift = 0; shift < 64; shift += 8) hash = hash_byte(hash, (uint8_t)((uint64_t)number >> shift));
    return hash;
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++) hash = hash_byte(hash, (uint8_t)*text);
    return hash;
}

#endif
