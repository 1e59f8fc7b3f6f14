/* Joins the realm's fights to live games: each that is due gets a game, and each game that is over goes back into the
 * realm as one command. The world must not be in a turn. */
#ifndef FRAY_SERVER_FIGHTS_H
#define FRAY_SERVER_FIGHTS_H

#include "server.h"

void fights_tick(Server *server);

bool fights_include_a_war(const Server *server);
/* Hands each lair to the bots, since a turn is due. Returns whether no game that bots are finishing is left. */
bool fights_make_way(Server *server);

#endif
