/* What anyone may know of the server. */
#include "api/access.h"
#include "api/handlers.h"
#include "http/metrics.h"
#include "http/openapi.h"

void get_health(Exchange *exchange)
{
    reply(exchange, make("{s:s, s:s}", "status", "ok", "version", fray_version()));
}

void get_openapi(Exchange *exchange)
{
    Server *server = exchange->server;
    if (!server->openapi) hold(&server->openapi, make("s", dumped(openapi_document())));
    reply_text(exchange, json_string_value(server->openapi));
}

void get_metrics(Exchange *exchange)
{
    reply_as(exchange, 200, "text/plain; version=0.0.4; charset=utf-8", metrics_text(exchange->server));
}

void get_server(Exchange *exchange)
{
    Server *server = exchange->server;
    json_t *about = make("{s:O, s:s}", "name", get(server->config, "name"), "version", fray_version());
    set_text(about, "now", time_text(server_now(server)));
    set_flag(about, "realm", server_has_realm(server));
    set_text(about, "registration", registration_is_open(server) ? "open" : "invitation");
    set_flag(about, "has_host", store_row(server->store, FIND_HOST, NULL) != NULL);
    set(about, "me", caller_account(exchange));
    set(about, "last_event", get(store_row(server->store, LAST_EVENT, NULL), "number"));
    set(about, "packs", get(server->version, "packs"));
    reply(exchange, set(about, "examples", get(server->version, "examples")));
}
