/* The command `campaign`. */
#include "../engine.h"
#include "../errors.h"
#include "../output.h"
#include "../request.h"
#include "present.h"
#include "run.h"

static void ask_for(json_t *request, const char *key, bool wanted)
{
    if (wanted) request_set_flag(request, key, true);
}

/* A built-in pack's name stands for a campaign file that has nothing but its `rules`. */
static void begin_afresh(json_t *request)
{
    pick_seed(request);
    if (part_of(request, "file")) name_pack_or_file(request);
    if (!part_of(request, "pack")) return;
    json_object_set_new(request, "campaign_file", or_exit(json_pack("{s:O}", "rules", part_of(request, "pack"))));
    json_object_del(request, "pack");
}

Exit run_campaign(const Invocation *invocation)
{
    json_t *request = invocation->request, *load = part_of(invocation->local, "load");
    const char *path = json_string_value(part_of(invocation->local, "save"));
    bool as_json = wants_json(invocation);
    if (load && part_of(request, "file")) return complain("give a FILE to begin from or --load, not both");
    if (load)
        json_object_set(request, "file", load);
    else
        begin_afresh(request);
    ask_for(request, "load", load != NULL);
    ask_for(request, "saving", path != NULL);
    ask_for(request, "story", !as_json);
    ask_for(request, "history", part_of(invocation->local, "html") != NULL);
    const char *reply = engine_ask(request);
    if (!engine_succeeded()) return errors_print(reply, invocation->command);

    json_t *campaign = engine_parse(reply);
    if (path && !output_save(path, json_text(part_of(campaign, "save"), JSON_COMPACT))) return EXIT_TROUBLE;
    json_object_del(campaign, "save");
    json_object_del(campaign, "history");
    if (as_json) {
        say("%s", json_text(campaign, JSON_COMPACT));
        return EXIT_OK;
    }
    show_campaign(campaign, flag_of(invocation->local, "full"));
    if (path) say("\nThe world is in %s.", harmless(path));
    return EXIT_OK;
}
