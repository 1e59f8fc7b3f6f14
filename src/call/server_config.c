#include "call/server_config.h"

#include "call/call.h"
#include "call/wars.h"
#include "rules/shapes.h"

static const char *const REGISTRATIONS[] = {"auto", "open", "invitation", NULL};

#define LIMIT(name, usual, fewest, help)                                             \
    {                                                                                \
        name, FIELD_WHOLE, help, .fallback = (usual), .least = (fewest), .most = 1e9 \
    }

static const Field LIMIT_FIELDS[] = {
    {"body_bytes", FIELD_WHOLE, "A request's body.", .fallback = 524288, .least = 1024, .most = 16777216},
    {"header_bytes", FIELD_WHOLE, "A request's URL and headers.", .fallback = 8192, .least = 1024, .most = 1048576},
    {"connections", FIELD_WHOLE, "Open at once; more wait.", .fallback = 4096, .least = 1, .most = 1e6},
    LIMIT("idle_seconds", 30, 1, "For a client to read a reply and send its next request, whole."),
    LIMIT("streams_per_account", 8, 1, "Event streams open at once."),
    LIMIT("requests_per_minute", 3000, 1, "For each account or API key."),
    LIMIT("logins_per_minute", 20, 1, "Wrong passwords and codes, for each address and for each name."),
    LIMIT("accounts_per_minute", 30, 1, "New accounts, for each address."),
    LIMIT("shares_per_minute", 5, 1, "Scenarios shared, for each account."),
    LIMIT("forecasts_per_minute", 300, 1, "For each account."),
    LIMIT("forecast_seconds", 30, 1, "After this a forecast gives the trials that it has."),
    {"forecast_strikes", FIELD_WHOLE, "The budget of a forecast. Each of its battles may take a twentieth.",
     .fallback = 1e9, .least = 1000, .most = 1e15},
    {"password_kib", FIELD_WHOLE, "The memory that hashing a password takes.", .fallback = 65536, .least = 8,
     .most = 4194304},
    {0}};
static const Shape LIMITS_SHAPE = {"server limits", {LIMIT_FIELDS}};

const Field SERVER_SETTING_FIELDS[] = {
    {"registration", FIELD_CHOICE,
     "Who may make an account, until the host changes it. `auto` is open on loopback with no `--url`.",
     .choices = REGISTRATIONS},
    {"bots", FIELD_WHOLE, "The bots that the lobby offers the host.", .fallback = 12, .most = 100000},
    LIMIT("evening_turn_seconds", 180, 1, "A turn at the evening pace."),
    LIMIT("evening_war_turns", 20, 2, "The turns from one war to the next at the evening pace."),
    LIMIT("slow_turn_seconds", 86400, 1, "A turn at the slow pace."),
    LIMIT("move_seconds", 45, 1, "A move on a board."),
    {"bot_effort", FIELD_WHOLE, "The simulations that a bot spends on a move against people.", .fallback = 100,
     .most = 100000},
    {"proxy", FIELD_FLAG, .help = "Takes a client's address from the last entry of `X-Forwarded-For`."},
    {"log_requests", FIELD_FLAG, .help = "Logs every request."},
    {0}};

static const Field CONFIG_FIELDS[] = {
    {"name", FIELD_NAME, .help = "What players see this server called."},
    {"rules", FIELD_ANY, .help = "The pack: a name, a path or a pack in place. The default is `arcane`."},
    {"realm", FIELD_ANY, .help = "Changes to the pack's `realm` settings; or false, for a war service with no world."},
    {"wars", FIELD_ANY, .help = "Changes to the pack's `wars` settings, such as the calendar."},
    {"seed", FIELD_SEED, .help = "For tests: the seed of the first world. Whoever knows it can foresee its dice."},
    {"limits", FIELD_RECORD, "What a client may ask of the server.", .shape = &LIMITS_SHAPE},
    {0}};
const Shape SERVER_CONFIG_SHAPE = {"server config", {DOCUMENT_FIELDS, CONFIG_FIELDS, SERVER_SETTING_FIELDS}};

bool is_server_config(const Value *document)
{
    bool is_config = value_get(document, "limits") || value_is(value_get(document, "realm"), VALUE_FLAG);
    for (const Field *field = SERVER_SETTING_FIELDS; field->name; field++)
        is_config |= value_get(document, field->name) != NULL;
    return is_config && !value_get(document, "mode");
}

static void put_settings(Value *map, const Record *record, const Field *fields)
{
    for (const Field *field = fields; field->name; field++) {
        double number = record_number(record, field->name);
        if (field->kind == FIELD_CHOICE)
            put_text(map, field->name, field->choices[(int)number]);
        else if (field->kind == FIELD_FLAG)
            put_flag(map, field->name, number != 0);
        else
            put_number(map, field->name, number);
    }
}

static const Pack *put_rules(const Request *request, Value *reply, const Record *config)
{
    static const Field SWITCH = {"realm", FIELD_FLAG, .fallback = 1};
    Context *context = request->context;
    const Value *realm = record_get(config, "realm");
    bool is_switch = value_is_scalar(realm);
    put_flag(reply, "realm", !is_switch || read_number(context, realm, &SWITCH) != 0);

    Value *changes = value_new(context->arena, VALUE_MAP);
    if (!put_value(changes, "extends", record_get(config, "rules"))) put_text(changes, "extends", "arcane");
    put_value(changes, "realm", is_switch ? NULL : realm);
    put_value(changes, "wars", record_get(config, "wars"));
    const Pack *pack = changes ? library_pack(context, &request->library, changes) : NULL;
    if (!pack) return NULL;
    wars_check_pack(context, pack);
    put_value(reply, "rules", pack->document);
    return context_ok(context) ? pack : NULL;
}

const Pack *server_config_read(const Request *request, const Value *document, Value *map)
{
    Context *context = request->context;
    if (!check_version(context, document, &SERVER_CONFIG_SHAPE, FORMAT_VERSION)) return NULL;
    if (document) document_check_keys(context, document);
    Record config = record_open(context, document, &SERVER_CONFIG_SHAPE);
    Record limits = record_open(context, record_get(&config, "limits"), &LIMITS_SHAPE);
    const char *name = record_name(&config, "name");
    put_whole(map, "fray", record_int(&config, "fray"));
    put_text(map, "name", name ? name : "Fray");
    read_seed(context, record_get(&config, "seed"));
    put_text(map, "seed", read_text(context, record_get(&config, "seed")));
    put_settings(map, &config, SERVER_SETTING_FIELDS);
    put_settings(put_map(map, "limits"), &limits, LIMIT_FIELDS);
    return put_rules(request, map, &config);
}

static void answer_config(const Request *request, Value *reply)
{
    Context *context = request->context;
    const Value *document = record_get(&request->record, "config"), *file = record_get(&request->record, "file");
    const char *path = read_text(context, file);
    if (path && document) report(context, file, "give \"config\" or \"file\", not both");
    if (path) document = files_read(context, &request->library.files, path, NULL, DOCUMENT_LIMITS);
    if (context_ok(context)) server_config_read(request, document, reply);
}

static const Field REQUEST_FIELDS[] = {{"config", FIELD_RECORD,
                                        "The config. With neither it nor a `file`, every setting has its default.",
                                        .shape = &SERVER_CONFIG_SHAPE},
                                       {0}};

const Call CALL_SERVER_CONFIG = {"server_config",
                                 "A server's config, with every setting filled in and its pack folded.",
                                 {"server_config request", {FILE_FIELDS, REQUEST_FIELDS}},
                                 answer_config};
