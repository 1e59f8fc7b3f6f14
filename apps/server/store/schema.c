/* The tables. A database's version is the number of migrations that it has had, so a change is a new migration at the
 * end, and those that have been released never change. */
#include "store/sqlite.h"

/* "Fray" in ASCII. */
enum { APPLICATION = 0x46726179 };

static const char *const MIGRATIONS[] = {
    /* An API key is an account with no password and one session that never ends. */
    "CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT UNIQUE,"
    "  password TEXT, role TEXT NOT NULL, banned INTEGER NOT NULL DEFAULT 0, made INTEGER NOT NULL) STRICT;"
    "CREATE TABLE sessions (digest TEXT PRIMARY KEY, account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  expires INTEGER) STRICT, WITHOUT ROWID;"
    "CREATE INDEX sessions_by_account ON sessions (account);"
    "CREATE TABLE codes (id INTEGER PRIMARY KEY AUTOINCREMENT, digest TEXT NOT NULL UNIQUE, kind TEXT NOT NULL,"
    "  account INTEGER NOT NULL, uses INTEGER NOT NULL, expires INTEGER NOT NULL) STRICT;"
    "CREATE TABLE receipts (account INTEGER NOT NULL, key TEXT NOT NULL, request TEXT NOT NULL,"
    "  status INTEGER NOT NULL, reply TEXT NOT NULL, time INTEGER NOT NULL, UNIQUE (account, key)) STRICT;"
    /* Account 0 is everyone. */
    "CREATE TABLE events (number INTEGER PRIMARY KEY AUTOINCREMENT, account INTEGER NOT NULL, time INTEGER NOT NULL,"
    "  kind TEXT NOT NULL, body TEXT NOT NULL) STRICT;"
    "CREATE INDEX events_by_account ON events (account, number);"
    "CREATE INDEX news_by_account ON events (account, number) WHERE kind = 'news';"
    "CREATE TABLE records (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, author TEXT NOT NULL, action TEXT NOT NULL,"
    "  details TEXT NOT NULL) STRICT;"
    "CREATE TABLE documents (name TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;"
    "CREATE TABLE shares (id TEXT PRIMARY KEY, account INTEGER NOT NULL, body TEXT NOT NULL) STRICT;"
    "CREATE TABLE saves (machine INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;"
    "CREATE TABLE journal (machine INTEGER NOT NULL REFERENCES saves ON DELETE CASCADE, number INTEGER NOT NULL,"
    "  request TEXT NOT NULL, PRIMARY KEY (machine, number)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE members (account INTEGER PRIMARY KEY REFERENCES accounts, race TEXT,"
    "  ready INTEGER NOT NULL DEFAULT 0, acted INTEGER NOT NULL DEFAULT 0, missed INTEGER NOT NULL DEFAULT 0) STRICT;"
    "CREATE TABLE reports (account INTEGER NOT NULL, id INTEGER NOT NULL,"
    "  summary TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (account, id)) STRICT;"
    "CREATE TABLE games (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, live INTEGER NOT NULL, body TEXT NOT NULL,"
    "  last_view TEXT, battle TEXT) STRICT;"
    "CREATE INDEX live_games ON games (id) WHERE live;"
    "CREATE INDEX war_games ON games (id) WHERE kind = 'war';"
    "CREATE TABLE seats (account INTEGER NOT NULL, game INTEGER NOT NULL REFERENCES games,"
    "  PRIMARY KEY (account, game)) STRICT, WITHOUT ROWID;",
};

/* -1 if it cannot be read. */
static int number_from(sqlite3 *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    bool found =
        sqlite3_prepare_v2(database, sql, -1, &statement, NULL) == SQLITE_OK && sqlite3_step(statement) == SQLITE_ROW;
    int number = found ? sqlite3_column_int(statement, 0) : -1;
    sqlite3_finalize(statement);
    return number;
}

const char *schema_check(sqlite3 *database, bool may_be_new)
{
    int tables = number_from(database, "SELECT count(*) FROM sqlite_schema");
    if (tables < 0) return printed("%s", sqlite3_errmsg(database));
    if (tables == 0 && may_be_new) return NULL;
    if (number_from(database, "PRAGMA application_id") != APPLICATION) return "it is not a database of Fray's";
    int version = number_from(database, "PRAGMA user_version");
    if (version >= 0 && (size_t)version <= LENGTH_OF(MIGRATIONS)) return NULL;
    return printed("its version is %d, and this release reads up to %zu; use a newer Fray", version,
                   LENGTH_OF(MIGRATIONS));
}

const char *schema_migrate(sqlite3 *database)
{
    for (size_t version = (size_t)number_from(database, "PRAGMA user_version"); version < LENGTH_OF(MIGRATIONS);
         version++) {
        const char *sql = printed("BEGIN IMMEDIATE; %s PRAGMA application_id = %d; PRAGMA user_version = %zu; COMMIT",
                                  MIGRATIONS[version], APPLICATION, version + 1);
        if (sqlite3_exec(database, sql, NULL, NULL, NULL) != SQLITE_OK) return printed("%s", sqlite3_errmsg(database));
    }
    return NULL;
}
