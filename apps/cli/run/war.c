/* The command `war`: a night, or the calendar. */
#include "../engine.h"
#include "../errors.h"
#include "../output.h"
#include "../request.h"
#include "present.h"
#include "run.h"

#include <string.h>
#include <time.h>

/* The engine has no clock, and a calendar by turns takes no date. */
static const char *ask_for_calendar(json_t *request)
{
    if (!part_of(request, "from")) json_object_set_new(request, "now", or_exit(json_integer(time(NULL))));
    return engine_ask(request);
}

Exit run_war(const Invocation *invocation)
{
    json_t *request = invocation->request;
    const char *path = json_string_value(part_of(invocation->local, "ical"));
    if (!part_of(request, "calendar")) {
        if (path || part_of(request, "from")) return complain("--%s goes with --calendar N", path ? "ical" : "from");
        pick_seed(request);
        return ask_and_present(invocation, show_war);
    }
    if (part_of(invocation->local, "html")) return complain("a calendar has no page; --ical writes it to a file");
    request_set_flag(request, "ical", path != NULL);
    const char *reply = ask_for_calendar(request);
    if (!path || !engine_succeeded()) return present(invocation, reply, show_calendar);

    /* The text already ends with the line break that a file is given. */
    const json_t *ical = part_of(engine_parse(reply), "ical");
    const char *text = format("%.*s", (int)json_string_length(ical) - 1, json_string_value(ical));
    if (strcmp(path, "-") == 0) {
        say("%s", text);
        return EXIT_OK;
    }
    if (!output_save(path, text)) return EXIT_TROUBLE;
    present(invocation, reply, show_calendar);
    if (!wants_json(invocation)) say("\nThe calendar is in %s.", harmless(path));
    return EXIT_OK;
}
