/* Who gets in: open registration, and the codes in links that invite, reset a password or make a host. */
#ifndef FRAY_SERVER_ACCESS_H
#define FRAY_SERVER_ACCESS_H

#include "server.h"

/* A code's kind is also its key in a link, as in https://example.org/#invitation=CODE. */
#define CODE_HOST "host"
#define CODE_INVITATION "invitation"
#define CODE_RESET "reset"

enum { CODE_DAYS = 7 };

typedef struct CodeTerms {
    const char *kind;
    int64_t account; /* whose password it resets */
    int64_t uses, expires;
} CodeTerms;

/* Its `id`, `uses`, `expires`, `code` and `link`. A link keeps the code after "#", which no proxy logs. */
json_t *code_new(Store *store, const char *url, CodeTerms terms);
/* The `id`, `kind` and `account` of one that can still be used, or NULL. */
json_t *code_find(Server *server, const char *code);
/* A host's code takes all others of its kind with it. */
void code_use(Server *server, const json_t *code);

const char *host_link_new(Store *store, const char *url, int64_t now);

bool registration_is_open(Server *server);

#endif
