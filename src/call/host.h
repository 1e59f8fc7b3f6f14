/* What lasts from one call to the next: the caller's hooks, its loaded packs, and its games, wars and worlds. */
#ifndef FRAY_CALL_HOST_H
#define FRAY_CALL_HOST_H

#include "base/meter.h"
#include "rules/library.h"

typedef enum HeldKind { HELD_GAME, HELD_WAR, HELD_REALM, HELD_KINDS } HeldKind;

typedef struct Held {
    int64_t number;
    void *thing; /* by its kind, a Game, a HeldWar or a Realm */
    struct Held *older;
} Held;

/* A zeroed Host knows only the built-in packs. */
typedef struct Host {
    Files files;
    Watcher watcher;
    LoadedPack *packs;      /* newest first */
    bool packs_are_lent;    /* a scenario that outlives its call may point into them, so none is freed early */
    Held *held[HELD_KINDS]; /* newest first */
    int64_t begun[HELD_KINDS];
} Host;

static inline Library host_library(const Host *host)
{
    return (Library){host->packs, host->files};
}

/* Keeps a copy of a pack that has no errors, in place of any with the same folded name. */
void host_keep_pack(Context *context, Host *host, const char *key, const Pack *pack);

void host_free(Host *host);

#endif
