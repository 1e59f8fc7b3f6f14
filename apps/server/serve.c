/* Sets a server up and takes it down. */
#include "serve.h"

#include "api/access.h"
#include "base/log.h"
#include "http/http.h"
#include "http/metrics.h"
#include "http/openapi.h"
#include "http/shapes.h"
#include "http/streams.h"
#include "loop.h"
#include "play/engine.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const int THREADS[LANES] = {[LANE_WORLD] = 1, [LANE_GAMES] = 2, [LANE_PASSWORDS] = 1, [LANE_FORECASTS] = 3};

const char *serve_openapi(void)
{
    return dumped(openapi_document());
}

/* NULL unless it is a scheme and a host, with no path. */
static const char *origin_of(const char *url)
{
    struct evhttp_uri *parts = evhttp_uri_parse(url);
    if (!parts) return NULL;
    const char *scheme = evhttp_uri_get_scheme(parts), *host = evhttp_uri_get_host(parts);
    const char *path = evhttp_uri_get_path(parts);
    bool fits = scheme && (strcmp(scheme, "http") == 0 || strcmp(scheme, "https") == 0) && host && *host &&
                strlen(path) <= 1 && !strpbrk(url, "?#@");
    const char *origin = fits ? printed("%.*s", (int)(strlen(url) - strlen(path)), url) : NULL;
    evhttp_uri_free(parts);
    return origin;
}

static const char *own_url(const char *address, int port)
{
    char name[256] = "";
    if (strspn(address, "0.:") == strlen(address) && gethostname(name, sizeof name - 1) == 0) address = name;
    return printed(strchr(address, ':') ? "http://[%s]:%d" : "http://%s:%d", address, port);
}

static const char *check_options(const ServeOptions *options)
{
    if (options->url && !origin_of(options->url))
        return "--url needs the server's public address with no path, such as https://fray.example.org";
    if (options->clock && time_read(options->clock) <= 0) return "--clock needs a time such as 2027-03-20T19:00:00Z";
    return NULL;
}

static const char *start_listening(Server *server, const ServeOptions *options)
{
    int port = options->port;
    bool is_loopback = false;
    const char *error = http_listen(server, options->address, &port, &is_loopback);
    if (error)
        return printed("cannot listen on %s, port %d: %s; choose another --listen or --port", options->address, port,
                       error);
    server->port = port;
    server->has_url = options->url != NULL;
    server->is_local = is_loopback && !options->url;
    server->url = must(strdup(options->url ? origin_of(options->url) : own_url(options->address, port)));
    return NULL;
}

/* A clock that is set by hand goes on from where it was, if that is later. */
static void set_clock(Server *server, const char *start)
{
    int64_t given = time_read(start), kept = time_read(get_text(store_document(server->store, "clock"), "now"));
    server->clock = (Clock){start != NULL, given > kept ? given : kept};
}

static void describe_api(Server *server)
{
    FrayEngine *engine = must(fray_open());
    hold(&server->version, answer_tree(engine_ask_text(engine, "{\"call\": \"version\"}")));
    fray_close(engine);
    hold(&server->schemas, shapes_load());
}

static const char *open_server(Server *server, const ServeOptions *options)
{
    const char *error = NULL;
    server->store = store_open(options->database, OPEN_TO_SERVE, &error);
    if (error) return printed("%s: %s", options->database, error);
    set_clock(server, options->clock);
    server->grace_ends = server_now(server) + GRACE_SECONDS;
    rates_begin(&server->rates);
    describe_api(server);
    server->workers = workers_start(server->loop, THREADS);
    if (!server->workers) return "cannot start the server's threads";
    error = loop_load(server);
    return error ? printed("%s: %s", options->database, error) : start_listening(server, options);
}

/* A full disk does not keep the server from starting, since players can still look. */
static void announce(Server *server, const void *user)
{
    const ServeOptions *options = user;
    const char *link = NULL, *error = NULL;
    if (!store_row(server->store, FIND_HOST, NULL))
        link = host_link_new(server->store, server->url, server_now(server));
    store_put_document(server->store, "url", make("s", server->url));
    if (store_commit(server->store, &error) != COMMIT_DONE) log_error("cannot write", make("{s:s}", "error", error));
    log_info("listening", make("{s:s, s:i, s:s}", "url", server->url, "port", server->port, "version", fray_version()));
    options->announce(server->url, server->port, error ? NULL : link, options->user);
}

static void close_server(Server *server)
{
    workers_end(server->workers);
    loop_unload(server);
    http_close(server->http);
    store_close(server->store);
    streams_free(server->streams);
    event_base_free(server->loop);
    json_decref(server->version);
    json_decref(server->schemas);
    json_decref(server->openapi);
    free(server->metrics);
    free(server->url);
    free(server);
}

/* A list of changes saves a system call or two for each reply. */
static struct event_base *new_loop(void)
{
    struct event_config *config = must(event_config_new());
    event_config_set_flag(config, EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST | EVENT_BASE_FLAG_NOLOCK);
    struct event_base *loop = must(event_base_new_with_config(config));
    event_config_free(config);
    return loop;
}

const char *serve(const ServeOptions *options)
{
    const char *error = sodium_init() < 0 ? "cannot start libsodium" : check_options(options);
    if (error) return error;
    Server *server = must(calloc(1, sizeof *server));
    server->config = options->config;
    server->loop = new_loop();
    server->metrics = metrics_new();
    server->streams = streams_new();
    error = open_server(server, options);
    if (!error) error = loop_run(server, announce, options);
    close_server(server);
    return error;
}

const char *serve_host_link(const char *database, const char **link)
{
    const char *error = "cannot start libsodium";
    Store *store = sodium_init() < 0 ? NULL : store_open(database, OPEN_BESIDE, &error);
    if (!store) return error;
    const char *url = json_string_value(store_document(store, "url"));
    int64_t real = time(NULL), by_hand = time_read(get_text(store_document(store, "clock"), "now"));
    *link = host_link_new(store, url ? url : "", by_hand > real ? by_hand : real);
    store_commit(store, &error);
    store_close(store);
    return error;
}

const char *serve_backup(const char *database, const char *copy)
{
    return store_backup(database, copy);
}

const char *serve_restore(const char *database, const char *copy, const char **kept)
{
    return store_restore(database, copy, kept);
}

void serve_forget(void)
{
    scratch_clear();
}
