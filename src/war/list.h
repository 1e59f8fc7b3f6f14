/* The two containers of a war, both in an arena: pointers in order, and pointers by key. Zeroed, each is empty. */
#ifndef FRAY_WAR_LIST_H
#define FRAY_WAR_LIST_H

#include "base/names.h"

typedef struct List {
    void **items;
    int count, capacity;
} List;

/* Visits the items of a list that does not change meanwhile. */
#define FOR_EACH_ITEM(Type, item, list)                                                          \
    for (ListCursor item##_cursor = {&(list), 0}; item##_cursor.over; item##_cursor.over = NULL) \
        for (__typeof__(Type) *(item); ((item) = list_cursor_next(&item##_cursor));)

typedef struct ListCursor {
    const List *over;
    int at;
} ListCursor;

static inline void *list_cursor_next(ListCursor *cursor)
{
    return cursor->at < cursor->over->count ? cursor->over->items[cursor->at++] : NULL;
}

/* Returns the item; or NULL if it is NULL, or if memory has run out. */
void *list_add(List *list, Arena *arena, void *item);
bool list_has(const List *list, const void *item);
/* Does nothing if the item is not there. */
void list_remove(List *list, const void *item);
/* Takes out the first item of a list that has one. */
void *list_shift(List *list);

typedef struct Index {
    Names keys;
    List items; /* beside the keys */
} Index;

/* NULL if there is no such key. */
void *index_find(const Index *index, const char *key);
/* The key is not copied. An item of NULL takes it out. */
void index_set(Index *index, Arena *arena, const char *key, void *item);

#endif
