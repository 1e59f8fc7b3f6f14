/* Bytes to a value tree, within limits. */
#ifndef FRAY_IO_DOCUMENT_H
#define FRAY_IO_DOCUMENT_H

#include "base/context.h"
#include "io/source.h"

typedef struct Limits {
    size_t bytes; /* a whole number of MiB */
    int depth;
    int values;
} Limits;

enum { MIB = 1024 * 1024 };

/* For a pack or a scenario, after expanding aliases. */
#define DOCUMENT_LIMITS ((Limits){(size_t)16 * MIB, 64, 1000000})

/* Reads JSON if the file's name ends in .json, and YAML if in .yaml or .yml. Anything else is JSON if it opens with
 * a brace and a quote. Returns NULL, and reports why, if there is no tree to be had. */
Value *document_parse(Context *context, Source source, Limits limits);

/* What a reader has met so far. Each check reports the limit that it finds passed, by name. */
typedef struct Extent {
    size_t bytes;
    int depth;
    int values;
} Extent;
bool extent_check(Context *context, Extent extent, Limits limits, const char *file, Position position);

/* Holds a tree that came inside another to limits of its own. */
bool document_check_limits(Context *context, const Value *root, Limits limits);

/* Reports each key that its map has twice, in any spelling. Under `meta`, which is the user's, spellings differ. */
void document_check_keys(Context *context, const Value *root);

#endif
