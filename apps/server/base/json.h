/* JSON and text that need no freeing.
 *
 * Whatever a function of the server returns is scratch: it lasts until its thread calls scratch_clear, which happens
 * after each request and each job. To keep a value longer, hold it in a slot. The server exits if memory runs out,
 * which loses nothing that it has acknowledged. */
#ifndef FRAY_SERVER_JSON_H
#define FRAY_SERVER_JSON_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#define LIKE_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))
#define FOR_EACH_JSON(item, array)                                                                \
    for (size_t item##_index = 0; item##_index < json_array_size(array); item##_index = SIZE_MAX) \
        for (json_t * (item); ((item) = json_array_get(array, item##_index)); item##_index++)

/* Returns its argument, unless that is NULL. */
void *must(void *allocated);
void *must_allocate(size_t size);

/* Takes over a reference, which may be NULL. */
json_t *scratch(json_t *value);
void scratch_clear(void);
/* Replaces what a slot holds. `value` may be NULL. */
void hold(json_t **slot, json_t *value);

/* As json_pack; give it scratch values with "O". */
json_t *make(const char *pattern, ...);
/* NULL if it is not JSON. */
json_t *parsed(const char *text);
/* With every digit, for the engine; or with the fifteen that print 0.52 as "0.52", for a client. */
const char *dumped_exactly(const json_t *value);
const char *dumped(const json_t *value);
const char *printed(const char *pattern, ...) LIKE_PRINTF(1, 2);

/* What is missing, or of another type, is NULL, 0 or false. */
json_t *get(const json_t *object, const char *key);
const char *get_text(const json_t *object, const char *key);
int64_t get_whole(const json_t *object, const char *key);
bool get_flag(const json_t *object, const char *key);
bool get_is(const json_t *object, const char *key, const char *text);

/* Each returns the object. A NULL value or text is set as null. */
json_t *set(json_t *object, const char *key, json_t *value);
json_t *set_text(json_t *object, const char *key, const char *text);
json_t *set_whole(json_t *object, const char *key, int64_t whole);
json_t *set_flag(json_t *object, const char *key, bool flag);
/* A new object with the members of both, those of `over` winning. Either may be NULL. */
json_t *merged(json_t *under, json_t *over);

#endif
