/* What a war shows. A guild's bank, its offers and its players' units are only for its members and the host. */
#include "war/view.h"

#include "war/build.h"

typedef struct Look {
    Context *context;
    const War *war;
    const WarPlayer *player; /* or NULL */
    bool is_host;
} Look;

static bool is_inside(const Look *look, const Guild *guild)
{
    return look->is_host || (guild && look->player && look->player->guild == guild);
}

static const char *id_of(const Guild *guild)
{
    return guild ? guild->id : NULL;
}

static void put_if_given(Value *map, const char *key, const char *text)
{
    if (text) put_text(map, key, text);
}

void notes_write(Value *list, const WarRules *rules, const List *notes)
{
    FOR_EACH_ITEM (const Note, note, *notes) {
        Value *map = put_map(list, NULL);
        put_text(map, "kind", NOTE_KIND_NAMES[note->kind]);
        put_whole(map, "night", note->night);
        if (rules)
            war_put_moment(map, "at", rules, note->at);
        else
            put_whole(map, "at", note->at);
        put_if_given(map, "player", note->player);
        put_if_given(map, "by", note->by);
        put_if_given(map, "guild", note->guild);
        put_if_given(map, "territory", note->territory);
        put_if_given(map, "reason", note->reason);
        if (note->match) put_whole(map, "match", note->match);
        if (!note->amount) continue;
        put_whole(map, "amount", note->amount);
        put_whole(map, "balance", note->balance);
    }
}

void players_write(Value *list, const List *players)
{
    FOR_EACH_ITEM (const WarPlayer, player, *players) put_text(list, NULL, player->id);
}

void banner_write(Value *map, const Banner *banner)
{
    put_text(map, "name", banner->name);
    put_text(map, "symbol", banner->symbol);
    Value *colours = put_list(map, "colours");
    for (int i = 0; i < BANNER_COLOURS; i++) put_text(colours, NULL, banner->colours[i]);
}

void guild_write(Value *map, const Guild *guild)
{
    put_text(map, "id", guild->id);
    banner_write(map, &guild->banner);
    put_flag(map, "open", guild->open);
    put_whole(map, "rating", guild->rating);
    Value *members = put_list(map, "members");
    FOR_EACH_ITEM (const WarPlayer, player, guild->members) {
        Value *member = put_map(members, NULL);
        put_text(member, "id", player->id);
        put_text(member, "rank", GUILD_RANK_NAMES[player->rank]);
    }
}

void guild_write_territories(Value *list, const War *war, const Guild *guild)
{
    FOR_EACH_TERRITORY (territory, war)
        if (territory->owner == guild) put_text(list, NULL, territory->place->id);
}

static void write_guild(const Look *look, Value *map, const Guild *guild)
{
    guild_write(map, guild);
    guild_write_territories(put_list(map, "territories"), look->war, guild);
    if (!is_inside(look, guild)) return;
    put_whole(map, "bank", guild->bank);
    notes_write(put_list(map, "ledger"), look->war->rules, &guild->ledger);
    players_write(put_list(map, "applicants"), &guild->applicants);
    players_write(put_list(map, "invitees"), &guild->invitees);
}

static void put_roster(const Look *look, Value *parent, const char *key, const WarRoster *roster)
{
    if (!roster) {
        put_null(parent, key);
        return;
    }
    Value *map = put_map(parent, key);
    put_text(map, "name", roster->name);
    put_text(map, "guild", id_of(roster->guild));
    if (roster->seed) put_whole(map, "seed", roster->seed);
    Value *players = put_list(map, "players");
    FOR_EACH_ITEM (const WarFighter, fighter, roster->fighters) {
        if (fighter->gone) continue;
        Value *player = put_map(players, NULL);
        put_text(player, "id", fighter->player->id);
        if (fighter->player == look->player || is_inside(look, roster->guild))
            put_value(player, "unit", fighter_unit(look->context, fighter));
    }
}

static void write_rosters(const Look *look, Value *list, const List *rosters)
{
    FOR_EACH_ITEM (const WarRoster, roster, *rosters) put_roster(look, list, NULL, roster);
}

static void write_match(const Look *look, Value *map, const Match *match)
{
    put_whole(map, "match", match->number);
    put_text(map, "territory", match->territory->place->id);
    put_whole(map, "round", match->round);
    put_text(map, "state", MATCH_STATE_NAMES[match->state]);
    war_put_moment(map, "deadline", look->war->rules, match->deadline);
    for (int side = 0; side < MATCH_SIDES; side++) put_roster(look, map, MATCH_SIDE_NAMES[side], match->sides[side]);
    put_text(map, "outcome", match->state == MATCH_DONE ? MATCH_OUTCOME_NAMES[match->outcome] : NULL);
    put_text(map, "winner", match_winner(match) ? MATCH_SIDE_NAMES[match->winner] : NULL);
}

static void write_rounds(Value *rounds, const Bracket *bracket)
{
    Value *round = NULL;
    FOR_EACH_MATCH (match, bracket) {
        if (match == bracket->matches || match->round != match[-1].round) round = put_list(rounds, NULL);
        Value *pair = put_list(round, NULL);
        for (int side = 0; side < MATCH_SIDES; side++)
            put_text(pair, NULL, match->sides[side] ? match->sides[side]->name : NULL);
    }
}

static void write_bonuses(Value *map, const War *war, const Territory *territory, int tenure)
{
    Value *peace = put_map(map, "peace");
    for (Peace kind = 0; kind < PEACE_COUNT; kind++)
        put_number(peace, PEACE_FIELDS[kind].name, territory->place->peace[kind] * tenure_scale(war->rules, tenure));
    territory_write_combat(put_list(map, "combat"), war, territory, tenure);
}

static void write_territory(const Look *look, Value *map, const Territory *territory)
{
    const WarPlace *place = territory->place;
    const Bracket *bracket = &territory->bracket;
    put_text(map, "id", place->id);
    put_text(map, "label", place->label);
    put_whole(map, "rank", place->rank);
    put_text(map, "mode", place->mode);
    put_text(map, "owner", id_of(territory->owner));
    if (territory->owner) banner_write(put_map(map, "banner"), &territory->owner->banner);
    put_whole(map, "tenure", territory->tenure);
    write_bonuses(put_map(map, "bonuses"), look->war, territory, territory->tenure);

    put_whole(map, "night", bracket->night);
    put_flag(map, "settled", bracket->settled);
    put_text(map, "owner_before", id_of(bracket->owner_before));
    write_rosters(look, put_list(map, "seeds"), &bracket->seeds);
    write_rounds(put_list(map, "rounds"), bracket);
    Value *matches = put_list(map, "matches");
    FOR_EACH_MATCH (match, bracket) write_match(look, put_map(matches, NULL), match);
}

void territory_write(Value *map, const War *war, const Territory *territory)
{
    write_territory(&(Look){.war = war}, map, territory);
}

/* What someone who stands at its entrance wants to know as well. */
static void write_entrance(const Look *look, Value *map, const Territory *territory)
{
    static const char *const TEXTS[] = {"description", "lore", "icon"};
    const WarPlace *place = territory->place;
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        put_if_given(map, TEXTS[i], read_text(look->context, value_get(place->source, TEXTS[i])));
    put_value(map, "meta", value_get(place->source, "meta"));
    put_value(map, "board", value_get(place->source, "board"));
    put_number(map, "match_budget", place->match_budget);
    put_text(map, "default_unit", place->default_unit ? place->default_unit->entry.name : NULL);
    write_bonuses(put_map(map, "next_bonuses"), look->war, territory, territory->owner ? territory->tenure + 1 : 0);
    write_rosters(look, put_list(map, "rosters"), &territory->rosters);
    notes_write(put_list(map, "history"), look->war->rules, &territory->history);
}

static void write_settings(Value *map, const WarRules *rules)
{
    put_whole(map, "team_size", rules->team_size);
    put_whole(map, "min_team", rules->min_team);
    put_whole(map, "member_cap", rules->member_cap);
    put_number(map, "tax", rules->tax);
    put_number(map, "tenure_bonus", rules->tenure_bonus);
    put_whole(map, "tenure_cap", rules->tenure_cap);
    put_whole(map, "arena_limit", rules->arena_limit);
    put_text(map, "zone", rules->calendar.zone);
    put_whole(map, "every_turns", rules->every_turns);
}

static void write_offers(const Look *look, Value *you)
{
    const WarPlayer *player = look->player;
    Value *applications = put_list(you, "applications"), *invitations = put_list(you, "invitations");
    FOR_EACH_ITEM (const Guild, guild, look->war->guilds) {
        if (player->offers && list_has(&guild->applicants, player)) put_text(applications, NULL, guild->id);
        if (player->offers && list_has(&guild->invitees, player)) put_text(invitations, NULL, guild->id);
    }
    Value *challenges = put_list(you, "challenges");
    FOR_EACH_ITEM (const WarPlayer, other, look->war->players) {
        const Challenge *challenge = &other->challenge;
        if (!challenge->opponent || (other != player && challenge->opponent != player)) continue;
        Value *map = put_map(challenges, NULL);
        put_text(map, "player", other->id);
        put_text(map, "opponent", challenge->opponent->id);
        put_text(map, "territory", challenge->territory->place->id);
    }
}

static void write_you(const Look *look, Value *you)
{
    const WarPlayer *player = look->player;
    const WarRoster *roster = player->roster;
    put_text(you, "id", player->id);
    put_text(you, "guild", id_of(player->guild));
    put_text(you, "rank", player->guild ? GUILD_RANK_NAMES[player->rank] : NULL);
    put_text(you, "territory", roster ? roster->territory->place->id : NULL);
    double percents[PEACE_COUNT];
    war_peace(look->context, look->war, player->id, percents);
    Value *peace = put_map(you, "peace");
    for (Peace kind = 0; kind < PEACE_COUNT; kind++) put_number(peace, PEACE_FIELDS[kind].name, percents[kind]);
    write_offers(look, you);
    int left = look->war->rules->arena_limit - player->arena_count;
    put_whole(you, "arena_left", left > 0 ? left : 0);

    Value *matches = put_list(you, "matches");
    if (player->arena_match) put_whole(matches, NULL, player->arena_match->number);
    if (!roster) return;
    FOR_EACH_MATCH (match, &roster->territory->bracket)
        if (match_is_open(match) && match_has_side(match, roster)) put_whole(matches, NULL, match->number);
}

static Value *put_part(Value *map, Viewer viewer, WarPart part, Value *(*put)(Value *, const char *))
{
    return !viewer.parts || (viewer.parts >> part & 1) ? put(map, WAR_PART_NAMES[part]) : NULL;
}

void war_view(Context *context, Value *map, const War *war, Viewer viewer)
{
    if (!war_is_sound(context, war)) return;
    Look look = {context, war, war_find_player(context, war, viewer.player), viewer.is_host};
    war_write_status(map, war);
    write_settings(put_part(map, viewer, PART_SETTINGS, put_map), war->rules);
    Value *part = look.player ? put_part(map, viewer, PART_YOU, put_map) : NULL;
    if (part) write_you(&look, part);
    if ((part = put_part(map, viewer, PART_GUILDS, put_list)))
        FOR_EACH_ITEM (const Guild, guild, war->guilds) write_guild(&look, put_map(part, NULL), guild);
    if ((part = put_part(map, viewer, PART_TERRITORIES, put_list))) {
        FOR_EACH_TERRITORY (territory, war) {
            Value *entry = put_map(part, NULL);
            write_territory(&look, entry, territory);
            write_entrance(&look, entry, territory);
        }
    }
    if ((part = put_part(map, viewer, PART_MATCHES, put_list))) {
        List due = war_due_matches(context, war);
        FOR_EACH_ITEM (const Match, match, due) write_match(&look, put_map(part, NULL), match);
    }
}
