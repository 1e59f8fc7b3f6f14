/* Memory that is taken piece by piece and given back all at once.
 *
 * An arena remembers that an allocation failed. Code that only builds something can therefore carry on, and its
 * caller asks once, at the end. A zeroed Arena is an empty one. */
#ifndef FRAY_BASE_ARENA_H
#define FRAY_BASE_ARENA_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

typedef struct Arena {
    struct ArenaBlock *blocks;
    char *spare;
    size_t spare_size;
    size_t total_size, shared_size; /* of all blocks, and of those that small pieces share */
    bool failed;
} Arena;

void arena_free(Arena *arena);

/* Zeroed memory, or NULL. Anything of a cache line or more starts on one, which suits vectors. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

/* Returns an array with room for one more than `count` items, or NULL. The capacity follows from the count, so an
 * array that grows this way must start as NULL and grow in no other way. */
void *arena_grow(Arena *arena, void *items, size_t count, size_t size);

/* These return "" when memory runs out, never NULL. */
const char *arena_text(Arena *arena, const char *text, size_t length);
const char *arena_format(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2, 3);
const char *arena_vformat(Arena *arena, const char *pattern, va_list arguments) PRINTF_LIKE(2, 0);

#endif
