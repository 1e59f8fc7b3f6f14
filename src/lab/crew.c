#include "lab/crew.h"

#include "base/parallel.h"

typedef struct Hand {
    Diagnostics diagnostics;
    int item; /* the last that it began */
} Hand;

typedef struct Crew {
    CrewJob *job;
    void *shared;
    const Watcher *watcher;
    Hand *hands;
    int count;
    atomic_int done;
    atomic_int failed; /* an item that has; those after it need not be done */
} Crew;

static void do_item(void *shared, int worker, uint64_t item)
{
    Crew *crew = shared;
    Hand *hand = &crew->hands[worker];
    if ((int)item > atomic_load(&crew->failed) || hand->diagnostics.status != FRAY_OK) return;
    Arena scratch = {0};
    Context context = {&scratch, &hand->diagnostics};
    hand->item = (int)item;
    crew->job(&context, crew->shared, hand->item);
    if (!context_ok(&context)) atomic_store(&crew->failed, hand->item);
    context_release(&context, &scratch);

    int done = atomic_fetch_add(&crew->done, 1) + 1;
    const Watcher *watcher = crew->watcher;
    if (worker == 0 && watcher->progress) watcher->progress(watcher->user, (uint64_t)done, (uint64_t)crew->count);
}

bool crew_run(Context *context, int threads, const Watcher *watcher, int count, CrewJob *job, void *shared)
{
    Hand hands[MOST_THREADS] = {0};
    Crew crew = {job, shared, watcher, hands, count, .failed = count};
    parallel_for(threads, (uint64_t)count, do_item, &crew);

    const Hand *first = NULL;
    for (const Hand *hand = hands; hand < hands + MOST_THREADS; hand++)
        if (hand->diagnostics.status != FRAY_OK && (!first || hand->item < first->item)) first = hand;
    if (first) report_all(context, &first->diagnostics, "");
    for (int i = 0; i < MOST_THREADS; i++) diagnostics_clear(&hands[i].diagnostics);
    return context_ok(context);
}
