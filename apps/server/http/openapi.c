#include "http/openapi.h"

#include "http/caller.h"
#include "http/route.h"
#include "http/shapes.h"

#include <ctype.h>
#include <string.h>

static const char *const ACCESS_NAMES[] = {
    [FOR_ANYONE] = "anyone",   [FOR_CALLERS] = "callers",   [FOR_PEOPLE] = "people",
    [FOR_PLAYERS] = "players", [FOR_BACKENDS] = "backends", [FOR_HOST] = "host"};

static json_t *content_of(const char *media, const char *type)
{
    return make("{s:{s:O}}", media, "schema", shapes_type(type));
}

static json_t *parameter(const char *name, const char *place, bool required, json_t *schema)
{
    return make("{s:s, s:s, s:b, s:O}", "name", name, "in", place, "required", required, "schema", schema);
}

static json_t *parameters_of(const Route *route, json_t *schemas)
{
    json_t *list = make("[]"), *schema = NULL;
    const char *name = NULL;
    json_object_foreach (route->parameters ? get(get(schemas, route->parameters), "properties") : NULL, name, schema) {
        bool in_path = strstr(route->path, printed("{%s}", name));
        json_array_append(list, parameter(name, in_path ? "path" : "query", in_path, schema));
    }
    if (route->traits & KEYED)
        json_array_append(list, parameter("Idempotency-Key", "header", true,
                                          shapes_type("string: New for each command. With an old one, the first "
                                                      "answer comes again and nothing is done.")));
    return list;
}

static json_t *responses_of(const Route *route)
{
    const char *text = strstr(route->path, ".ics") ? "text/calendar" : "text/plain";
    json_t *content = content_of(strcmp(route->reply, "string") == 0 ? text : "application/json", route->reply);
    if (route->traits & STREAMS) json_object_update(content, content_of("text/event-stream", "string"));
    return make("{s:{s:s, s:O}, s:{s:s, s:O}}", route->traits & CREATES ? "201" : "200", "description", "Done.",
                "content", content, "default", "description", "Refused, and nothing has changed.", "content",
                content_of("application/problem+json", "Problem"));
}

static json_t *operation_of(const Route *route, json_t *schemas)
{
    json_t *operation = make("{s:s, s:s, s:s, s:O, s:O}", "operationId", route->name, "summary", route->summary,
                             "x-access", ACCESS_NAMES[route->access], "parameters", parameters_of(route, schemas),
                             "responses", responses_of(route));
    if (route->traits & (IN_REALM | IN_SERVICE)) set_flag(operation, "x-realm", route->traits & IN_REALM);
    if (route->access == FOR_ANYONE) set(operation, "security", make("[]"));
    if (route->request)
        set(operation, "requestBody",
            make("{s:b, s:O}", "required", true, "content", content_of("application/json", route->request)));
    return operation;
}

json_t *openapi_document(void)
{
    json_t *paths = make("{}"), *schemas = shapes_load();
    shapes_add_engines(schemas);
    for (const Route *route = ROUTES; route->method; route++) {
        char method[8] = "";
        for (size_t i = 0; route->method[i]; i++) method[i] = (char)tolower((unsigned char)route->method[i]);
        if (!get(paths, route->path)) set(paths, route->path, make("{}"));
        set(get(paths, route->path), method, operation_of(route, schemas));
    }
    json_t *info = make("{s:s, s:s, s:s}", "title", "Fray", "version", fray_version(), "description",
                        "Later releases may add routes, and keys to replies. `x-access` says who may use a route, and "
                        "`x-realm` whether it needs a server with a realm or a war service with none.");
    json_t *schemes = make("{s:{s:s, s:s}, s:{s:s, s:s, s:s}}", "token", "type", "http", "scheme", "bearer", "cookie",
                           "type", "apiKey", "in", "cookie", "name", SESSION_COOKIE);
    return make("{s:s, s:O, s:[{s:[]}, {s:[]}], s:O, s:{s:O, s:O}}", "openapi", "3.1.0", "info", info, "security",
                "token", "cookie", "paths", paths, "components", "securitySchemes", schemes, "schemas", schemas);
}
