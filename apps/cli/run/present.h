/* Gives a call's reply as the command was asked to: as JSON, for people, or as errors. */
#ifndef FRAY_CLI_RUN_PRESENT_H
#define FRAY_CLI_RUN_PRESENT_H

#include "../command.h"

bool wants_json(const Invocation *invocation);
/* `reply` is that of the engine's last call. */
Exit present(const Invocation *invocation, const char *reply, Show *show);
Exit ask_and_present(const Invocation *invocation, Show *show);

#endif
