#include "http/streams.h"

#include "http/http.h"

#include <event2/buffer.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE = 500, MOST_BACKLOG = 1 << 20, QUIET_SECONDS = 15 };

typedef struct Stream {
    Server *server;
    struct evhttp_request *request;
    Connection *connection;
    int64_t account, audience, after;
    json_t *session;
    struct Stream *next, **link; /* `link` points at whatever points at this one */
} Stream;

typedef struct Fresh {
    int64_t account, number;
    json_t *frame;
} Fresh;

struct Streams {
    Stream *first;
    int count;
    Fresh *fresh; /* published, and not yet committed */
    size_t fresh_count;
    struct evbuffer *chunk;
    double last_beat;
    bool in_doubt;
};

Streams *streams_new(void)
{
    Streams *streams = must(calloc(1, sizeof *streams));
    streams->chunk = must(evbuffer_new());
    return streams;
}

void streams_free(Streams *streams)
{
    evbuffer_free(streams->chunk);
    free(streams->fresh);
    free(streams);
}

int streams_count(const Streams *streams)
{
    return streams->count;
}

static const char *numbered(const json_t *row, const char *body)
{
    return printed("{\"number\":%" PRId64 ",%s", get_whole(row, "number"), body + 1);
}

static const char *frame_of(const json_t *row, const char *body)
{
    return printed("id: %" PRId64 "\ndata: %s\n\n", get_whole(row, "number"), numbered(row, body));
}

void publish(Server *server, int64_t account, json_t *event)
{
    Streams *streams = server->streams;
    int64_t now = server_now(server);
    json_t *stamped = set_text(merged(event, NULL), "time", time_text(now));
    const char *body = dumped(stamped);
    json_t *row = store_row(server->store, ADD_EVENT, WITH(WHOLE(account), WHOLE(now), TEXT(body)));
    if (!row) return;
    streams->fresh = must(realloc(streams->fresh, (streams->fresh_count + 1) * sizeof(Fresh)));
    streams->fresh[streams->fresh_count++] =
        (Fresh){account, get_whole(row, "number"), json_string_nocheck(frame_of(row, body))};
}

static void forget(Stream *stream)
{
    *stream->link = stream->next;
    if (stream->next) stream->next->link = stream->link;
    stream->server->streams->count--;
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

static void end_stream(Stream *stream)
{
    connection_watch(stream->connection, NULL, NULL);
    connection_rest(stream->connection);
    evhttp_send_reply_end(stream->request);
    forget(stream);
}

/* Returns whether the stream is still open. */
static bool send_chunk(Stream *stream)
{
    struct evbuffer *chunk = stream->server->streams->chunk;
    if (evbuffer_get_length(chunk)) evhttp_send_reply_chunk(stream->request, chunk);
    evbuffer_drain(chunk, SIZE_MAX);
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

static void send_fresh(Stream *stream, const Streams *streams)
{
    for (const Fresh *event = streams->fresh; event < streams->fresh + streams->fresh_count; event++) {
        if (event->number <= stream->after || (event->account != EVERYONE && event->account != stream->audience))
            continue;
        evbuffer_add(streams->chunk, json_string_value(event->frame), json_string_length(event->frame));
        stream->after = event->number;
    }
    send_chunk(stream);
}

void streams_settle(Server *server, bool committed)
{
    Streams *streams = server->streams;
    bool has_news = committed && (streams->fresh_count || streams->in_doubt);
    for (Stream *stream = has_news ? streams->first : NULL, *next; stream; stream = next) {
        next = stream->next;
        if (streams->in_doubt && !has_session(stream))
            end_stream(stream);
        else if (streams->fresh_count)
            send_fresh(stream, streams);
    }
    if (committed) streams->in_doubt = false;
    while (streams->fresh_count) json_decref(streams->fresh[--streams->fresh_count].frame);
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
    for (Stream *stream = streams->first, *next; stream; stream = next) {
        next = stream->next;
        evbuffer_add_printf(streams->chunk, ":\n\n");
        send_chunk(stream);
    }
}

void streams_end_all(Server *server)
{
    for (Stream *stream = server->streams->first, *next; stream; stream = next) {
        next = stream->next;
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
            evbuffer_add_printf(stream->server->streams->chunk, "%s", frame_of(row, get_text(row, "body")));
            stream->after = get_whole(row, "number");
        }
    } while (send_chunk(stream) && json_array_size(rows) == PAGE);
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
    for (const Stream *stream = streams->first; stream; stream = stream->next) count += stream->account == account;
    return count;
}

static void open_stream(Exchange *exchange)
{
    Server *server = exchange->server;
    Streams *streams = server->streams;
    Connection *connection = connection_of(server->http, exchange->request);
    int64_t most = server_limit(server, "streams_an_account");
    exchange->send = NULL;
    if (!connection || server->stopping || streams_of(streams, caller_id(exchange)) >= most) {
        refuse(exchange, 429, NULL, "an account may have %" PRId64 " streams open (streams_an_account)", most);
        return;
    }
    Stream *stream = must(malloc(sizeof *stream));
    *stream = (Stream){server,
                       exchange->request,
                       connection,
                       caller_id(exchange),
                       audience_of(exchange),
                       starting_point(exchange),
                       json_incref(get(exchange->caller, "session")),
                       streams->first,
                       &streams->first};
    if (stream->next) stream->next->link = &stream->next;
    streams->first = stream;
    streams->count++;

    reply_header(exchange, "Content-Type", "text/event-stream");
    reply_header(exchange, "X-Accel-Buffering", "no");
    evhttp_send_reply_start(stream->request, 200, "OK");
    exchange_end(exchange);
    connection_watch(connection, on_close, stream);
    evbuffer_add_printf(streams->chunk, "retry: 1000\n\n");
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
    json_t *events = make("[]");
    FOR_EACH_JSON (row, page_after(exchange->server, audience_of(exchange), get_whole(exchange->arguments, "after")))
        json_array_append(events, parsed(numbered(row, get_text(row, "body"))));
    bool more = json_array_size(events) == PAGE;
    int64_t last = more ? get_whole(json_array_get(events, PAGE - 1), "number") : last_number(exchange->server);
    reply(exchange, make("{s:O, s:I, s:b}", "events", events, "last", (json_int_t)last, "more", more));
}

void list_news(Exchange *exchange)
{
    json_t *events = make("[]");
    FOR_EACH_JSON (row, store_rows(exchange->server->store, LIST_NEWS,
                                   WITH(WHOLE(audience_of(exchange)), WHOLE(page_start(exchange)), WHOLE(PAGE_ROWS))))
        json_array_append(events, parsed(numbered(row, get_text(row, "body"))));
    reply(exchange, make("{s:O}", "news", events));
}
