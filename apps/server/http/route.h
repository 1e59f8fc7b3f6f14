/* A route. The one table of them gives the dispatch, the checks on callers and input, and the OpenAPI document. */
#ifndef FRAY_SERVER_ROUTE_H
#define FRAY_SERVER_ROUTE_H

#include "http/exchange.h"

typedef enum Access {
    FOR_ANYONE,
    FOR_CALLERS,  /* a session or an API key */
    FOR_PEOPLE,   /* a session */
    FOR_PLAYERS,  /* the session of someone who is in a world that has begun */
    FOR_BACKENDS, /* an API key, or the host's session */
    FOR_HOST,
} Access;

typedef enum Trait {
    IN_REALM = 1,   /* it is there only if the server has a realm */
    IN_SERVICE = 2, /* only if it has none */
    KEYED = 4,      /* it needs an Idempotency-Key */
    CREATES = 8,    /* it answers 201 */
    STREAMS = 16,   /* it can also answer with server-sent events */
} Trait;

/* It answers the exchange, or hands it to something that will. */
typedef void Handler(Exchange *exchange);

typedef struct Route {
    const char *method, *path; /* "{name}" in a path is one of its parameters */
    const char *name;
    Handler *handle;
    Access access;
    unsigned traits;
    const char *parameters, *request, *reply; /* shapes, as api/shapes writes a type; the first two may be NULL */
    const char *summary;
} Route;

extern const Route ROUTES[]; /* ended by one with no method */

#endif
