/* Says on standard error what went wrong. */
#ifndef FRAY_CLI_ERRORS_H
#define FRAY_CLI_ERRORS_H

#include "command.h"

/* An error that has no place in a file. Returns EXIT_BAD_INPUT. */
Exit complain(const char *pattern, ...) PRINTF_LIKE(1, 2);

/* Each error of a failed call, with its line of the file where that is known. Returns the exit status. */
Exit errors_print(const char *reply, const Command *command);

/* A file's name as messages give it. */
const char *file_title(const char *path);

#endif
