/* A binary heap of numbers, least first, in memory that its owner provides. */
#ifndef FRAY_BASE_HEAP_H
#define FRAY_BASE_HEAP_H

#include <stdint.h>

typedef struct Heap {
    int64_t *items;
    int count;
} Heap;

static inline void heap_push(Heap *heap, int64_t item)
{
    int at = heap->count++;
    for (; at && heap->items[(at - 1) / 2] > item; at = (at - 1) / 2) heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = item;
}

static inline int64_t heap_pop(Heap *heap)
{
    int64_t *items = heap->items, first = items[0], last = items[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * child + 1) {
        child += items[child + 1] < items[child];
        if (items[child] >= last) break;
        items[at] = items[child];
    }
    items[at] = last;
    return first;
}

#endif
