/* A set of names, each numbered in the order in which it was added. A zeroed Names is an empty one. */
#ifndef FRAY_BASE_NAMES_H
#define FRAY_BASE_NAMES_H

#include "base/arena.h"

/* The number of nothing, wherever things are numbered from 0. */
enum { NONE = -1 };

typedef struct Name {
    const char *key;      /* what look-ups compare */
    const char *spelling; /* what people see */
} Name;

typedef struct Names {
    Name *items;
    int count;
    int *slots; /* open addressing; each holds a name's number plus 1 */
    size_t slot_count;
} Names;

int names_find(const Names *names, const char *key);

/* Returns the number of `key`, adding it if it is new, or NONE if memory has run out. The texts are not copied. */
int names_add(Names *names, Arena *arena, const char *key, const char *spelling);

#endif
