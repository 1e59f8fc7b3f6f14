/* YAML to and from the value tree, through libyaml. */
#ifndef FRAY_IO_YAML_H
#define FRAY_IO_YAML_H

#include "io/document.h"

/* Expands aliases and `<<`, and keeps repeated keys for document_check_keys to find. Returns NULL, and reports why,
 * if the text is not YAML or is past a limit. */
Value *yaml_read(Context *context, Source source, Limits limits);

/* Text in `arena`, or NULL if memory has run out. */
const char *yaml_write(Arena *arena, const Value *value);

/* What a scalar with no quotes means: null, a flag, a number or text. */
Value yaml_plain_scalar(const char *text);

#endif
