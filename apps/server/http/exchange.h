/* One request and its reply.
 *
 * A reply that is made while a transaction is open is held until that commits. So nothing is acknowledged, or even
 * seen, before it is on the disk, and all the commands that arrive together share one write. */
#ifndef FRAY_SERVER_EXCHANGE_H
#define FRAY_SERVER_EXCHANGE_H

#include "server.h"

#include <event2/http.h>

typedef struct Exchange {
    Server *server;
    struct evhttp_request *request;
    const struct Route *route; /* NULL for a file of the client, or for nothing */
    double began;

    json_t *caller;    /* an account, with the digest of its `session`; NULL for a stranger */
    json_t *arguments; /* from the path and the query */
    json_t *body;
    json_t *receipt; /* the `key` under which the reply is to be kept, and the digest of the `request` */

    int status;
    const char *type;
    json_t *reply;
    void (*send)(struct Exchange *exchange); /* in place of a reply; it must end the exchange */
    int retractions;
    struct Exchange *next;
} Exchange;

Exchange *exchange_begin(Server *server, struct evhttp_request *request);
/* Counts it and frees it, once its reply has been started. */
void exchange_end(Exchange *exchange);

const char *request_header(const Exchange *exchange, const char *name);
void reply_header(Exchange *exchange, const char *name, const char *value);
bool is_reading(const Exchange *exchange);
/* The client's, or with `proxy` in the config the one that the proxy saw. */
const char *client_address(const Exchange *exchange);

static inline int64_t caller_id(const Exchange *exchange)
{
    return get_whole(exchange->caller, "id");
}

enum { PAGE_ROWS = 50 };

/* The id below which a page of a list begins, the latest first. */
static inline int64_t page_start(const Exchange *exchange)
{
    return get(exchange->arguments, "before") ? get_whole(exchange->arguments, "before") : INT64_MAX;
}

/* Each of these answers the exchange, which must not be used afterwards. */
void reply(Exchange *exchange, json_t *body);
void reply_text(Exchange *exchange, const char *json);
void reply_as(Exchange *exchange, int status, const char *type, const char *text);
void reply_with(Exchange *exchange, void (*send)(Exchange *exchange));
/* With problem+json. `field` names the wrong key, parameter or header, and may be NULL. */
void refuse(Exchange *exchange, int status, const char *field, const char *pattern, ...) LIKE_PRINTF(4, 5);
/* With the errors of a failed call: 409 if it broke a rule of the game. `prefix` is cut from their paths, and may be
 * NULL. */
void refuse_as_engine(Exchange *exchange, const char *failure, const char *prefix);

/* The whole reply, headers and all, to a request that could not be read and so has no exchange. */
const char *refusal_of_unread(const Server *server, int status);

/* Counts the request against one of the config's limits for a minute, by `who`. Past it, it refuses and returns false.
 */
bool admit(Exchange *exchange, const char *limit, const char *who);
/* Takes that count back. */
void forgive(Exchange *exchange, const char *limit, const char *who);

/* Takes the held exchanges, in order, and leaves none. */
Exchange *exchanges_take_held(Server *server);
void exchange_send(Exchange *exchange);
/* Drops a held reply, whose transaction has failed. */
void exchange_retract(Exchange *exchange);

#endif
