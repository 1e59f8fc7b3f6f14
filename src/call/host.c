#include "call/host.h"

#include "call/held.h"

#include <string.h>

/* A loaded pack lives in its own arena, so the arena is taken out before it is freed. */
static void unlink_pack(LoadedPack **link)
{
    Arena arena = (*link)->arena;
    *link = (*link)->older;
    arena_free(&arena);
}

void host_keep_pack(Context *context, Host *host, const char *key, const Pack *pack)
{
    Arena first = {0};
    LoadedPack *loaded = ARENA_NEW(&first, LoadedPack, 1);
    if (!loaded) {
        report_no_memory(context);
        return;
    }
    *loaded = (LoadedPack){.arena = first, .older = host->packs};
    host->packs = loaded;

    /* The copy owes nothing to the request or to the packs that it extends, so those can go before it does. */
    Context own = {&loaded->arena, context->diagnostics};
    const Value *document = value_copy(own.arena, pack->document);
    loaded->key = arena_text(own.arena, key, strlen(key));
    if (context_ok(&own)) loaded->pack = pack_read(&own, document);
    if (!context_ok(&own)) {
        report_no_memory(context);
        unlink_pack(&host->packs);
        return;
    }
    LoadedPack **link = &loaded->older;
    while (*link && strcmp((*link)->key, key) != 0) link = &(*link)->older;
    if (*link && !host->packs_are_lent) unlink_pack(link);
}

void host_free(Host *host)
{
    held_close_all(host);
    while (host->packs) unlink_pack(&host->packs);
}
