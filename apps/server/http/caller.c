#include "http/caller.h"

#include "base/secret.h"
#include "http/route.h"
#include "play/world.h"

#include <string.h>
#include <strings.h>

static bool starts_with(const char *text, const char *start)
{
    return text && strncasecmp(text, start, strlen(start)) == 0;
}

static bool names_this_machine(const char *host)
{
    size_t length = *host == '[' ? strcspn(host, "]") + 1 : strcspn(host, ":");
    const char *name = printed("%.*s", (int)length, host);
    bool is_number = strspn(name, "0123456789.") == length;
    return strcasecmp(name, "localhost") == 0 || strcmp(name, "[::1]") == 0 || (is_number && starts_with(name, "127."));
}

static bool is_own_origin(const Exchange *exchange, const char *origin)
{
    const char *host = request_header(exchange, "Host"), *slashes = strstr(origin, "://");
    return strcasecmp(origin, exchange->server->url) == 0 || (host && slashes && strcasecmp(slashes + 3, host) == 0);
}

bool caller_check_site(Exchange *exchange)
{
    const char *host = request_header(exchange, "Host"), *origin = request_header(exchange, "Origin");
    /* Any site can point a name of its own at 127.0.0.1. */
    if (exchange->server->is_local && host && !names_this_machine(host))
        refuse(exchange, 403, "Host", "this server answers only as localhost; give it --url to use another name");
    else if (!is_reading(exchange) && origin && !is_own_origin(exchange, origin))
        refuse(exchange, 403, "Origin", "a page of another site may change nothing here");
    else
        return true;
    return false;
}

static const char *cookie_token(const Exchange *exchange)
{
    static const char NAME[] = SESSION_COOKIE "=";
    for (const char *at = request_header(exchange, "Cookie"); at && *at; at += strcspn(at, ";")) {
        at += strspn(at, "; ");
        if (starts_with(at, NAME)) return printed("%.*s", (int)strcspn(at + strlen(NAME), ";"), at + strlen(NAME));
    }
    return NULL;
}

/* No form can send JSON's type or DELETE, and no script of another site can without leave, which is never given. */
static bool could_be_a_form(const Exchange *exchange)
{
    return evhttp_request_get_command(exchange->request) == EVHTTP_REQ_POST && !request_header(exchange, "Origin") &&
           !starts_with(request_header(exchange, "Content-Type"), "application/json");
}

/* NULL if the caller may use the route, else who may. */
static const char *missing_role(const json_t *caller, Access access)
{
    bool is_backend = get_is(caller, "role", "backend"), is_host = get_is(caller, "role", "host");
    if (access == FOR_HOST && !is_host) return "the host";
    if (access == FOR_BACKENDS && !is_backend && !is_host) return "the host, or a backend with an API key";
    return (access == FOR_PEOPLE || access == FOR_PLAYERS) && is_backend ? "people, not for an API key" : NULL;
}

bool caller_check_access(Exchange *exchange)
{
    static const char BEARER[] = "Bearer ";
    Server *server = exchange->server;
    const char *header = request_header(exchange, "Authorization");
    bool by_cookie = !starts_with(header, BEARER);
    const char *token = by_cookie ? cookie_token(exchange) : header + strlen(BEARER);
    const char *session = token ? secret_digest(token) : NULL;
    json_t *caller =
        token ? store_row(server->store, FIND_SESSION, WITH(TEXT(session), WHOLE(server_now(server)))) : NULL;
    hold(&exchange->caller, set_text(caller, "session", session));
    if (exchange->route->access == FOR_ANYONE) return true;

    const char *role = missing_role(caller, exchange->route->access);
    if (!caller)
        refuse(exchange, 401, NULL, token ? "this session has ended; log in again" : "log in first");
    else if (by_cookie && could_be_a_form(exchange))
        refuse(exchange, 403, "Content-Type", "with a cookie, a change must be sent as application/json");
    else if (role)
        refuse(exchange, 403, NULL, "this is for %s", role);
    else
        return admit(exchange, "requests_per_minute", dumped(get(caller, "id")));
    return false;
}

bool caller_check_player(Exchange *exchange)
{
    Server *server = exchange->server;
    if (exchange->route->access != FOR_PLAYERS) return true;
    if (server->world->phase == PHASE_LOBBY)
        refuse(exchange, 409, NULL, "the world has not begun; the host starts it");
    else if (!world_member(server, caller_id(exchange)))
        refuse(exchange, 403, NULL, "you are not in this world; join it first");
    else
        return true;
    return false;
}
