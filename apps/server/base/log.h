/* The log: a line of JSON on standard error for each thing that happens. It never holds a password, token or seed. */
#ifndef FRAY_SERVER_LOG_H
#define FRAY_SERVER_LOG_H

#include "base/json.h"

/* `details` is an object, or NULL. */
void log_info(const char *message, json_t *details);
void log_error(const char *message, json_t *details);

#endif
