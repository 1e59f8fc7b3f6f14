/* Backup and restore. A copy is written under another name, and takes its own only when it is whole and on the disk. */
#include "store/sqlite.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const SUFFIXES[] = {"-wal", "-shm", ""};

static const char *check_whole(sqlite3 *database)
{
    sqlite3_stmt *check = NULL;
    bool whole = sqlite3_prepare_v2(database, "PRAGMA integrity_check(1)", -1, &check, NULL) == SQLITE_OK &&
                 sqlite3_step(check) == SQLITE_ROW && strcmp((const char *)sqlite3_column_text(check, 0), "ok") == 0;
    sqlite3_finalize(check);
    return whole ? NULL : "it is damaged";
}

static const char *copy_database(sqlite3 *database, const char *draft)
{
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) return printed("the copy cannot be written: %s", strerror(errno));
    char *sql = must(sqlite3_mprintf("VACUUM INTO %Q", draft));
    const char *error = NULL;
    if (sqlite3_exec(database, sql, NULL, NULL, NULL) != SQLITE_OK)
        error = printed("%s", sqlite3_errmsg(database));
    else if (fsync(file) != 0)
        error = strerror(errno);
    sqlite3_free(sql);
    close(file);
    if (error) unlink(draft);
    return error;
}

static const char *write_draft(const char *source, const char *draft)
{
    if (access(source, R_OK) != 0) return strerror(errno);
    sqlite3 *database = NULL;
    const char *error = NULL;
    if (sqlite3_open_v2(source, &database, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        error = printed("%s", sqlite3_errmsg(database));
    sqlite3_busy_timeout(database, 5000);
    if (!error) error = schema_check(database, false);
    if (!error) error = check_whole(database);
    if (!error) error = copy_database(database, draft);
    sqlite3_close(database);
    return error;
}

static const char *put_in_place(const char *draft, const char *path)
{
    if (rename(draft, path) != 0) {
        const char *error = strerror(errno);
        unlink(draft);
        return error;
    }
    char *copy = must(strdup(path));
    int folder = open(dirname(copy), O_RDONLY | O_CLOEXEC);
    free(copy);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return NULL;
}

static const char *draft_of(const char *path)
{
    return printed("%s.%ld.part", path, (long)getpid());
}

const char *store_backup(const char *path, const char *copy)
{
    if (access(copy, F_OK) == 0) return "there is a file with the copy's name already; choose another";
    const char *draft = draft_of(copy), *error = write_draft(path, draft);
    return error ? error : put_in_place(draft, copy);
}

/* Its log goes with it: beside the restored file, it would be taken for that one's. */
static const char *set_aside(const char *path, const char **kept)
{
    int number = 1;
    do *kept = printed("%s.replaced-%d", path, number++);
    while (access(*kept, F_OK) == 0);
    for (size_t i = 0; i < LENGTH_OF(SUFFIXES); i++)
        if (rename(printed("%s%s", path, SUFFIXES[i]), printed("%s%s", *kept, SUFFIXES[i])) != 0 && errno != ENOENT)
            return strerror(errno);
    return NULL;
}

const char *store_restore(const char *path, const char *copy, const char **kept)
{
    *kept = NULL;
    const char *draft = draft_of(path), *error = write_draft(copy, draft);
    if (error) return error;
    bool replaces = access(path, F_OK) == 0 || access(printed("%s-wal", path), F_OK) == 0;
    int lock = lock_database(path, &error);
    if (!error && replaces) error = set_aside(path, kept);
    if (error)
        unlink(draft);
    else
        error = put_in_place(draft, path);
    if (lock >= 0) close(lock);
    return error;
}
