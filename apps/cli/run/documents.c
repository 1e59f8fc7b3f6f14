/* The commands that check or print a document, and fight nothing. */
#include "../engine.h"
#include "../errors.h"
#include "../output.h"
#include "../request.h"
#include "../term/numbers.h"
#include "present.h"
#include "run.h"

#include <string.h>

static void show_checked(const char *file, const json_t *checked)
{
    const char *size = part_of(checked, "mode")    ? counted(number_of(checked, "units"), "unit")
                       : part_of(checked, "tests") ? counted(number_of(checked, "tests"), "test")
                                                   : counted(number_of(checked, "types"), "unit type");
    if (part_of(checked, "territories")) {
        double count = number_of(checked, "territories");
        size = format("%s %s", amount(count), count == 1 ? "territory" : "territories");
    }
    const char *kind = joined(text_of(checked, "mode"), " ", text_of(checked, "kind"));
    say("%s: %s, %s %s with %s", file_title(file), paint(GREEN, "ok"), strchr("aeiou", *kind) ? "an" : "a", kind, size);
}

Exit run_check(const Invocation *invocation)
{
    Exit worst = EXIT_OK;
    json_t *all = or_exit(json_pack("{s:b, s:[], s:[]}", "ok", true, "errors", "checked"));
    FOR_EACH_JSON (file, part_of(invocation->local, "file")) {
        json_object_del(invocation->request, "pack");
        json_object_set(invocation->request, "file", file);
        name_pack_or_file(invocation->request);
        const char *reply = engine_ask(invocation->request);
        Exit status = engine_succeeded() ? EXIT_OK : errors_print(reply, invocation->command);
        if (status > worst) worst = status;

        json_t *result = engine_parse(reply);
        json_array_extend(part_of(all, "errors"), part_of(result, "errors"));
        json_array_extend(part_of(all, "checked"), part_of(result, "checked"));
        if (status == EXIT_OK && !wants_json(invocation))
            show_checked(json_string_value(file), json_array_get(part_of(result, "checked"), 0));
    }
    request_set_flag(all, "ok", worst == EXIT_OK);
    if (worst != EXIT_OK) json_object_set(all, "error", json_array_get(part_of(all, "errors"), 0));
    if (wants_json(invocation)) say("%s", json_text(all, JSON_COMPACT));
    json_decref(all);
    return worst;
}

static void show_text(const json_t *reply, bool full)
{
    (void)full;
    printf("%s", json_string_value(part_of(reply, "text")));
}

Exit run_new(const Invocation *invocation)
{
    if (!wants_json(invocation)) request_set_text(invocation->request, "format", "yaml");
    return ask_and_present(invocation, show_text);
}

static void show_csv(const json_t *reply, bool full)
{
    (void)full;
    printf("%s", json_string_value(part_of(reply, "csv")));
}

Exit run_pack(const Invocation *invocation)
{
    name_pack_or_file(invocation->request);
    return flag_of(invocation->request, "csv") ? ask_and_present(invocation, show_csv) : run_new(invocation);
}

static void show_indented(const json_t *reply, bool full)
{
    (void)full;
    say("%s", json_text(reply, JSON_INDENT(2)));
}

Exit run_schema(const Invocation *invocation)
{
    return ask_and_present(invocation, show_indented);
}

static void show_version(const json_t *reply, bool full)
{
    (void)full;
    say("fray %s (dice %s, %s vectors)", text_of(reply, "version"), amount(number_of(reply, "dice")),
        text_of(reply, "vectors"));
}

Exit run_version(const Invocation *invocation)
{
    return ask_and_present(invocation, show_version);
}
