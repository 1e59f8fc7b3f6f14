/* The games, wars and worlds that an engine holds between calls, each under a number that requests name it by. */
#ifndef FRAY_CALL_HELD_H
#define FRAY_CALL_HELD_H

#include "call/request.h"

/* What a request names, under the key "game", "war" or "realm"; or NULL, and it reports why. */
Held *held_find(const Request *request, HeldKind kind);

/* Adds, under that key, the number that the next to be kept will get. */
void held_announce(const Request *request, HeldKind kind, Value *reply);
/* Takes something new, which may be NULL. It is freed at once if the call has failed. */
void held_keep(const Request *request, HeldKind kind, void *thing);

/* Answers a request to close one. */
void held_close(const Request *request, HeldKind kind, Value *reply);
void held_close_all(Host *host);

#endif
