/* What the parts of the store on SQLite share. */
#ifndef FRAY_SERVER_SQLITE_H
#define FRAY_SERVER_SQLITE_H

#include "store/store.h"

#include <sqlite3.h>

struct Store {
    sqlite3 *database;
    int lock; /* a descriptor of the file, or -1 */
    sqlite3_stmt *statements[STATEMENTS];
    Commit fate; /* of the open transaction */
    char error[256];
};

/* Makes the file if it is missing. Returns a descriptor to close after the database, or -1 and why. */
int lock_database(const char *path, const char **error);

/* NULL if the database is Fray's and this release can read it, else why not. An empty one passes if it `may_be_new`. */
const char *schema_check(sqlite3 *database, bool may_be_new);
/* Brings it up to this release's version. Returns NULL, or why it could not. */
const char *schema_migrate(sqlite3 *database);

#endif
