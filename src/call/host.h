/* What lasts from one call to the next: the caller's hooks, the packs that it has loaded, its games, wars and worlds.
 */
#ifndef FRAY_CALL_HOST_H
#define FRAY_CALL_HOST_H

#include "base/meter.h"
#include "rules/library.h"

/* It lives in its game's arena. */
typedef struct HeldGame {
    int64_t number;
    struct Game *game;
    struct HeldGame *older;
} HeldGame;

/* A zeroed Host knows only the built-in packs. */
typedef struct Host {
    Files files;
    Watcher watcher;
    LoadedPack *packs;   /* newest first */
    bool packs_are_lent; /* a scenario that outlives its call may point into them, so none is freed early */
    HeldGame *games;     /* newest first */
    int64_t games_begun;
    struct HeldWar *wars; /* newest first */
    int64_t wars_begun;
    struct HeldRealm *realms; /* newest first */
    int64_t realms_begun;
} Host;

static inline Library host_library(const Host *host)
{
    return (Library){host->packs, host->files};
}

/* Keeps a copy of a pack that has no errors, in place of any with the same folded name. */
void host_keep_pack(Context *context, Host *host, const char *key, const Pack *pack);

void host_close_game(HeldGame **link);

void host_free(Host *host);

#endif
