#include "war/save.h"

#include "war/commands.h"
#include "war/view.h"

#include <inttypes.h>

/* clang-format off */
#define NAME(key, ...) {key, FIELD_NAME, .help = __VA_ARGS__}
#define NAMES(key, meaning) {key, FIELD_NAME, meaning, .form = FORM_LIST}
#define FLAG(key, meaning) {key, FIELD_FLAG, .help = (meaning)}
#define SMALL(key, meaning) {key, FIELD_WHOLE, meaning, .most = 1e9}
#define LARGE(key, meaning) {key, FIELD_WHOLE, meaning, .most = 4e15}
#define SIGNED(key, meaning) {key, FIELD_WHOLE, meaning, .least = -1e9, .most = 1e9}
#define MOMENT(key, meaning) {key, FIELD_WHOLE, meaning, .most = 1.7e10}
#define EACH(key, of, meaning) {key, FIELD_RECORD, meaning, FORM_LIST, .shape = &(of)}
#define ID NAME("id", "Its id.", .required = true)
#define UNIT {"unit", FIELD_TEXT, .help = "The unit that they named, as JSON."}

const Field SAVED_MOMENT = MOMENT("at", "When it happened.");

static const Field PLAYER_FIELDS[] = {
    ID, SMALL("arena_count", "Their arena matches today."), NAME("opponent", "Whom they have challenged."),
    NAME("territory", "Where."), UNIT, {0}};
const Shape SAVED_PLAYER_SHAPE = {"saved player", {PLAYER_FIELDS}};

static const Field GUILD_FIELDS[] = {
    ID, SIGNED("rating", "Its rating."), LARGE("bank", "Its gold."), EACH("members", GUILD_MEMBER_SHAPE, "Its members."),
    NAMES("applicants", "Who has applied."), NAMES("invitees", "Who is invited."),
    EACH("ledger", NOTE_SHAPE, "Its ledger."), {0}};
const Shape SAVED_GUILD_SHAPE = {"saved guild", {GUILD_FIELDS, BANNER_FIELDS}};

static const Field FIGHTER_FIELDS[] = {ID, UNIT, FLAG("gone", "They left the guild after the lock."), {0}};
const Shape SAVED_FIGHTER_SHAPE = {"saved roster place", {FIGHTER_FIELDS}};

static const Field ROSTER_FIELDS[] = {
    NAME("name", "What it is called."), NAME("guild", "Its guild."),
    EACH("players", SAVED_FIGHTER_SHAPE, "Its players."), {0}};
const Shape SAVED_ROSTER_SHAPE = {"saved roster", {ROSTER_FIELDS}};

static const Field MATCH_FIELDS[] = {
    LARGE("match", "Its number."),
    {"state", FIELD_CHOICE, "How far it has got.", .choices = MATCH_STATE_NAMES},
    MOMENT("deadline", "Its deadline."),
    {"outcome", FIELD_CHOICE, "How it ended.", .choices = MATCH_OUTCOME_NAMES},
    {"winner", FIELD_CHOICE, "The side that won.", .choices = MATCH_SIDE_NAMES},
    {"swing", FIELD_WHOLE, "The rating that the home side gained.", .least = -1e3, .most = 1e3},
    NAME("territory", "In the arena: where it is."), MOMENT("day_ends", "In the arena: the end of its day."),
    EACH("sides", SAVED_ROSTER_SHAPE, "In the arena: its two sides."), {0}};
const Shape SAVED_MATCH_SHAPE = {"saved match", {MATCH_FIELDS}};

static const Field TERRITORY_FIELDS[] = {
    ID, NAME("owner", "Its owner."), SMALL("tenure", "Their tenure."),
    EACH("rosters", SAVED_ROSTER_SHAPE, "Those for the coming war."), EACH("history", NOTE_SHAPE, "Its history."),
    SMALL("night", "The war of its bracket."), FLAG("overruled", "The host has set the owner since."),
    NAME("owner_before", "Its owner when that war started."), SMALL("tenure_before", "Their tenure then."),
    EACH("seeds", SAVED_ROSTER_SHAPE, "The entrants."), EACH("matches", SAVED_MATCH_SHAPE, "The matches."), {0}};
const Shape SAVED_TERRITORY_SHAPE = {"saved territory", {TERRITORY_FIELDS}};

static const Field RECEIPT_FIELDS[] = {ID, {"digest", FIELD_SEED, .help = "A hash of what it paid."}, {0}};
const Shape SAVED_RECEIPT_SHAPE = {"saved receipt", {RECEIPT_FIELDS}};

static const Field STATE_FIELDS[] = {
    MOMENT("now", "The time."), MOMENT("day_ends", "The end of the day."), MOMENT("starts", "The start of the war."),
    MOMENT("first_deadline", "No match has an earlier one."), SMALL("night", "The number of the war."),
    {"phase", FIELD_CHOICE, "Its phase.", .required = true, .choices = WAR_PHASE_NAMES},
    LARGE("event_count", "The events so far."), LARGE("match_count", "The matches so far."),
    LARGE("deposited", "All the gold paid in."), LARGE("paid", "All the gold paid out."),
    LARGE("kept", "All the rewards that players kept."), LARGE("taxed", "All the tax."),
    EACH("players", SAVED_PLAYER_SHAPE, "The players."), EACH("guilds", SAVED_GUILD_SHAPE, "The guilds."),
    EACH("territories", SAVED_TERRITORY_SHAPE, "The territories."), EACH("arena", SAVED_MATCH_SHAPE, "The arena's matches."),
    EACH("receipts", SAVED_RECEIPT_SHAPE, "The latest rewards that had ids."), {0}};
const Shape WAR_STATE_SHAPE = {"saved war state", {STATE_FIELDS}};
/* clang-format on */

static void put_guild(Value *map, const char *key, const Guild *guild)
{
    if (guild) put_text(map, key, guild->id);
}

static void save_player(Value *map, const WarPlayer *player)
{
    put_text(map, "id", player->id);
    if (player->arena_count) put_whole(map, "arena_count", player->arena_count);
    if (!player->challenge.opponent) return;
    put_text(map, "opponent", player->challenge.opponent->id);
    put_text(map, "territory", player->challenge.territory->place->id);
    put_text(map, "unit", player->challenge.unit);
}

static void save_guild(Value *map, const Guild *guild)
{
    guild_write(map, guild);
    put_whole(map, "bank", guild->bank);
    players_write(put_list(map, "applicants"), &guild->applicants);
    players_write(put_list(map, "invitees"), &guild->invitees);
    notes_write(put_list(map, "ledger"), NULL, &guild->ledger);
}

static void save_roster(Value *list, const WarRoster *roster)
{
    Value *map = put_map(list, NULL);
    put_text(map, "name", roster->name);
    put_guild(map, "guild", roster->guild);
    Value *players = put_list(map, "players");
    FOR_EACH_ITEM (const WarFighter, fighter, roster->fighters) {
        Value *player = put_map(players, NULL);
        put_text(player, "id", fighter->player->id);
        if (fighter->unit) put_text(player, "unit", fighter->unit);
        if (fighter->gone) put_flag(player, "gone", true);
    }
}

static void save_rosters(Value *list, const List *rosters)
{
    FOR_EACH_ITEM (const WarRoster, roster, *rosters) save_roster(list, roster);
}

static void save_match(Value *map, const Match *match)
{
    put_whole(map, "match", match->number);
    put_text(map, "state", MATCH_STATE_NAMES[match->state]);
    if (match->deadline != NEVER) put_whole(map, "deadline", match->deadline);
    if (match->state == MATCH_DONE) put_text(map, "outcome", MATCH_OUTCOME_NAMES[match->outcome]);
    if (match_winner(match)) put_text(map, "winner", MATCH_SIDE_NAMES[match->winner]);
    if (match->swing) put_whole(map, "swing", match->swing);
    if (match->round) return;
    put_text(map, "territory", match->territory->place->id);
    put_whole(map, "day_ends", match->day_ends);
    Value *sides = put_list(map, "sides");
    for (int side = 0; side < MATCH_SIDES; side++) save_roster(sides, match->sides[side]);
}

static void save_territory(Value *map, const Territory *territory)
{
    const Bracket *bracket = &territory->bracket;
    put_text(map, "id", territory->place->id);
    put_guild(map, "owner", territory->owner);
    put_whole(map, "tenure", territory->tenure);
    save_rosters(put_list(map, "rosters"), &territory->rosters);
    notes_write(put_list(map, "history"), NULL, &territory->history);
    put_whole(map, "night", bracket->night);
    put_flag(map, "overruled", bracket->overruled);
    put_guild(map, "owner_before", bracket->owner_before);
    put_whole(map, "tenure_before", bracket->tenure_before);
    save_rosters(put_list(map, "seeds"), &bracket->seeds);
    Value *matches = put_list(map, "matches");
    FOR_EACH_MATCH (match, bracket) save_match(put_map(matches, NULL), match);
}

static void save_clock_and_books(Value *map, const War *war)
{
    put_whole(map, "now", war->now);
    put_whole(map, "day_ends", war->day_ends);
    put_whole(map, "starts", war->starts);
    if (war->first_deadline != NEVER) put_whole(map, "first_deadline", war->first_deadline);
    put_whole(map, "night", war->night);
    put_text(map, "phase", WAR_PHASE_NAMES[war->phase]);
    put_whole(map, "event_count", war->event_count);
    put_whole(map, "match_count", war->match_count);
    put_whole(map, "deposited", war->books.deposited);
    put_whole(map, "paid", war->books.paid);
    put_whole(map, "kept", war->books.kept);
    put_whole(map, "taxed", war->books.taxed);
}

void war_save(Context *context, Value *map, const War *war)
{
    if (!war_is_sound(context, war)) return;
    save_clock_and_books(map, war);
    Value *list = put_list(map, "players");
    FOR_EACH_ITEM (const WarPlayer, player, war->players) save_player(put_map(list, NULL), player);
    list = put_list(map, "guilds");
    FOR_EACH_ITEM (const Guild, guild, war->guilds) save_guild(put_map(list, NULL), guild);
    list = put_list(map, "territories");
    FOR_EACH_TERRITORY (territory, war) save_territory(put_map(list, NULL), territory);
    list = put_list(map, "arena");
    FOR_EACH_ITEM (const Match, match, war->arena_matches) save_match(put_map(list, NULL), match);
    list = put_list(map, "receipts");
    FOR_EACH_ITEM (const Receipt, receipt, war->receipts) {
        Value *entry = put_map(list, NULL);
        put_text(entry, "id", receipt->id);
        put_text(entry, "digest", arena_format(context->arena, "%" PRIu64, receipt->digest));
    }
}
