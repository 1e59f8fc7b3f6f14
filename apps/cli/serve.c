#include "serve.h"

#include "../server/serve.h"
#include "engine.h"
#include "errors.h"
#include "output.h"

#include <stdlib.h>

enum { USUAL_PORT = 8080, LAST_PORT = 65535 };

static const char *option(const Invocation *invocation, const char *name, const char *otherwise)
{
    const char *given = json_string_value(part_of(invocation->local, name));
    return given ? given : otherwise;
}

static const char *database_of(const Invocation *invocation)
{
    return option(invocation, "db", "fray.db");
}

/* Takes over `json`. */
static void tell(const Invocation *invocation, json_t *json, const char *text)
{
    say("%s", flag_of(invocation->local, "json") ? json_text(or_exit(json), JSON_COMPACT) : text);
    json_decref(json);
}

/* `error` is NULL if all went well. */
static Exit conclude(const char *doing, const char *error)
{
    Exit status = error ? complain("%s%s", doing, harmless(error)) : EXIT_OK;
    serve_forget();
    return status;
}

static void announce(const char *url, int port, const char *host_link, const void *invocation)
{
    const char *text = format("Fray is serving at %s. Ctrl-C stops it.", paint(BOLD, url));
    if (host_link)
        text =
            format("%s\n\nOpen this link to become its host. It works once:\n\n    %s\n", text, paint(BOLD, host_link));
    tell(invocation, json_pack("{s:s, s:i, s:s?}", "url", url, "port", port, "host_link", host_link), text);
    fflush(stdout);
}

Exit run_serve(const Invocation *invocation)
{
    if (flag_of(invocation->local, "openapi")) {
        say("%s", serve_openapi());
        return conclude("", NULL);
    }
    char *rest = NULL;
    long port = strtol(option(invocation, "port", format("%d", USUAL_PORT)), &rest, 10);
    if (*rest || port < 0 || port > LAST_PORT)
        return complain("--port needs a whole number up to %d, or 0 for any that is free", LAST_PORT);

    json_t *request =
        or_exit(json_pack("{s:s, s:s*}", "call", "server_config", "file", option(invocation, "config", NULL)));
    const char *reply = engine_ask(request);
    json_decref(request);
    if (!engine_succeeded()) return errors_print(reply, invocation->command);
    ServeOptions options = {.database = database_of(invocation),
                            .address = option(invocation, "listen", "127.0.0.1"),
                            .port = (int)port,
                            .url = option(invocation, "url", NULL),
                            .clock = option(invocation, "clock", NULL),
                            .config = engine_parse(reply),
                            .announce = announce,
                            .user = invocation};
    return conclude("", serve(&options));
}

Exit run_backup(const Invocation *invocation)
{
    const char *copy = option(invocation, "copy", NULL), *error = serve_backup(database_of(invocation), copy);
    if (!error) tell(invocation, json_pack("{s:s}", "copy", copy), format("The copy is in %s.", harmless(copy)));
    return conclude(format("cannot copy %s: ", harmless(database_of(invocation))), error);
}

Exit run_restore(const Invocation *invocation)
{
    const char *database = database_of(invocation), *copy = option(invocation, "copy", NULL), *kept = NULL;
    const char *error = serve_restore(database, copy, &kept);
    if (!error)
        tell(invocation, json_pack("{s:s, s:s?}", "db", database, "replaced", kept),
             format("%s is restored.%s", harmless(database),
                    kept ? format(" What it held is now in %s.", harmless(kept)) : ""));
    return conclude(format("cannot restore %s to %s: ", harmless(copy), harmless(database)), error);
}

Exit run_host_link(const Invocation *invocation)
{
    const char *link = NULL, *error = serve_host_link(database_of(invocation), &link);
    if (!error)
        tell(invocation, json_pack("{s:s}", "host_link", link),
             format("Open this link to become a host, or to set a host's password. It works once:\n\n    %s\n",
                    harmless(link)));
    return conclude(format("%s: ", harmless(database_of(invocation))), error);
}
