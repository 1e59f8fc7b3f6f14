/* JSON to and from the value tree, through jansson. */
#ifndef FRAY_IO_JSON_H
#define FRAY_IO_JSON_H

#include "io/document.h"

/* Returns NULL, and reports why, if the text is not JSON or is past a limit. Values get no line numbers. */
Value *json_read(Context *context, Source source, Limits limits);

/* Compact text in `arena`, or NULL if memory has run out. */
const char *json_write(Arena *arena, const Value *value);

/* Shares a document as put_value does, but so that it means the same once it is written as JSON and read again. */
void put_as_typed(Value *parent, const char *key, const Value *value);

#endif
