#include "realm/campaign/campaign.h"

#include "battle/result.h"
#include "realm/campaign/film.h"
#include "realm/campaign/story.h"
#include "realm/cities/people.h"
#include "realm/guilds/guilds.h"
#include "realm/land/land.h"
#include "war/state.h"

#include <inttypes.h>

/* For a world that has no last turn. */
enum { USUAL_TURNS = 200 };

typedef struct Recorders {
    Story *story; /* either may be NULL */
    Film *film;
    Value *census;
} Recorders;

void put_date(Value *map, int turn)
{
    put_whole(map, "turn", turn);
    put_whole(map, "year", turn ? (turn - 1) / SEASONS + 1 : 1);
    put_text(map, "season", SEASON_NAMES[turn ? season_of(turn) : 0]);
}

static int64_t battles_in(const Annals *annals)
{
    return annals->clashes + annals->assaults + annals->orders + annals->skirmishes;
}

static void take_census(Value *census, const Realm *realm)
{
    Value *row = put_map(census, NULL);
    int64_t people = 0, drafted = 0;
    FOR_EACH_ITEM (Player, player, realm->players) {
        Manpower manpower = player_manpower(realm, player);
        people += manpower.people;
        drafted += manpower.drafted;
    }
    put_whole(row, "turn", realm->turn - 1);
    put_whole(row, "people", people);
    put_whole(row, "drafted", drafted);
    put_whole(row, "cities", realm->cities.count);
    put_whole(row, "battles", battles_in(&realm->annals));
    put_whole(row, "sacks", realm->annals.sacks);
    put_whole(row, "famines", realm->annals.famines);
}

/* Frees the world, and returns the next; or NULL. */
static Realm *play_turn(Context *context, Realm *realm, const Recorders *recorders, const Watcher *watcher)
{
    Arena arena = {0};
    Context scratch = {&arena, context->diagnostics};
    Season season = {&scratch, realm};
    News news = {&scratch};
    if (recorders->story) news = (News){&scratch, value_new(&arena, VALUE_LIST), NULL, true, &season.bouts};
    Realm *next = realm_turn(&news, realm, watcher);
    season.after = next;
    season.events = news.events;
    if (next && recorders->story) story_follow(recorders->story, &season);
    if (next && recorders->film) film_follow(recorders->film, &season);
    context_release(context, &arena);
    realm_free(realm);
    return next;
}

static void write_totals(Value *reply, const Realm *realm)
{
    const Annals *annals = &realm->annals;
    put_whole(reply, "turns", realm->turn - 1);
    put_flag(reply, "over", realm->over);
    put_text(reply, "winner", realm->winner ? kept_text(reply->arena, realm->winner->id) : NULL);
    Value *battles = put_map(reply, "battles");
    put_whole(battles, "clash", annals->clashes);
    put_whole(battles, "assault", annals->assaults);
    put_whole(battles, "orders", annals->orders);
    put_whole(battles, "skirmish", annals->skirmishes);
    put_whole(reply, "sacks", annals->sacks);
    put_whole(reply, "famines", annals->famines);
    put_whole(reply, "fast_drift_famines", annals->fast_famines);
    put_whole(reply, "wars", annals->wars);
}

static void write_guilds(Value *reply, const Realm *realm)
{
    Arena *arena = reply->arena;
    Value *territories = put_list(reply, "territories"), *guilds = put_list(reply, "guilds");
    FOR_EACH_TERRITORY (territory, realm->war) {
        Value *map = put_map(territories, NULL);
        put_text(map, "id", kept_text(arena, territory->place->id));
        put_text(map, "label", kept_text(arena, territory->place->label));
        put_whole(map, "rank", territory->place->rank);
        put_text(map, "owner", kept_text(arena, guild_id(territory->owner)));
        put_whole(map, "tenure", territory->tenure);
    }
    FOR_EACH_ITEM (Guild, guild, realm->war->guilds) {
        Value *map = put_map(guilds, NULL);
        put_text(map, "id", kept_text(arena, guild->id));
        put_text(map, "name", kept_text(arena, guild->banner.name));
        put_whole(map, "members", guild->members.count);
        put_whole(map, "rating", guild->rating);
    }
}

static void write_players(Value *reply, const Realm *realm)
{
    Value *players = put_list(reply, "players");
    const Standing *standings = realm_standings(reply->arena, realm);
    for (int i = 0; standings && i < realm->players.count; i++) {
        const Player *player = standings[i].player;
        Value *map = put_map(players, NULL);
        put_identity(map, realm, player);
        put_text(map, "guild", kept_text(reply->arena, guild_id(player->guild)));
        put_whole(map, "score", standings[i].score);
        put_whole(map, "cities", player->cities.count);
        put_whole(map, "people", player_manpower(realm, player).people);
    }
}

static void write_outcome(Context *context, Value *reply, const Realm *realm, bool with_save)
{
    Value *save = value_new(context->arena, VALUE_MAP);
    put_text(reply, "seed", arena_format(context->arena, "%" PRIu64, realm->seed));
    put_text(reply, "hash", hash_written(context->arena, realm_save(context, save, realm)));
    write_totals(reply, realm);
    write_guilds(reply, realm);
    write_players(reply, realm);
    if (with_save && context_ok(context)) put_value(reply, "save", value_copy(context->arena, save));
}

static int turns_to_play(const Realm *realm, int asked)
{
    int last_turn = realm_int(realm, REALM_LAST_TURN), left = last_turn - realm->turn + 1;
    if (realm->over) return 0;
    if (!last_turn) return asked ? asked : USUAL_TURNS;
    return asked && asked < left ? asked : left;
}

void campaign_run(Context *context, Value *reply, Realm *realm, const CampaignOptions *options)
{
    const Watcher *watcher = &options->watcher;
    int turns = turns_to_play(realm, options->turns);
    Recorders recorders = {.census = value_new(context->arena, VALUE_LIST)};
    if (options->story || options->history) recorders.story = story_begin(context->arena, realm);
    if (options->history) recorders.film = film_begin(context, realm, turns);
    if (options->story) take_census(recorders.census, realm);
    for (int played = 1; played <= turns && realm && context_ok(context); played++) {
        realm = play_turn(context, realm, &recorders, watcher);
        if (realm && options->story && (played == turns || season_of(realm->turn) == 0))
            take_census(recorders.census, realm);
        if (watcher->progress) watcher->progress(watcher->user, (uint64_t)played, (uint64_t)turns);
    }
    if (realm && context_ok(context)) write_outcome(context, reply, realm, options->save);
    realm_free(realm);
    if (!context_ok(context)) return;
    if (options->story) {
        put_value(reply, "census", recorders.census);
        story_write(put_list(reply, "story"), recorders.story);
    }
    if (options->history) film_write(reply, recorders.film, recorders.story);
}
