/* Hands the engine's events and reports to those who may see them. */
#ifndef FRAY_SERVER_NEWS_H
#define FRAY_SERVER_NEWS_H

#include "server.h"

/* Publishes the `events` of a command's or a turn's reply, and stores its `reports`. */
void news_publish(Server *server, json_t *outcome);
/* Does the slow part of that ahead of it, on any thread. It changes `outcome`, which may be NULL, and returns it. */
json_t *news_packed(json_t *outcome);

/* Those of the events that a player may see. */
json_t *news_for(const json_t *events, const char *player);

#endif
