/* Tells a campaign's story in chapters. */
#ifndef FRAY_CLI_CHRONICLE_H
#define FRAY_CLI_CHRONICLE_H

#include "reply.h"

/* `full` tells every passage, and not only the weightiest of each chapter. */
void chronicle_print(const json_t *campaign, bool full);

#endif
