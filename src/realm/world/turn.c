/* A turn. Its dice are those of the world's seed and the turn's number, so nothing that happened earlier moves them. */
#include "realm/armies/march.h"
#include "realm/armies/upkeep.h"
#include "realm/battles/battles.h"
#include "realm/bots/bots.h"
#include "realm/cities/city.h"
#include "realm/guilds/guilds.h"
#include "realm/land/sight.h"
#include "realm/world/realm.h"

static int best_first(const void *first, const void *second)
{
    const Standing *a = first, *b = second;
    if (a->score != b->score) return a->score > b->score ? -1 : 1;
    return a->player->number - b->player->number;
}

Standing *realm_standings(Arena *arena, const Realm *realm)
{
    Standing *standings = ARENA_NEW(arena, Standing, realm->players.count);
    if (!standings) return NULL;
    FOR_EACH_ITEM (Player, player, realm->players)
        standings[player->number] = (Standing){player, player_score(realm, player).total};
    qsort(standings, (size_t)realm->players.count, sizeof *standings, best_first);
    return standings;
}

/* Each has scratch memory and dice of its own, and what is refused to it is forgotten. */
static void let_play(Realm *realm, Player *player)
{
    Arena arena = {0};
    Diagnostics refusals = {0};
    Context context = {&arena, &refusals};
    Dice dice = dice_start(realm->seed, (uint64_t)realm->turn << 32 | (uint32_t)player->number, DICE_BOTS);
    bot_play(&context, realm, player, &dice);
    realm->arena.failed |= context_status(&context) == FRAY_OUT_OF_MEMORY;
    diagnostics_clear(&refusals);
    arena_free(&arena);
}

void realm_let_bots_play(Realm *realm, const Watcher *watcher)
{
    Dice dice = dice_start(realm->seed, (uint64_t)realm->turn, DICE_BOTS);
    List players = list_copy(scratch_of(realm), realm->players);
    list_shuffle(players, &dice);
    FOR_EACH_ITEM (Player, player, players)
        if (player->bot != NONE && !realm->arena.failed && !is_cancelled(watcher->cancelled)) let_play(realm, player);
}

static void end_world(Realm *realm)
{
    const Standing *standings = realm_standings(scratch_of(realm), realm);
    realm->over = true;
    realm->winner = standings && realm->players.count ? standings[0].player : NULL;
    if (realm->winner)
        tell(realm, NULL, TIDING_ENDED, (Facts){realm->winner, .count = standings[0].score},
             "The age has ended, and %s has won it with a score of %.0f.", realm->winner->name,
             (double)standings[0].score);
}

void realm_resolve(Realm *realm)
{
    Dice dice = dice_start(realm->seed, (uint64_t)realm->turn, DICE_RULES);
    guilds_fight_matches(realm, &dice);
    march_all(realm, &dice);
    /* Players who hunt on one tile share its game, so they too take their turns in an order that the dice draw. */
    List players = list_copy(scratch_of(realm), realm->players);
    list_shuffle(players, &dice);
    FOR_EACH_ITEM (Player, player, players) {
        if (realm->arena.failed) return;
        cities_pass_season(realm, player);
        if (player->cities.count) armies_pass_season(realm, player);
    }
    FOR_EACH_ITEM (Player, player, realm->players) player_look_around(realm, player);
    lairs_pass_season(realm);
    land_regrow_game(realm);
    if (realm->turn == realm_int(realm, REALM_LAST_TURN)) end_world(realm);
    realm->turn++;
    if (!realm->over) guilds_pass_turn(realm);
}

Realm *realm_turn(News *news, const Realm *realm, const Watcher *watcher)
{
    Context *context = news->context;
    if (realm->over) refuse(context, NULL, "world_over", "this world has ended, and takes no more turns");
    Realm *next = context_ok(context) ? realm_clone(context, realm) : NULL;
    if (!next) return NULL;
    next->news = news;
    realm_let_bots_play(next, watcher);
    if (!is_cancelled(watcher->cancelled) && !next->arena.failed) realm_resolve(next);
    if (is_cancelled(watcher->cancelled)) report_failure(context, FRAY_CANCELLED, "cancelled");
    next->news = NULL;
    if (realm_is_sound(context, next) && context_ok(context)) return next;
    realm_free(next);
    return NULL;
}
