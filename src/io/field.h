/* Typed values out of the tree.
 *
 * A Field is one row that says what a key means. Reading, range checks, the JSON Schema and the manual's reference
 * all come from these rows. Each reader reports what is wrong and returns the default, so the caller carries on. */
#ifndef FRAY_IO_FIELD_H
#define FRAY_IO_FIELD_H

#include "base/context.h"
#include "base/names.h"

typedef enum FieldKind {
    FIELD_ANY, /* its owner reads it */
    FIELD_NUMBER,
    FIELD_PERCENT, /* a number that may be written with % */
    FIELD_WHOLE,
    FIELD_SEED,
    FIELD_FLAG,
    FIELD_CHOICE,
    FIELD_NAME,
    FIELD_TEXT,
    FIELD_RECORD,
} FieldKind;

typedef enum FieldForm { FORM_ONE, FORM_LIST, FORM_BY_NAME } FieldForm;

typedef struct Field {
    const char *name; /* NULL ends a table of fields */
    FieldKind kind;
    const char *help;
    FieldForm form;
    bool required;
    double fallback, least, most; /* of a number; the fallback also of a flag or a choice */
    const char *const *choices;   /* ended by NULL */
    const struct Shape *shape;    /* of a record */
} Field;

/* The keys that a mapping may have: a few tables of fields, so that shapes can share them. */
enum { SHAPE_TABLES = 4 };
typedef struct Shape {
    const char *name; /* a noun, such as "unit" */
    const Field *tables[SHAPE_TABLES];
} Shape;

#define FOR_EACH_FIELD(field, shape)                                                                  \
    for (FieldCursor field##_cursor = {shape, 0, 0}; field##_cursor.over; field##_cursor.over = NULL) \
        for (const Field *(field); ((field) = field_cursor_next(&field##_cursor));)

typedef struct FieldCursor {
    const Shape *over;
    int table, row;
} FieldCursor;

const Field *field_cursor_next(FieldCursor *cursor);
const Field *shape_field(const Shape *shape, const char *name);

/* Any number, flag or choice, as a number. `value` may be NULL or null, for the default. */
double read_number(Context *context, const Value *value, const Field *field);
uint64_t read_seed(Context *context, const Value *value);
/* Any scalar as it was written, or NULL. */
const char *read_text(Context *context, const Value *value);
/* The same for something short, on one line and not empty. */
const char *read_name(Context *context, const Value *value);
/* Whether the key of a member is fit to be a name. */
bool check_key_is_name(Context *context, const Value *member);

/* The number of the name that a value or a member's key gives, or NONE. `noun` says what it should have named. */
int read_known(Context *context, const Value *value, const Names *known, const char *noun);
int read_known_key(Context *context, const Value *member, const Names *known, const char *noun);

/* A list or a map to loop over, or NULL. A lone scalar is read as a list of one. */
const Value *read_list(Context *context, const Value *value);
const Value *read_map(Context *context, const Value *value);

/* What a value is, for a message: "a list", or its text in quotes. */
const char *describe_value(Context *context, const Value *value);

#endif
