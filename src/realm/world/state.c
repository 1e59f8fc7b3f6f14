#include "realm/world/state.h"

#include "base/number.h"
#include "io/fold.h"

#include <string.h>

static int64_t within_count(double number)
{
    return (int64_t)larger(-(double)MOST_AMOUNT, smaller(number, (double)MOST_AMOUNT));
}

int64_t whole_down(double number)
{
    return within_count(round_down(number));
}

int64_t whole_up(double number)
{
    return within_count(round_up(number));
}

Spot *spot_make(Realm *realm, Space space)
{
    if (!realm->spots[space]) realm->spots[space] = ARENA_NEW(&realm->arena, Spot, 1);
    return realm->spots[space];
}

Player *realm_player(Arena *scratch, const Realm *realm, const char *id)
{
    return id ? index_find(&realm->players_by_id, fold_name(scratch, id)) : NULL;
}

City *realm_city(const Realm *realm, int id)
{
    for (int low = 0, high = realm->cities.count; low < high;) {
        int middle = low + (high - low) / 2;
        City *city = realm->cities.items[middle];
        if (city->id == id) return city;
        if (city->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

Stack *player_stack(const Player *player, int id)
{
    FOR_EACH_ITEM (Stack, stack, player->stacks)
        if (stack->id == id) return stack;
    return NULL;
}

Troop *player_troop(const Player *player, int id)
{
    FOR_EACH_TROOP (troop, player)
        if (troop->id == id) return troop;
    return NULL;
}

const char *realm_keep_text(Realm *realm, const char *text)
{
    return text ? arena_text(&realm->arena, text, strlen(text)) : NULL;
}

Tactic realm_keep_tactic(Realm *realm, Tactic tactic)
{
    if (!tactic.count) return (Tactic){0};
    Tactic kept = {ARENA_NEW(&realm->arena, int, tactic.count), ARENA_NEW(&realm->arena, Split, tactic.count), 0};
    for (; kept.types && kept.splits && kept.count < tactic.count; kept.count++) {
        kept.types[kept.count] = tactic.types[kept.count];
        kept.splits[kept.count] = tactic.splits[kept.count];
    }
    return kept;
}

List list_copy(Arena *arena, List list)
{
    void **items = list.count ? ARENA_NEW(arena, void *, list.count) : NULL;
    if (!items) return (List){0};
    memcpy(items, list.items, (size_t)list.count * sizeof *items);
    return (List){items, list.count, list.count};
}
