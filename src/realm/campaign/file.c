#include "realm/campaign/file.h"

#include "realm/bots/bots.h"
#include "realm/commands/command.h"
#include "realm/world/realm.h"
#include "rules/shapes.h"

#include <string.h>

static const Field SEAT_FIELDS[] = {
    {"name", FIELD_NAME, .help = "Its name. The default is made up."},
    {"bot", FIELD_CHOICE, "Its temperament.", .required = true, .choices = TEMPERAMENTS},
    {"race", FIELD_NAME, .help = "Its race. The default is any that can be played."},
    {0}};
static const Shape SEAT_SHAPE = {"campaign player", {SEAT_FIELDS}};

static const Field FILE_FIELDS[] = {
    {"name", FIELD_TEXT, .help = "A title, which results repeat."},
    {"description", FIELD_TEXT, .help = "What it is about, for people."},
    {"rules", FIELD_ANY,
     .help = "The pack: a built-in name, a path from this file, or a pack in place. The default is arcane."},
    {"realm", FIELD_RECORD, "Changes to the pack's realm.", .shape = &REALM_SHAPE},
    {"wars", FIELD_RECORD, "Changes to the pack's wars, which count turns.", .shape = &WARS_SHAPE},
    {"players", FIELD_RECORD, "The bots that take the first starts.", FORM_LIST, .shape = &SEAT_SHAPE},
    {"temperaments", FIELD_CHOICE, "Dealt in turn to the other starts. The default is the usual six.", FORM_LIST,
     .choices = TEMPERAMENTS},
    {0}};
const Shape CAMPAIGN_FILE_SHAPE = {"campaign file", {DOCUMENT_FIELDS, FILE_FIELDS}};

static bool is_pack(const Value *document)
{
    return !value_member(document, "mode") && (value_member(document, "extends") || value_member(document, "units"));
}

bool is_campaign_file(const Value *document)
{
    if (is_pack(document) || value_member(document, "mode") || value_member(document, "guilds")) return false;
    return value_member(document, "players") || value_member(document, "temperaments") ||
           value_is(value_get(document, "realm"), VALUE_MAP);
}

void realm_seat_bot(Context *context, Realm *realm, const Value *place, int bot, int race, const char *name)
{
    Command join = {&COMMAND_JOIN, .race = race, .bot = bot, .name = name,
                    .player = arena_format(context->arena, "bot%d", realm->players.count + 1)};
    realm->news = &(News){context};
    Ruling ruling = realm_order(context, realm, NULL, &join);
    realm->news = NULL;
    if (!realm_is_sound(context, realm) || !ruling.rule) return;
    refuse(context, place, ruling.rule, "%s%s", ruling.reason,
           strcmp(ruling.rule, "free_start") == 0 ? "; raise the realm's setting \"players\"" : "");
}

static void seat_listed(Context *context, Realm *realm, const Value *players)
{
    FOR_EACH_VALUE (player, players) {
        int reports = context->diagnostics->reports;
        Record seat = record_open(context, player, &SEAT_SHAPE);
        int bot = record_int(&seat, "bot"), race = record_known(&seat, "race", &realm->pack->race_names, "race");
        const char *name = record_name(&seat, "name");
        if (context->diagnostics->reports == reports) realm_seat_bot(context, realm, player, bot, race, name);
        if (!context_ok(context) && realm->players.count == realm->land->start_count) return;
    }
}

static void seat_the_rest(Context *context, Realm *realm, const Value *temperaments)
{
    const Field *field = shape_field(&CAMPAIGN_FILE_SHAPE, "temperaments");
    int count = temperaments ? temperaments->count : 0;
    int *dealt = ARENA_NEW(context->arena, int, count + 1);
    if (!dealt) return;
    dealt[0] = temperament_count();
    for (int i = 0; i < count; i++) dealt[i] = (int)read_number(context, temperaments->items[i], field);
    for (int i = 0; realm->players.count < realm->land->start_count && context_ok(context); i++)
        realm_seat_bot(context, realm, temperaments, dealt[count ? i % count : 0], NONE, NULL);
}

static const Value *lasting_until(Arena *arena, const Value *settings, int turn)
{
    Value *longer = value_new(arena, VALUE_MAP);
    FOR_EACH_VALUE (setting, settings)
        if (strcmp(setting->name, "last_turn") != 0) put_value(longer, setting->key, setting);
    put_whole(longer, "last_turn", turn);
    return longer;
}

Realm *campaign_start(Context *context, const Library *library, const Value *document, uint64_t seed, int turns)
{
    bool is_file = document && !is_pack(document);
    if (is_file && value_member(document, "sides")) {
        report(context, document, "this is a battle's scenario, but a campaign file or a pack is needed here");
        return NULL;
    }
    if (document) document_check_keys(context, document);
    if (is_file && !check_format_version(context, document)) return NULL;
    Record file = record_open(context, is_file ? document : value_new(context->arena, VALUE_MAP), &CAMPAIGN_FILE_SHAPE);
    record_text(&file, "name");
    record_text(&file, "description");
    RealmSetup setup = {is_file ? record_get(&file, "rules") : document, record_map(&file, "realm"),
                        record_map(&file, "wars"), .seed = seed};
    Realm *realm = context_ok(context) ? realm_start(context, library, &setup) : NULL;
    int last_turn = realm ? realm_int(realm, REALM_LAST_TURN) : 0;
    if (last_turn && last_turn < turns && !value_get(setup.settings, "last_turn")) {
        realm_free(realm);
        setup.settings = lasting_until(context->arena, setup.settings, turns);
        realm = realm_start(context, library, &setup);
    }
    if (!realm) return NULL;
    seat_listed(context, realm, record_list(&file, "players"));
    seat_the_rest(context, realm, record_list(&file, "temperaments"));
    if (context_ok(context)) return realm;
    realm_free(realm);
    return NULL;
}
