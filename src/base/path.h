/* Walks every way in which some rule code's choices can fall, by running that code once for each:
 *
 *     path_begin(path);
 *     do { restore the state; run the code; use path->probability; } while (path_next(path));
 *
 * Each run repeats the last one's choices up to the deepest that has a branch left, and takes that branch. */
#ifndef FRAY_BASE_PATH_H
#define FRAY_BASE_PATH_H

#include "base/chance.h"

/* A run this deep has far too many others beside it to walk them all. */
enum { MOST_FORKS = 4096 };

typedef struct Fork {
    uint64_t taken, next; /* `next` is 0 after the last branch */
} Fork;

typedef struct Path {
    double probability; /* of this run's choices so far */
    bool too_deep;      /* a run made more than MOST_FORKS choices, so the walk is not whole */
    int depth, length;
    Fork forks[MOST_FORKS];
} Path;

void path_begin(Path *path);
/* Returns whether there is another run to make. */
bool path_next(Path *path);

#endif
