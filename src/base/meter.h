/* Counts a run's work, and stops the run when its budget is spent or the caller cancels it. */
#ifndef FRAY_BASE_METER_H
#define FRAY_BASE_METER_H

#include <fray/engine.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* The caller's hold on a run. Any member may be NULL. */
typedef struct Watcher {
    const atomic_bool *cancelled;
    FrayProgress *progress;
    void *user;
} Watcher;

typedef struct Meter {
    uint64_t spent;
    uint64_t budget;
    const atomic_bool *cancelled;
    FrayStatus status;
} Meter;

static inline bool is_cancelled(const atomic_bool *cancelled)
{
    return cancelled && atomic_load_explicit(cancelled, memory_order_relaxed);
}

/* Returns whether the run may go on. */
static inline bool meter_spend(Meter *meter, uint64_t work)
{
    meter->spent += work;
    if (meter->spent > meter->budget)
        meter->status = FRAY_OVER_BUDGET;
    else if (is_cancelled(meter->cancelled))
        meter->status = FRAY_CANCELLED;
    return meter->status == FRAY_OK;
}

#endif
