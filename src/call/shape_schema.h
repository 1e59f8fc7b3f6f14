/* Writes a table of fields as JSON Schema.
 *
 * It describes documents in their plain spelling. Fray itself also takes other letter cases and numbers in quotes, and
 * only Fray can tell whether a name is known. */
#ifndef FRAY_CALL_SHAPE_SCHEMA_H
#define FRAY_CALL_SHAPE_SCHEMA_H

#include "call/catalog.h"

typedef struct SchemaWriter {
    Arena *arena;
    Catalog catalog;
    bool is_reply; /* Fray writes what it describes, so a name is always text and a list always a list */
} SchemaWriter;

/* Its keys, in place. */
void schema_put_shape(SchemaWriter *writer, Value *schema, const Shape *shape);
/* The same, as a reference to a definition. */
void schema_put_reference(SchemaWriter *writer, Value *schema, const Shape *shape);
void schema_put_required(Value *schema, const Shape *shape);
/* Defines every shape that has been referred to, so it comes last. */
void schema_put_definitions(SchemaWriter *writer, Value *root);

#endif
