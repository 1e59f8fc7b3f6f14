/* The only place where the library opens a file. */
#ifndef FRAY_API_DISK_H
#define FRAY_API_DISK_H

#include <stddef.h>

/* Reads a file, stopping one byte past `most`, into *bytes, which it grows with realloc and the caller frees.
 * Returns 0, or an errno. */
int disk_read(const char *path, size_t most, char **bytes, size_t *size);

#endif
