/* A mapping read by its Shape. */
#ifndef FRAY_IO_RECORD_H
#define FRAY_IO_RECORD_H

#include "io/field.h"

typedef struct Record {
    Context *context;
    const Value *map; /* NULL if it was left out or is not a mapping; every field then has its default */
    const Shape *shape;
} Record;

/* Reports each key that the shape does not have, and each that it requires and is missing. */
Record record_open(Context *context, const Value *value, const Shape *shape);

/* A stored format's shape has its version as its first field. This reports one that is past `newest`, or is required
 * and missing, and returns whether the document can be read. It goes first, since a newer format may have unknown keys.
 */
bool check_version(Context *context, const Value *document, const Shape *shape, int newest);

/* Each reads the field of that name as the function in field.h does. A field that is null counts as left out. */
const Value *record_get(const Record *record, const char *name);
double record_number(const Record *record, const char *name);
int record_int(const Record *record, const char *name);
bool record_flag(const Record *record, const char *name);
const char *record_text(const Record *record, const char *name);
const char *record_name(const Record *record, const char *name);
int record_known(const Record *record, const char *name, const Names *known, const char *noun);
const Value *record_list(const Record *record, const char *name);
const Value *record_map(const Record *record, const char *name);

#endif
