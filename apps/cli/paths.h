/* What a path names. */
#ifndef FRAY_CLI_PATHS_H
#define FRAY_CLI_PATHS_H

#include <stdbool.h>

/* What follows a path's last slash. */
const char *base_name(const char *path);
/* Whether there is something at a path, other than a folder. */
bool is_file(const char *path);
/* `other` may be NULL, which is no file. */
bool is_same_file(const char *path, const char *other);

#endif
