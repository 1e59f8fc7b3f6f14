#include "api/passwords.h"

#include "base/person.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { SHORTEST = 8, LONGEST = 256, MOST_WAITING = 64 };

typedef struct PasswordJob {
    Job job;
    Exchange *exchange;
    void (*then)(Exchange *exchange, const char *hash);
    char *attempt, *fresh;
    size_t memory;
    char hash[crypto_pwhash_STRBYTES];
    bool is_right, failed;
} PasswordJob;

const char *password_fault(const char *password)
{
    size_t length = count_characters(password);
    return length >= SHORTEST && length <= LONGEST ? NULL
                                                   : printed("a password needs %d to %d characters", SHORTEST, LONGEST);
}

static bool hash_password(PasswordJob *job, const char *password)
{
    return crypto_pwhash_str(job->hash, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE, job->memory) ==
           0;
}

static void work(Job *base)
{
    PasswordJob *job = (PasswordJob *)base;
    if (job->attempt && !*job->hash) {
        /* So that an unknown name takes as long as a wrong password. */
        job->failed = !hash_password(job, job->attempt);
        return;
    }
    job->is_right = !job->attempt || crypto_pwhash_str_verify(job->hash, job->attempt, strlen(job->attempt)) == 0;
    job->failed = job->is_right && job->fresh && !hash_password(job, job->fresh);
}

static void finish(Job *base)
{
    PasswordJob *job = (PasswordJob *)base;
    if (job->failed)
        refuse(job->exchange, 503, NULL, "there is not enough memory to hash a password; try again");
    else
        job->then(job->exchange, job->is_right ? job->hash : NULL);
    free(job->attempt);
    free(job->fresh);
    free(job);
}

/* Keyboards differ in how they send an accent. */
static char *normalised(const char *password)
{
    return password ? must(utf8proc_NFKC((const utf8proc_uint8_t *)password)) : NULL;
}

void passwords_work(Exchange *exchange, PasswordTask task)
{
    Server *server = exchange->server;
    if (workers_load(server->workers, LANE_PASSWORDS) >= MOST_WAITING) {
        reply_header(exchange, "Retry-After", "5");
        refuse(exchange, 503, NULL, "too many people are logging in at once; try again in a few seconds");
        return;
    }
    PasswordJob *job = must(malloc(sizeof *job));
    *job = (PasswordJob){{work, finish},
                         exchange,
                         task.then,
                         normalised(task.attempt),
                         normalised(task.fresh),
                         (size_t)server_limit(server, "password_kib") * 1024};
    snprintf(job->hash, sizeof job->hash, "%s", task.stored ? task.stored : "");
    workers_add(server->workers, LANE_PASSWORDS, &job->job);
}
