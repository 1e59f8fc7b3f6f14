/* Accounts and sessions. A password is worked on elsewhere, so most routes here have two halves, and the second checks
 * again whatever may have changed. */
#include "api/access.h"
#include "api/handlers.h"
#include "api/passwords.h"
#include "base/person.h"
#include "base/secret.h"
#include "http/caller.h"
#include "http/streams.h"
#include "play/world.h"

#include <string.h>

enum { SESSION_SECONDS = 90 * DAY };
static const char GUESSES[] = "logins_per_minute";

static void set_cookie(Exchange *exchange, const char *token, int seconds)
{
    bool is_secure = strncmp(exchange->server->url, "https:", strlen("https:")) == 0;
    reply_header(exchange, "Set-Cookie",
                 printed(SESSION_COOKIE "=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Strict%s", token, seconds,
                         is_secure ? "; Secure" : ""));
}

static json_t *account_numbered(Server *server, int64_t id)
{
    json_t *account = store_row(server->store, FIND_ACCOUNT, WITH(WHOLE(id)));
    return merged(account, make("{s:s}", "player", player_of(id)));
}

static json_t *account_named(Server *server, const char *name)
{
    return store_row(server->store, FIND_NAME, WITH(TEXT(name_folded(name))));
}

static void reply_with_session(Exchange *exchange, int64_t id)
{
    Server *server = exchange->server;
    const char *token = secret_token();
    store_write(server->store, ADD_SESSION,
                WITH(TEXT(secret_digest(token)), WHOLE(id), WHOLE(server_now(server) + SESSION_SECONDS)));
    set_cookie(exchange, token, SESSION_SECONDS);
    reply(exchange, set_text(account_numbered(server, id), "token", token));
}

static void make_host(Server *server, int64_t id)
{
    store_write(server->store, SET_HOST, WITH(WHOLE(id)));
    record_action(server, get_text(account_numbered(server, id), "name"), "claim_host", make("{}"));
}

/* The request's code, if it is a host's or of this kind. Otherwise it refuses, and counts a wrong guess. */
static json_t *checked_code(Exchange *exchange, const char *kind)
{
    json_t *code = code_find(exchange->server, get_text(exchange->body, "code"));
    if (get_is(code, "kind", kind) || get_is(code, "kind", CODE_HOST)) return code;
    if (admit(exchange, GUESSES, client_address(exchange)))
        refuse(exchange, 403, "code", "this link has been used or has expired; ask for another");
    return NULL;
}

static bool check_new_password(Exchange *exchange)
{
    const char *fault = password_fault(get_text(exchange->body, "password"));
    if (fault) refuse(exchange, 400, "password", "%s", fault);
    return !fault;
}

static bool may_register(Exchange *exchange)
{
    const char *name = get_text(exchange->body, "name"), *fault = name_fault(name);
    bool has_code = get(exchange->body, "code");
    if (has_code && !checked_code(exchange, CODE_INVITATION)) return false;
    if (!has_code && !registration_is_open(exchange->server))
        refuse(exchange, 403, "code", "this server is by invitation; ask its host for a link");
    else if (fault)
        refuse(exchange, 400, "name", "%s", fault);
    else if (account_named(exchange->server, name))
        refuse(exchange, 409, "name", "that name is taken; choose another");
    else
        return true;
    return false;
}

static void add_account(Exchange *exchange, const char *hash)
{
    if (!may_register(exchange)) return;
    Server *server = exchange->server;
    const char *name = name_trimmed(get_text(exchange->body, "name"));
    json_t *code = code_find(server, get_text(exchange->body, "code"));
    json_t *account =
        store_row(server->store, ADD_ACCOUNT,
                  WITH(TEXT(name), TEXT(name_folded(name)), TEXT(hash), TEXT("player"), WHOLE(server_now(server))));
    code_use(server, code);
    if (get_is(code, "kind", CODE_HOST)) make_host(server, get_whole(account, "id"));
    reply_with_session(exchange, get_whole(account, "id"));
}

void create_account(Exchange *exchange)
{
    if (may_register(exchange) && check_new_password(exchange) &&
        admit(exchange, "accounts_per_minute", client_address(exchange)))
        passwords_work(exchange, (PasswordTask){.fresh = get_text(exchange->body, "password"), .then = add_account});
}

/* A guess counts when it is made, so that many at once cannot slip past, and is forgiven if it was right. */
static bool admit_guess(Exchange *exchange, const char *name)
{
    return admit(exchange, GUESSES, client_address(exchange)) &&
           admit(exchange, GUESSES, printed("for %s", name_folded(name)));
}

static void forgive_guess(Exchange *exchange, const char *name)
{
    forgive(exchange, GUESSES, client_address(exchange));
    forgive(exchange, GUESSES, printed("for %s", name_folded(name)));
}

static void log_in(Exchange *exchange, const char *hash)
{
    const char *name = get_text(exchange->body, "name");
    json_t *account = account_named(exchange->server, name);
    if (!get_is(account, "password", hash)) {
        refuse(exchange, 401, "password", "the name or the password is wrong");
    } else if (get_flag(account, "banned")) {
        refuse(exchange, 403, "name", "the host has banned this account");
    } else {
        forgive_guess(exchange, name);
        reply_with_session(exchange, get_whole(account, "id"));
    }
}

void create_session(Exchange *exchange)
{
    const char *name = get_text(exchange->body, "name");
    if (!admit_guess(exchange, name)) return;
    const char *stored = get_text(account_named(exchange->server, name), "password");
    passwords_work(exchange, (PasswordTask){get_text(exchange->body, "password"), stored, .then = log_in});
}

void end_session(Exchange *exchange)
{
    store_write(exchange->server->store, REMOVE_SESSION, WITH(TEXT(get_text(exchange->caller, "session"))));
    streams_doubt(exchange->server->streams);
    set_cookie(exchange, "", 0);
    reply_done(exchange);
}

json_t *caller_account(const Exchange *exchange)
{
    if (!exchange->caller) return NULL;
    json_t *account = set_text(merged(exchange->caller, NULL), "player", player_of(caller_id(exchange)));
    json_object_del(account, "session");
    return account;
}

void get_me(Exchange *exchange)
{
    reply(exchange, caller_account(exchange));
}

/* Whoever knew the old one is logged out. */
static void replace_password(Exchange *exchange, int64_t id, const char *hash)
{
    Server *server = exchange->server;
    store_write(server->store, SET_PASSWORD, WITH(WHOLE(id), TEXT(hash)));
    store_write(server->store, REMOVE_SESSIONS, WITH(WHOLE(id)));
    streams_doubt(server->streams);
    reply_with_session(exchange, id);
}

static void conclude_change(Exchange *exchange, const char *hash)
{
    if (!hash) {
        refuse(exchange, 401, "old", "that is not your password");
    } else if (caller_check_access(exchange)) {
        forgive_guess(exchange, get_text(exchange->caller, "name"));
        replace_password(exchange, caller_id(exchange), hash);
    }
}

void change_password(Exchange *exchange)
{
    const char *name = get_text(exchange->caller, "name");
    if (!check_new_password(exchange) || !admit_guess(exchange, name)) return;
    const char *stored = get_text(account_named(exchange->server, name), "password");
    passwords_work(exchange, (PasswordTask){get_text(exchange->body, "old"), stored,
                                            get_text(exchange->body, "password"), conclude_change});
}

/* The account that the request's code lets back in, or 0 once it has refused. */
static int64_t account_to_reset(Exchange *exchange)
{
    json_t *code = checked_code(exchange, CODE_RESET);
    if (!get_is(code, "kind", CODE_HOST)) return get_whole(code, "account");
    const char *name = get_text(exchange->body, "name");
    json_t *account = name ? account_named(exchange->server, name) : NULL;
    if (get_is(account, "role", "host")) return get_whole(account, "id");
    refuse(exchange, 400, "name", "with a host's link, give the name of a host");
    return 0;
}

static void conclude_reset(Exchange *exchange, const char *hash)
{
    int64_t id = account_to_reset(exchange);
    if (!id) return;
    code_use(exchange->server, code_find(exchange->server, get_text(exchange->body, "code")));
    replace_password(exchange, id, hash);
}

void reset_password(Exchange *exchange)
{
    if (account_to_reset(exchange) && check_new_password(exchange))
        passwords_work(exchange, (PasswordTask){.fresh = get_text(exchange->body, "password"), .then = conclude_reset});
}

void claim_host(Exchange *exchange)
{
    json_t *code = checked_code(exchange, CODE_HOST);
    if (!code) return;
    code_use(exchange->server, code);
    make_host(exchange->server, caller_id(exchange));
    reply(exchange, account_numbered(exchange->server, caller_id(exchange)));
}
