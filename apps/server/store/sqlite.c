/* The store, on one SQLite file. */
#include "store/sqlite.h"

#include "base/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static const char *const SQL[] = {
#define STATEMENT(name, sql) [name] = (sql),
#include "store/statements.def"
#undef STATEMENT
};

/* With FULL, a commit is on the disk before it returns, and so survives a loss of power too. */
static const char SETTINGS[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                               "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16384;"
                               "PRAGMA journal_size_limit = 16777216";
enum { BUSY_MILLISECONDS = 5000 };

/* The kernel drops this lock when its process ends, however it ends. It is apart from the locks that SQLite takes. */
int lock_database(const char *path, const char **error)
{
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;
    *error = errno == EWOULDBLOCK ? "another server is using it" : strerror(errno);
    if (lock >= 0) close(lock);
    return -1;
}

static const char *connect_to(Store *store, const char *path, Opening opening)
{
    if (access(path, R_OK | W_OK) != 0) return strerror(errno);
    if (sqlite3_open_v2(path, &store->database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return printed("%s", sqlite3_errmsg(store->database));
    sqlite3_busy_timeout(store->database, BUSY_MILLISECONDS);
    const char *error = schema_check(store->database, opening == OPEN_TO_SERVE);
    if (error) return error;
    if (sqlite3_exec(store->database, SETTINGS, NULL, NULL, NULL) != SQLITE_OK)
        return printed("%s", sqlite3_errmsg(store->database));
    return opening == OPEN_TO_SERVE ? schema_migrate(store->database) : NULL;
}

Store *store_open(const char *path, Opening opening, const char **error)
{
    Store *store = must(calloc(1, sizeof *store));
    *error = NULL;
    store->lock = opening == OPEN_TO_SERVE ? lock_database(path, error) : -1;
    if (!*error) *error = connect_to(store, path, opening);
    if (!*error) return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store)
{
    if (!store) return;
    for (int i = 0; i < STATEMENTS; i++) sqlite3_finalize(store->statements[i]);
    sqlite3_close(store->database);
    if (store->lock >= 0) close(store->lock);
    free(store);
}

static void note_failure(Store *store)
{
    if (store->fate != COMMIT_DONE) return;
    /* A quota, or a limit on the size of files, comes as a failed write. */
    int code = sqlite3_extended_errcode(store->database);
    bool full = code == SQLITE_FULL || code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_SHMSIZE;
    store->fate = full ? COMMIT_DISK_FULL : COMMIT_FAILED;
    snprintf(store->error, sizeof store->error, "%s", sqlite3_errmsg(store->database));
}

static bool execute(Store *store, const char *sql)
{
    bool done = sqlite3_exec(store->database, sql, NULL, NULL, NULL) == SQLITE_OK;
    if (!done) note_failure(store);
    return done;
}

/* NULL if it must not run. After a failure SQLite may have ended the transaction, and a write would then stand alone.
 */
static sqlite3_stmt *ready(Store *store, Statement name)
{
    sqlite3_stmt **statement = &store->statements[name];
    if (!*statement && sqlite3_prepare_v2(store->database, SQL[name], -1, statement, NULL) != SQLITE_OK) {
        note_failure(store);
        return NULL;
    }
    if (sqlite3_stmt_readonly(*statement)) return *statement;
    if (store->fate != COMMIT_DONE) return NULL;
    return !sqlite3_get_autocommit(store->database) || execute(store, "BEGIN IMMEDIATE") ? *statement : NULL;
}

static json_t *read_column(sqlite3_stmt *statement, int column, const char *kind)
{
    int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_NULL) return json_null();
    if (type == SQLITE_TEXT) {
        const char *text = must((void *)sqlite3_column_text(statement, column));
        return strcmp(kind, ":json") == 0 ? json_loads(text, JSON_DECODE_ANY, NULL) : json_string_nocheck(text);
    }
    int64_t whole = sqlite3_column_int64(statement, column);
    if (strcmp(kind, ":flag") == 0) return json_boolean(whole);
    return strcmp(kind, ":time") == 0 ? json_string(time_text(whole)) : json_integer(whole);
}

static json_t *read_row(sqlite3_stmt *statement)
{
    json_t *row = json_object();
    for (int column = 0; column < sqlite3_column_count(statement); column++) {
        const char *name = must((void *)sqlite3_column_name(statement, column));
        size_t length = strcspn(name, ":");
        json_object_setn_new(row, name, length, read_column(statement, column, name + length));
    }
    return row;
}

json_t *store_rows(Store *store, Statement statement, const Datum *parameters)
{
    json_t *rows = scratch(json_array());
    sqlite3_stmt *prepared = ready(store, statement);
    if (!prepared) return rows;
    int status = SQLITE_OK;
    for (int i = 0; i < sqlite3_bind_parameter_count(prepared) && status == SQLITE_OK; i++)
        status = parameters[i].is_text ? sqlite3_bind_text(prepared, i + 1, parameters[i].text, -1, SQLITE_STATIC)
                                       : sqlite3_bind_int64(prepared, i + 1, parameters[i].whole);
    if (status == SQLITE_OK)
        while ((status = sqlite3_step(prepared)) == SQLITE_ROW) json_array_append_new(rows, read_row(prepared));
    if (status != SQLITE_DONE) {
        note_failure(store);
        json_array_clear(rows);
    }
    sqlite3_reset(prepared);
    sqlite3_clear_bindings(prepared);
    return rows;
}

json_t *store_row(Store *store, Statement statement, const Datum *parameters)
{
    return json_array_get(store_rows(store, statement, parameters), 0);
}

void store_write(Store *store, Statement statement, const Datum *parameters)
{
    store_rows(store, statement, parameters);
}

int64_t store_add(Store *store, Statement statement, const Datum *parameters)
{
    store_rows(store, statement, parameters);
    return store->fate == COMMIT_DONE ? sqlite3_last_insert_rowid(store->database) : 0;
}

bool store_is_pending(const Store *store)
{
    return store->fate != COMMIT_DONE || !sqlite3_get_autocommit(store->database);
}

Commit store_commit(Store *store, const char **error)
{
    if (store->fate == COMMIT_DONE && store_is_pending(store)) execute(store, "COMMIT");
    if (!sqlite3_get_autocommit(store->database)) execute(store, "ROLLBACK");
    Commit fate = store->fate;
    store->fate = COMMIT_DONE;
    *error = fate == COMMIT_DONE ? NULL : printed("%s", store->error);
    return fate;
}
