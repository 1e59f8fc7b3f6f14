/* The keys of a war's events and views, from which their JSON Schemas and the reference come. A key that is required is
 * always there, and never null. */
#include "war/view.h"

/* clang-format off */
#define ALWAYS .required = true
#define NAME(key, ...) {key, FIELD_NAME, .help = __VA_ARGS__}
#define COUNT(key, ...) {key, FIELD_WHOLE, .most = 4e15, .help = __VA_ARGS__}
#define SIGNED(key, ...) {key, FIELD_WHOLE, .least = -4e15, .most = 4e15, .help = __VA_ARGS__}
#define MOMENT(key, ...) {key, FIELD_ANY, .help = __VA_ARGS__}
#define NAMES(key, ...) {key, FIELD_NAME, .form = FORM_LIST, .help = __VA_ARGS__}
#define ONE(key, of, ...) {key, FIELD_RECORD, .shape = &(of), .help = __VA_ARGS__}
#define EACH(key, of, ...) {key, FIELD_RECORD, .form = FORM_LIST, .shape = &(of), .help = __VA_ARGS__}
#define CHOICE(key, of, ...) {key, FIELD_CHOICE, .choices = (of), .help = __VA_ARGS__}

static const char *const EVENT_NAMES[] = {
    "founded", "guild_edited", "dissolved", "applied", "invited", "declined", "rejected", "joined", "left", "expelled",
    "rank_set", "deposited", "paid", "rewarded", "signed_up", "withdrew", "roster_dropped", "challenged", "locked",
    "war_started", "war_ended", "postponed", "match_due", "match_begun", "match_done", "match_corrected", "settled",
    "owner_set", "freed", NULL};

static const Field EVENT_FIELDS[] = {
    CHOICE("event", EVENT_NAMES, "What happened.", ALWAYS),
    COUNT("number", "Its number, from 1.", ALWAYS),
    MOMENT("at", "When it happened.", ALWAYS),
    NAMES("to", "The only players who may see it. Without this, everybody may."),
    NAME("guild", "The guild. Where a territory is settled or a reward is taxed, the owner, if there is one."),
    NAME("player", "The player."),
    NAME("opponent", "Whom the player has challenged."),
    NAME("territory", "The territory."),
    CHOICE("rank", GUILD_RANK_NAMES, "The player's new rank."),
    SIGNED("purse", "The gold to add to the player's own."),
    COUNT("gold", "A reward, before tax."),
    COUNT("tax", "The part of it that went to the guild."),
    COUNT("experience", "The experience of a reward."),
    {"meta", FIELD_ANY, .help = "The meta of the unit that earned it."},
    COUNT("night", "The number of the war."),
    MOMENT("starts", "That war's start."),
    COUNT("match", "The number of the match."),
    COUNT("round", "Its round, from 1; 0 in the arena."),
    NAME("home", "Its first guild, or in the arena its first player."),
    NAME("away", "Its second. The arena's bot is left out."),
    CHOICE("outcome", MATCH_OUTCOME_NAMES, "How it ended."),
    CHOICE("winner", MATCH_SIDE_NAMES, "The side that goes on, if one does."),
    COUNT("tenure", "The owner's tenure now."),
    NAME("reason", "The rule by which a roster was dropped, or the host's reason."),
    {0}};
const Shape WAR_EVENT_SHAPE = {"war event", {EVENT_FIELDS}};

static const Field NOTE_FIELDS[] = {
    CHOICE("kind", NOTE_KIND_NAMES, "The first three are of a ledger, and the rest of a territory's history.", ALWAYS),
    {"night", FIELD_WHOLE, "The number of the war that it was in, or before.", ALWAYS, .most = 1e9},
    MOMENT("at", "When it happened.", ALWAYS),
    NAME("player", "Who paid in, was paid or was taxed."),
    NAME("by", "The officer who paid out."),
    NAME("guild", "The guild that took the territory, was given it, or dissolved; or the corrected winner."),
    NAME("territory", "Where the tax was raised."),
    NAME("reason", "The host's reason."),
    COUNT("match", "The match that was taxed or corrected."),
    SIGNED("amount", "What the bank gained."),
    COUNT("balance", "What it then held."),
    {0}};
const Shape NOTE_SHAPE = {"war note", {NOTE_FIELDS}};

static const Field MEMBER_FIELDS[] = {
    NAME("id", "The player.", ALWAYS),
    CHOICE("rank", GUILD_RANK_NAMES, "Their rank.", ALWAYS),
    {0}};
const Shape GUILD_MEMBER_SHAPE = {"guild member", {MEMBER_FIELDS}};

static const Field BANNER_VIEW_FIELDS[] = {
    NAME("name", "The guild's name as players see it.", ALWAYS),
    NAME("symbol", "The name of its symbol.", ALWAYS),
    NAMES("colours", "Its field and its symbol, each as #rrggbb.", ALWAYS),
    {0}};
static const Shape BANNER_SHAPE = {"banner", {BANNER_VIEW_FIELDS}};

static const Field GUILD_FIELDS[] = {
    NAME("id", "Its id.", ALWAYS),
    {"open", FIELD_FLAG, "Whoever applies joins at once.", ALWAYS},
    SIGNED("rating", "Its Elo rating.", ALWAYS),
    EACH("members", GUILD_MEMBER_SHAPE, "Its members, the senior first.", ALWAYS),
    NAMES("territories", "Those that it owns.", ALWAYS),
    COUNT("bank", "For its members: its gold."),
    EACH("ledger", NOTE_SHAPE, "For its members: the latest 100 payments, the oldest first."),
    NAMES("applicants", "For its members: who has applied."),
    NAMES("invitees", "For its members: who is invited."),
    {0}};
static const Shape GUILD_SHAPE = {"guild view", {GUILD_FIELDS, BANNER_VIEW_FIELDS}};

static const Field FIGHTER_FIELDS[] = {
    NAME("id", "The player.", ALWAYS),
    {"unit", FIELD_ANY, .help = "For their own guild: the unit that they named, if any."},
    {0}};
static const Shape FIGHTER_SHAPE = {"roster place", {FIGHTER_FIELDS}};

static const Field ROSTER_FIELDS[] = {
    NAME("name", "Its guild's id, or in the arena its player's; null for the bot."),
    NAME("guild", "Its guild; null for one that is dissolved."),
    COUNT("seed", "From 1, once the war has started."),
    EACH("players", FIGHTER_SHAPE, "Those who have not left the guild.", ALWAYS),
    {0}};
static const Shape ROSTER_SHAPE = {"roster view", {ROSTER_FIELDS}};

static const Field MATCH_FIELDS[] = {
    COUNT("match", "Its number.", ALWAYS),
    NAME("territory", "Where it is fought.", ALWAYS),
    COUNT("round", "From 1; 0 in the arena.", ALWAYS),
    CHOICE("state", MATCH_STATE_NAMES, "How far it has got.", ALWAYS),
    MOMENT("deadline", "When both sides are out, unless it has been reported."),
    ONE("home", ROSTER_SHAPE, "Its first side; null for a bye, or while it waits."),
    ONE("away", ROSTER_SHAPE, "Its second, likewise."),
    CHOICE("outcome", MATCH_OUTCOME_NAMES, "How it ended."),
    CHOICE("winner", MATCH_SIDE_NAMES, "The side that goes on."),
    {0}};
static const Shape MATCH_SHAPE = {"match view", {MATCH_FIELDS}};

#define PERCENT(key, meaning) {key, FIELD_NUMBER, meaning, ALWAYS, .most = 1e12}
static const Field PEACE_VIEW_FIELDS[] = {
    PERCENT("experience", "The percent more experience."),
    PERCENT("gold", "The percent more gold."),
    PERCENT("crafting", "The percent less time to make an item."),
    PERCENT("prices", "The percent off the price of goods."),
    {0}};
static const Shape PEACE_SHAPE = {"peace view", {PEACE_VIEW_FIELDS}};

static const Field BONUS_FIELDS[] = {
    ONE("peace", PEACE_SHAPE, "What every member of the owner gains.", ALWAYS),
    EACH("combat", EFFECT_SHAPE, "Effects on the owner's units in matches here.", ALWAYS),
    {0}};
static const Shape BONUS_SHAPE = {"territory bonuses", {BONUS_FIELDS}};

static const Field TERRITORY_FIELDS[] = {
    NAME("id", "Its id.", ALWAYS),
    {"label", FIELD_TEXT, "Its name as players see it.", ALWAYS},
    {"description", FIELD_TEXT, .help = "What it is, for players."},
    {"lore", FIELD_TEXT, .help = "Its story."},
    {"icon", FIELD_TEXT, .help = "The name of its icon."},
    {"meta", FIELD_ANY, .help = "Your own data."},
    COUNT("rank", "From 1 to 3.", ALWAYS),
    NAME("mode", "How its matches are fought.", ALWAYS),
    {"board", FIELD_ANY, .help = "Its board, as the rules give it."},
    {"match_budget", FIELD_NUMBER, "The cost to which each player's unit is resized.", ALWAYS, .most = 1e12},
    NAME("default_unit", "The type of a player who names none."),
    NAME("owner", "The guild that owns it."),
    ONE("banner", BANNER_SHAPE, "The owner's banner."),
    COUNT("tenure", "The wars that the owner has held on through.", ALWAYS),
    ONE("bonuses", BONUS_SHAPE, "What it gives now.", ALWAYS),
    ONE("next_bonuses", BONUS_SHAPE, "What it will give if the owner holds on.", ALWAYS),
    EACH("history", NOTE_SHAPE, "Its latest 100 changes of owner and corrections, the oldest first.", ALWAYS),
    EACH("rosters", ROSTER_SHAPE, "Those for the coming war, in the order of sign-up.", ALWAYS),
    COUNT("night", "The running or the last war, which the rest describe; 0 before the first.", ALWAYS),
    {"settled", FIELD_FLAG, "Its bracket is over.", ALWAYS},
    NAME("owner_before", "The guild that owned it when that war started."),
    EACH("seeds", ROSTER_SHAPE, "The entrants, from seed 1.", ALWAYS),
    {"rounds", FIELD_ANY, "For each round, its pairs of guilds, with null for a bye.", FORM_LIST, ALWAYS},
    EACH("matches", MATCH_SHAPE, "Round by round, each from the top.", ALWAYS),
    {0}};
static const Shape TERRITORY_VIEW_SHAPE = {"territory view", {TERRITORY_FIELDS}};

static const Field CHALLENGE_FIELDS[] = {
    NAME("player", "Who made it.", ALWAYS),
    NAME("opponent", "Whom they named.", ALWAYS),
    NAME("territory", "Where.", ALWAYS),
    {0}};
static const Shape CHALLENGE_SHAPE = {"challenge", {CHALLENGE_FIELDS}};

static const Field YOU_FIELDS[] = {
    NAME("id", "The player.", ALWAYS),
    NAME("guild", "Their guild."),
    CHOICE("rank", GUILD_RANK_NAMES, "Their rank in it."),
    NAME("territory", "The one whose roster they are on."),
    ONE("peace", PEACE_SHAPE, "The peace bonuses of all their guild's territories together.", ALWAYS),
    NAMES("applications", "The guilds that they have applied to.", ALWAYS),
    NAMES("invitations", "The guilds that have invited them.", ALWAYS),
    EACH("challenges", CHALLENGE_SHAPE, "Those from them and to them.", ALWAYS),
    COUNT("arena_left", "The arena matches that they may still have today.", ALWAYS),
    COUNT("matches", "Their matches that are due or begun.", .form = FORM_LIST, ALWAYS),
    {0}};
static const Shape YOU_SHAPE = {"war player view", {YOU_FIELDS}};

static const Field SETTINGS_FIELDS[] = {
    COUNT("team_size", "The places on a roster.", ALWAYS),
    COUNT("min_team", "The fewest players that make an entry.", ALWAYS),
    COUNT("member_cap", "The most members of a guild.", ALWAYS),
    PERCENT("tax", "The percent of a reward that goes to the owner."),
    PERCENT("tenure_bonus", "The percent that a war of tenure adds to the bonuses."),
    COUNT("tenure_cap", "The most wars of tenure that count.", ALWAYS),
    COUNT("arena_limit", "A player's arena matches in a day.", ALWAYS),
    NAME("zone", "The calendar's time zone.", ALWAYS),
    COUNT("every_turns", "The turns from one war to the next; 0 with a calendar.", ALWAYS),
    {0}};
static const Shape SETTINGS_SHAPE = {"war settings view", {SETTINGS_FIELDS}};

const char *const WAR_PART_NAMES[] = {"settings", "you", "guilds", "territories", "matches", NULL};

static const Field VIEW_FIELDS[] = {
    MOMENT("now", "The latest time that it was told.", ALWAYS),
    COUNT("night", "The number of the coming or the running war, from 1.", ALWAYS),
    CHOICE("phase", WAR_PHASE_NAMES, "Whether its rosters are open or locked, or it is being fought.", ALWAYS),
    MOMENT("locks", "When its rosters lock.", ALWAYS),
    MOMENT("starts", "When it starts.", ALWAYS),
    MOMENT("wake", "Time changes nothing before this.", ALWAYS),
    COUNT("event_count", "The events so far.", ALWAYS),
    ONE("settings", SETTINGS_SHAPE, "The settings that players need to know."),
    ONE("you", YOU_SHAPE, "The viewer, if that is a player."),
    EACH("guilds", GUILD_SHAPE, "Every guild, the oldest first."),
    EACH("territories", TERRITORY_VIEW_SHAPE, "Every territory."),
    EACH("matches", MATCH_SHAPE, "The matches that are due or begun."),
    {0}};
const Shape WAR_VIEW_SHAPE = {"war view", {VIEW_FIELDS}};
/* clang-format on */
