/* Loads a saved war, and refuses one that no commands could have led to, wherever later commands rely on that. */
#include "io/fold.h"
#include "war/commands.h"
#include "war/save.h"
#include "war/view.h"

typedef struct Loader {
    Context *context;
    War *war;
    int reports; /* the context's, before the load */
} Loader;

static bool goes_well(const Loader *loader)
{
    return loader->context->diagnostics->reports == loader->reports && !loader->war->arena.failed &&
           context_status(loader->context) != FRAY_OUT_OF_MEMORY;
}

/* Visits a list of records under a key, until the first error. */
#define FOR_EACH_RECORD(entry, loader, record, key)                                                           \
    FOR_EACH_VALUE (entry##_value, goes_well(loader) ? record_list(record, key) : NULL)                       \
        for (Record entry = open_entry(loader, record, key, entry##_value); (entry).map && goes_well(loader); \
             (entry).map = NULL)

/* Returns whether all is still well. Only the first fault is reported, since the rest follow from it. */
static bool require(const Loader *loader, bool holds, const Value *at, const char *what)
{
    if (!holds && goes_well(loader)) report(loader->context, at, "this save is damaged: %s", what);
    return goes_well(loader);
}

static Record open_entry(const Loader *loader, const Record *parent, const char *key, const Value *value)
{
    bool is_read = require(loader, value->kind != VALUE_NULL, value, "an entry is empty");
    return record_open(loader->context, is_read ? value : NULL, shape_field(parent->shape, key)->shape);
}

static int64_t whole_of(const Record *record, const char *key)
{
    return (int64_t)record_number(record, key);
}

static Moment moment_or_never(const Record *record, const char *key)
{
    return record_get(record, key) ? whole_of(record, key) : NEVER;
}

static WarPlayer *player_of(const Loader *loader, const Record *record, const char *key)
{
    return known_player(loader->context, loader->war, record_get(record, key));
}

static Guild *guild_of(const Loader *loader, const Record *record, const char *key)
{
    return known_guild(loader->context, loader->war, record_get(record, key));
}

static Territory *territory_of(const Loader *loader, const Record *record, const char *key)
{
    Territory *territory = known_territory(loader->context, loader->war, record_get(record, key));
    require(loader, territory, record->map, "this names no territory");
    return territory;
}

static const char *unit_of(const Loader *loader, const Record *record)
{
    Arena scratch = {0};
    Diagnostics faults = {0};
    WarFighter fighter = {.unit = record_text(record, "unit")};
    bool is_json = !fighter.unit || fighter_unit(&(Context){&scratch, &faults}, &fighter);
    if (faults.status == FRAY_OUT_OF_MEMORY) report_no_memory(loader->context);
    diagnostics_clear(&faults);
    context_release(loader->context, &scratch);
    require(loader, is_json, record_get(record, "unit"), "this unit is not JSON");
    return fighter.unit;
}

/* The folded `id` of a record, which an index does not have yet; or NULL. */
static const char *new_key(const Loader *loader, const Record *record, const Index *index)
{
    const char *id = record_name(record, "id"), *key = id ? fold_name(loader->context->arena, id) : NULL;
    return require(loader, key && !index_find(index, key), record->map, "this id is repeated") ? key : NULL;
}

static void load_players(const Loader *loader, const Record *state)
{
    War *war = loader->war;
    FOR_EACH_RECORD(entry, loader, state, "players")
    {
        const char *key = new_key(loader, &entry, &war->players_by_id);
        WarPlayer *player = key ? war_add_player(war, record_name(&entry, "id"), key) : NULL;
        if (player) player->arena_count = record_int(&entry, "arena_count");
    }
    FOR_EACH_RECORD(entry, loader, state, "players")
    {
        WarPlayer *opponent = player_of(loader, &entry, "opponent"), *player = player_of(loader, &entry, "id");
        if (player && opponent)
            player->challenge = (Challenge){opponent, territory_of(loader, &entry, "territory"),
                                            war_text(war, unit_of(loader, &entry))};
    }
}

static void load_notes(const Loader *loader, const Record *parent, const char *key, List *notes)
{
    FOR_EACH_RECORD(entry, loader, parent, key)
    {
        Note note = {(NoteKind)record_int(&entry, "kind"), record_int(&entry, "night")};
        note.at = (Moment)read_number(loader->context, record_get(&entry, "at"), &SAVED_MOMENT);
        note.player = record_name(&entry, "player");
        note.by = record_name(&entry, "by");
        note.guild = record_name(&entry, "guild");
        note.territory = record_name(&entry, "territory");
        note.reason = record_name(&entry, "reason");
        note.amount = whole_of(&entry, "amount");
        note.balance = whole_of(&entry, "balance");
        note.match = whole_of(&entry, "match");
        notes_add(loader->war, notes, note);
    }
}

static void load_members(const Loader *loader, const Record *record, Guild *guild)
{
    int leaders = 0;
    FOR_EACH_RECORD(entry, loader, record, "members")
    {
        WarPlayer *player = player_of(loader, &entry, "id");
        if (!player || !require(loader, !player->guild && !player->offers, entry.map, "this player is in two guilds"))
            continue;
        guild_take_in(loader->war, guild, player, (GuildRank)record_int(&entry, "rank"));
        leaders += player->rank == RANK_LEADER;
    }
    require(loader, leaders == 1, record->map, "a guild has one leader");
}

static void load_offers(const Loader *loader, const Value *names, List *offers)
{
    FOR_EACH_VALUE (name, names) {
        WarPlayer *player = known_player(loader->context, loader->war, name);
        if (require(loader, player && !player->guild && !list_has(offers, player), name,
                    "this player can have no such offer"))
            guild_add_offer(loader->war, offers, player);
    }
}

static void load_guild(const Loader *loader, const Record *record)
{
    War *war = loader->war;
    const char *key = new_key(loader, record, &war->guilds_by_id);
    Guild *guild = key ? war_add_guild(war, record_name(record, "id"), key) : NULL;
    if (!guild) return;
    Banner banner = default_banner(guild->id, key);
    banner_read(record, war, NULL, &banner);
    guild_set_banner(war, guild, &banner, fold_name(loader->context->arena, banner.name));
    guild->open = record_flag(record, "open");
    guild->rating = record_int(record, "rating");
    guild->bank = whole_of(record, "bank");
    load_members(loader, record, guild);
    load_offers(loader, record_list(record, "applicants"), &guild->applicants);
    load_offers(loader, record_list(record, "invitees"), &guild->invitees);
    load_notes(loader, record, "ledger", &guild->ledger);
}

/* The players on a roster that is `current` are still bound by it. */
static WarRoster *load_roster(const Loader *loader, const Record *record, Territory *territory, bool is_current)
{
    War *war = loader->war;
    WarRoster *roster = roster_new(war, record_name(record, "name"), guild_of(loader, record, "guild"), territory);
    FOR_EACH_RECORD(entry, loader, record, "players")
    {
        WarFighter *fighter = roster_add(war, roster, player_of(loader, &entry, "id"), unit_of(loader, &entry));
        if (!fighter) continue;
        WarPlayer *player = fighter->player;
        fighter->gone = record_flag(&entry, "gone");
        require(loader, roster_fighter(roster, player) == fighter, entry.map, "this player is listed twice");
        if (!is_current || (fighter->gone && war->phase != PHASE_OPEN)) continue;
        require(loader, !fighter->gone && !player->roster && player->guild && player->guild == roster->guild, entry.map,
                "this player cannot be on this roster");
        player->roster = roster;
    }
    return roster;
}

static void load_rosters(const Loader *loader, const Record *record, const char *key, Territory *territory,
                         List *rosters)
{
    bool is_current = (loader->war->phase == PHASE_FIGHTING) == (rosters == &territory->bracket.seeds);
    FOR_EACH_RECORD(entry, loader, record, key)
    {
        const WarRoster *roster =
            list_add(rosters, &loader->war->arena, load_roster(loader, &entry, territory, is_current));
        require(loader, roster && roster->name && roster->fighters.count, entry.map, "this roster is empty");
    }
}

/* For a match that has its sides, and whose earlier matches are loaded. */
static void load_match(const Loader *loader, const Record *record, Match *match)
{
    match->state = (MatchState)record_int(record, "state");
    match->deadline = moment_or_never(record, "deadline");
    match->outcome = (MatchOutcome)record_int(record, "outcome");
    match->winner = record_get(record, "winner") ? record_int(record, "winner") : NONE;
    match->swing = record_int(record, "swing");

    bool waits = match->round > 1 &&
                 (match_before(match, HOME)->state != MATCH_DONE || match_before(match, AWAY)->state != MATCH_DONE);
    bool is_bye = match->state == MATCH_DONE && match->outcome == MATCH_BYE;
    bool has_both = match->sides[HOME] && match->sides[AWAY];
    bool fits = waits == (match->state == MATCH_WAITING) && (waits || is_bye != has_both) &&
                (!match->swing || (match->state == MATCH_DONE && has_both)) &&
                (match->winner == NONE || (match->state == MATCH_DONE && match->sides[match->winner])) &&
                (match_is_open(match) || match->deadline == NEVER) && match->deadline >= loader->war->first_deadline &&
                match->number == whole_of(record, "match") && match->number <= loader->war->match_count;
    require(loader, fits, record->map, "this match does not follow from the rest");
}

static void load_bracket(const Loader *loader, const Record *record, Territory *territory)
{
    Bracket *bracket = &territory->bracket;
    bracket->night = record_int(record, "night");
    bracket->overruled = record_flag(record, "overruled");
    bracket->owner_before = guild_of(loader, record, "owner_before");
    bracket->tenure_before = record_int(record, "tenure_before");
    load_rosters(loader, record, "seeds", territory, &bracket->seeds);

    const Value *matches = record_list(record, "matches");
    int count = matches ? matches->count : 0, place = 0;
    const Value *first = count ? value_get(matches->items[0], "match") : NULL;
    bracket_lay_out(loader->war, territory,
                    (int64_t)read_number(loader->context, first, shape_field(&SAVED_MATCH_SHAPE, "match")));
    require(loader, count == bracket->size - 1, record->map, "this bracket has the wrong number of matches");
    FOR_EACH_RECORD(entry, loader, record, "matches")
    {
        Match *match = &bracket->matches[place++], *next = match_next(match);
        load_match(loader, &entry, match);
        if (next) next->sides[match_next_side(match)] = match_winner(match);
        bracket->settled = match->state == MATCH_DONE;
    }
}

static void load_territory(const Loader *loader, const Record *record)
{
    Territory *territory = territory_of(loader, record, "id");
    if (!territory || !require(loader, !territory->bracket.size, record->map, "this id is repeated")) return;
    territory->owner = guild_of(loader, record, "owner");
    territory->tenure = record_int(record, "tenure");
    load_rosters(loader, record, "rosters", territory, &territory->rosters);
    load_notes(loader, record, "history", &territory->history);
    load_bracket(loader, record, territory);
    bool has_no_owner = (territory->tenure && !territory->owner) ||
                        (territory->bracket.tenure_before && !territory->bracket.owner_before);
    require(loader, !has_no_owner, record->map, "only an owner has tenure");
    bool fits = loader->war->phase == PHASE_FIGHTING ? !territory->rosters.count : territory->bracket.settled;
    require(loader, fits, record->map, "this territory is in another phase than the war");
}

static void load_arena_match(const Loader *loader, const Record *record)
{
    Match match = {whole_of(record, "match"), territory_of(loader, record, "territory"),
                   .day_ends = whole_of(record, "day_ends")};
    int sides = 0;
    FOR_EACH_RECORD(entry, loader, record, "sides")
    {
        WarRoster *roster = load_roster(loader, &entry, match.territory, false);
        if (sides < MATCH_SIDES) match.sides[sides] = roster;
        sides++;
    }
    if (!require(loader, sides == MATCH_SIDES, record->map, "a match has two sides")) return;
    load_match(loader, record, &match);
    war_add_arena_match(loader->war, match);
}

static void load_clock_and_books(const Record *state, War *war)
{
    war->now = whole_of(state, "now");
    war->day_ends = whole_of(state, "day_ends");
    war->starts = whole_of(state, "starts");
    war->first_deadline = moment_or_never(state, "first_deadline");
    war->night = record_int(state, "night");
    war->phase = (WarPhase)record_int(state, "phase");
    war->event_count = whole_of(state, "event_count");
    war->match_count = whole_of(state, "match_count");
    war->books.deposited = whole_of(state, "deposited");
    war->books.paid = whole_of(state, "paid");
    war->books.kept = whole_of(state, "kept");
    war->books.taxed = whole_of(state, "taxed");
    war->books.rewarded = war->books.kept + war->books.taxed;
}

static void check_whole(const Loader *loader, const Value *at)
{
    const War *war = loader->war;
    int64_t unaccounted = war_banked(war);
    bool is_running = false;
    FOR_EACH_ITEM (const Guild, guild, war->guilds)
        if (unaccounted >= 0) unaccounted -= guild->bank;
    require(loader, unaccounted == 0, at, "the banks do not hold what the books say");
    FOR_EACH_TERRITORY (territory, war) is_running |= !territory->bracket.settled;
    require(loader, is_running == (war->phase == PHASE_FIGHTING), at, "the war is fought, but has no match left");
}

War *war_load(Context *context, const WarRules *rules, const Value *state)
{
    Loader loader = {context, war_new(context, rules), context->diagnostics->reports};
    War *war = loader.war;
    if (!war) return NULL;
    Record record = record_open(context, state, &WAR_STATE_SHAPE);
    require(&loader, record.map, state, "the war's state is missing");
    load_clock_and_books(&record, war);
    load_players(&loader, &record);
    FOR_EACH_RECORD(entry, &loader, &record, "guilds") load_guild(&loader, &entry);
    FOR_EACH_RECORD(entry, &loader, &record, "territories") load_territory(&loader, &entry);
    FOR_EACH_RECORD(entry, &loader, &record, "arena") load_arena_match(&loader, &entry);
    FOR_EACH_RECORD(entry, &loader, &record, "receipts")
    {
        const char *id = record_name(&entry, "id");
        if (id) war_add_receipt(war, id, read_seed(context, record_get(&entry, "digest")));
    }
    check_whole(&loader, state);
    return war_finish(context, war, goes_well(&loader));
}
