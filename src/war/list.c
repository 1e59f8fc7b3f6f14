#include "war/list.h"

#include <string.h>

enum { FIRST_CAPACITY = 4 };

static bool make_room(List *list, Arena *arena)
{
    if (list->count < list->capacity) return true;
    int capacity = list->count ? 2 * list->count : FIRST_CAPACITY;
    void **items = ARENA_NEW(arena, void *, capacity);
    if (!items) return false;
    if (list->count) memcpy(items, list->items, (size_t)list->count * sizeof *items);
    list->items = items;
    list->capacity = capacity;
    return true;
}

void *list_add(List *list, Arena *arena, void *item)
{
    if (!item || !make_room(list, arena)) return NULL;
    list->items[list->count++] = item;
    return item;
}

static int place_of(const List *list, const void *item)
{
    for (int i = 0; i < list->count; i++)
        if (list->items[i] == item) return i;
    return NONE;
}

bool list_has(const List *list, const void *item)
{
    return place_of(list, item) != NONE;
}

void list_remove(List *list, const void *item)
{
    int at = place_of(list, item);
    if (at == NONE) return;
    list->count--;
    memmove(list->items + at, list->items + at + 1, (size_t)(list->count - at) * sizeof *list->items);
}

void *list_shift(List *list)
{
    list->count--;
    list->capacity--;
    return *list->items++;
}

void *index_find(const Index *index, const char *key)
{
    int number = names_find(&index->keys, key);
    return number == NONE ? NULL : index->items.items[number];
}

void index_set(Index *index, Arena *arena, const char *key, void *item)
{
    int number = make_room(&index->items, arena) ? names_add(&index->keys, arena, key, key) : NONE;
    if (number == NONE) return;
    index->items.items[number] = item;
    index->items.count = index->keys.count;
}
