/* Text that grows at its end. Set `arena`, and leave the rest zero. */
#ifndef FRAY_BASE_BUFFER_H
#define FRAY_BASE_BUFFER_H

#include "base/arena.h"

typedef struct Buffer {
    Arena *arena;
    char *text; /* always ended by a zero, once there is any */
    size_t size, capacity;
} Buffer;

/* Returns whether there was memory for it. */
bool buffer_add(Buffer *buffer, const char *bytes, size_t size);

#endif
