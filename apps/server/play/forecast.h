/* Questions that may take the engine a while and change nothing. Each gets an engine of its own on a worker, a budget
 * and a time limit. */
#ifndef FRAY_SERVER_FORECAST_H
#define FRAY_SERVER_FORECAST_H

#include "play/machine.h"

/* The name by which a scenario asks for this server's own rules. */
#define WORLD_PACK "world"

/* Each answers the exchange in time, with the engine's reply. */
void forecast(Exchange *exchange, const char *call, json_t *request);
/* It asks a copy of the machine as that stands now. */
void forecast_on(Exchange *exchange, const Machine *machine, const char *verb, json_t *request);

/* The most strikes that one battle may take. */
int64_t battle_budget(const Server *server);

#endif
