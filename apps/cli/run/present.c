#include "present.h"

#include "../engine.h"
#include "../errors.h"

bool wants_json(const Invocation *invocation)
{
    return flag_of(invocation->local, "json");
}

Exit present(const Invocation *invocation, const char *reply, Show *show)
{
    if (!engine_succeeded()) return errors_print(reply, invocation->command);
    if (wants_json(invocation))
        say("%s", reply);
    else
        show(engine_parse(reply), flag_of(invocation->local, "full"));
    return EXIT_OK;
}

Exit ask_and_present(const Invocation *invocation, Show *show)
{
    return present(invocation, engine_ask(invocation->request), show);
}
