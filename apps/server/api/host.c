/* The host's powers over accounts. What the host does to a world is in lobby.c, and to a war in wars.c. */
#include "api/access.h"
#include "api/handlers.h"
#include "base/person.h"
#include "base/secret.h"
#include "http/streams.h"
#include "play/world.h"

void list_records(Exchange *exchange)
{
    json_t *rows =
        store_rows(exchange->server->store, LIST_RECORDS, WITH(WHOLE(page_start(exchange)), WHOLE(PAGE_ROWS)));
    reply(exchange, make("{s:O}", "records", rows));
}

void list_accounts(Exchange *exchange)
{
    json_t *accounts = store_rows(exchange->server->store, LIST_ACCOUNTS, NULL);
    FOR_EACH_JSON (account, accounts) set_text(account, "player", player_of(get_whole(account, "id")));
    reply(exchange, make("{s:O}", "accounts", accounts));
}

/* NULL once it has refused. */
static json_t *account_in_path(Exchange *exchange)
{
    json_t *account = store_row(exchange->server->store, FIND_ACCOUNT, WITH(WHOLE(path_id(exchange))));
    if (!account) refuse(exchange, 404, "id", "there is no such account");
    return account;
}

void set_ban(Exchange *exchange)
{
    Server *server = exchange->server;
    bool banned = get_flag(exchange->body, "banned");
    if (machine_holds_back(server->world->machine, exchange)) return;
    json_t *account = account_in_path(exchange);
    if (!account) return;
    if (path_id(exchange) == caller_id(exchange)) {
        refuse(exchange, 409, "id", "you cannot ban yourself");
        return;
    }
    store_write(server->store, SET_BANNED, WITH(WHOLE(path_id(exchange)), WHOLE(banned)));
    if (banned) store_write(server->store, REMOVE_SESSIONS, WITH(WHOLE(path_id(exchange))));
    if (banned) world_stop_waiting_for(server, path_id(exchange));
    streams_doubt(server->streams);
    put_on_record(exchange, make("{s:O, s:b}", "name", get(account, "name"), "banned", banned));
    reply_done(exchange);
}

/* With no --url, the name by which the host reached the server is the best guess at what friends should use. */
static const char *public_url(const Exchange *exchange)
{
    const char *host = request_header(exchange, "Host");
    bool is_text = scratch(json_string(host)) != NULL;
    return exchange->server->has_url || !is_text ? exchange->server->url : printed("http://%s", host);
}

void create_reset(Exchange *exchange)
{
    Server *server = exchange->server;
    json_t *account = account_in_path(exchange);
    if (!account) return;
    store_write(server->store, REMOVE_CODES, WITH(TEXT(CODE_RESET), WHOLE(path_id(exchange))));
    put_on_record(exchange, make("{s:O}", "name", get(account, "name")));
    CodeTerms terms = {CODE_RESET, path_id(exchange), 1, server_now(server) + (int64_t)CODE_DAYS * DAY};
    reply(exchange, code_new(server->store, public_url(exchange), terms));
}

void list_invitations(Exchange *exchange)
{
    Server *server = exchange->server;
    reply(exchange,
          make("{s:O}", "invitations", store_rows(server->store, LIST_INVITATIONS, WITH(WHOLE(server_now(server))))));
}

void create_invitation(Exchange *exchange)
{
    Server *server = exchange->server;
    int64_t uses = get_whole(exchange->body, "uses"), days = get_whole(exchange->body, "days");
    CodeTerms terms = {CODE_INVITATION, 0, uses ? uses : 1, server_now(server) + (days ? days : CODE_DAYS) * DAY};
    reply(exchange, code_new(server->store, public_url(exchange), terms));
}

void remove_invitation(Exchange *exchange)
{
    if (store_row(exchange->server->store, REMOVE_INVITATION, WITH(WHOLE(path_id(exchange)))))
        reply_done(exchange);
    else
        refuse(exchange, 404, "id", "there is no such invitation");
}

void list_keys(Exchange *exchange)
{
    reply(exchange, make("{s:O}", "keys", store_rows(exchange->server->store, LIST_KEYS, NULL)));
}

void create_key(Exchange *exchange)
{
    Server *server = exchange->server;
    const char *name = name_trimmed(get_text(exchange->body, "name")), *fault = name_fault(name), *key = secret_token();
    if (fault) {
        refuse(exchange, 400, "name", "%s", fault);
        return;
    }
    int64_t now = server_now(server);
    json_t *account =
        store_row(server->store, ADD_ACCOUNT, WITH(TEXT(name), TEXT(NULL), TEXT(NULL), TEXT("backend"), WHOLE(now)));
    store_write(server->store, ADD_SESSION, WITH(TEXT(secret_digest(key)), WHOLE(get_whole(account, "id")), WHOLE(0)));
    put_on_record(exchange, make("{s:s}", "name", name));
    reply(exchange,
          make("{s:O?, s:s, s:s, s:s}", "id", get(account, "id"), "name", name, "made", time_text(now), "key", key));
}

void remove_key(Exchange *exchange)
{
    json_t *removed = store_row(exchange->server->store, REMOVE_KEY, WITH(WHOLE(path_id(exchange))));
    if (!removed) {
        refuse(exchange, 404, "id", "there is no such key");
        return;
    }
    streams_doubt(exchange->server->streams);
    put_on_record(exchange, removed);
    reply_done(exchange);
}

void set_registration(Exchange *exchange)
{
    store_put_document(exchange->server->store, "registration", exchange->body);
    put_on_record(exchange, exchange->body);
    reply_done(exchange);
}

void move_clock(Exchange *exchange)
{
    Server *server = exchange->server;
    if (!server->clock.by_hand) {
        refuse(exchange, 409, NULL, "this server runs on the real clock; start it with --clock to move time by hand");
        return;
    }
    server->clock.time += get_whole(exchange->body, "seconds");
    json_t *clock = make("{s:s}", "now", time_text(server->clock.time));
    store_put_document(server->store, "clock", clock);
    reply(exchange, clock);
}
