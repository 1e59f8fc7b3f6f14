#include "http/exchange.h"

#include "base/log.h"
#include "http/http.h"
#include "http/metrics.h"
#include "http/route.h"

#include <event2/buffer.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char POLICY[] =
    "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

static void begin_headers(Exchange *exchange)
{
    evhttp_clear_headers(evhttp_request_get_output_headers(exchange->request));
    reply_header(exchange, "Content-Security-Policy", POLICY);
    reply_header(exchange, "X-Content-Type-Options", "nosniff");
    reply_header(exchange, "Referrer-Policy", "same-origin");
    reply_header(exchange, "Cache-Control", "no-store");
}

Exchange *exchange_begin(Server *server, struct evhttp_request *request)
{
    Exchange *exchange = must(calloc(1, sizeof *exchange));
    *exchange = (Exchange){.server = server, .request = request, .began = stopwatch()};
    begin_headers(exchange);
    return exchange;
}

void exchange_end(Exchange *exchange)
{
    double seconds = stopwatch() - exchange->began;
    metrics_count_request(exchange->server->metrics, exchange->route, exchange->status, seconds);
    if (get_flag(exchange->server->config, "log_requests"))
        log_info("request",
                 make("{s:s?, s:i, s:O?, s:f}", "route", exchange->route ? exchange->route->name : NULL, "status",
                      exchange->status, "account", get(exchange->caller, "id"), "seconds", seconds));
    json_decref(exchange->caller);
    json_decref(exchange->arguments);
    json_decref(exchange->body);
    json_decref(exchange->receipt);
    json_decref(exchange->reply);
    free(exchange);
}

const char *request_header(const Exchange *exchange, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(exchange->request), name);
}

void reply_header(Exchange *exchange, const char *name, const char *value)
{
    struct evkeyvalq *headers = evhttp_request_get_output_headers(exchange->request);
    evhttp_remove_header(headers, name);
    evhttp_add_header(headers, name, value);
}

bool is_reading(const Exchange *exchange)
{
    return evhttp_request_get_command(exchange->request) & (EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
}

const char *client_address(const Exchange *exchange)
{
    const char *forwarded = request_header(exchange, "X-Forwarded-For");
    if (forwarded && get_flag(exchange->server->config, "proxy")) {
        /* The proxy adds the last entry. A client can write all the others. */
        const char *comma = strrchr(forwarded, ',');
        return comma ? comma + 1 + strspn(comma + 1, " ") : forwarded;
    }
    struct evhttp_connection *link = evhttp_request_get_connection(exchange->request);
    char *address = NULL;
    if (link) evhttp_connection_get_peer(link, &address, &(ev_uint16_t){0});
    return address ? address : "";
}

static const char *title_of(int status)
{
    switch (status) {
    case 200: return "OK";
    case 201: return "Created";
    case 400: return "Bad Request";
    case 401: return "Unauthorized";
    case 403: return "Forbidden";
    case 404: return "Not Found";
    case 405: return "Method Not Allowed";
    case 409: return "Conflict";
    case 413: return "Content Too Large";
    case 422: return "Unprocessable Content";
    case 429: return "Too Many Requests";
    case 431: return "Request Header Fields Too Large";
    case 503: return "Service Unavailable";
    case 507: return "Insufficient Storage";
    default: return "Internal Server Error";
    }
}

void exchange_send(Exchange *exchange)
{
    if (exchange->send) {
        exchange->send(exchange);
        return;
    }
    struct evhttp_request *request = exchange->request;
    reply_header(exchange, "Content-Type", exchange->type);
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(request), json_string_value(exchange->reply),
                     json_string_length(exchange->reply));
    connection_rest(connection_of(exchange->server->http, request));
    evhttp_send_reply(request, exchange->status, title_of(exchange->status), NULL);
    exchange_end(exchange);
}

static void send_when_committed(Exchange *exchange)
{
    Server *server = exchange->server;
    if (!store_is_pending(server->store)) {
        exchange_send(exchange);
        return;
    }
    exchange->next = NULL;
    *(server->first_held ? &server->last_held->next : &server->first_held) = exchange;
    server->last_held = exchange;
}

Exchange *exchanges_take_held(Server *server)
{
    Exchange *first = server->first_held;
    server->first_held = NULL;
    return first;
}

void exchange_retract(Exchange *exchange)
{
    begin_headers(exchange);
    exchange->send = NULL;
    exchange->retractions++;
}

void reply_as(Exchange *exchange, int status, const char *type, const char *text)
{
    Server *server = exchange->server;
    /* A refusal is an answer too, but not one that asks to be tried again. */
    if (exchange->receipt && status < 429)
        store_write(server->store, ADD_RECEIPT,
                    WITH(WHOLE(caller_id(exchange)), TEXT(get_text(exchange->receipt, "key")),
                         TEXT(get_text(exchange->receipt, "request")), WHOLE(status), TEXT(text),
                         WHOLE(server_now(server))));
    exchange->status = status;
    exchange->type = type;
    hold(&exchange->reply, scratch(json_string_nocheck(text)));
    send_when_committed(exchange);
}

void reply_text(Exchange *exchange, const char *json)
{
    reply_as(exchange, exchange->route->traits & CREATES ? 201 : 200, "application/json", json);
}

void reply(Exchange *exchange, json_t *body)
{
    reply_text(exchange, dumped(body));
}

void reply_with(Exchange *exchange, void (*send)(Exchange *exchange))
{
    exchange->status = 200;
    exchange->send = send;
    send_when_committed(exchange);
}

static const char *problem_text(int status, json_t *details)
{
    json_t *problem = make("{s:s, s:s, s:i}", "type", "about:blank", "title", title_of(status), "status", status);
    return dumped(merged(problem, details));
}

static void reply_problem(Exchange *exchange, int status, json_t *details)
{
    if (status == 401) reply_header(exchange, "WWW-Authenticate", "Bearer");
    reply_as(exchange, status, "application/problem+json", problem_text(status, details));
}

const char *refusal_of_unread(const Server *server, int status)
{
    const char *detail =
        status == 413 ? printed("a body may take %" PRId64 " bytes (body_bytes)", server_limit(server, "body_bytes"))
                      : printed("this is not a request in HTTP/1.1, or its headers take more than %" PRId64
                                " bytes (header_bytes)",
                                server_limit(server, "header_bytes"));
    const char *body = problem_text(status, make("{s:s}", "detail", detail));
    return printed("HTTP/1.1 %d %s\r\nContent-Type: application/problem+json\r\nContent-Length: %zu\r\n"
                   "Connection: close\r\n\r\n%s",
                   status, title_of(status), strlen(body), body);
}

void refuse(Exchange *exchange, int status, const char *field, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    json_t *detail = scratch(json_vsprintf(pattern, arguments)), *details = make("{}");
    va_end(arguments);
    set(details, "detail", detail ? detail : make("s", "the request holds text that is not valid UTF-8"));
    json_t *name = scratch(json_string(field));
    reply_problem(exchange, status, name ? set(details, "field", name) : details);
}

static json_t *fault_of(const json_t *error, const char *prefix)
{
    const char *path = get_text(error, "path");
    if (path && prefix && strncmp(path, prefix, strlen(prefix)) == 0) path += strlen(prefix);
    json_t *fault = make("{s:O*, s:s*, s:O*}", "detail", get(error, "message"), "field", path && *path ? path : NULL,
                         "rule", get(error, "rule"));
    if (get_whole(error, "line")) set(set(fault, "line", get(error, "line")), "column", get(error, "column"));
    return fault;
}

void refuse_as_engine(Exchange *exchange, const char *failure, const char *prefix)
{
    json_t *tree = parsed(failure), *first = get(tree, "error"), *errors = make("[]");
    FOR_EACH_JSON (error, get(tree, "errors")) json_array_append(errors, fault_of(error, prefix));
    int status = get(first, "rule")                       ? 409
                 : get_is(first, "status", "bad_input")   ? 400
                 : get_is(first, "status", "over_budget") ? 422
                 : get_is(first, "status", "over_limit")  ? 422
                                                          : 503;
    reply_problem(exchange, status, set(fault_of(first, prefix), "errors", errors));
}

bool admit(Exchange *exchange, const char *limit, const char *who)
{
    Server *server = exchange->server;
    int64_t most = server_limit(server, limit);
    int64_t wait = rate_take(&server->rates, printed("%s %s", limit, who), most, server_now(server));
    if (!wait) return true;
    reply_header(exchange, "Retry-After", printed("%" PRId64, wait));
    refuse(exchange, 429, NULL, "that is past this server's limit of %" PRId64 " (%s); try again in %" PRId64 " s",
           most, limit, wait);
    return false;
}

void forgive(Exchange *exchange, const char *limit, const char *who)
{
    rate_give_back(&exchange->server->rates, printed("%s %s", limit, who), server_limit(exchange->server, limit));
}
