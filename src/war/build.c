#include "war/build.h"

#include <string.h>

enum { MOST_NOTES = 100, MOST_RECEIPTS = 10000 };

/* A war lives in its shell, so that is taken out before it is freed. */
void war_free(War *war)
{
    if (!war) return;
    Arena shell = war->shell;
    arena_free(&war->arena);
    arena_free(&shell);
}

War *war_new(Context *context, const WarRules *rules)
{
    Arena shell = {0};
    War *war = ARENA_NEW(&shell, War, 1);
    if (!war) {
        report_no_memory(context);
        return NULL;
    }
    *war = (War){.shell = shell, .rules = rules, .night = 1, .first_deadline = NEVER};
    war->territories = ARENA_NEW(&war->arena, Territory, rules->place_count);
    for (int i = 0; war->territories && i < rules->place_count; i++)
        war->territories[i] = (Territory){&rules->places[i], .bracket.settled = true};
    return war_finish(context, war, true);
}

bool war_is_sound(Context *context, const War *war)
{
    if (war->arena.failed) report_no_memory(context);
    return !war->arena.failed;
}

War *war_finish(Context *context, War *war, bool is_sound)
{
    war->tidy_size = war->arena.total_size;
    if (war_is_sound(context, war) && is_sound) return war;
    war_free(war);
    return NULL;
}

const char *war_text(War *war, const char *text)
{
    return text ? arena_text(&war->arena, text, strlen(text)) : NULL;
}

WarPlayer *war_add_player(War *war, const char *id, const char *key)
{
    WarPlayer *player = list_add(&war->players, &war->arena, ARENA_NEW(&war->arena, WarPlayer, 1));
    if (!player) return NULL;
    *player = (WarPlayer){war_text(war, id), war->players.count - 1};
    index_set(&war->players_by_id, &war->arena, war_text(war, key), player);
    return player;
}

Guild *war_add_guild(War *war, const char *id, const char *key)
{
    Guild *guild = list_add(&war->guilds, &war->arena, ARENA_NEW(&war->arena, Guild, 1));
    if (!guild) return NULL;
    *guild = (Guild){war_text(war, id), war_text(war, key)};
    index_set(&war->guilds_by_id, &war->arena, guild->key, guild);
    return guild;
}

void guild_set_banner(War *war, Guild *guild, const Banner *banner, const char *name_key)
{
    if (guild->name_key) index_set(&war->guilds_by_name, &war->arena, guild->name_key, NULL);
    guild->banner = *banner;
    guild->banner.name = war_text(war, banner->name);
    guild->banner.symbol = war_text(war, banner->symbol);
    guild->name_key = war_text(war, name_key);
    index_set(&war->guilds_by_name, &war->arena, guild->name_key, guild);
}

WarRoster *roster_new(War *war, const char *name, Guild *guild, Territory *territory)
{
    WarRoster *roster = ARENA_NEW(&war->arena, WarRoster, 1);
    if (roster) *roster = (WarRoster){war_text(war, name), guild, territory};
    return roster;
}

WarFighter *roster_add(War *war, WarRoster *roster, WarPlayer *player, const char *unit)
{
    WarFighter *fighter = roster && player ? ARENA_NEW(&war->arena, WarFighter, 1) : NULL;
    if (!fighter) return NULL;
    *fighter = (WarFighter){player, war_text(war, unit)};
    return list_add(&roster->fighters, &war->arena, fighter);
}

void notes_add(War *war, List *notes, Note note)
{
    Note *kept = list_add(notes, &war->arena, ARENA_NEW(&war->arena, Note, 1));
    if (!kept) return;
    *kept = note;
    const char **texts[] = {&kept->player, &kept->by, &kept->guild, &kept->territory, &kept->reason};
    for (size_t i = 0; i < COUNT_OF(texts); i++) *texts[i] = war_text(war, *texts[i]);
    if (notes->count > MOST_NOTES) list_shift(notes);
}

void war_add_receipt(War *war, const char *id, uint64_t digest)
{
    Receipt *receipt = list_add(&war->receipts, &war->arena, ARENA_NEW(&war->arena, Receipt, 1));
    if (!receipt) return;
    *receipt = (Receipt){war_text(war, id), digest};
    index_set(&war->receipts_by_id, &war->arena, receipt->id, receipt);
    if (war->receipts.count <= MOST_RECEIPTS) return;
    const Receipt *oldest = list_shift(&war->receipts);
    index_set(&war->receipts_by_id, &war->arena, oldest->id, NULL);
}

void guild_add_offer(War *war, List *offers, WarPlayer *player)
{
    if (list_add(offers, &war->arena, player)) player->offers++;
}

Match *war_add_arena_match(War *war, Match match)
{
    Match *kept = match.sides[HOME] && match.sides[AWAY] ? ARENA_NEW(&war->arena, Match, 1) : NULL;
    if (!kept || !list_add(&war->arena_matches, &war->arena, kept)) return NULL;
    *kept = match;
    for (int side = 0; side < MATCH_SIDES && match_is_open(kept); side++)
        FOR_EACH_ITEM (WarFighter, fighter, kept->sides[side]->fighters) fighter->player->arena_match = kept;
    return kept;
}

void rosters_engage(const List *rosters)
{
    FOR_EACH_ITEM (WarRoster, roster, *rosters)
        FOR_EACH_ITEM (WarFighter, fighter, roster->fighters)
            if (!fighter->gone) fighter->player->roster = roster;
}

/* Standard seeding. Each doubling of the bracket pairs seed s with size + 1 - s: 1 2, then 1 4 2 3, and so on. */
static int seed_at(int size, int place)
{
    if (size == 1) return 1;
    int seed = seed_at(size / 2, place / 2);
    return place % 2 ? size + 1 - seed : seed;
}

void bracket_lay_out(War *war, Territory *territory, int64_t first_number)
{
    Bracket *bracket = &territory->bracket;
    int seeds = 0, size = 1;
    FOR_EACH_ITEM (WarRoster, roster, bracket->seeds) roster->seed = ++seeds;
    while (size < seeds) size *= 2;
    bracket->matches = size > 1 ? ARENA_NEW(&war->arena, Match, size - 1) : NULL;
    bracket->size = bracket->matches ? size : 1;

    for (int i = 0; i < bracket->size - 1; i++) {
        Match *match = &bracket->matches[i];
        *match = (Match){first_number + i, territory, 1, .deadline = NEVER, .winner = NONE};
        if (i >= size / 2) match->round = match_before(match, HOME)->round + 1;
        for (int side = 0; side < MATCH_SIDES && match->round == 1; side++) {
            int seed = seed_at(size, 2 * i + side);
            if (seed <= seeds) match->sides[side] = bracket->seeds.items[seed - 1];
        }
    }
}

static int place_of(const Match *match)
{
    return (int)(match - match->territory->bracket.matches);
}

Match *match_next(const Match *match)
{
    const Bracket *bracket = &match->territory->bracket;
    if (!match->round || place_of(match) == bracket->size - 2) return NULL;
    return &bracket->matches[bracket->size / 2 + place_of(match) / 2];
}

int match_next_side(const Match *match)
{
    return place_of(match) % 2;
}

Match *match_before(const Match *match, int side)
{
    const Bracket *bracket = &match->territory->bracket;
    return &bracket->matches[2 * place_of(match) - bracket->size + side];
}
