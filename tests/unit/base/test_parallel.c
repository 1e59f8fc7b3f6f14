/* The parallel loop. */
#include "support/support.h"

#include "base/parallel.h"

#include <stdatomic.h>

enum { ITEMS = 5000 };

typedef struct Tally {
    atomic_int done[ITEMS];
    atomic_int by_worker[MOST_THREADS];
} Tally;

static void count_item(void *shared, int worker, uint64_t item)
{
    Tally *tally = shared;
    tally->done[item]++;
    tally->by_worker[worker]++;
}

TEST(each_item_is_done_once_by_one_of_the_workers_asked_for)
{
    static const int THREADS[] = {1, 2, 7, MOST_THREADS + 1};
    for (size_t i = 0; i < COUNT_OF(THREADS); i++) {
        Tally *tally = ARENA_NEW(context->arena, Tally, 1);
        parallel_for(THREADS[i], ITEMS, count_item, tally);
        for (int item = 0; item < ITEMS; item++) assert_int_equal(tally->done[item], 1);
        for (int worker = THREADS[i]; worker < MOST_THREADS; worker++) assert_int_equal(tally->by_worker[worker], 0);
    }
}
