/* The commands that run and look after a server. */
#ifndef FRAY_CLI_SERVE_H
#define FRAY_CLI_SERVE_H

#include "command.h"

Exit run_serve(const Invocation *invocation);
Exit run_backup(const Invocation *invocation);
Exit run_restore(const Invocation *invocation);
Exit run_host_link(const Invocation *invocation);

#endif
