#include "war/file.h"

#include "io/fold.h"
#include "rules/shapes.h"
#include "war/commands.h"

#include <string.h>

static const Field PLAYER_FIELDS[] = {{"id", FIELD_NAME, "The player.", .required = true}, UNIT_FIELD, {0}};
static const Shape PLAYER_SHAPE = {"listed player", {PLAYER_FIELDS}};

static const Field GUILD_FIELDS[] = {
    {"id", FIELD_NAME, "Its id.", .required = true},
    {"rating", FIELD_WHOLE, "Its rating. The default is first_rating.", .most = 1e6},
    {"members", FIELD_ANY, "Its members, from its leader: each a name, or {id, unit}.", FORM_LIST, .required = true},
    {"officers", FIELD_NAME, "The members who are officers.", .form = FORM_LIST},
    {0}};
static const Shape GUILD_SHAPE = {"guild", {GUILD_FIELDS, BANNER_FIELDS}};

static const Field ROSTER_FIELDS[] = {
    {"guild", FIELD_NAME, "The guild.", .required = true},
    TERRITORY_FIELD,
    {"players", FIELD_ANY, "Its players: each a name, or {id, unit}.", FORM_LIST, .required = true},
    {0}};
static const Shape ROSTER_SHAPE = {"roster", {ROSTER_FIELDS}};

static const Field RESULT_FIELDS[] = {
    TERRITORY_FIELD,
    {"match", FIELD_NAME, "The two guilds, as in [reds, blues].", FORM_LIST, .required = true},
    {"winner", FIELD_NAME, "One of them; or draw; or nobody, if neither showed up.", .required = true},
    {"forfeit", FIELD_FLAG, .help = "The loser did not show up."},
    {0}};
const Shape LISTED_RESULT_SHAPE = {"listed result", {RESULT_FIELDS}};

static const Field FILE_FIELDS[] = {
    {"rules", FIELD_ANY,
     .help = "The pack: a built-in name, a path from this file, or a pack in place. The default is arcane."},
    {"name", FIELD_TEXT, .help = "A title, which results repeat."},
    {"description", FIELD_TEXT, .help = "What it is about, for people."},
    {"meta", FIELD_ANY, .help = "Your own data. Fray ignores it and hands it back."},
    {"wars", FIELD_RECORD, "Changes to the pack's settings.", .shape = &WARS_SHAPE},
    {"territories", FIELD_RECORD, "The territories. The default is all of the pack's.", FORM_LIST,
     .shape = &LISTED_TERRITORY_SHAPE},
    {"guilds", FIELD_RECORD, "The guilds.", FORM_LIST, .shape = &GUILD_SHAPE},
    {"rosters", FIELD_RECORD, "The rosters, in the order of sign-up.", FORM_LIST, .shape = &ROSTER_SHAPE},
    {"results", FIELD_ANY,
     .help = "For `war`: fought, by bots; favourites, so that the better seed wins; or a list of results. The default "
             "is fought."},
    {0}};
const Shape WAR_FILE_SHAPE = {"war file", {DOCUMENT_FIELDS, FILE_FIELDS}};

bool is_war_file(const Value *document)
{
    if (value_member(document, "mode") || value_member(document, "sides")) return false;
    return value_member(document, "guilds") || value_member(document, "rosters") || value_member(document, "results") ||
           value_is(value_get(document, "territories"), VALUE_LIST) ||
           (value_member(document, "wars") && !value_member(document, "extends") && !value_member(document, "units"));
}

const WarRules *war_file_rules(Context *context, const Library *library, const Value *document)
{
    static const Value DEFAULT_PACK = {VALUE_TEXT, .text = "arcane"};
    if (!value_is(document, VALUE_MAP) || value_member(document, "sides")) {
        report(context, document, "expected a war file, with territories, guilds and rosters, but this is %s",
               value_is(document, VALUE_MAP) ? "a battle's scenario" : describe_value(context, document));
        return NULL;
    }
    document_check_keys(context, document);
    if (!check_format_version(context, document)) return NULL;
    Record root = record_open(context, document, &WAR_FILE_SHAPE);
    record_text(&root, "name");
    record_text(&root, "description");
    const Value *named = record_get(&root, "rules"), *listed = record_get(&root, "territories");
    const Pack *pack = library_pack(context, library, named ? named : &DEFAULT_PACK);
    const WarRules *rules = pack ? war_rules_read(context, pack, record_get(&root, "wars"), listed) : NULL;
    if (rules && !rules->place_count)
        report(context, listed ? listed : named, "there is nothing to fight for; list some \"territories\"");
    return context_ok(context) ? rules : NULL;
}

typedef struct Setup {
    Context *context;
    War *war;
    Index units; /* the Values that members name, by player */
} Setup;

/* A command that stands where an entry of the file does, so that its errors point there. */
static Value *command_at(Context *context, const Value *entry, const char *name)
{
    Value *command = value_alias(context->arena, entry);
    if (command) command->kind = VALUE_MAP, command->items = NULL, command->count = 0;
    put_text(command, "command", name);
    return command;
}

/* Shares a value under another key, while its errors keep the path that it has in the file. */
static void pass(Value *command, const char *key, const Value *value)
{
    Value *alias = command ? value_append(command, value_alias(command->arena, value)) : NULL;
    if (alias) alias->name = key;
}

static bool give(const Setup *setup, const Value *command)
{
    return command && war_command(setup->context, setup->war, THE_HOST, command, NULL);
}

/* The id of a listed player, or NULL. */
static const Value *read_player(Context *context, const Value *entry, const Value **unit)
{
    Record record = record_open(context, entry->kind == VALUE_MAP ? entry : NULL, &PLAYER_SHAPE);
    const Value *id = record.map ? record_get(&record, "id") : entry;
    *unit = record_get(&record, "unit");
    return read_name(context, id) ? id : NULL;
}

static const Value *enrol_member(Setup *setup, const Value *entry)
{
    Context *context = setup->context;
    const Value *unit = NULL, *id = read_player(context, entry, &unit);
    if (!id || !war_enrol(context, setup->war, id->text)) return NULL;
    Unit checked;
    if (unit && war_unit_read(context, setup->war->rules, setup->war->rules->places, unit, &checked))
        index_set(&setup->units, context->arena, fold_name(context->arena, id->text),
                  value_alias(context->arena, unit));
    return id;
}

static bool found_guild(const Setup *setup, const Record *record, const Value *leader)
{
    Value *command = command_at(setup->context, record->map, "found");
    pass(command, "guild", record_get(record, "id"));
    pass(command, "leader", leader);
    pass(command, "rating", record_get(record, "rating"));
    for (const Field *field = BANNER_FIELDS; field->name; field++)
        pass(command, field->name, record_get(record, field->name));
    return give(setup, command);
}

static Value *command_for(const Setup *setup, const char *name, const Value *guild, const Value *player)
{
    Value *command = command_at(setup->context, player, name);
    pass(command, "guild", guild);
    pass(command, "player", player);
    return command;
}

static void set_up_guild(Setup *setup, const Value *entry)
{
    Record record = record_open(setup->context, entry, &GUILD_SHAPE);
    const Value *id = record_get(&record, "id"), *members = record_list(&record, "members");
    if (members && !members->count) report(setup->context, members, "a guild needs a member, to lead it");
    bool is_founded = false;
    FOR_EACH_VALUE (member, id ? members : NULL) {
        const Value *player = enrol_member(setup, member);
        if (player && is_founded)
            give(setup, command_for(setup, "admit", id, player));
        else if (player && !(is_founded = found_guild(setup, &record, player)))
            return;
    }
    FOR_EACH_VALUE (officer, is_founded ? record_list(&record, "officers") : NULL) {
        Value *command = command_for(setup, "set_rank", id, officer);
        put_text(command, "rank", GUILD_RANK_NAMES[RANK_OFFICER]);
        give(setup, command);
    }
}

static void set_up_owner(const Setup *setup, const Value *entry)
{
    if (!value_get(entry, "owner") && !value_get(entry, "tenure")) return;
    Value *command = command_at(setup->context, entry, "set_owner");
    pass(command, "territory", value_get(entry, "id"));
    pass(command, "guild", value_get(entry, "owner"));
    pass(command, "tenure", value_get(entry, "tenure"));
    give(setup, command);
}

static void set_up_place(const Setup *setup, const Record *roster, const Territory *territory, const Value *entry)
{
    Context *context = setup->context;
    const Value *unit = NULL, *id = read_player(context, entry, &unit);
    const WarPlayer *player = known_player(context, setup->war, id);
    if (!player) return;
    if (player->roster && player->roster->territory == territory &&
        player->guild == war_find_guild(context, setup->war, record_name(roster, "guild"))) {
        refuse(context, id, "one_roster", "%s is on this roster twice; remove one", quoted(context, player->id));
        return;
    }
    Value *command = command_for(setup, "sign_up", record_get(roster, "guild"), id);
    pass(command, "territory", record_get(roster, "territory"));
    pass(command, "unit", unit ? unit : index_find(&setup->units, fold_name(context->arena, player->id)));
    give(setup, command);
}

static void set_up_roster(const Setup *setup, const Value *entry)
{
    Context *context = setup->context;
    Record record = record_open(context, entry, &ROSTER_SHAPE);
    const Guild *guild = known_guild(context, setup->war, record_get(&record, "guild"));
    const Territory *territory = known_territory(context, setup->war, record_get(&record, "territory"));
    if (!guild || !territory) return;
    if (guild_roster(guild, territory))
        refuse(context, entry, "one_roster", "%s already has a roster for %s; join the two", quoted(context, guild->id),
               quoted(context, territory->place->id));
    else
        FOR_EACH_VALUE (player, record_list(&record, "players")) set_up_place(setup, &record, territory, player);
}

War *war_file_start(Context *context, const WarRules *rules, const Value *document, Moment now)
{
    Setup setup = {context, war_start(context, rules, now)};
    if (!setup.war) return NULL;
    /* What goes wrong in one step would come up again, as something else, in the next. */
    FOR_EACH_VALUE (guild, read_list(context, value_get(document, "guilds"))) set_up_guild(&setup, guild);
    FOR_EACH_VALUE (territory, context_ok(context) ? value_get(document, "territories") : NULL)
        set_up_owner(&setup, territory);
    FOR_EACH_VALUE (roster, context_ok(context) ? read_list(context, value_get(document, "rosters")) : NULL)
        set_up_roster(&setup, roster);
    setup.war->event_count = 0;
    return war_finish(context, setup.war, context_ok(context));
}
