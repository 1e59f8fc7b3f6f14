#include "http/streams.h"

#include "http/http.h"

#include <event2/buffer.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

enum { PAGE = 500, MOST_BACKLOG = 1 << 20, QUIET_SECONDS = 15 };
/* Writing to a thousand streams takes some tens of milliseconds, so requests are let in between each so many. */
enum { WRITES_A_PASS = 50 };

typedef struct Stream {
    Server *server;
    struct evhttp_request *request;
    Connection *connection;
    int64_t account, audience;
    int64_t after; /* the last event that it caught up with */
    json_t *session;
    struct evbuffer *unsent;
    TAILQ_ENTRY(Stream) all, due; /* it is due while it has anything unsent */
} Stream;

typedef struct Fresh {
    int64_t account, number;
    json_t *frame;
} Fresh;

struct Streams {
    TAILQ_HEAD(, Stream) all, due;
    int count;
    Fresh *fresh; /* published, and not yet committed */
    size_t fresh_count;
    double last_beat;
    bool in_doubt;
};

Streams *streams_new(void)
{
    Streams *streams = must(calloc(1, sizeof *streams));
    TAILQ_INIT(&streams->all);
    TAILQ_INIT(&streams->due);
    return streams;
}

void streams_free(Streams *streams)
{
    free(streams->fresh);
    free(streams);
}

int streams_count(const Streams *streams)
{
    return streams->count;
}

static const char *numbered(int64_t number, const char *body)
{
    return printed("{\"number\":%" PRId64 ",%s", number, body + 1);
}

static const char *frame_of(int64_t number, const char *body)
{
    return printed("id: %" PRId64 "\ndata: %s\n\n", number, numbered(number, body));
}

static json_t *events_in(const json_t *rows)
{
    json_t *events = make("[]");
    FOR_EACH_JSON (row, rows)
        json_array_append(events, parsed(numbered(get_whole(row, "number"), get_text(row, "body"))));
    return events;
}

void publish(Server *server, int64_t account, json_t *event)
{
    Streams *streams = server->streams;
    int64_t now = server_now(server);
    json_t *stamped = set_text(merged(event, NULL), "time", time_text(now));
    const char *body = dumped(stamped);
    int64_t number = store_add(server->store, ADD_EVENT,
                               WITH(WHOLE(account), WHOLE(now), TEXT(get_text(event, "event")), TEXT(body)));
    if (!number) return;
    streams->fresh = must(realloc(streams->fresh, (streams->fresh_count + 1) * sizeof(Fresh)));
    streams->fresh[streams->fresh_count++] = (Fresh){account, number, json_string_nocheck(frame_of(number, body))};
}

static void forget(Stream *stream)
{
    Streams *streams = stream->server->streams;
    if (evbuffer_get_length(stream->unsent)) TAILQ_REMOVE(&streams->due, stream, due);
    TAILQ_REMOVE(&streams->all, stream, all);
    streams->count--;
    evbuffer_free(stream->unsent);
    json_decref(stream->session);
    free(stream);
}

/* libevent has cut the request loose, and frees it only when its reply is ended. */
static void on_close(void *argument)
{
    Stream *stream = argument;
    if (!evhttp_request_get_connection(stream->request)) evhttp_send_reply_end(stream->request);
    forget(stream);
}

static void add_text(Stream *stream, const char *text)
{
    if (!evbuffer_get_length(stream->unsent)) TAILQ_INSERT_TAIL(&stream->server->streams->due, stream, due);
    evbuffer_add(stream->unsent, text, strlen(text));
}

static void send_unsent(Stream *stream)
{
    if (!evbuffer_get_length(stream->unsent)) return;
    TAILQ_REMOVE(&stream->server->streams->due, stream, due);
    evhttp_send_reply_chunk(stream->request, stream->unsent);
    evbuffer_drain(stream->unsent, SIZE_MAX);
}

static void end_stream(Stream *stream)
{
    send_unsent(stream);
    connection_watch(stream->connection, NULL, NULL);
    connection_rest(stream->connection);
    evhttp_send_reply_end(stream->request);
    forget(stream);
}

/* Returns whether the stream is still open. */
static bool flush(Stream *stream)
{
    send_unsent(stream);
    if (connection_backlog(stream->connection) <= MOST_BACKLOG) return true;
    end_stream(stream);
    return false;
}

static bool has_session(const Stream *stream)
{
    Server *server = stream->server;
    return store_row(server->store, FIND_SESSION,
                     WITH(TEXT(json_string_value(stream->session)), WHOLE(server_now(server)))) != NULL;
}

static void end_lapsed(Streams *streams)
{
    for (Stream *stream = TAILQ_FIRST(&streams->all), *next; stream; stream = next) {
        next = TAILQ_NEXT(stream, all);
        if (!has_session(stream)) end_stream(stream);
    }
    streams->in_doubt = false;
}

static void hand_out_fresh(const Streams *streams)
{
    for (Stream *stream = TAILQ_FIRST(&streams->all); stream; stream = TAILQ_NEXT(stream, all)) {
        for (const Fresh *event = streams->fresh; event < streams->fresh + streams->fresh_count; event++) {
            bool is_for_it = event->account == EVERYONE || event->account == stream->audience;
            if (is_for_it && event->number > stream->after) add_text(stream, json_string_value(event->frame));
        }
    }
}

void streams_settle(Server *server, bool committed)
{
    Streams *streams = server->streams;
    if (committed && streams->in_doubt) end_lapsed(streams);
    if (committed && streams->fresh_count) hand_out_fresh(streams);
    while (streams->fresh_count) json_decref(streams->fresh[--streams->fresh_count].frame);
    for (int i = 0; i < WRITES_A_PASS && !TAILQ_EMPTY(&streams->due); i++) flush(TAILQ_FIRST(&streams->due));
    server->has_more_to_do |= !TAILQ_EMPTY(&streams->due);
}

void streams_doubt(Streams *streams)
{
    streams->in_doubt = true;
}

void streams_keep_alive(Server *server)
{
    Streams *streams = server->streams;
    if (stopwatch() - streams->last_beat < QUIET_SECONDS) return;
    streams->last_beat = stopwatch();
    /* Sessions also just run out. */
    streams->in_doubt = true;
    for (Stream *stream = TAILQ_FIRST(&streams->all); stream; stream = TAILQ_NEXT(stream, all))
        add_text(stream, ":\n\n");
}

void streams_end_all(Server *server)
{
    for (Stream *stream = TAILQ_FIRST(&server->streams->all), *next; stream; stream = next) {
        next = TAILQ_NEXT(stream, all);
        end_stream(stream);
    }
}

static json_t *page_after(Server *server, int64_t account, int64_t after)
{
    return store_rows(server->store, LIST_EVENTS, WITH(WHOLE(account), WHOLE(after), WHOLE(PAGE)));
}

static int64_t last_number(Server *server)
{
    return get_whole(store_row(server->store, LAST_EVENT, NULL), "number");
}

static void catch_up(Stream *stream)
{
    json_t *rows = NULL;
    do {
        rows = page_after(stream->server, stream->audience, stream->after);
        FOR_EACH_JSON (row, rows) {
            stream->after = get_whole(row, "number");
            add_text(stream, frame_of(stream->after, get_text(row, "body")));
        }
    } while (flush(stream) && json_array_size(rows) == PAGE);
}

/* A browser that reconnects repeats the URL, and adds the last number that it got. A number past the last is from
 * before a restore, and would hide the events to come. */
static int64_t starting_point(const Exchange *exchange)
{
    const char *header = request_header(exchange, "Last-Event-ID");
    int64_t after = header && *header ? strtoll(header, NULL, 10) : get_whole(exchange->arguments, "after");
    int64_t last = last_number(exchange->server);
    return after < last ? after : last;
}

static int64_t audience_of(const Exchange *exchange)
{
    bool is_backend = !server_has_realm(exchange->server) && !get_is(exchange->caller, "role", "player");
    return is_backend ? BACKENDS : caller_id(exchange);
}

static int streams_of(const Streams *streams, int64_t account)
{
    int count = 0;
    for (const Stream *stream = TAILQ_FIRST(&streams->all); stream; stream = TAILQ_NEXT(stream, all))
        count += stream->account == account;
    return count;
}

static void open_stream(Exchange *exchange)
{
    Server *server = exchange->server;
    Streams *streams = server->streams;
    Connection *connection = connection_of(server->http, exchange->request);
    int64_t most = server_limit(server, "streams_per_account");
    exchange->send = NULL;
    if (!connection || server->stopping || streams_of(streams, caller_id(exchange)) >= most) {
        refuse(exchange, 429, NULL, "an account may have %" PRId64 " streams open (streams_per_account)", most);
        return;
    }
    Stream *stream = must(malloc(sizeof *stream));
    *stream = (Stream){.server = server,
                       .request = exchange->request,
                       .connection = connection,
                       .account = caller_id(exchange),
                       .audience = audience_of(exchange),
                       .after = starting_point(exchange),
                       .session = json_incref(get(exchange->caller, "session")),
                       .unsent = must(evbuffer_new())};
    TAILQ_INSERT_TAIL(&streams->all, stream, all);
    streams->count++;

    reply_header(exchange, "Content-Type", "text/event-stream");
    reply_header(exchange, "X-Accel-Buffering", "no");
    evhttp_send_reply_start(stream->request, 200, "OK");
    exchange_end(exchange);
    connection_watch(connection, on_close, stream);
    add_text(stream, "retry: 1000\n\n");
    catch_up(stream);
}

void get_events(Exchange *exchange)
{
    const char *accepted = request_header(exchange, "Accept");
    if (accepted && strstr(accepted, "text/event-stream") &&
        evhttp_request_get_command(exchange->request) == EVHTTP_REQ_GET) {
        reply_with(exchange, open_stream);
        return;
    }
    json_t *events =
        events_in(page_after(exchange->server, audience_of(exchange), get_whole(exchange->arguments, "after")));
    bool more = json_array_size(events) == PAGE;
    int64_t last = more ? get_whole(json_array_get(events, PAGE - 1), "number") : last_number(exchange->server);
    reply(exchange, make("{s:O, s:I, s:b}", "events", events, "last", (json_int_t)last, "more", more));
}

void list_news(Exchange *exchange)
{
    json_t *events =
        events_in(store_rows(exchange->server->store, LIST_NEWS,
                             WITH(WHOLE(audience_of(exchange)), WHOLE(page_start(exchange)), WHOLE(PAGE_ROWS))));
    reply(exchange, make("{s:O}", "news", events));
}
