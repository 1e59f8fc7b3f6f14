/* All that the server keeps. The rest of it knows statements by name and rows as JSON, and no SQL.
 *
 * The first write opens a transaction, which lasts until store_commit. A statement that fails gives no rows and dooms
 * the transaction, so a caller carries on, and only the commit is checked. */
#ifndef FRAY_SERVER_STORE_H
#define FRAY_SERVER_STORE_H

#include "base/json.h"

typedef enum Statement {
#define STATEMENT(name, sql) name,
#include "store/statements.def"
#undef STATEMENT
    STATEMENTS
} Statement;

typedef struct Datum {
    bool is_text;
    const char *text; /* NULL is null */
    int64_t whole;
} Datum;

#define TEXT(value) ((Datum){.is_text = true, .text = (value)})
#define WHOLE(value) ((Datum){.whole = (value)})
/* A statement's parameters, in order. */
#define WITH(...) ((const Datum[]){__VA_ARGS__})

typedef struct Store Store;

typedef enum Opening {
    OPEN_TO_SERVE, /* makes or migrates the database, and keeps any other server from it */
    OPEN_BESIDE,   /* one that exists, whether or not a server has it */
} Opening;

/* Returns NULL, and says why in *error. */
Store *store_open(const char *path, Opening opening, const char **error);
void store_close(Store *store);

/* A list of objects. A column named "x:flag", "x:time" or "x:json" becomes a member "x" of that kind. */
json_t *store_rows(Store *store, Statement statement, const Datum *parameters);
/* The first row, or NULL. */
json_t *store_row(Store *store, Statement statement, const Datum *parameters);
void store_write(Store *store, Statement statement, const Datum *parameters);

/* Adds a row and returns its number, or 0. */
int64_t store_add(Store *store, Statement statement, const Datum *parameters);

/* A JSON value that is kept under a name; or NULL. */
static inline json_t *store_document(Store *store, const char *name)
{
    return get(store_row(store, FIND_DOCUMENT, WITH(TEXT(name))), "body");
}

static inline void store_put_document(Store *store, const char *name, const json_t *value)
{
    store_write(store, PUT_DOCUMENT, WITH(TEXT(name), TEXT(dumped(value))));
}

/* Whether there is anything to commit, or a failure to report. */
bool store_is_pending(const Store *store);

typedef enum Commit { COMMIT_DONE, COMMIT_DISK_FULL, COMMIT_FAILED } Commit;

/* Puts the transaction on the disk, or else undoes all of it and says why in *error. */
Commit store_commit(Store *store, const char **error);

/* Each returns NULL, or why it failed, and then nothing has changed. A restore keeps the database that it replaces,
 * and says where in *kept, which is NULL if there was none. */
const char *store_backup(const char *path, const char *copy);
const char *store_restore(const char *path, const char *copy, const char **kept);

#endif
