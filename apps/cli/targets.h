/* The files that a command is to write. None may be another of them, or one that it reads, however that is named. */
#ifndef FRAY_CLI_TARGETS_H
#define FRAY_CLI_TARGETS_H

#include "command.h"

/* Notes them before any work; or says why one will not do. */
bool targets_claim(const Invocation *invocation);
/* Why the file at a path must not be read, or NULL. */
const char *targets_objection(const char *path);

#endif
