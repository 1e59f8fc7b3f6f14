/* The files that the engine asks for, and standard input as "-". Each is read once and kept, since a pipe cannot be
 * read again, and an error shows the line that it is on. */
#ifndef FRAY_CLI_INPUT_H
#define FRAY_CLI_INPUT_H

#include <fray/engine.h>
#include <stdbool.h>

FrayResolver input_resolve;

/* Whether the file at a path has been read, under any name. */
bool input_was_read(const char *path);
/* A line, from 1, of a file that has been read; or NULL. */
const char *input_line(const char *path, int line);

#endif
