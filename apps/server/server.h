/* One running server. Only the event loop's thread touches it. */
#ifndef FRAY_SERVER_SERVER_H
#define FRAY_SERVER_SERVER_H

#include "base/clock.h"
#include "base/rate.h"
#include "base/workers.h"
#include "store/store.h"

/* What fell due while the server was down falls due this long after it is back. */
enum { GRACE_SECONDS = 60 };
/* After a failed commit or step, whatever is due waits this long before it is tried again. */
enum { REST_SECONDS = 2 };

typedef struct Server {
    json_t *config;
    json_t *version;           /* the reply of that call */
    json_t *schemas, *openapi; /* the second is text, once it has been asked for */
    char *url;                 /* with no slash at its end */
    int port;
    bool has_url;  /* it was given, and not worked out */
    bool is_local; /* it is on loopback with no public URL, so only this machine's users reach it */

    Clock clock;
    Rates rates;
    Store *store;
    Workers *workers;
    struct event_base *loop;
    struct Http *http;
    struct Metrics *metrics;
    struct Streams *streams;
    struct Exchange *first_held, *last_held; /* answered, and waiting for the commit */
    struct Exchange *woken;                  /* to be dispatched again */

    struct World *world;
    struct Machine *machines;
    struct Game *games;
    struct Forecast *forecasts;

    int64_t grace_ends;
    double resting_until; /* by the stopwatch */
    int64_t swept;        /* when old rows were last removed */
    bool has_more_to_do;  /* so the next pass of the loop does not wait */
    bool stopping;
} Server;

static inline int64_t server_now(const Server *server)
{
    return clock_now(&server->clock);
}

/* Whether a moment has come. 0 never does. */
static inline bool server_has_reached(const Server *server, int64_t moment)
{
    return moment && server_now(server) >= moment;
}

/* One of the config's `limits`. */
static inline int64_t server_limit(const Server *server, const char *name)
{
    return get_whole(get(server->config, "limits"), name);
}

static inline bool server_has_realm(const Server *server)
{
    return !json_is_false(get(server->config, "realm"));
}

#endif
