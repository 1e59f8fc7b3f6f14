/* The numbered events, as lists and as server-sent streams.
 *
 * An event is for one account or for everyone. Numbers rise across the whole server, so a caller sees gaps. A stream
 * gets an event only once it is committed, and a stream that falls behind is ended, to resume from its last number. */
#ifndef FRAY_SERVER_STREAMS_H
#define FRAY_SERVER_STREAMS_H

#include "http/route.h"

/* Beside the accounts. A war service's players have none, so what is private to them goes to its backends. */
enum { EVERYONE = 0, BACKENDS = -1 };

typedef struct Streams Streams;

Streams *streams_new(void);
void streams_free(Streams *streams);
int streams_count(const Streams *streams);

/* `event` is an object with its kind under "event". It is given a `number` and a `time`. */
void publish(Server *server, int64_t account, json_t *event);
/* Sends what has been published since the last commit, or drops it if that commit failed. */
void streams_settle(Server *server, bool committed);

/* Has the streams whose sessions are over ended, before any other event is sent. */
void streams_doubt(Streams *streams);
/* Keeps quiet streams open through proxies. */
void streams_keep_alive(Server *server);
void streams_end_all(Server *server);

Handler get_events, list_news;

#endif
