/* The event loop. Each pass takes the requests that have arrived, does what is due, commits all of it at once, and only
 * then sends the replies and the events. */
#ifndef FRAY_SERVER_LOOP_H
#define FRAY_SERVER_LOOP_H

#include "server.h"

/* Brings the world and its games from the store into memory. Returns NULL, or why it could not. */
const char *loop_load(Server *server);
void loop_unload(Server *server);

/* Calls `ready`, runs until SIGTERM or SIGINT, and then finishes what is under way. Returns NULL, or why it had to
 * stop. */
const char *loop_run(Server *server, void (*ready)(Server *server, const void *user), const void *user);

#endif
