/* The shapes of requests and replies, as JSON Schema.
 *
 * Those of commands, views and news come from the engine. The rest are written short in api/shapes:
 *
 *     "Session": {"token": "string: Its description.", "account": "Account", "expires?": "time|null"}
 *
 * A key that ends in "?" may be left out, and "..." takes in the keys of the shapes that it lists. "*" is any other
 * key. A shape that is only a string is another name for that type. A type is string, integer, number, boolean, time,
 * null, object, any, a 'word' or a shape; T[] is a list and T{} a mapping, "|" joins alternatives, and "integer 1 100"
 * has a range. */
#ifndef FRAY_SERVER_SHAPES_H
#define FRAY_SERVER_SHAPES_H

#include "base/json.h"

/* The schemas of api/shapes, by name. */
json_t *shapes_load(void);
/* Adds those that the engine defines. */
void shapes_add_engines(json_t *schemas);
/* The schema of a type. */
json_t *shapes_type(const char *type);

/* Whether it is one of the wars' commands by which a host overrules a result. */
bool is_ruling(const char *command);

/* `detail` is NULL if the value fits. */
typedef struct Misfit {
    const char *field, *detail;
} Misfit;

/* Checks the keys of a request, and the plain values among them. What the engine defines, it checks itself. */
Misfit shapes_check(const json_t *schemas, const char *shape, const json_t *value);
/* Turns the texts of a path or a query into the numbers that the shape has there. */
void shapes_convert(const json_t *schemas, const char *shape, json_t *arguments);

#endif
