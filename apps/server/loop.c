#include "loop.h"

#include "base/log.h"
#include "http/dispatch.h"
#include "http/http.h"
#include "http/metrics.h"
#include "http/streams.h"
#include "play/games.h"
#include "play/world.h"

#include <signal.h>

enum { KEPT_DAYS = 30, LAST_WRITE_SECONDS = 2, TICK_MICROSECONDS = 200000 };

const char *loop_load(Server *server)
{
    const char *error = world_load(server);
    return error ? error : games_load(server);
}

void loop_unload(Server *server)
{
    games_unload(server);
    world_unload(server);
}

/* A few rows a pass, so that requests get in between, for as long as there are any. */
static void sweep(Server *server)
{
    int64_t now = server_now(server), oldest = now - (int64_t)KEPT_DAYS * DAY;
    if (now - server->swept < MINUTE) return;
    const json_t *receipt = store_row(server->store, SWEEP_RECEIPTS, WITH(WHOLE(oldest)));
    const json_t *event = store_row(server->store, SWEEP_EVENTS, WITH(WHOLE(oldest)));
    if (receipt || event) {
        server->has_more_to_do = true;
        return;
    }
    server->swept = now;
    store_write(server->store, SWEEP_SESSIONS, WITH(WHOLE(now)));
    store_write(server->store, SWEEP_CODES, WITH(WHOLE(now)));
}

static void do_what_is_due(Server *server)
{
    workers_cancel(server->workers, server->stopping);
    streams_keep_alive(server);
    if (server->stopping || stopwatch() < server->resting_until) return;
    games_tick(server);
    world_tick(server);
    for (Machine *machine = server->machines; machine; machine = machine->next) machine_keep_short(machine);
    sweep(server);
}

/* Memory has run ahead of the store, so it is read again. A request that only reads loses nothing by that. */
static const char *undo(Server *server, Commit fate, const char *cause)
{
    log_error("a commit failed, and was undone", make("{s:s?}", "error", cause));
    server->metrics->failed_commits++;
    server->resting_until = stopwatch() + REST_SECONDS;
    loop_unload(server);
    const char *error = loop_load(server);
    server->stopping |= error != NULL;
    streams_settle(server, false);
    for (Exchange *exchange = exchanges_take_held(server), *next; exchange; exchange = next) {
        next = exchange->next;
        exchange_retract(exchange);
        if (is_reading(exchange) && exchange->retractions == 1)
            dispatch(exchange);
        else if (fate == COMMIT_DISK_FULL)
            refuse(exchange, 507, NULL, "the server's disk is full, so nothing was changed; tell its host");
        else
            refuse(exchange, 503, NULL, "the server could not write to its disk, so nothing was changed");
    }
    return error;
}

static const char *settle(Server *server)
{
    const char *cause = NULL;
    bool writes = store_is_pending(server->store);
    Commit fate = store_commit(server->store, &cause);
    if (fate != COMMIT_DONE) return undo(server, fate, cause);
    server->metrics->commits += writes;
    streams_settle(server, true);
    for (Exchange *exchange = exchanges_take_held(server), *next; exchange; exchange = next) {
        next = exchange->next;
        exchange_send(exchange);
    }
    return NULL;
}

static const char *run_once(Server *server)
{
    event_base_loop(server->loop, EVLOOP_ONCE | (server->woken || server->has_more_to_do ? EVLOOP_NONBLOCK : 0));
    server->has_more_to_do = false;
    machines_wake(server);
    do_what_is_due(server);
    const char *error = settle(server);
    if (!error) scratch_clear();
    return error;
}

static void on_signal(evutil_socket_t number, short what, void *server)
{
    (void)number, (void)what;
    ((Server *)server)->stopping = true;
}

static void on_tick(evutil_socket_t file, short what, void *argument)
{
    (void)file, (void)what, (void)argument;
}

static bool is_working(const Server *server)
{
    for (Lane lane = 0; lane < LANES; lane++)
        if (workers_load(server->workers, lane)) return true;
    return server->woken != NULL;
}

/* With every journal folded, the next release has no command to run again. */
static void wind_down(Server *server)
{
    log_info("stopping", NULL);
    http_stop_listening(server->http);
    while (is_working(server)) run_once(server);
    for (Machine *machine = server->machines; machine; machine = machine->next) machine_fold(machine);
    settle(server);
    streams_end_all(server);
    for (double end = stopwatch() + LAST_WRITE_SECONDS; http_is_writing(server->http) && stopwatch() < end;)
        run_once(server);
}

const char *loop_run(Server *server, void (*ready)(Server *server, const void *user), const void *user)
{
    struct event *events[] = {must(evsignal_new(server->loop, SIGTERM, on_signal, server)),
                              must(evsignal_new(server->loop, SIGINT, on_signal, server)),
                              must(event_new(server->loop, -1, EV_PERSIST, on_tick, NULL))};
    for (size_t i = 0; i < LENGTH_OF(events); i++)
        event_add(events[i], event_get_signal(events[i]) < 0 ? &(struct timeval){0, TICK_MICROSECONDS} : NULL);
    ready(server, user);

    json_t *error = NULL;
    while (!server->stopping) hold(&error, scratch(json_string(run_once(server))));
    wind_down(server);
    for (size_t i = 0; i < LENGTH_OF(events); i++) event_free(events[i]);
    return json_string_value(scratch(error));
}
