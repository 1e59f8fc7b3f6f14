/* Arena matches: one player against a bot or another, between wars, for nothing but the rewards. */
#include "war/commands.h"

static void check_can_play(const Act *act, const WarPlayer *player)
{
    Context *context = act->context;
    int limit = act->war->rules->arena_limit;
    if (player->arena_match)
        refuse(context, act->record.map, "one_match", "%s has an arena match to finish", quoted(context, player->id));
    else if (player->arena_count >= limit)
        refuse(context, act->record.map, "arena_limit", "%s has had the day's %d arena matches",
               quoted(context, player->id), limit);
}

/* With no player, the bot's. */
static WarRoster *take_side(War *war, Territory *territory, WarPlayer *player, const char *unit)
{
    if (!player) return roster_new(war, NULL, NULL, territory);
    WarRoster *side = roster_new(war, player->id, player->guild, territory);
    roster_add(war, side, player, unit);
    player->arena_count++;
    player->challenge = (Challenge){0};
    return side;
}

static void make_match(const Act *act, Territory *territory, WarPlayer *opponent, const char *unit)
{
    War *war = act->war;
    WarRoster *own = take_side(war, territory, act->player, unit);
    WarRoster *other = take_side(war, territory, opponent, opponent ? opponent->challenge.unit : NULL);
    Match *match = war_add_arena_match(war, (Match){++war->match_count, territory,
                                                    .sides = {opponent ? other : own, opponent ? own : other},
                                                    .state = MATCH_DUE, .winner = NONE, .day_ends = war->day_ends});
    if (match) match_ready(act, match);
}

static void enter_arena(Act *act)
{
    Context *context = act->context;
    WarPlayer *player = act->player;
    Territory *territory = act_territory(act);
    WarPlayer *opponent = known_player(context, act->war, record_get(&act->record, "opponent"));
    const char *unit = act_unit(act, territory);
    if (!act_ok(act)) return;
    if (act->war->phase == PHASE_FIGHTING)
        refuse(context, act->record.map, "between_wars", "the arena is closed while a war is fought");
    else if (opponent == player)
        refuse(context, act_at(act, "opponent"), "two_players", "nobody can be their own opponent");
    else
        check_can_play(act, player);
    if (!act_ok(act)) return;

    /* A challenge ends when its maker has any match, so one that stands is from someone who can still play. */
    if (!opponent || (opponent->challenge.opponent == player && opponent->challenge.territory == territory)) {
        make_match(act, territory, opponent, unit);
        return;
    }
    player->challenge = (Challenge){opponent, territory, war_text(act->war, unit)};
    Value *event = act_event(act, "challenged", NULL, player);
    event_put_text(event, "opponent", opponent->id);
    event_put_text(event, "territory", territory->place->id);
    event_restrict(event, NULL, player, opponent);
}

/* The day's matches are kept for one more, so that a report which is sent again is still known. */
void arena_start_day(War *war)
{
    FOR_EACH_ITEM (WarPlayer, player, war->players) {
        player->arena_count = 0;
        player->challenge = (Challenge){0};
    }
    List *matches = &war->arena_matches;
    int kept = 0;
    for (int i = 0; i < matches->count; i++) {
        Match *match = matches->items[i];
        if (match_is_open(match) || match->day_ends >= war->day_ends) matches->items[kept++] = match;
    }
    matches->count = kept;
}

static const Field ARENA_FIELDS[] = {
    TERRITORY_FIELD,
    UNIT_FIELD,
    {"opponent", FIELD_NAME, .help = "Another player, who must name this one too. The default is a bot."},
    {0}};

const WarCommand WAR_ARENA = {
    "arena", "Asks for an arena match.", BY_PLAYER, {"arena command", {COMMAND_FIELDS, ARENA_FIELDS}}, enter_arena};
