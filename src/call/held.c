#include "call/held.h"

#include "battle/game/game.h"
#include "call/wars.h"
#include "realm/world/realm.h"

#include <stdlib.h>

static const char *const KEYS[HELD_KINDS] = {"game", "war", "realm"};
static const char *const NOUNS[HELD_KINDS] = {"game", "war", "world"};

static void release(HeldKind kind, void *thing)
{
    if (kind == HELD_GAME) game_free(thing);
    if (kind == HELD_WAR) held_war_free(thing);
    if (kind == HELD_REALM) realm_free(thing);
}

static Held **find_link(const Request *request, HeldKind kind)
{
    int64_t number = (int64_t)record_number(&request->record, KEYS[kind]);
    Held **link = &request->host->held[kind];
    while (*link && (*link)->number != number) link = &(*link)->older;
    if (!*link && context_ok(request->context))
        report(request->context, record_get(&request->record, KEYS[kind]),
               "there is no such %s; it has been closed, or belongs to another engine", NOUNS[kind]);
    return link;
}

static void unlink_held(Held **link, HeldKind kind)
{
    Held *held = *link;
    *link = held->older;
    release(kind, held->thing);
    free(held);
}

Held *held_find(const Request *request, HeldKind kind)
{
    return *find_link(request, kind);
}

void held_announce(const Request *request, HeldKind kind, Value *reply)
{
    put_whole(reply, KEYS[kind], request->host->begun[kind] + 1);
}

void held_keep(const Request *request, HeldKind kind, void *thing)
{
    Host *host = request->host;
    if (!thing) return;
    Held *held = context_ok(request->context) ? malloc(sizeof *held) : NULL;
    if (!held) {
        if (context_ok(request->context)) report_no_memory(request->context);
        release(kind, thing);
        return;
    }
    *held = (Held){++host->begun[kind], thing, host->held[kind]};
    host->held[kind] = held;
}

void held_close(const Request *request, HeldKind kind, Value *reply)
{
    Held **link = find_link(request, kind);
    if (!*link) return;
    put_flag(reply, "closed", true);
    unlink_held(link, kind);
}

void held_close_all(Host *host)
{
    for (HeldKind kind = 0; kind < HELD_KINDS; kind++)
        while (host->held[kind]) unlink_held(&host->held[kind], kind);
}
