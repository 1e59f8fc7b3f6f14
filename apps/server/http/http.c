#include "http/http.h"

#include "base/log.h"
#include "http/dispatch.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/listener.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

/* Descriptors for the database, the workers and the standard streams. */
enum { SPARE_FILES = 64, BACKLOG = 1024 };

struct Connection {
    Http *http;
    struct bufferevent *socket;
    struct evhttp_connection *link;
    struct event *timer, *rewording;
    bool is_answering; /* what is written is the reply to an exchange, and not libevent's own */
    void (*closed)(void *user);
    void *user;
    int file;
};

struct Http {
    Server *server;
    struct evhttp *library;
    struct evconnlistener *listener; /* NULL once it has stopped */
    struct event *retry;
    int count, most;
    int files;
    Connection **by_file;
};

static void listen_if_room(Http *http)
{
    if (!http->listener) return;
    if (http->count < http->most)
        evconnlistener_enable(http->listener);
    else
        evconnlistener_disable(http->listener);
}

/* libevent 2.1 refuses what it cannot read with a page of HTML, and has no hook for that. The page waits in the buffer
 * until the next pass of the loop, and this runs first. */
static void reword_refusal(evutil_socket_t file, short what, void *argument)
{
    (void)file, (void)what;
    Connection *connection = argument;
    struct evbuffer *output = bufferevent_get_output(connection->socket);
    char line[sizeof "HTTP/1.1 400"] = "";
    evbuffer_unfreeze(output, true);
    evbuffer_copyout(output, line, sizeof line - 1);
    long status = strtol(line + strlen("HTTP/1.1 "), NULL, 10);
    if (status >= HTTP_BADREQUEST) {
        const char *text = refusal_of_unread(connection->http->server, status == HTTP_ENTITYTOOLARGE ? 413 : 400);
        connection->is_answering = true;
        evbuffer_drain(output, SIZE_MAX);
        evbuffer_add(output, text, strlen(text));
    }
    evbuffer_freeze(output, true);
}

static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change, void *argument)
{
    (void)output;
    Connection *connection = argument;
    if (change->n_added && !connection->is_answering) event_active(connection->rewording, EV_TIMEOUT, 0);
}

static void on_answered(struct evhttp_request *request, void *http)
{
    Connection *connection = connection_of(http, request);
    if (connection) connection->is_answering = false;
}

static void forget(struct evhttp_connection *link, void *argument)
{
    (void)link;
    Connection *connection = argument;
    Http *http = connection->http;
    if (connection->closed) connection->closed(connection->user);
    if (connection->link) http->by_file[connection->file] = NULL;
    evbuffer_remove_cb(bufferevent_get_output(connection->socket), on_output, connection);
    event_free(connection->rewording);
    event_free(connection->timer);
    free(connection);
    http->count--;
    listen_if_room(http);
}

/* libevent 2.1 tells of no new connection. It does ask for each one's buffer, and by the time that this runs it has
 * made the connection the argument of that buffer's callbacks. */
static void adopt(Connection *connection)
{
    Http *http = connection->http;
    struct bufferevent *socket = connection->socket;
    void *link = NULL;
    bufferevent_getcb(socket, NULL, NULL, NULL, &link);
    connection->file = bufferevent_getfd(socket);
    if (link && connection->file < http->files) {
        connection->link = link;
        http->by_file[connection->file] = connection;
        evhttp_connection_set_closecb(link, forget, connection);
        setsockopt(connection->file, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        connection_rest(connection);
    } else {
        if (link) evhttp_connection_free(link);
        forget(NULL, connection);
    }
    bufferevent_decref(socket);
}

static void on_timer(evutil_socket_t file, short what, void *argument)
{
    (void)file, (void)what;
    Connection *connection = argument;
    if (connection->link)
        evhttp_connection_free(connection->link);
    else
        adopt(connection);
}

static struct bufferevent *on_accept(struct event_base *loop, void *argument)
{
    Http *http = argument;
    Connection *connection = must(calloc(1, sizeof *connection));
    connection->http = http;
    connection->socket = must(bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE));
    bufferevent_incref(connection->socket);
    /* What a client sends ahead, while a reply or a stream is being written, waits in the kernel. */
    bufferevent_setwatermark(connection->socket, EV_READ, 0, 4 * (size_t)server_limit(http->server, "body_bytes"));
    connection->rewording = must(evtimer_new(loop, reword_refusal, connection));
    must(evbuffer_add_cb(bufferevent_get_output(connection->socket), on_output, connection));
    connection->timer = must(evtimer_new(loop, on_timer, connection));
    event_active(connection->timer, EV_TIMEOUT, 0);
    http->count++;
    listen_if_room(http);
    return connection->socket;
}

static void on_request(struct evhttp_request *request, void *argument)
{
    Http *http = argument;
    Connection *connection = connection_of(http, request);
    if (connection) {
        evtimer_del(connection->timer);
        connection->is_answering = true;
    }
    evhttp_request_set_on_complete_cb(request, on_answered, http);
    dispatch(exchange_begin(http->server, request));
    scratch_clear();
}

/* libevent would try again at once, and so spin for as long as the system is out of descriptors. */
static void on_accept_error(struct evconnlistener *listener, void *library)
{
    (void)library;
    log_error("cannot accept a connection", make("{s:s}", "error", strerror(errno)));
    evconnlistener_disable(listener);
}

static void on_retry(evutil_socket_t file, short what, void *http)
{
    (void)file, (void)what;
    listen_if_room(http);
}

static void claim_files(Http *http)
{
    rlim_t wanted = (rlim_t)server_limit(http->server, "connections") + SPARE_FILES;
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < wanted) limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    http->files = (int)(limit.rlim_cur < wanted ? limit.rlim_cur : wanted);
    http->most =
        http->files > 2 * SPARE_FILES || http->files == (int)wanted ? http->files - SPARE_FILES : http->files / 2;
    http->by_file = must(calloc((size_t)http->files, sizeof(Connection *)));
    if (http->files < (int)wanted)
        log_info("the limit on open files allows fewer connections", make("{s:i}", "connections", http->most));
}

static Http *http_new(Server *server)
{
    Http *http = must(calloc(1, sizeof *http));
    http->server = server;
    claim_files(http);
    http->library = must(evhttp_new(server->loop));
    evhttp_set_bevcb(http->library, on_accept, http);
    evhttp_set_gencb(http->library, on_request, http);
    evhttp_set_allowed_methods(http->library, UINT16_MAX);
    evhttp_set_flags(http->library, EVHTTP_SERVER_LINGERING_CLOSE);
    /* Up to twice its limit a request is read, so that its connection can stay open. */
    evhttp_set_max_body_size(http->library, 2 * server_limit(server, "body_bytes"));
    evhttp_set_max_headers_size(http->library, 2 * server_limit(server, "header_bytes"));
    http->retry = must(event_new(server->loop, -1, EV_PERSIST, on_retry, http));
    event_add(http->retry, &(struct timeval){.tv_sec = 1});
    return http;
}

static bool is_loopback_address(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET6) return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)address)->sin6_addr);
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr) >> 24 == IN_LOOPBACKNET;
}

const char *http_listen(Server *server, const char *address, int *port, bool *is_loopback)
{
    struct evutil_addrinfo *found = NULL, hints = {.ai_socktype = SOCK_STREAM, .ai_flags = EVUTIL_AI_PASSIVE};
    int status = evutil_getaddrinfo(address, printed("%d", *port), &hints, &found);
    if (status != 0) return evutil_gai_strerror(status);
    *is_loopback = is_loopback_address(found->ai_addr);
    unsigned flags = LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE;
    struct evconnlistener *listener =
        evconnlistener_new_bind(server->loop, NULL, NULL, flags, BACKLOG, found->ai_addr, (int)found->ai_addrlen);
    const char *error = listener ? NULL : strerror(errno);
    evutil_freeaddrinfo(found);
    if (error) return error;

    /* Both families keep the port in the same place. */
    struct sockaddr_in6 bound = {0};
    getsockname(evconnlistener_get_fd(listener), (struct sockaddr *)&bound, &(socklen_t){sizeof bound});
    *port = ntohs(bound.sin6_port);
    server->http = http_new(server);
    server->http->listener = listener;
    must(evhttp_bind_listener(server->http->library, listener));
    evconnlistener_set_error_cb(listener, on_accept_error);
    return NULL;
}

void http_stop_listening(Http *http)
{
    if (http->listener) evconnlistener_disable(http->listener);
    http->listener = NULL;
}

void http_close(Http *http)
{
    if (!http) return;
    http_stop_listening(http);
    evhttp_free(http->library);
    event_free(http->retry);
    free(http->by_file);
    free(http);
}

int http_connections(const Http *http)
{
    return http->count;
}

bool http_is_writing(const Http *http)
{
    for (int file = 0; file < http->files; file++)
        if (http->by_file[file] && connection_backlog(http->by_file[file])) return true;
    return false;
}

Connection *connection_of(Http *http, struct evhttp_request *request)
{
    struct evhttp_connection *link = evhttp_request_get_connection(request);
    int file = link ? bufferevent_getfd(evhttp_connection_get_bufferevent(link)) : -1;
    return file >= 0 && file < http->files ? http->by_file[file] : NULL;
}

void connection_rest(Connection *connection)
{
    if (connection)
        evtimer_add(connection->timer, &(struct timeval){server_limit(connection->http->server, "idle_seconds")});
}

void connection_watch(Connection *connection, void (*closed)(void *user), void *user)
{
    connection->closed = closed;
    connection->user = user;
    if (closed) bufferevent_enable(connection->socket, EV_READ);
}

size_t connection_backlog(const Connection *connection)
{
    return evbuffer_get_length(bufferevent_get_output(connection->socket));
}
