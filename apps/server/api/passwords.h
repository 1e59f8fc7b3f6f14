/* Checks and hashes passwords with argon2id, off the event loop and one at a time. */
#ifndef FRAY_SERVER_PASSWORDS_H
#define FRAY_SERVER_PASSWORDS_H

#include "http/exchange.h"

typedef struct PasswordTask {
    const char *attempt, *stored; /* a password to check, and the hash that it should have; each may be NULL */
    const char *fresh;            /* a password to hash, or NULL */
    /* Answers the exchange. Anything may have changed meanwhile. `hash` is that of `fresh` or else `stored`, and is
     * NULL if the attempt was wrong. */
    void (*then)(Exchange *exchange, const char *hash);
} PasswordTask;

void passwords_work(Exchange *exchange, PasswordTask task);

/* NULL if it is fit to be a password, else what is wrong. */
const char *password_fault(const char *password);

#endif
