/* The commands of the balance lab. */
#ifndef FRAY_CLI_LAB_H
#define FRAY_CLI_LAB_H

#include "command.h"

/* `matchups` and `price`. */
Exit run_tournament(const Invocation *invocation);
Exit run_sweep(const Invocation *invocation);
Exit run_merge(const Invocation *invocation);
Exit run_test(const Invocation *invocation);

#endif
