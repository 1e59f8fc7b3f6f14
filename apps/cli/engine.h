/* The command's one engine. While a call runs, a terminal shows its progress, and Ctrl-C cancels it. */
#ifndef FRAY_CLI_ENGINE_H
#define FRAY_CLI_ENGINE_H

#include <jansson.h>
#include <stdbool.h>

void engine_open(void);
void engine_close(void);

/* The reply lasts until the next call. */
const char *engine_ask(const json_t *request);
/* The tree lasts until the next one is parsed. */
json_t *engine_parse(const char *reply);

/* How the last call ended. */
bool engine_succeeded(void);
bool engine_had_too_many_events(void);

#endif
