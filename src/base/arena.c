#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORD = 8, CACHE_LINE = 64, SMALLEST_BLOCK = 8 * 1024, LARGEST_BLOCK = 1024 * 1024, FIRST_CAPACITY = 4 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
} ArenaBlock;

void arena_free(Arena *arena)
{
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    *arena = (Arena){0};
}

static size_t padding(const char *at, size_t alignment)
{
    return (size_t)(0 - (uintptr_t)at) & (alignment - 1);
}

static char *new_block(Arena *arena, size_t size)
{
    ArenaBlock *block = calloc(1, sizeof *block + CACHE_LINE + size);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->next = arena->blocks;
    arena->blocks = block;
    arena->total_size += size;
    char *start = (char *)(block + 1);
    return start + padding(start, CACHE_LINE);
}

static void *take(Arena *arena, size_t size, size_t alignment)
{
    size_t skip = padding(arena->spare, alignment);
    if (!arena->spare || skip + size > arena->spare_size) {
        /* Blocks are zeroed whole, so one large piece must not make the next block large too. */
        size_t block = arena->shared_size < SMALLEST_BLOCK  ? SMALLEST_BLOCK
                       : arena->shared_size < LARGEST_BLOCK ? arena->shared_size
                                                            : LARGEST_BLOCK;
        if (size > block / 4) return new_block(arena, size);
        char *fresh = new_block(arena, block);
        if (!fresh) return NULL;
        arena->spare = fresh;
        arena->spare_size = block;
        arena->shared_size += block;
        skip = 0;
    }
    char *piece = arena->spare + skip;
    arena->spare = piece + size;
    arena->spare_size -= skip + size;
    return piece;
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) {
        arena->failed = true;
        return NULL;
    }
    return take(arena, bytes, bytes >= CACHE_LINE ? CACHE_LINE : WORD);
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t size)
{
    bool full = count == 0 || (count >= FIRST_CAPACITY && (count & (count - 1)) == 0);
    if (!full) return items;
    void *larger = arena_alloc(arena, count ? 2 * count : FIRST_CAPACITY, size);
    if (larger && count) memcpy(larger, items, count * size);
    return larger;
}

const char *arena_text(Arena *arena, const char *text, size_t length)
{
    char *copy = take(arena, length + 1, 1);
    if (!copy) return "";
    if (length) memcpy(copy, text, length);
    return copy;
}

const char *arena_vformat(Arena *arena, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, pattern, again);
    va_end(again);
    char *text = length < 0 ? NULL : take(arena, (size_t)length + 1, 1);
    if (!text || vsnprintf(text, (size_t)length + 1, pattern, arguments) < 0) return "";
    return text;
}

const char *arena_format(Arena *arena, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *text = arena_vformat(arena, pattern, arguments);
    va_end(arguments);
    return text;
}
