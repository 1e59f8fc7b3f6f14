/* Files that the build puts inside the program. Each table ends with one that has no path. */
#ifndef FRAY_SERVER_EMBEDDED_H
#define FRAY_SERVER_EMBEDDED_H

#include <stddef.h>

typedef struct Embedded {
    const char *path;
    const char *bytes; /* followed by a zero */
    size_t size;
} Embedded;

/* The web client, which may be missing; and api/shapes. */
extern const Embedded CLIENT_FILES[], SHAPE_FILES[];

#endif
