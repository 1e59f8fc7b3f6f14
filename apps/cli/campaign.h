/* The command `campaign`. */
#ifndef FRAY_CLI_CAMPAIGN_H
#define FRAY_CLI_CAMPAIGN_H

#include "command.h"

Exit run_campaign(const Invocation *invocation);

#endif
