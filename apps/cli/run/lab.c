/* The commands of the balance lab. */
#include "../engine.h"
#include "../errors.h"
#include "../junit.h"
#include "../output.h"
#include "../request.h"
#include "present.h"
#include "run.h"

#include <string.h>

static Show *show_of(const json_t *reply)
{
    if (has_text(reply, "study", "matchups")) return show_matchups;
    if (has_text(reply, "study", "price")) return show_prices;
    return has_text(reply, "study", "sweep") ? show_sweep : show_tests;
}

static Exit ask_for_study(const Invocation *invocation)
{
    bool as_csv = flag_of(invocation->local, "csv"), as_json = wants_json(invocation);
    if (as_csv && as_json) return complain("give --json or --csv, not both");
    if (as_csv) request_set_flag(invocation->request, "csv", true);
    const char *reply = engine_ask(invocation->request);
    if (!engine_succeeded()) return errors_print(reply, invocation->command);
    if (as_json || part_of(invocation->request, "shard")) {
        say("%s", reply);
        return EXIT_OK;
    }
    const json_t *study = engine_parse(reply);
    if (as_csv)
        fputs(json_string_value(part_of(study, "csv")), stdout);
    else
        show_of(study)(study, flag_of(invocation->local, "full"));
    return EXIT_OK;
}

Exit run_sweep(const Invocation *invocation)
{
    if (part_of(invocation->request, "shard") && !part_of(invocation->request, "seed"))
        return complain("--shard needs --seed, since all the shards must roll the same dice");
    pick_seed(invocation->request);
    pick_threads(invocation->request);
    return ask_for_study(invocation);
}

Exit run_tournament(const Invocation *invocation)
{
    json_t *request = invocation->request, *types = or_exit(json_array());
    for (const char *at = json_string_value(part_of(request, "types")); at && *at; at += strspn(at, ", ")) {
        json_array_append_new(types, or_exit(json_stringn(at, strcspn(at, ","))));
        at += strcspn(at, ",");
    }
    if (part_of(request, "types")) json_object_set(request, "types", types);
    json_decref(types);
    name_pack_or_file(request);
    return run_sweep(invocation);
}

Exit run_merge(const Invocation *invocation)
{
    json_object_set(invocation->request, "parts", part_of(invocation->local, "parts"));
    return ask_for_study(invocation);
}

Exit run_test(const Invocation *invocation)
{
    const char *file = json_string_value(part_of(invocation->request, "file"));
    const char *path = json_string_value(part_of(invocation->local, "junit"));
    pick_threads(invocation->request);
    Exit status = ask_for_study(invocation);
    if (status != EXIT_OK) return status;
    const json_t *reply = engine_parse(engine_last_reply());
    if (path && !output_save(path, junit_text(reply, file_title(file)))) return EXIT_TROUBLE;
    return flag_of(reply, "ok") ? EXIT_OK : EXIT_MISMATCH;
}
