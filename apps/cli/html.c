#include "html.h"

#include "engine.h"
#include "errors.h"
#include "output.h"
#include "paths.h"
#include "request.h"

#include <string.h>

/* From cmake/web.cmake. It is empty in a build without Node. */
extern const unsigned char REPORT_PAGE[];
static const char SLOT[] = "FRAY_REPORT_GOES_HERE";

/* A page replays a battle from its events, so the battle is asked for again if the command had no use for them. */
static const char *reply_to_draw(json_t *request)
{
    bool is_battle = has_text(request, "call", "battle");
    if (!(is_battle || has_text(request, "call", "replay")) || part_of(request, "events")) return engine_last_reply();
    json_object_del(request, "replay");
    if (is_battle) request_set_text(request, "detail", "auto");
    return engine_ask_for_events(request);
}

/* With no "<" in it, no text can end the element that holds it or open a comment there. */
static const char *inert(const char *json)
{
    static const char ESCAPE[] = "\\u003c";
    size_t size = 1;
    for (const char *at = json; *at; at++) size += *at == '<' ? strlen(ESCAPE) : 1;
    char *text = lasting(size, 1), *end = text;
    for (const char *at = json; *at; at++) {
        if (*at == '<')
            end = stpcpy(end, ESCAPE);
        else
            *end++ = *at;
    }
    return text;
}

/* The file's name titles the page. Its folder is left out, since a report is made to be passed on. */
static const char *page_with(const json_t *request, json_t *reply)
{
    const char *page = (const char *)REPORT_PAGE, *slot = strstr(page, SLOT);
    const char *file = json_string_value(part_of(request, "file"));
    if (file) file = base_name(file);
    json_object_del(reply, "replay");
    json_object_del(reply, "save");
    json_t *report = or_exit(json_pack("{s:O, s:s?, s:O}", "call", part_of(request, "call"), "file",
                                       file && strcmp(file, "-") != 0 ? file : NULL, "reply", reply));
    const char *data = inert(json_text(report, JSON_COMPACT));
    json_decref(report);
    return format("%.*s%s%s", (int)(slot - page), page, data, slot + strlen(SLOT));
}

Exit html_run(const Invocation *invocation)
{
    const char *path = json_string_value(part_of(invocation->local, "html"));
    if (!path) return invocation->command->run(invocation);
    if (part_of(invocation->request, "shard"))
        return complain("a shard is too little to draw; give --html to \"fray merge\", which joins the shards");
    if (!*REPORT_PAGE) {
        complain("this fray was built without the page that --html writes. Install Node 18 or later and npm "
                 "(on Debian: apt-get install nodejs npm), and run make again");
        return EXIT_TROUBLE;
    }

    Exit status = invocation->command->run(invocation);
    if (status > EXIT_MISMATCH) return status;
    const char *reply = reply_to_draw(invocation->request);
    if (!engine_succeeded()) return errors_print(reply, invocation->command);
    if (!output_save(path, page_with(invocation->request, engine_parse(reply)))) return EXIT_TROUBLE;
    bool for_people = !flag_of(invocation->local, "json") && !flag_of(invocation->local, "csv");
    if (for_people) say("\nThe report is in %s.", harmless(path));
    return status;
}
