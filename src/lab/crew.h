/* Shares pieces of work that can fail among threads. */
#ifndef FRAY_LAB_CREW_H
#define FRAY_LAB_CREW_H

#include "base/context.h"
#include "base/meter.h"

/* Does one item, with a context of its own whose memory is freed afterwards. */
typedef void CrewJob(Context *context, void *shared, int item);

/* Does items 0 to count - 1, and returns whether all went well. It reports the errors of the first item that has any,
 * whatever the number of threads. The watcher's progress counts items, and is told on the caller's thread. */
bool crew_run(Context *context, int threads, const Watcher *watcher, int count, CrewJob *job, void *shared);

#endif
