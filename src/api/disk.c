#include "api/disk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_ROOM = 16 * 1024 };

static int read_stream(FILE *file, size_t most, char **bytes, size_t *size)
{
    for (size_t room = FIRST_ROOM;; room *= 2) {
        if (room > most) room = most + 1;
        char *larger = realloc(*bytes, room);
        if (!larger) return ENOMEM;
        *bytes = larger;
        *size += fread(larger + *size, 1, room - *size, file);
        if (ferror(file)) return errno ? errno : EIO;
        if (*size < room || *size > most) return 0;
    }
}

int disk_read(const char *path, size_t most, char **bytes, size_t *size)
{
    *size = 0;
    errno = 0;
    FILE *file = fopen(path, "rb");
    if (!file) return errno ? errno : EIO;
    int error = read_stream(file, most, bytes, size);
    fclose(file);
    return error;
}
