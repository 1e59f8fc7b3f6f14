#include "base/parallel.h"

#include <stdatomic.h>
#include <stddef.h>

#ifdef FRAY_THREADS
#include <pthread.h>
#endif

typedef struct Loop {
    ParallelJob *job;
    void *shared;
    uint64_t count;
    atomic_uint_least64_t next;
} Loop;

typedef struct Worker {
    Loop *loop;
    int number;
} Worker;

static void *work(void *argument)
{
    const Worker *worker = argument;
    Loop *loop = worker->loop;
    for (uint64_t item; (item = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        loop->job(loop->shared, worker->number, item);
    return NULL;
}

void parallel_for(int threads, uint64_t count, ParallelJob *job, void *shared)
{
    Loop loop = {.job = job, .shared = shared, .count = count};
    Worker caller = {&loop, 0};
#ifdef FRAY_THREADS
    Worker workers[MOST_THREADS];
    pthread_t handles[MOST_THREADS];
    int started = 1;
    for (; started < threads && started < MOST_THREADS && (uint64_t)started < count; started++) {
        workers[started] = (Worker){&loop, started};
        if (pthread_create(&handles[started], NULL, work, &workers[started]) != 0) break;
    }
    work(&caller);
    for (int i = 1; i < started; i++) pthread_join(handles[i], NULL);
#else
    (void)threads;
    work(&caller);
#endif
}
