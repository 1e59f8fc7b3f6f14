/* Players become known, and guilds are founded, change their banners, and end. */
#include "base/hash.h"
#include "io/fold.h"
#include "war/commands.h"

#include <string.h>

static const Field ENROL_FIELDS[] = {{"players", FIELD_NAME, "Their ids.", FORM_LIST, .required = true}, {0}};

static void enrol(Act *act)
{
    const Value *names = record_list(&act->record, "players");
    FOR_EACH_VALUE (name, names) read_name(act->context, name);
    FOR_EACH_VALUE (name, act_ok(act) ? names : NULL) {
        const char *key = fold_name(act->context->arena, name->text);
        if (!index_find(&act->war->players_by_id, key)) war_add_player(act->war, name->text, key);
    }
}

const Field BANNER_FIELDS[] = {
    {"name", FIELD_NAME, .help = "The guild's name as players see it, which no other may have. The default is its id."},
    {"symbol", FIELD_NAME, .help = "The name of its symbol, such as lion."},
    {"colours", FIELD_NAME, "Its field and its symbol, as in [\"#b3312c\", \"#ffffff\"].", .form = FORM_LIST},
    {"open", FIELD_FLAG, .help = "Whoever applies joins at once."},
    {0}};

Banner default_banner(const char *id, const char *key)
{
    static const char *const SYMBOLS[] = {"lion",   "wolf",  "eagle", "bear",  "boar",  "stag",
                                          "horse",  "tower", "raven", "sword", "crown", "star",
                                          "anchor", "sun",   "moon",  "flame", "oak"};
    static const char FIELDS[][COLOUR_SIZE] = {"#b3312c", "#2b5fb3", "#2f7d45", "#7a3fa3", "#b85c12", "#14757d",
                                               "#a32f6d", "#5c6b1f", "#3d3f8f", "#6e4527", "#37474f"};
    uint64_t hash = hash_text(HASH_START, key);
    Banner banner = {id, SYMBOLS[hash % COUNT_OF(SYMBOLS)], {"", "#ffffff"}};
    memcpy(banner.colours[0], FIELDS[hash % COUNT_OF(FIELDS)], COLOUR_SIZE);
    return banner;
}

/* Takes "#abc" and "aabbcc" too. */
static void read_colour(Context *context, const Value *value, char colour[COLOUR_SIZE])
{
    enum { DIGITS = 6, LOWER_CASE = 0x20 };
    const char *text = value_is_scalar(value) && value->text ? value->text + (value->text[0] == '#') : "";
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] || (length != DIGITS && length != DIGITS / 2)) {
        report(context, value, "a colour is written in quotes, as in \"#b3312c\", but this is %s",
               describe_value(context, value));
        return;
    }
    colour[0] = '#';
    for (size_t i = 0; i < DIGITS; i++) colour[i + 1] = (char)(text[i * length / DIGITS] | LOWER_CASE);
}

void banner_read(const Record *record, const War *war, const Guild *own, Banner *banner)
{
    Context *context = record->context;
    const char *name = record_name(record, "name"), *symbol = record_name(record, "symbol");
    const Value *colours = record_list(record, "colours");
    if (name) banner->name = name;
    if (symbol) banner->symbol = symbol;
    if (colours && colours->count > BANNER_COLOURS)
        report(context, record_get(record, "colours"), "a guild has at most two colours");
    for (int i = 0; colours && i < colours->count && i < BANNER_COLOURS; i++)
        read_colour(context, colours->items[i], banner->colours[i]);

    const Guild *namesake = index_find(&war->guilds_by_name, fold_name(context->arena, banner->name));
    if (namesake && namesake != own)
        refuse(context, name ? record_get(record, "name") : record->map, "unique_guild",
               "another guild is already named %s", quoted(context, namesake->banner.name));
}

static const Field FOUND_FIELDS[] = {
    {"guild", FIELD_NAME, "Its id, which never changes.", .required = true},
    {"leader", FIELD_NAME, .help = "From the host: the player who leads it."},
    {"rating", FIELD_WHOLE, "From the host: its rating. The default is first_rating.", .most = 1e6},
    {0}};

static WarPlayer *read_founder(const Act *act)
{
    const Value *named = record_get(&act->record, "leader");
    act_check_hosts_key(act, "leader");
    act_check_hosts_key(act, "rating");
    if (!act->player && !named) report(act->context, act->record.map, "from the host, this command needs \"leader\"");
    return act->player ? act->player : known_player(act->context, act->war, named);
}

static void found(Act *act)
{
    Context *context = act->context;
    War *war = act->war;
    const char *id = record_name(&act->record, "guild");
    WarPlayer *leader = read_founder(act);
    int rating = record_get(&act->record, "rating") ? record_int(&act->record, "rating") : war->rules->first_rating;
    bool open = record_flag(&act->record, "open");
    if (!act_ok(act) || !check_has_no_guild(act, leader)) return;
    const char *key = fold_name(context->arena, id);
    Banner banner = default_banner(id, key);
    if (index_find(&war->guilds_by_id, key))
        refuse(context, act_at(act, "guild"), "unique_guild", "there is already a guild %s", quoted(context, id));
    else
        banner_read(&act->record, war, NULL, &banner);

    Guild *guild = act_ok(act) ? war_add_guild(war, id, key) : NULL;
    if (!guild) return;
    guild_set_banner(war, guild, &banner, fold_name(context->arena, banner.name));
    guild->rating = rating;
    guild->open = open;
    guild_take_in(war, guild, leader, RANK_LEADER);
    act_event(act, "founded", guild, leader);
}

static void edit_guild(Act *act)
{
    Guild *guild = act_own_guild(act, RANK_OFFICER);
    if (!guild) return;
    Banner banner = guild->banner;
    banner_read(&act->record, act->war, guild, &banner);
    bool open = record_get(&act->record, "open") ? record_flag(&act->record, "open") : guild->open;
    if (!act_ok(act)) return;
    guild_set_banner(act->war, guild, &banner, fold_name(act->context->arena, banner.name));
    guild->open = open;
    act_event(act, "guild_edited", guild, NULL);
}

static void forget_in_rosters(const List *rosters, const Guild *guild)
{
    FOR_EACH_ITEM (WarRoster, roster, *rosters)
        if (roster->guild == guild) roster->guild = NULL;
}

static void forget_in_territory(const Act *act, Territory *territory, const Guild *guild)
{
    Bracket *bracket = &territory->bracket;
    forget_in_rosters(&territory->rosters, guild);
    forget_in_rosters(&bracket->seeds, guild);
    if (bracket->owner_before == guild) bracket->owner_before = NULL, bracket->tenure_before = 0;
    if (territory->owner != guild) return;
    territory->owner = NULL;
    territory->tenure = 0;
    act_note(act, &territory->history, (Note){NOTE_FREED, .guild = guild->id});
    territory_event(act, "freed", territory);
}

void guild_dissolve(const Act *act, Guild *guild, const WarPlayer *last)
{
    War *war = act->war;
    if (guild->bank) bank_pay_out(act, guild, last, guild->bank);
    FOR_EACH_ITEM (WarPlayer, player, guild->applicants) player->offers--;
    FOR_EACH_ITEM (WarPlayer, player, guild->invitees) player->offers--;
    FOR_EACH_TERRITORY (territory, war) forget_in_territory(act, territory, guild);
    FOR_EACH_ITEM (Match, match, war->arena_matches)
        for (int side = 0; side < MATCH_SIDES; side++)
            if (match->sides[side]->guild == guild) match->sides[side]->guild = NULL;
    list_remove(&war->guilds, guild);
    index_set(&war->guilds_by_id, &war->arena, guild->key, NULL);
    index_set(&war->guilds_by_name, &war->arena, guild->name_key, NULL);
    act_event(act, "dissolved", guild, NULL);
}

const WarCommand WAR_ENROL = {
    "enrol", "Makes players known.", BY_HOST, {"enrol command", {COMMAND_FIELDS, ENROL_FIELDS}}, enrol};
const WarCommand WAR_FOUND = {
    "found", "Founds a guild.", BY_EITHER, {"found command", {COMMAND_FIELDS, FOUND_FIELDS, BANNER_FIELDS}}, found};
const WarCommand WAR_EDIT_GUILD = {"edit_guild",
                                   "An officer changes the guild's banner, or opens it to all.",
                                   BY_EITHER,
                                   {"edit_guild command", {OFFICER_FIELDS, BANNER_FIELDS}},
                                   edit_guild};
