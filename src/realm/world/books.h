/* The books of a world. Whatever makes or destroys people, figures or gold enters it here under a cause, so each total
 * that can be counted in the world equals the sum of its book. */
#ifndef FRAY_REALM_WORLD_BOOKS_H
#define FRAY_REALM_WORLD_BOOKS_H

#include <stdint.h>

typedef enum Book { BOOK_PEOPLE, BOOK_FIGURES, BOOK_GOLD, BOOK_COUNT } Book;

/* Within one book, a cause is always a source or always a sink. */
#define CAUSES(CAUSE)               \
    CAUSE(STARTS, "starts")         \
    CAUSE(BIRTHS, "births")         \
    CAUSE(RECRUITS, "recruits")     \
    CAUSE(RETURNS, "returns")       \
    CAUSE(TAXES, "taxes")           \
    CAUSE(HOARDS, "hoards")         \
    CAUSE(SALES, "sales")           \
    CAUSE(REFUNDS, "refunds")       \
    CAUSE(MATCHES, "matches")       \
    CAUSE(DECLINE, "decline")       \
    CAUSE(BATTLE, "battle")         \
    CAUSE(FAMINE, "famine")         \
    CAUSE(PLAGUE, "plague")         \
    CAUSE(DESERTION, "desertion")   \
    CAUSE(DISBANDING, "disbanding") \
    CAUSE(SETTLING, "settling")     \
    CAUSE(WAGES, "wages")           \
    CAUSE(TRAINING, "training")     \
    CAUSE(BUILDING, "building")     \
    CAUSE(GOODS, "goods")           \
    CAUSE(LOST_LOOT, "lost_loot")   \
    CAUSE(RUIN, "ruin")

typedef enum Cause {
#define CAUSE(id, name) CAUSE_##id,
    CAUSES(CAUSE)
#undef CAUSE
        CAUSE_COUNT
} Cause;

/* Since the world began. A sink is below 0. */
typedef struct Books {
    int64_t entries[BOOK_COUNT][CAUSE_COUNT];
} Books;

extern const char *const BOOK_NAMES[], *const CAUSE_NAMES[];

static inline void books_enter(Books *books, Book book, Cause cause, int64_t amount)
{
    books->entries[book][cause] += amount;
}

int64_t books_sum(const Books *books, Book book);

struct Realm;
/* Counts what is in the world, without looking at the books. */
int64_t realm_count(const struct Realm *realm, Book book);

#endif
