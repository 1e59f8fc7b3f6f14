/* What the heading of a column in a sheet of unit types means. */
#ifndef FRAY_RULES_COLUMN_H
#define FRAY_RULES_COLUMN_H

#include "io/field.h"

typedef enum ColumnKind { COLUMN_NOTE, COLUMN_TYPE, COLUMN_KEY, COLUMN_EFFECT } ColumnKind;

enum { MOST_COLUMN_KEYS = 3 };

typedef struct Column {
    ColumnKind kind;
    const char *identity; /* the same for two headings that mean the same */

    /* A key of a type, such as per_level.attack.cutting. */
    const char *keys[MOST_COLUMN_KEYS];
    int key_count;
    const Field *field;

    /* An effect, such as "attack% vs mounted when attacking". The last two may be NULL. */
    bool percent;
    const char *stat, *versus, *when;
} Column;

/* The headings that need no more than one word, for look-ups. */
Names column_headings(Arena *arena);

/* Reads a heading. One that means nothing is reported, and its column is then a note. */
Column column_read(Context *context, const Value *heading);

/* The heading of a column of effects. */
const char *column_effect_heading(Arena *arena, const Column *column);

/* Whether a key's mapping or list has no columns of its own, and stands in one cell as JSON. */
bool column_holds_json(const Field *field);

#endif
