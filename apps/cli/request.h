/* What the command adds to a request: keys of its own, and the defaults that a library cannot have. */
#ifndef FRAY_CLI_REQUEST_H
#define FRAY_CLI_REQUEST_H

#include <jansson.h>
#include <stdbool.h>

void request_set_text(json_t *request, const char *key, const char *text);
void request_set_flag(json_t *request, const char *key, bool flag);

/* Gives a request a seed, unless it has one. */
void pick_seed(json_t *request);
/* Likewise a thread for each core. */
void pick_threads(json_t *request);
/* Takes a request's `file` as a pack's name, if it is a bare word that is no file here. */
void name_pack_or_file(json_t *request);

#endif
