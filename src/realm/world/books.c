#include "realm/world/books.h"

#include "realm/cities/people.h"
#include "war/war.h"

const char *const BOOK_NAMES[] = {"people", "figures", "gold"};

const char *const CAUSE_NAMES[] = {
#define CAUSE(id, name) name,
    CAUSES(CAUSE)
#undef CAUSE
};

int64_t books_sum(const Books *books, Book book)
{
    int64_t sum = 0;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) sum += books->entries[book][cause];
    return sum;
}

static int64_t count_of_player(const Realm *realm, const Player *player, Book book)
{
    if (book == BOOK_PEOPLE) return player_manpower(realm, player).people;
    int64_t count = book == BOOK_GOLD ? player->gold : 0;
    FOR_EACH_ITEM (Stack, stack, player->stacks) {
        if (book == BOOK_GOLD) count += stack->gold;
        FOR_EACH_ITEM (Troop, troop, stack->troops) count += book == BOOK_FIGURES ? troop->state.figures : 0;
    }
    return count;
}

int64_t realm_count(const Realm *realm, Book book)
{
    int64_t count = book == BOOK_GOLD ? war_banked(realm->war) : 0;
    FOR_EACH_ITEM (Player, player, realm->players) count += count_of_player(realm, player, book);
    return count;
}
