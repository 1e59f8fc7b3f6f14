/* The commands about one scenario: its battle, its odds, its best tactic and its units. */
#include "../engine.h"
#include "../errors.h"
#include "../output.h"
#include "../request.h"
#include "present.h"
#include "run.h"

#include <string.h>
#include <strings.h>

static Exit save_and_present(const Invocation *invocation, const char *reply, const char *path)
{
    json_t *result = engine_parse(reply);
    if (!output_save(path, json_text(part_of(result, "replay"), JSON_COMPACT))) return EXIT_TROUBLE;
    if (!wants_json(invocation)) json_object_set(result, "events", part_of(part_of(result, "replay"), "events"));
    json_object_del(result, "replay");
    if (wants_json(invocation)) {
        say("%s", json_text(result, JSON_COMPACT));
    } else {
        show_story(result, flag_of(invocation->local, "full"));
        say("\nThe replay is in %s.", harmless(path));
    }
    return EXIT_OK;
}

Exit run_battle(const Invocation *invocation)
{
    json_t *request = invocation->request;
    const char *path = json_string_value(part_of(invocation->local, "replay"));
    pick_seed(request);
    request_set_flag(request, "replay", path != NULL);
    /* A replay brings the events that a story needs. */
    bool needs_events = !wants_json(invocation) && !path;
    if (needs_events) request_set_text(request, "detail", "auto");
    const char *reply = needs_events ? engine_ask_for_events(request) : engine_ask(request);
    return path && engine_succeeded() ? save_and_present(invocation, reply, path)
                                      : present(invocation, reply, show_story);
}

Exit run_replay(const Invocation *invocation)
{
    if (!wants_json(invocation)) request_set_flag(invocation->request, "events", true);
    const char *reply = engine_ask(invocation->request);
    if (!engine_succeeded()) return errors_print(reply, invocation->command);
    const json_t *result = engine_parse(reply);
    if (wants_json(invocation))
        say("%s", reply);
    else
        show_story(result, flag_of(invocation->local, "full"));

    if (json_is_false(part_of(result, "verified"))) {
        complain("the replay does not verify: %s", text_of(result, "mismatch"));
        return EXIT_MISMATCH;
    }
    if (flag_of(result, "verified") && !wants_json(invocation))
        say("\n%s %s", paint(GREEN, "Verified:"),
            flag_of(result, "refought")
                ? "fought again, it gives the same events."
                : "its events give its result. Its dice are another release's, so it was not fought again.");
    return EXIT_OK;
}

Exit run_odds(const Invocation *invocation)
{
    pick_seed(invocation->request);
    pick_threads(invocation->request);
    return ask_and_present(invocation, show_odds);
}

Exit run_tactic(const Invocation *invocation)
{
    const char *path = json_string_value(part_of(invocation->local, "write"));
    const char *extension = path ? strrchr(path, '.') : NULL;
    bool as_json = extension && strcasecmp(extension, ".json") == 0;
    if (path) request_set_text(invocation->request, "write", as_json ? "json" : "yaml");
    pick_threads(invocation->request);
    const char *reply = engine_ask(invocation->request);
    if (!path || !engine_succeeded()) return present(invocation, reply, show_tactic);

    json_t *advice = engine_parse(reply), *scenario = part_of(advice, "scenario");
    /* YAML text already ends with the line break that a file is given. */
    const char *text = as_json ? json_text(scenario, JSON_INDENT(2))
                               : format("%.*s", (int)json_string_length(scenario) - 1, json_string_value(scenario));
    if (!output_save(path, text)) return EXIT_TROUBLE;
    json_object_del(advice, "scenario");
    if (wants_json(invocation)) {
        say("%s", json_text(advice, JSON_COMPACT));
    } else {
        show_tactic(advice, flag_of(invocation->local, "full"));
        say("\nThe scenario with this tactic is in %s.", harmless(path));
    }
    return EXIT_OK;
}

Exit run_explain(const Invocation *invocation)
{
    return ask_and_present(invocation, show_strike);
}

Exit run_unit(const Invocation *invocation)
{
    name_pack_or_file(invocation->request);
    return ask_and_present(invocation, show_sheet);
}

Exit run_rest(const Invocation *invocation)
{
    return ask_and_present(invocation, show_rest);
}
