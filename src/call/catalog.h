/* Every shape that a document can hold, each with a name of its own. The schema and the manual's reference list them.
 */
#ifndef FRAY_CALL_CATALOG_H
#define FRAY_CALL_CATALOG_H

#include "io/field.h"

/* A zeroed Catalog is an empty one. */
typedef struct Catalog {
    const Shape **shapes;
    Names names; /* beside the shapes */
} Catalog;

/* Adds a shape and all that it holds, unless they are there. Returns its number, or NONE if memory has run out. */
int catalog_add(Catalog *catalog, Arena *arena, const Shape *shape);

/* The shape of the mappings that a field holds, or NULL. */
const Shape *shape_held_by(const Field *field);

#endif
