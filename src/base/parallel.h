/* The one parallel loop. */
#ifndef FRAY_BASE_PARALLEL_H
#define FRAY_BASE_PARALLEL_H

#include <stdint.h>

enum { MOST_THREADS = 256 };

/* Does one item. `worker` is below the number of threads, and no two run with the same one at once. */
typedef void ParallelJob(void *shared, int worker, uint64_t item);

/* Does items 0 to count - 1, in no set order, and returns when all are done. The caller is worker 0, and does the
 * share of any thread that cannot start. */
void parallel_for(int threads, uint64_t count, ParallelJob *job, void *shared);

#endif
