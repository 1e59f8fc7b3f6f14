/* --html OUT: the page that web/ builds, with a command's reply inside it. */
#ifndef FRAY_CLI_HTML_H
#define FRAY_CLI_HTML_H

#include "command.h"

/* Runs the command, and then writes its report if --html asks for one. What would stop that is said before any work. */
Exit html_run(const Invocation *invocation);

#endif
