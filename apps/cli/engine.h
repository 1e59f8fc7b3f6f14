/* The command's one engine. While a call runs, a terminal shows its progress, and Ctrl-C cancels it. */
#ifndef FRAY_CLI_ENGINE_H
#define FRAY_CLI_ENGINE_H

#include <jansson.h>
#include <stdbool.h>

void engine_open(void);
void engine_close(void);

/* The reply lasts until the next call. */
const char *engine_ask(const json_t *request);
/* Asks for a battle with its events or, if they are too many, without. */
const char *engine_ask_for_events(json_t *request);
const char *engine_last_reply(void);
/* The tree lasts until the next one is parsed. */
json_t *engine_parse(const char *reply);

/* How the last call ended. */
bool engine_succeeded(void);

#endif
