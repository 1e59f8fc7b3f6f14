/* The tree that every document is read into and every reply is built as. Each value knows where it came from.
 *
 * The functions that build a tree take NULL for a parent and do nothing, so code that writes a reply need not check
 * each step: the arena remembers if memory ran out. */
#ifndef FRAY_BASE_VALUE_H
#define FRAY_BASE_VALUE_H

#include "base/arena.h"

#include <stdint.h>

typedef enum ValueKind { VALUE_NULL, VALUE_FLAG, VALUE_WHOLE, VALUE_REAL, VALUE_TEXT, VALUE_LIST, VALUE_MAP } ValueKind;

/* Both count from 1, and are 0 where the format does not tell. */
typedef struct Position {
    int line, column;
} Position;

typedef struct Value {
    ValueKind kind;
    int count;        /* the items of a list or a map */
    const char *text; /* any scalar as it was written; NULL for a number or a flag that Fray made */
    union {
        bool flag;
        int64_t whole;
        double real;
        struct Value **items;
    };

    const char *key;  /* its key in a map, as written */
    const char *name; /* that key folded for look-ups */

    /* Its origin, which stays the same when another tree shares the value. */
    const char *file;
    const struct Value *parent;
    int index;
    Position position, key_position;
    const char *cell; /* in a spreadsheet, its row and column; else NULL */

    Arena *arena;
} Value;

/* Visits the items of a list or a map. Anything else, NULL too, has none. */
#define FOR_EACH_VALUE(item, container)                                                        \
    for (Cursor item##_cursor = {container, 0}; item##_cursor.over; item##_cursor.over = NULL) \
        for (const Value *(item); ((item) = cursor_next(&item##_cursor));)

typedef struct Cursor {
    const Value *over;
    int at;
} Cursor;

static inline const Value *cursor_next(Cursor *cursor)
{
    return cursor->at < cursor->over->count ? cursor->over->items[cursor->at++] : NULL;
}

static inline bool value_is(const Value *value, ValueKind kind)
{
    return value && value->kind == kind;
}

static inline bool value_is_scalar(const Value *value)
{
    return value && value->kind != VALUE_NULL && value->kind < VALUE_LIST;
}

/* The member of a map with that folded name, or NULL. */
const Value *value_member(const Value *map, const char *name);
/* The same, but a member that is null counts as left out. */
const Value *value_get(const Value *map, const char *name);

/* A whole or a real number; 0 for anything else. */
double value_number(const Value *value);
/* The text of a map's member, or NULL. */
const char *value_text(const Value *map, const char *name);

/* Such as "sides.attacker.units[2].type". */
const char *value_path(Arena *arena, const Value *value);

Value *value_new(Arena *arena, ValueKind kind);
/* A value that shares the items and the origin of another, and can be given a new key. */
Value *value_alias(Arena *arena, const Value *value);
/* A list or a map with the key and the origin of another, and no items yet. */
Value *value_emptied(Arena *arena, const Value *value);
/* A tree that owes nothing to the memory of another. */
Value *value_copy(Arena *arena, const Value *value);
/* Adds an item at the end of a list or a map. An item with no parent yet takes this as its origin. */
Value *value_append(Value *parent, Value *item);

/* Each adds a new item and returns it. `key` is NULL in a list. Neither it nor a text is copied. */
Value *put_map(Value *parent, const char *key);
Value *put_list(Value *parent, const char *key);
Value *put_null(Value *parent, const char *key);
Value *put_flag(Value *parent, const char *key, bool flag);
Value *put_whole(Value *parent, const char *key, int64_t whole);
/* A number with no fraction is put as a whole one. */
Value *put_number(Value *parent, const char *key, double number);
/* NULL is put as null. */
Value *put_text(Value *parent, const char *key, const char *text);
/* Shares a value of another tree. NULL puts nothing. */
Value *put_value(Value *parent, const char *key, const Value *value);

#endif
