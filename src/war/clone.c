/* Copies a war, which is also how it sheds the memory of what is no longer of use. */
#include "war/build.h"

static WarPlayer *twin_player(const War *copy, const WarPlayer *player)
{
    return player ? copy->players.items[player->number] : NULL;
}

static Guild *twin_guild(const War *copy, const Guild *guild)
{
    return guild ? index_find(&copy->guilds_by_id, guild->key) : NULL;
}

static Territory *twin_territory(const War *copy, const Territory *territory)
{
    return territory ? &copy->territories[territory->place - copy->rules->places] : NULL;
}

static void copy_players(War *copy, const War *war)
{
    FOR_EACH_ITEM (const WarPlayer, player, war->players)
        war_add_player(copy, player->id, war->players_by_id.keys.items[player->number].key);
    if (copy->arena.failed) return;
    FOR_EACH_ITEM (const WarPlayer, player, war->players) {
        WarPlayer *twin = twin_player(copy, player);
        const Challenge *challenge = &player->challenge;
        twin->rank = player->rank;
        twin->arena_count = player->arena_count;
        twin->challenge = (Challenge){twin_player(copy, challenge->opponent),
                                      twin_territory(copy, challenge->territory), war_text(copy, challenge->unit)};
    }
}

static void copy_guild(War *copy, const Guild *guild)
{
    Guild *twin = war_add_guild(copy, guild->id, guild->key);
    if (!twin) return;
    guild_set_banner(copy, twin, &guild->banner, guild->name_key);
    twin->open = guild->open;
    twin->rating = guild->rating;
    twin->bank = guild->bank;
    FOR_EACH_ITEM (const WarPlayer, member, guild->members) {
        twin_player(copy, member)->guild = twin;
        list_add(&twin->members, &copy->arena, twin_player(copy, member));
    }
    FOR_EACH_ITEM (const WarPlayer, player, guild->applicants)
        guild_add_offer(copy, &twin->applicants, twin_player(copy, player));
    FOR_EACH_ITEM (const WarPlayer, player, guild->invitees)
        guild_add_offer(copy, &twin->invitees, twin_player(copy, player));
    FOR_EACH_ITEM (const Note, note, guild->ledger) notes_add(copy, &twin->ledger, *note);
}

static WarRoster *copy_roster(War *copy, const WarRoster *roster)
{
    WarRoster *twin =
        roster_new(copy, roster->name, twin_guild(copy, roster->guild), twin_territory(copy, roster->territory));
    FOR_EACH_ITEM (const WarFighter, fighter, roster->fighters) {
        WarFighter *added = roster_add(copy, twin, twin_player(copy, fighter->player), fighter->unit);
        if (added) added->gone = fighter->gone;
    }
    return twin;
}

static List copy_rosters(War *copy, const List *rosters)
{
    List twins = {0};
    FOR_EACH_ITEM (const WarRoster, roster, *rosters) list_add(&twins, &copy->arena, copy_roster(copy, roster));
    return twins;
}

static void copy_bracket(War *copy, Territory *territory, const Bracket *bracket)
{
    Bracket *twin = &territory->bracket;
    *twin = *bracket;
    twin->owner_before = twin_guild(copy, bracket->owner_before);
    twin->seeds = copy_rosters(copy, &bracket->seeds);
    bracket_lay_out(copy, territory, 0);
    for (int i = 0; i < twin->size - 1 && !copy->arena.failed; i++) {
        Match *match = &twin->matches[i];
        *match = bracket->matches[i];
        match->territory = territory;
        for (int side = 0; side < MATCH_SIDES; side++)
            if (match->sides[side]) match->sides[side] = twin->seeds.items[match->sides[side]->seed - 1];
    }
}

static void copy_territory(War *copy, const Territory *territory)
{
    Territory *twin = twin_territory(copy, territory);
    twin->owner = twin_guild(copy, territory->owner);
    twin->tenure = territory->tenure;
    twin->rosters = copy_rosters(copy, &territory->rosters);
    copy_bracket(copy, twin, &territory->bracket);
    rosters_engage(copy->phase == PHASE_FIGHTING ? &twin->bracket.seeds : &twin->rosters);
    FOR_EACH_ITEM (const Note, note, territory->history) notes_add(copy, &twin->history, *note);
}

static void copy_arena_match(War *copy, Match match)
{
    match.territory = twin_territory(copy, match.territory);
    for (int side = 0; side < MATCH_SIDES; side++) match.sides[side] = copy_roster(copy, match.sides[side]);
    war_add_arena_match(copy, match);
}

War *war_clone(Context *context, const War *war)
{
    War *copy = war_is_sound(context, war) ? war_new(context, war->rules) : NULL;
    if (!copy) return NULL;
    copy->now = war->now;
    copy->day_ends = war->day_ends;
    copy->phase = war->phase;
    copy->night = war->night;
    copy->starts = war->starts;
    copy->first_deadline = war->first_deadline;
    copy->event_count = war->event_count;
    copy->match_count = war->match_count;
    copy->books = war->books;

    copy_players(copy, war);
    if (copy->arena.failed) return war_finish(context, copy, false);
    FOR_EACH_ITEM (const Guild, guild, war->guilds) copy_guild(copy, guild);
    FOR_EACH_TERRITORY (territory, war) copy_territory(copy, territory);
    FOR_EACH_ITEM (const Match, match, war->arena_matches) copy_arena_match(copy, *match);
    FOR_EACH_ITEM (const Receipt, receipt, war->receipts) war_add_receipt(copy, receipt->id, receipt->digest);
    return war_finish(context, copy, true);
}

/* Waiting until the arena has doubled keeps the cost of copying in proportion to the work done. */
void war_tidy(Context *context, War *war)
{
    enum { SLACK = 64 * 1024 };
    War *copy = war->arena.total_size > 2 * war->tidy_size + SLACK ? war_clone(context, war) : NULL;
    if (!copy) return;
    War stale = *war;
    *war = *copy;
    war->shell = stale.shell;
    copy->arena = stale.arena;
    war_free(copy);
}
