#include "base/workers.h"

#include "base/clock.h"
#include "base/json.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

typedef struct Queue {
    Job *first, *last;
} Queue;

typedef struct Worker {
    Workers *workers;
    Lane lane;
    pthread_t thread;
    Job *job;
} Worker;

struct Workers {
    pthread_mutex_t lock; /* guards the queues, `ending` and each worker's job */
    pthread_cond_t wake[LANES];
    Queue waiting[LANES], done;
    bool ending;

    int load[LANES];
    int bell[2]; /* a pipe by which a worker wakes the loop */
    struct event *rung;
    int count;
    Worker all[];
};

static void enqueue(Queue *queue, Job *job)
{
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

/* Hands in the last job and waits for the next. NULL means that there will be none. */
static Job *next_job(Worker *worker)
{
    Workers *workers = worker->workers;
    Queue *waiting = &workers->waiting[worker->lane];
    pthread_mutex_lock(&workers->lock);
    if (worker->job) {
        enqueue(&workers->done, worker->job);
        worker->job = NULL;
        /* A full pipe has rung already. */
        (void)!write(workers->bell[1], "", 1);
    }
    while (!waiting->first && !workers->ending) pthread_cond_wait(&workers->wake[worker->lane], &workers->lock);
    Job *job = worker->job = waiting->first;
    if (job) {
        waiting->first = job->next;
        job->began = stopwatch();
    }
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void *run_worker(void *argument)
{
    Worker *worker = argument;
#ifdef __linux__
    /* Here a priority belongs to a thread, so forecasts get only the time that play leaves over. */
    if (worker->lane == LANE_FORECASTS) setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#endif
    for (Job *job; (job = next_job(worker));) {
        job->work(job);
        scratch_clear();
    }
    return NULL;
}

static void finish_jobs(evutil_socket_t bell, short what, void *argument)
{
    (void)what;
    Workers *workers = argument;
    char rings[256];
    (void)!read(bell, rings, sizeof rings);
    pthread_mutex_lock(&workers->lock);
    Job *job = workers->done.first;
    workers->done.first = NULL;
    pthread_mutex_unlock(&workers->lock);
    while (job) {
        Job *next = job->next;
        workers->load[job->lane]--;
        job->finish(job);
        job = next;
    }
}

Workers *workers_start(struct event_base *loop, const int threads[LANES])
{
    size_t total = 0;
    for (int lane = 0; lane < LANES; lane++) total += (size_t)threads[lane];
    Workers *workers = must(calloc(1, sizeof *workers + total * sizeof(Worker)));
    if (pipe2(workers->bell, O_NONBLOCK | O_CLOEXEC) != 0) {
        free(workers);
        return NULL;
    }
    pthread_mutex_init(&workers->lock, NULL);
    workers->rung = must(event_new(loop, workers->bell[0], EV_READ | EV_PERSIST, finish_jobs, workers));
    event_add(workers->rung, NULL);
    for (Lane lane = 0; lane < LANES; lane++) {
        pthread_cond_init(&workers->wake[lane], NULL);
        for (int i = 0; i < threads[lane]; i++) {
            Worker *worker = &workers->all[workers->count];
            *worker = (Worker){workers, lane};
            workers->count += pthread_create(&worker->thread, NULL, run_worker, worker) == 0;
        }
    }
    if ((size_t)workers->count == total) return workers;
    workers_end(workers);
    return NULL;
}

void workers_end(Workers *workers)
{
    if (!workers) return;
    pthread_mutex_lock(&workers->lock);
    workers->ending = true;
    for (int lane = 0; lane < LANES; lane++) pthread_cond_broadcast(&workers->wake[lane]);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->count; i++) pthread_join(workers->all[i].thread, NULL);
    event_free(workers->rung);
    close(workers->bell[0]);
    close(workers->bell[1]);
    free(workers);
}

void workers_add(Workers *workers, Lane lane, Job *job)
{
    job->lane = lane;
    workers->load[lane]++;
    pthread_mutex_lock(&workers->lock);
    enqueue(&workers->waiting[lane], job);
    pthread_cond_signal(&workers->wake[lane]);
    pthread_mutex_unlock(&workers->lock);
}

int workers_load(const Workers *workers, Lane lane)
{
    return workers->load[lane];
}

void workers_cancel(Workers *workers, bool all)
{
    pthread_mutex_lock(&workers->lock);
    for (int i = 0; i < workers->count; i++) {
        const Job *job = workers->all[i].job;
        if (job && job->engine && (all || stopwatch() - job->began > job->seconds)) fray_cancel(job->engine);
    }
    pthread_mutex_unlock(&workers->lock);
}
