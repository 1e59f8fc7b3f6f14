/* What each command does: the call that it makes, the files that it writes, and how it shows the reply. */
#ifndef FRAY_CLI_RUN_RUN_H
#define FRAY_CLI_RUN_RUN_H

#include "../command.h"

/* battles.c */
Run run_battle, run_replay, run_odds, run_tactic, run_explain, run_unit, run_rest;
/* lab.c. A tournament is `matchups` or `price`. */
Run run_tournament, run_sweep, run_merge, run_test;
/* documents.c. `import` prints its pack as `new` does. */
Run run_check, run_new, run_pack, run_schema, run_version;
/* campaign.c and war.c */
Run run_campaign, run_war;

#endif
