/* Takes a request through its checks, and to its route. */
#ifndef FRAY_SERVER_DISPATCH_H
#define FRAY_SERVER_DISPATCH_H

#include "http/exchange.h"

/* An exchange that had to wait comes through here again, since anything may have changed meanwhile. */
void dispatch(Exchange *exchange);

#endif
