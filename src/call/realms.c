#include "call/realms.h"

#include "battle/result.h"
#include "call/held.h"
#include "call/subject.h"
#include "call/wars.h"
#include "realm/bots/bots.h"
#include "realm/campaign/file.h"
#include "realm/commands/command.h"
#include "realm/guilds/fights.h"
#include "realm/views/view.h"
#include "realm/world/realm.h"

#include <string.h>

/* clang-format off */
#define REALM_FIELD {"realm", FIELD_WHOLE, "The number that the world was given.", .required = true, .least = 1, .most = 1e15}
#define PLAYER_FIELD {"player", FIELD_NAME, .help = "The player's id. Leave it out for the host."}
#define VIEW_FIELD {"view", FIELD_NAME, "The view.", .required = true}
/* clang-format on */

bool is_saved_world(const Value *document)
{
    return value_member(document, "fray_realm") != NULL;
}

void saved_world_check(Context *context, const Value *document, Value *checked)
{
    Realm *realm = realm_load(context, document);
    put_text(checked, "kind", REALM_SAVE_SHAPE.name);
    if (realm) put_whole(checked, "types", realm->pack->type_names.count);
    realm_free(realm);
}

static Realm *request_realm(const Request *request)
{
    const Held *held = held_find(request, HELD_REALM);
    return held && realm_is_sound(request->context, held->thing) ? held->thing : NULL;
}

/* A player of null is refused, so that a missing id never gives the host's powers. */
static Player *request_player(const Request *request, const Realm *realm)
{
    Context *context = request->context;
    const Value *given = value_member(request->record.map, "player");
    const char *id = record_name(&request->record, "player");
    Player *player = realm ? realm_player(context->arena, realm, id) : NULL;
    if (realm && given && !player && context_ok(context))
        refuse(context, given, "known_player", "unknown player %s", quoted(context, id ? id : ""));
    return player;
}

static void hold(const Request *request, Realm *realm, Value *reply)
{
    if (!realm) return;
    held_announce(request, HELD_REALM, reply);
    realm_write_status(request->context, reply, realm);
    held_keep(request, HELD_REALM, realm);
}

static const Field START_FIELDS[] = {
    {"rules", FIELD_ANY, .help = "The pack: a name, a path, or a pack in place. The default is arcane."},
    {"settings", FIELD_RECORD, "Changes to the pack's realm.", .shape = &REALM_SHAPE},
    {"wars", FIELD_RECORD, "Changes to the pack's wars.", .shape = &WARS_SHAPE},
    SEED_FIELD,
    {"bots", FIELD_WHOLE, "How many bots to seat, as bot1, bot2 and so on.", .most = 16000},
    {"now", FIELD_TEXT, .help = "The time, for wars that follow the calendar. With none, they count turns."},
    {"files", FIELD_TEXT, "The text of files that the pack names, by path.", .form = FORM_BY_NAME},
    {0}};

static void seat_bots(const Request *request, Realm *realm)
{
    const Record *record = &request->record;
    for (int i = 0, count = record_int(record, "bots"); i < count && context_ok(request->context); i++)
        realm_seat_bot(request->context, realm, record_get(record, "bots"), temperament_count(), NONE, NULL);
}

static void answer_start(const Request *request, Value *reply)
{
    const Record *record = &request->record;
    RealmSetup setup = {record_get(record, "rules"), record_map(record, "settings"), record_map(record, "wars"),
                        record_get(record, "now"), request_seed(request, "seed")};
    if (!document_check_limits(request->context, record->map, DOCUMENT_LIMITS)) return;
    if (setup.rules) document_check_keys(request->context, setup.rules);
    Realm *realm = context_ok(request->context) ? realm_start(request->context, &request->library, &setup) : NULL;
    if (realm) seat_bots(request, realm);
    hold(request, realm, reply);
}

static const Field LOAD_FIELDS[] = {{"save", FIELD_ANY, .help = "A saved world, as an object or as text."},
                                    {"hash", FIELD_TEXT, .help = "The hash that it must have."},
                                    {0}};

static void answer_load(const Request *request, Value *reply)
{
    const char *expected = record_text(&request->record, "hash");
    const Value *save = subject_find(request).document, *hash = value_get(save, "hash");
    if (expected && value_is(hash, VALUE_TEXT) && strcmp(expected, hash->text) != 0)
        report(request->context, record_get(&request->record, "hash"), "this is not the hash of that save");
    if (save && context_ok(request->context)) hold(request, realm_load(request->context, save), reply);
}

static const Field COMMAND_REQUEST_FIELDS[] = {
    REALM_FIELD,
    PLAYER_FIELD,
    {"command", FIELD_ANY, "The command: an object that names itself.", .required = true},
    {0}};

static void answer_command(const Request *request, Value *reply)
{
    Realm *realm = request_realm(request);
    Player *player = request_player(request, realm);
    const Value *command = record_map(&request->record, "command");
    News news = {request->context, put_list(reply, "events"), put_list(reply, "reports")};
    if (!realm || !context_ok(request->context)) return;
    Ruling ruling = realm_command(&news, realm, player, command);
    if (ruling.made) put_whole(reply, "made", ruling.made);
}

static void answer_check(const Request *request, Value *reply)
{
    const Realm *realm = request_realm(request);
    const Player *player = request_player(request, realm);
    const Value *command = record_map(&request->record, "command");
    if (!realm || !context_ok(request->context)) return;
    Ruling ruling = realm_check(request->context, realm, player, command);
    ruling_write(reply, &ruling);
}

static const Field VIEW_FIELDS[] = {
    {"call", FIELD_NAME, "The call.", .required = true}, REALM_FIELD, PLAYER_FIELD, VIEW_FIELD, {0}};

#define VIEWS_OWN(key, views)                    \
    {                                            \
        key, FIELD_ANY, .help = "For " views "." \
    }

/* Each view checks these for itself. */
static const Field VIEW_KEY_FIELDS[] = {VIEWS_OWN("x", "land, climate and map"),
                                        VIEWS_OWN("y", "the same"),
                                        VIEWS_OWN("width", "the same"),
                                        VIEWS_OWN("height", "the same"),
                                        VIEWS_OWN("at", "tile"),
                                        VIEWS_OWN("city", "city, draft and forecast"),
                                        VIEWS_OWN("type", "draft"),
                                        VIEWS_OWN("lair", "draft"),
                                        VIEWS_OWN("figures", "draft"),
                                        VIEWS_OWN("stack", "stack, path and forecast"),
                                        VIEWS_OWN("to", "path and forecast"),
                                        VIEWS_OWN("with", "forecast"),
                                        VIEWS_OWN("guess", "forecast"),
                                        VIEWS_OWN("unit", "unit"),
                                        VIEWS_OWN("from", "scores"),
                                        VIEWS_OWN("count", "scores"),
                                        VIEWS_OWN("parts", "war"),
                                        VIEWS_OWN("host", "war"),
                                        {0}};

static void answer_view(const Request *request, Value *reply)
{
    const Realm *realm = request_realm(request);
    const Player *player = request_player(request, realm);
    if (!realm || !context_ok(request->context)) return;
    realm_view(request->context, reply, realm, player, request->record.map, VIEW_FIELDS);
    realm_is_sound(request->context, realm);
}

static const Field TURN_FIELDS[] = {
    REALM_FIELD, {"keep", FIELD_FLAG, .help = "The old world stays, and the next one gets a new number."}, {0}};

static void answer_turn(const Request *request, Value *reply)
{
    Context *context = request->context;
    bool keep = record_flag(&request->record, "keep");
    Held *held = held_find(request, HELD_REALM);
    News news = {context, value_new(context->arena, VALUE_LIST), value_new(context->arena, VALUE_LIST)};
    Realm *next = held && context_ok(context) ? realm_turn(&news, held->thing, &request->host->watcher) : NULL;
    if (!next) return;
    if (keep) {
        hold(request, next, reply);
    } else {
        put_whole(reply, "realm", held->number);
        realm_write_status(context, reply, next);
    }
    put_value(reply, "events", news.events);
    put_value(reply, "reports", news.reports);
    if (keep) return;
    realm_free(context_ok(context) ? held->thing : next);
    if (context_ok(context)) held->thing = next;
}

static const Field FIGHT_FIELDS[] = {
    REALM_FIELD, {"fight", FIELD_NAME, "The id of an open fight.", .required = true}, {0}};

static void answer_fight(const Request *request, Value *reply)
{
    const Realm *realm = request_realm(request);
    OpenFight fight =
        realm ? fight_read(request->context, realm, record_get(&request->record, "fight")) : (OpenFight){0};
    if (fight.lair || fight.match) fight_write_scenario(request->context, reply, realm, fight);
}

static const Field REALM_FIELDS[] = {REALM_FIELD, {0}};

static void answer_calendar(const Request *request, Value *reply)
{
    const Realm *realm = request_realm(request);
    wars_answer_calendar(request, reply, realm ? realm->war : NULL);
}

static void answer_save(const Request *request, Value *reply)
{
    const Realm *realm = request_realm(request);
    if (!realm) return;
    uint64_t hash = realm_save(request->context, put_map(reply, "save"), realm);
    put_text(reply, "hash", hash_written(request->context->arena, hash));
}

static void answer_close(const Request *request, Value *reply)
{
    held_close(request, HELD_REALM, reply);
}

const Call CALL_REALM_START = {
    "realm_start", "Begins a world.", {"realm_start request", {CALL_FIELDS, START_FIELDS}}, answer_start};
const Call CALL_REALM_LOAD = {"realm_load",
                              "Goes on with a world that was saved.",
                              {"realm_load request", {FILE_FIELDS, LOAD_FIELDS}},
                              answer_load};
const Call CALL_REALM_COMMAND = {"realm_command",
                                 "Carries out a player's or the host's command.",
                                 {"realm_command request", {CALL_FIELDS, COMMAND_REQUEST_FIELDS}},
                                 answer_command};
const Call CALL_REALM_CHECK = {"realm_check",
                               "Whether a command would be accepted, and its price.",
                               {"realm_check request", {CALL_FIELDS, COMMAND_REQUEST_FIELDS}},
                               answer_check};
const Call CALL_REALM_VIEW = {
    "realm_view", "One view of a world.", {"realm_view request", {VIEW_FIELDS, VIEW_KEY_FIELDS}}, answer_view};
const Call CALL_REALM_TURN = {
    "realm_turn", "Plays one season.", {"realm_turn request", {CALL_FIELDS, TURN_FIELDS}}, answer_turn};
const Call CALL_REALM_FIGHT = {"realm_fight",
                               "The scenario of a lair or a match that is played by hand.",
                               {"realm_fight request", {CALL_FIELDS, FIGHT_FIELDS}},
                               answer_fight};
const Call CALL_REALM_CALENDAR = {"realm_calendar",
                                  "The next starts of a world's wars.",
                                  {"realm_calendar request", {CALL_FIELDS, REALM_FIELDS, CALENDAR_FIELDS}},
                                  answer_calendar};
const Call CALL_REALM_SAVE = {"realm_save",
                              "The whole of a world, its seed too.",
                              {"realm_save request", {CALL_FIELDS, REALM_FIELDS}},
                              answer_save};
const Call CALL_REALM_CLOSE = {
    "realm_close", "Frees a world.", {"realm_close request", {CALL_FIELDS, REALM_FIELDS}}, answer_close};
