#include "call/call.h"

#include "base/dice.h"
#include "battle/game/save.h"
#include "battle/replay.h"
#include "call/games.h"
#include "call/realms.h"
#include "call/wars.h"
#include "io/json.h"
#include "lab/shard.h"
#include "realm/world/realm.h"

#include <string.h>

const Call *const CALLS[] = {&CALL_BATTLE,
                             &CALL_ODDS,
                             &CALL_TACTIC,
                             &CALL_EXPLAIN,
                             &CALL_CHECK,
                             &CALL_NEW,
                             &CALL_UNIT,
                             &CALL_REST,
                             &CALL_PACK,
                             &CALL_SCHEMA,
                             &CALL_REPLAY,
                             &CALL_LOAD_PACK,
                             &CALL_VERSION,
                             &CALL_MATCHUPS,
                             &CALL_PRICE,
                             &CALL_SWEEP,
                             &CALL_MERGE,
                             &CALL_TEST,
                             &CALL_IMPORT,
                             &CALL_GAME_START,
                             &CALL_GAME_VIEW,
                             &CALL_GAME_OPTIONS,
                             &CALL_GAME_CHECK,
                             &CALL_GAME_ODDS,
                             &CALL_GAME_SUGGEST,
                             &CALL_GAME_SUBMIT,
                             &CALL_GAME_ADVANCE,
                             &CALL_GAME_CLONE,
                             &CALL_GAME_SAVE,
                             &CALL_GAME_LOAD,
                             &CALL_GAME_RESULT,
                             &CALL_GAME_CLOSE,
                             &CALL_WAR,
                             &CALL_WAR_START,
                             &CALL_WAR_COMMAND,
                             &CALL_WAR_VIEW,
                             &CALL_WAR_MATCH,
                             &CALL_WAR_CALENDAR,
                             &CALL_WAR_SAVE,
                             &CALL_WAR_LOAD,
                             &CALL_WAR_CLOSE,
                             &CALL_SERVER_CONFIG,
                             &CALL_CAMPAIGN,
                             &CALL_REALM_START,
                             &CALL_REALM_LOAD,
                             &CALL_REALM_COMMAND,
                             &CALL_REALM_CHECK,
                             &CALL_REALM_VIEW,
                             &CALL_REALM_TURN,
                             &CALL_REALM_FIGHT,
                             &CALL_REALM_CALENDAR,
                             &CALL_REALM_SAVE,
                             &CALL_REALM_CLOSE,
                             &CALL_REALM_SCHEMA,
                             NULL};

#define NO_MEMORY_ERROR                                                  \
    "{\"status\":\"out_of_memory\",\"message\":\"" OUT_OF_MEMORY_MESSAGE \
    "\",\"file\":\"\",\"path\":\"\",\"line\":0,\"column\":0}"
const char OUT_OF_MEMORY_REPLY[] = "{\"error\":" NO_MEMORY_ERROR ",\"errors\":[" NO_MEMORY_ERROR "]}";

static const Call *find_call(Context *context, const Value *request)
{
    const Value *name = value_get(request, "call");
    if (!name) {
        report(context, request, "a request is an object that names its call, as in {\"call\": \"version\"}");
        return NULL;
    }
    Names known = {0};
    for (int i = 0; CALLS[i]; i++) names_add(&known, context->arena, CALLS[i]->name, CALLS[i]->name);
    int number = read_known(context, name, &known, "call");
    return context_ok(context) ? CALLS[number] : NULL;
}

const char *call_answer(Context *context, Host *host, const char *request)
{
    /* The largest thing that a request can hold is a replay, one level down. */
    Limits limits = REPLAY_LIMITS;
    limits.depth++;
    const Value *root = json_read(context, (Source){.bytes = request, .size = strlen(request)}, limits);
    const Call *call = root ? find_call(context, root) : NULL;
    if (!call) return NULL;

    Request opened = request_open(context, host, root, &call->shape);
    Value *reply = value_new(context->arena, VALUE_MAP);
    if (context_ok(context)) call->answer(&opened, reply);
    if (!context_ok(context)) return NULL;
    const char *text = json_write(context->arena, reply);
    if (!text) report_no_memory(context);
    return text;
}

static void put_error(Value *map, FrayStatus status, const FrayDiagnostic *error)
{
    static const char *const STATUS_NAMES[] = {[FRAY_BAD_INPUT] = "bad_input",
                                               [FRAY_OVER_BUDGET] = "over_budget",
                                               [FRAY_CANCELLED] = "cancelled",
                                               [FRAY_OVER_LIMIT] = "over_limit"};
    put_text(map, "status", STATUS_NAMES[status]);
    put_text(map, "message", error->message);
    if (*error->rule) put_text(map, "rule", error->rule);
    put_text(map, "file", error->file);
    put_text(map, "path", error->path);
    put_whole(map, "line", error->line);
    put_whole(map, "column", error->column);
}

const char *call_failure(Context *context)
{
    FrayStatus status = context_status(context);
    if (status == FRAY_OUT_OF_MEMORY) return OUT_OF_MEMORY_REPLY;

    const Diagnostics *diagnostics = context->diagnostics;
    Value *reply = value_new(context->arena, VALUE_MAP);
    put_error(put_map(reply, "error"), status, &diagnostics->items[0]);
    Value *errors = put_list(reply, "errors");
    for (int i = 0; i < diagnostics->count; i++) put_error(put_map(errors, NULL), status, &diagnostics->items[i]);

    const char *text = context->arena->failed ? NULL : json_write(context->arena, reply);
    if (!text) report_no_memory(context);
    return text ? text : OUT_OF_MEMORY_REPLY;
}

static void answer_version(const Request *request, Value *reply)
{
    (void)request;
    put_text(reply, "version", FRAY_VERSION);
    Value *formats = put_map(reply, "formats");
    put_whole(formats, "fray", FORMAT_VERSION);
    put_whole(formats, "fray_replay", REPLAY_VERSION);
    put_whole(formats, "fray_save", SAVE_VERSION);
    put_whole(formats, "fray_war", WAR_SAVE_VERSION);
    put_whole(formats, "fray_realm", REALM_SAVE_VERSION);
    put_whole(formats, "fray_part", PART_VERSION);
    put_whole(reply, "dice", DICE_VERSION);
    put_text(reply, "vectors", VECTORS_NAMES[vectors_available(VECTORS_AUTO)]);
    Value *modes = put_list(reply, "modes"), *packs = put_list(reply, "packs");
    Value *examples = put_list(reply, "examples"), *calls = put_list(reply, "calls");
    for (int i = 0; MODES[i]; i++) put_text(modes, NULL, MODES[i]->name);
    for (int i = 0; BUILTIN_PACKS[i].name; i++) put_text(packs, NULL, BUILTIN_PACKS[i].name);
    for (int i = 0; BUILTIN_EXAMPLES[i].name; i++) put_text(examples, NULL, BUILTIN_EXAMPLES[i].name);
    for (int i = 0; CALLS[i]; i++) put_text(calls, NULL, CALLS[i]->name);
}

const Call CALL_VERSION = {"version",
                           "The release, the versions of its formats, and what is built in.",
                           {"version request", {CALL_FIELDS}},
                           answer_version};
