#include "base/path.h"

void path_begin(Path *path)
{
    path->probability = 1;
    path->depth = path->length = 0;
}

bool path_next(Path *path)
{
    while (path->length && !path->forks[path->length - 1].next) path->length--;
    if (!path->length || path->too_deep) return false;
    path->forks[path->length - 1].taken = path->forks[path->length - 1].next;
    path->probability = 1;
    path->depth = 0;
    return true;
}

/* The first branch from `branch` on that can happen, or the count. */
static uint64_t possible_from(Branches branches, uint64_t branch)
{
    while (branches.weights && branch < branches.count && !branches.weights[branch]) branch++;
    return branch;
}

static double probability_of(Branches branches, uint64_t branch)
{
    if (branches.first > 0) return branch ? 1 - branches.first : branches.first;
    return branches.weights ? branches.weights[branch] / (double)branches.weight : 1 / (double)branches.count;
}

uint64_t path_choose(Path *path, Branches branches)
{
    path->too_deep |= path->depth == MOST_FORKS;
    if (path->too_deep) return possible_from(branches, 0);
    Fork *fork = &path->forks[path->depth++];
    if (path->depth > path->length) {
        path->length = path->depth;
        fork->taken = possible_from(branches, 0);
    }
    fork->next = possible_from(branches, fork->taken + 1) % branches.count;
    path->probability *= probability_of(branches, fork->taken);
    return fork->taken;
}
