#include "http/files.h"

#include "base/embedded.h"
#include "http/http.h"

#include <event2/buffer.h>
#include <string.h>

static const char NO_CLIENT[] =
    "This fray was built without its web client. Install Node 18 or later and npm (on Debian: apt-get install nodejs "
    "npm), run make again, and restart the server.\n\nThe API works, and /api/v1/openapi.json describes it.\n";

static const char *const TYPES[][2] = {{".html", "text/html; charset=utf-8"},
                                       {".js", "text/javascript; charset=utf-8"},
                                       {".css", "text/css; charset=utf-8"},
                                       {".json", "application/json"},
                                       {".webmanifest", "application/manifest+json"},
                                       {".wasm", "application/wasm"},
                                       {".svg", "image/svg+xml"},
                                       {".png", "image/png"},
                                       {".woff2", "font/woff2"},
                                       {".txt", "text/plain; charset=utf-8"}};

static const char *type_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < LENGTH_OF(TYPES); i++)
        if (strcmp(extension, TYPES[i][0]) == 0) return TYPES[i][1];
    return "application/octet-stream";
}

static const Embedded *find_file(const char *path)
{
    for (const Embedded *file = CLIENT_FILES; file->path; file++)
        if (strcmp(file->path, path) == 0) return file;
    return NULL;
}

/* The build puts a compressed twin beside each file of text. */
static const Embedded *packed_if_accepted(Exchange *exchange, const Embedded *file)
{
    const char *accepted = request_header(exchange, "Accept-Encoding");
    const Embedded *packed = accepted && strstr(accepted, "gzip") ? find_file(printed("%s.gz", file->path)) : NULL;
    reply_header(exchange, "Vary", "Accept-Encoding");
    if (packed) reply_header(exchange, "Content-Encoding", "gzip");
    return packed ? packed : file;
}

bool files_reply(Exchange *exchange, const char *path)
{
    bool is_page = strcmp(path, "/") == 0;
    const Embedded *file = find_file(is_page ? "game.html" : path + (*path == '/'));
    if (!file && is_page) reply_as(exchange, 200, "text/plain; charset=utf-8", NO_CLIENT);
    if (!file) return is_page;

    /* Each name under assets/ holds a hash of its content. */
    bool never_changes = strncmp(file->path, "assets/", strlen("assets/")) == 0;
    reply_header(exchange, "Cache-Control", never_changes ? "public, max-age=31536000, immutable" : "no-cache");
    exchange->status = 200;
    exchange->type = type_of(file->path);
    file = packed_if_accepted(exchange, file);
    if (evhttp_request_get_command(exchange->request) != EVHTTP_REQ_HEAD)
        evbuffer_add_reference(evhttp_request_get_output_buffer(exchange->request), file->bytes, file->size, NULL,
                               NULL);
    hold(&exchange->reply, make("s", ""));
    exchange_send(exchange);
    return true;
}
