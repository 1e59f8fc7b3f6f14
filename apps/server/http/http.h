/* Listens, and keeps connections within their limits. */
#ifndef FRAY_SERVER_HTTP_H
#define FRAY_SERVER_HTTP_H

#include "server.h"

#include <event2/http.h>

typedef struct Http Http;
typedef struct Connection Connection;

/* Returns NULL, or why it cannot listen. Sets the port that it got, and whether the address is a loopback one. */
const char *http_listen(Server *server, const char *address, int *port, bool *is_loopback);
void http_stop_listening(Http *http);
void http_close(Http *http);

int http_connections(const Http *http);
/* Whether any reply has yet to be handed to the kernel. */
bool http_is_writing(const Http *http);

/* NULL once the client has gone. A request outlives its connection until it is answered. */
Connection *connection_of(Http *http, struct evhttp_request *request);
/* Starts the time within which the reply must be read and the next request must have arrived, whole. */
void connection_rest(Connection *connection);
/* Calls `closed` when the client goes, in place of any earlier hook. It may be NULL. */
void connection_watch(Connection *connection, void (*closed)(void *user), void *user);
size_t connection_backlog(const Connection *connection);

#endif
