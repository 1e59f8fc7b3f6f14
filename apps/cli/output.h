/* What the command writes: JSON, files that appear whole or not at all, and the last of standard output. */
#ifndef FRAY_CLI_OUTPUT_H
#define FRAY_CLI_OUTPUT_H

#include <jansson.h>
#include <stdbool.h>

/* With the layout that jansson's `flags` give, and numbers that read back the same. */
const char *json_text(const json_t *json, size_t flags);

/* What follows a path's last slash. */
const char *base_name(const char *path);
/* Whether there is something at a path, other than a folder. */
bool is_file(const char *path);
/* `other` may be NULL, which is no file. */
bool is_same_file(const char *path, const char *other);

/* Writes text and a line break. If that fails it says why, and a file that was there is as it was. */
bool output_save(const char *path, const char *text);

/* Flushes standard output, and returns whether all of it was written. */
bool output_finish(void);

#endif
