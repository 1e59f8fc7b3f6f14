#include "http/dispatch.h"

#include "base/secret.h"
#include "http/caller.h"
#include "http/files.h"
#include "http/route.h"
#include "http/shapes.h"

#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_KEY = 128 };

/* Each check returns whether the request goes on. If not, it has answered it. */
typedef bool Check(Exchange *exchange);

static bool check_size(Exchange *exchange)
{
    const Server *server = exchange->server;
    size_t headers = strlen(evhttp_request_get_uri(exchange->request));
    for (const struct evkeyval *header = evhttp_request_get_input_headers(exchange->request)->tqh_first; header;
         header = header->next.tqe_next)
        headers += strlen(header->key) + strlen(header->value);
    size_t body = evbuffer_get_length(evhttp_request_get_input_buffer(exchange->request));
    int64_t most_headers = server_limit(server, "header_bytes"), most_body = server_limit(server, "body_bytes");
    if (server->stopping)
        refuse(exchange, 503, NULL, "the server is stopping; send this again when it is back");
    else if (headers > (size_t)most_headers)
        refuse(exchange, 431, NULL, "the headers may take %" PRId64 " bytes (header_bytes)", most_headers);
    else if (body > (size_t)most_body)
        refuse(exchange, 413, NULL, "a body may take %" PRId64 " bytes (body_bytes)", most_body);
    else
        return true;
    return false;
}

/* The path's parameters, or NULL if it does not fit. */
static json_t *match_path(const char *pattern, const char *path)
{
    json_t *found = make("{}");
    while (*pattern) {
        if (*pattern != '{') {
            if (*pattern++ != *path++) return NULL;
            continue;
        }
        int name_length = (int)strcspn(++pattern, "}"), length = (int)strcspn(path, "/");
        if (!length) return NULL;
        char *value = must(evhttp_uridecode(printed("%.*s", length, path), false, NULL));
        set_text(found, printed("%.*s", name_length, pattern), value);
        free(value);
        pattern += name_length + 1;
        path += length;
    }
    return *path ? NULL : found;
}

static const char *method_of(const Exchange *exchange)
{
    switch (evhttp_request_get_command(exchange->request)) {
    case EVHTTP_REQ_GET:
    case EVHTTP_REQ_HEAD: return "GET";
    case EVHTTP_REQ_POST: return "POST";
    case EVHTTP_REQ_PUT: return "PUT";
    case EVHTTP_REQ_DELETE: return "DELETE";
    default: return "";
    }
}

static const char *path_of(const Exchange *exchange)
{
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(exchange->request));
    return path ? path : "";
}

static bool find_route(Exchange *exchange)
{
    const char *path = path_of(exchange), *allowed = NULL;
    for (const Route *route = ROUTES; route->method; route++) {
        json_t *parameters =
            strncmp(route->path, path, strcspn(route->path, "{")) ? NULL : match_path(route->path, path);
        if (!parameters) continue;
        if (strcmp(route->method, method_of(exchange)) == 0) {
            exchange->route = route;
            hold(&exchange->arguments, parameters);
            return true;
        }
        allowed = allowed ? printed("%s, %s", allowed, route->method) : route->method;
    }
    if (allowed) {
        reply_header(exchange, "Allow", allowed);
        refuse(exchange, 405, NULL, "this route takes %s", allowed);
    } else if (!is_reading(exchange) || !files_reply(exchange, path)) {
        refuse(exchange, 404, NULL, "there is no such route; /api/v1/openapi.json lists them");
    }
    return false;
}

static bool check_mode(Exchange *exchange)
{
    bool has_realm = server_has_realm(exchange->server);
    if (!(exchange->route->traits & (has_realm ? IN_SERVICE : IN_REALM))) return true;
    refuse(exchange, 404, NULL,
           has_realm ? "this route belongs to the war service, which needs \"realm: false\" in the config"
                     : "this server is a war service, and has no world");
    return false;
}

static bool check_shape(Exchange *exchange, const char *shape, const json_t *value)
{
    Misfit misfit = shapes_check(exchange->server->schemas, shape, value);
    if (misfit.detail) refuse(exchange, 400, misfit.field, "%s", misfit.detail);
    return !misfit.detail;
}

static bool read_arguments(Exchange *exchange)
{
    const char *text = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(exchange->request));
    const char *shape = exchange->route->parameters;
    if (!shape) return true;
    struct evkeyvalq query;
    if (evhttp_parse_query_str(text ? text : "", &query) != 0) {
        refuse(exchange, 400, NULL, "the query is not in the form a=1&b=2");
        return false;
    }
    json_t *arguments = exchange->arguments;
    for (const struct evkeyval *pair = query.tqh_first; pair; pair = pair->next.tqe_next)
        if (!json_object_get(arguments, pair->key)) set_text(arguments, pair->key, pair->value);
    evhttp_clear_headers(&query);
    shapes_convert(exchange->server->schemas, shape, arguments);
    return check_shape(exchange, shape, arguments);
}

static bool read_body(Exchange *exchange)
{
    if (!exchange->route->request) return true;
    struct evbuffer *input = evhttp_request_get_input_buffer(exchange->request);
    size_t size = evbuffer_get_length(input);
    const char *bytes = size ? (const char *)evbuffer_pullup(input, -1) : "{}";
    json_error_t error;
    hold(&exchange->body, scratch(json_loadb(bytes, size ? size : 2, JSON_REJECT_DUPLICATES, &error)));
    if (exchange->body) return check_shape(exchange, exchange->route->request, exchange->body);
    refuse(exchange, 400, NULL, "the body is not JSON: %s, at line %d, column %d", error.text, error.line,
           error.column);
    return false;
}

static bool is_fit_key(const char *key)
{
    size_t length = 0;
    while (key && key[length] > ' ' && key[length] <= '~') length++;
    return length && length <= LONGEST_KEY && !key[length];
}

/* The receipt is written in the same transaction as whatever the command changes. */
static bool check_key(Exchange *exchange)
{
    if (!(exchange->route->traits & KEYED)) return true;
    const char *key = request_header(exchange, "Idempotency-Key");
    if (!is_fit_key(key)) {
        refuse(exchange, 400, "Idempotency-Key",
               "a command needs the header Idempotency-Key: up to %d printable characters, new for each command",
               LONGEST_KEY);
        return false;
    }
    char *sorted = must(json_dumps(exchange->body, JSON_COMPACT | JSON_SORT_KEYS));
    const char *request = secret_digest(printed("%s %s", path_of(exchange), sorted));
    free(sorted);
    json_t *receipt = store_row(exchange->server->store, FIND_RECEIPT, WITH(WHOLE(caller_id(exchange)), TEXT(key)));
    if (receipt && get_is(receipt, "request", request)) {
        int status = (int)get_whole(receipt, "status");
        reply_header(exchange, "Idempotent-Replayed", "true");
        reply_as(exchange, status, status < 400 ? "application/json" : "application/problem+json",
                 get_text(receipt, "reply"));
    } else if (receipt) {
        refuse(exchange, 422, "Idempotency-Key", "this key was used for another command; each needs its own");
    } else {
        hold(&exchange->receipt, make("{s:s, s:s}", "key", key, "request", request));
    }
    return !receipt;
}

void dispatch(Exchange *exchange)
{
    static Check *const CHECKS[] = {check_size,          caller_check_site, find_route,
                                    caller_check_access, check_mode,        caller_check_player,
                                    read_arguments,      read_body,         check_key};
    hold(&exchange->receipt, NULL);
    for (size_t i = 0; i < LENGTH_OF(CHECKS); i++)
        if (!CHECKS[i](exchange)) return;
    exchange->route->handle(exchange);
}
