/* What the fray command asks of the server. Text that comes back lasts until serve_forget. */
#ifndef FRAY_SERVER_SERVE_H
#define FRAY_SERVER_SERVE_H

#include <jansson.h>
#include <stdbool.h>

typedef struct ServeOptions {
    const char *database;
    const char *address;
    int port;          /* 0 for any that is free */
    const char *url;   /* at which players reach it; or NULL */
    const char *clock; /* the moment at which a clock that is set by hand starts; or NULL for the real one */
    json_t *config;    /* the reply of the `server_config` call */
    /* Told where to go, once the server is listening. `host_link` is NULL if there is a host already. */
    void (*announce)(const char *url, int port, const char *host_link, const void *user);
    const void *user;
} ServeOptions;

/* The OpenAPI document. */
const char *serve_openapi(void);

/* Each returns NULL, or why it failed. This one runs until SIGTERM or SIGINT. */
const char *serve(const ServeOptions *options);
const char *serve_host_link(const char *database, const char **link);
const char *serve_backup(const char *database, const char *copy);
/* *kept is where the database that it replaced now is, or NULL. */
const char *serve_restore(const char *database, const char *copy, const char **kept);

/* Frees that text. */
void serve_forget(void);

#endif
