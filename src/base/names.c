#include "base/names.h"

#include "base/hash.h"

#include <string.h>

enum { FIRST_SLOTS = 16 };

/* The slot that holds `key`, or the empty one where it belongs. */
static int *slot_for(const Names *names, const char *key)
{
    uint64_t hash = hash_text(HASH_START, key);
    for (size_t at = (size_t)(hash ^ hash >> 32);; at++) {
        int *slot = &names->slots[at & (names->slot_count - 1)];
        if (!*slot || strcmp(names->items[*slot - 1].key, key) == 0) return slot;
    }
}

int names_find(const Names *names, const char *key)
{
    return names->count ? *slot_for(names, key) - 1 : NONE;
}

static bool make_room(Names *names, Arena *arena)
{
    Name *items = arena_grow(arena, names->items, (size_t)names->count, sizeof *items);
    if (!items) return false;
    names->items = items;
    if (2 * (size_t)names->count < names->slot_count) return true;

    size_t slot_count = names->slot_count ? 2 * names->slot_count : FIRST_SLOTS;
    int *slots = ARENA_NEW(arena, int, slot_count);
    if (!slots) return false;
    names->slots = slots;
    names->slot_count = slot_count;
    for (int i = 0; i < names->count; i++) *slot_for(names, items[i].key) = i + 1;
    return true;
}

int names_add(Names *names, Arena *arena, const char *key, const char *spelling)
{
    int known = names_find(names, key);
    if (known != NONE || !make_room(names, arena)) return known;
    names->items[names->count] = (Name){key, spelling};
    *slot_for(names, key) = names->count + 1;
    return names->count++;
}
