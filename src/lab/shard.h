/* Studies in parts. A study is a heading, a list of items that owe nothing to each other, and what follows from those
 * two. Shard I of N does every Nth item, so a merge gives exactly what one run does. */
#ifndef FRAY_LAB_SHARD_H
#define FRAY_LAB_SHARD_H

#include "io/field.h"

enum { PART_VERSION = 1, MOST_SHARDS = 100000 };

typedef struct Study {
    const char *name;
    const char *items; /* the key of its list in a part */
    /* How many items go with a heading; NONE if it is damaged. */
    int (*size)(const Value *heading);
    /* Adds the rest of a reply that has its heading. The items may have come from a file. */
    void (*conclude)(Context *context, Value *reply, const Value *items);
} Study;

/* A zeroed Shard is the whole study. */
typedef struct Shard {
    int index, count;     /* the index is from 1 */
    uint64_t fingerprint; /* of all that the items depend on and the heading does not show */
} Shard;

/* Whether a document is meant as what a shard wrote. */
bool is_part(const Value *document);

/* Reads "2/8", or NULL for the whole. */
Shard shard_read(Context *context, const Value *value);
/* Adds a document, which may be NULL, or a number to the fingerprint. */
void shard_depend_on(Context *context, Shard *shard, const Value *document);
void shard_depend_on_number(Shard *shard, uint64_t number);

/* How many of a study's items are the shard's, and which of them its nth is. */
int shard_size(const Shard *shard, int items);
int shard_item(const Shard *shard, int nth);

/* Ends a reply that has its heading: as a part, or else as the whole study. */
void shard_finish(Context *context, Value *reply, const Study *study, const Shard *shard, const Value *items);

/* Makes the reply of one whole run from a list of parts. `studies` is ended by NULL. */
void shards_merge(Context *context, Value *reply, const Study *const *studies, const Value *parts);

#endif
