/* The record, which every player can read. */
#ifndef FRAY_SERVER_RECORDS_H
#define FRAY_SERVER_RECORDS_H

#include "server.h"

/* Something that a host has done. */
void record_action(Server *server, const char *author, const char *action, json_t *details);
/* Something that was stored, and that this release could not take up. Only the log gets `secrets`. */
void record_loss(Server *server, const char *action, json_t *details, json_t *secrets);

#endif
