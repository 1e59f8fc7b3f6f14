/* Threads for whatever would hold up the event loop. Each kind of work has a lane of its own, so that no crowd of
 * forecasts or log-ins can delay a turn. */
#ifndef FRAY_SERVER_WORKERS_H
#define FRAY_SERVER_WORKERS_H

#include <event2/event.h>
#include <fray/engine.h>
#include <stdbool.h>

typedef enum Lane { LANE_WORLD, LANE_GAMES, LANE_PASSWORDS, LANE_FORECASTS, LANES } Lane;

/* The first member of a larger struct, which holds what the job needs and what it finds. */
typedef struct Job {
    void (*work)(struct Job *job);   /* on a worker, where it may touch nothing but the job */
    void (*finish)(struct Job *job); /* then on the event loop; it frees the job */
    FrayEngine *engine;              /* if set, its call is cancelled once `seconds` have passed, or on a stop */
    double seconds;

    double began;
    Lane lane;
    struct Job *next;
} Job;

typedef struct Workers Workers;

/* NULL if the threads cannot be started. */
Workers *workers_start(struct event_base *loop, const int threads[LANES]);
/* There must be no job left. */
void workers_end(Workers *workers);

void workers_add(Workers *workers, Lane lane, Job *job);
/* The jobs that have been added and not finished. */
int workers_load(const Workers *workers, Lane lane);
/* Cancels the calls that have run too long, or with `all` every one that can be cancelled. */
void workers_cancel(Workers *workers, bool all);

#endif
