/* The fray command. It holds no rule: each command is a call to the engine, and a way to show the reply. */
#include "command.h"
#include "engine.h"
#include "html.h"
#include "output.h"
#include "targets.h"

#include <signal.h>

static Exit run(char **arguments, Invocation *invocation)
{
    if (!arguments_read(arguments, invocation)) return EXIT_BAD_INPUT;
    if (!flag_of(invocation->local, "help")) return targets_claim(invocation) ? html_run(invocation) : EXIT_BAD_INPUT;
    if (flag_of(invocation->local, "json"))
        help_print_json(invocation->command);
    else
        help_print(invocation->command);
    return *arguments ? EXIT_OK : EXIT_BAD_INPUT;
}

int main(int count, char **arguments)
{
    /* A closed pipe, or a limit on the size of files, then fails a write as a full disk does. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    paint_for(stdout);
    engine_open();
    Invocation invocation = {NULL, or_exit(json_object()), or_exit(json_object())};
    Exit status = run(arguments + (count > 0), &invocation);
    json_decref(invocation.request);
    json_decref(invocation.local);
    engine_close();
    return (int)(output_finish() ? status : EXIT_TROUBLE);
}
