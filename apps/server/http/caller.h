/* Who is asking, and whether they may. Each check returns false once it has refused the request. */
#ifndef FRAY_SERVER_CALLER_H
#define FRAY_SERVER_CALLER_H

#include "http/exchange.h"

#define SESSION_COOKIE "fray_session"

/* That no page of another site has made the browser send this. */
bool caller_check_site(Exchange *exchange);
/* Sets the exchange's caller. */
bool caller_check_access(Exchange *exchange);
/* For a route that is for players: that the world has begun, with the caller in it. */
bool caller_check_player(Exchange *exchange);

#endif
