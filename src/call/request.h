/* A request, and the keys that several calls share. */
#ifndef FRAY_CALL_REQUEST_H
#define FRAY_CALL_REQUEST_H

#include "base/vectors.h"
#include "call/host.h"
#include "io/record.h"

typedef struct Request {
    Context *context;
    Record record;
    Host *host;
    Library library; /* the host's, with the request's `files` */
} Request;

/* `call` alone; that with `file` and `files`; and `work_budget` and `vectors`, for calls that fight. */
extern const Field CALL_FIELDS[], FILE_FIELDS[], WORK_FIELDS[];

typedef enum Format { FORMAT_JSON, FORMAT_YAML } Format;
extern const char *const FORMATS[];

/* clang-format off */
#define SCENARIO_FIELD {"scenario", FIELD_ANY, .help = "A scenario, as an object or as YAML or JSON text."}
#define PACK_FIELD {"pack", FIELD_ANY, .help = "A pack: its name, an object, or YAML or JSON text."}
#define SUITE_FIELD {"suite", FIELD_ANY, .help = "A suite of balance tests, as an object or as text."}
#define WAR_FILE_FIELD {"war_file", FIELD_ANY, .help = "A war file, as an object or as YAML or JSON text."}
#define CAMPAIGN_FILE_FIELD {"campaign_file", FIELD_ANY, .help = "A campaign file or a pack, as an object or as text."}
#define REPLAY_FIELD {"replay", FIELD_ANY, .help = "A replay, as an object or as text."}
#define SAVE_FIELD {"save", FIELD_ANY, .help = "A saved game, as an object or as text."}
#define FORMAT_FIELD {"format", FIELD_CHOICE, "With json the reply is the document; with yaml, its `text` is.", .choices = FORMATS}
#define VECTORS_FIELD {"vectors", FIELD_CHOICE, "The widest vector instructions to use. It changes no result.", .choices = VECTORS_NAMES}
#define SEED_FIELD {"seed", FIELD_SEED, .help = "The seed of the dice. Past 2^53, write it in quotes. The default is 0."}
/* clang-format on */

/* In the order of Vectors, and ended by NULL. */
extern const char *const VECTORS_NAMES[];

extern const Builtin BUILTIN_EXAMPLES[];

/* Reports the keys that the shape does not have, or that are repeated or missing. */
Request request_open(Context *context, Host *host, const Value *root, const Shape *shape);

uint64_t request_seed(const Request *request, const char *name);
uint64_t request_budget(const Request *request);
Vectors request_vectors(const Request *request);

#endif
