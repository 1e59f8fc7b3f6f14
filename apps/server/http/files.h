/* The web client's files, from inside the program. */
#ifndef FRAY_SERVER_FILES_H
#define FRAY_SERVER_FILES_H

#include "http/exchange.h"

/* Returns false, and leaves the exchange unanswered, if the path is none of the client's. */
bool files_reply(Exchange *exchange, const char *path);

#endif
