/* Draws a territory's bracket, from its first round on the left to its winner on the right. */
#ifndef FRAY_CLI_BRACKET_H
#define FRAY_CLI_BRACKET_H

#include "reply.h"

/* `matches` is not empty. Unless `full`, a large bracket is drawn from its round of sixteen. */
void bracket_print(const json_t *matches, bool full);

#endif
