/* What the command writes: JSON, files that appear whole or not at all, and the last of standard output. */
#ifndef FRAY_CLI_OUTPUT_H
#define FRAY_CLI_OUTPUT_H

#include <jansson.h>
#include <stdbool.h>

/* With the layout that jansson's `flags` give, and numbers that read back the same. */
const char *json_text(const json_t *json, size_t flags);

/* Writes text and a line break. If that fails it says why, and a file that was there is as it was. */
bool output_save(const char *path, const char *text);

/* Flushes standard output, and returns whether all of it was written. */
bool output_finish(void);

#endif
