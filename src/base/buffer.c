#include "base/buffer.h"

#include <string.h>

bool buffer_add(Buffer *buffer, const char *bytes, size_t size)
{
    enum { LEAST_CAPACITY = 256 };
    if (buffer->size + size >= buffer->capacity) {
        size_t capacity = 2 * (buffer->size + size) + LEAST_CAPACITY;
        char *larger = ARENA_NEW(buffer->arena, char, capacity);
        if (!larger) return false;
        if (buffer->size) memcpy(larger, buffer->text, buffer->size);
        buffer->text = larger;
        buffer->capacity = capacity;
    }
    memcpy(buffer->text + buffer->size, bytes, size);
    buffer->size += size;
    return true;
}
