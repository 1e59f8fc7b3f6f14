#include "realm/campaign/film.h"

#include "battle/board/board.h"
#include "realm/armies/stack.h"
#include "realm/bots/bots.h"
#include "realm/cities/economy.h"
#include "realm/guilds/guilds.h"
#include "realm/views/view.h"
#include "war/state.h"

/* A frame grows with the players, so a crowded world has fewer. */
enum { MOST_FRAMES = 200, FEWEST_FRAMES = 4, PLAYERS_IN_ALL_FRAMES = 10000, NEWS_IN_A_FRAME = 3 };

struct Film {
    Arena *arena;
    Value *map, *guilds, *frames;
    Value *battles, *famines; /* since the last frame */
    Index guilds_by_id;
    int first_turn, last_turn, stride; /* as turns that have been played */
    int climate_turn;                  /* of the last frame that has one */
};

static void put_kept(Value *parent, const char *key, const char *text)
{
    if (parent) put_text(parent, key, kept_text(parent->arena, text));
}

void put_identity(Value *map, const Realm *realm, const Player *player)
{
    put_kept(map, "player", player->id);
    put_kept(map, "name", player->name);
    put_kept(map, "race", player->race == NONE ? "" : realm->pack->race_names.items[player->race].key);
    put_text(map, "bot", player->bot == NONE ? NULL : TEMPERAMENTS[player->bot]);
}

/* One of the views that need no player. It shares the world's texts. */
static const Value *view_of(Context *scratch, const Realm *realm, const char *name)
{
    static const Field COMMON[] = {{"view", FIELD_NAME, .help = "The view."}, {0}};
    Value *request = value_new(scratch->arena, VALUE_MAP), *view = value_new(scratch->arena, VALUE_MAP);
    put_text(request, "view", name);
    if (context_ok(scratch)) realm_view(scratch, view, realm, NULL, request, COMMON);
    return context_ok(scratch) ? view : NULL;
}

static void put_copy(Value *parent, const char *key, const Value *value)
{
    if (parent && value) put_value(parent, key, value_copy(parent->arena, value));
}

static void note_guilds(Film *film, const Realm *realm)
{
    FOR_EACH_ITEM (Guild, guild, realm->war->guilds) {
        Value *map = index_find(&film->guilds_by_id, guild->id) ? NULL : put_map(film->guilds, NULL);
        if (!map) continue;
        const char *id = kept_text(film->arena, guild->id);
        index_set(&film->guilds_by_id, film->arena, id, map);
        put_text(map, "id", id);
        put_kept(map, "name", guild->banner.name);
        put_kept(map, "symbol", guild->banner.symbol);
        Value *colours = put_list(map, "colours");
        for (int i = 0; i < BANNER_COLOURS; i++) put_kept(colours, NULL, guild->banner.colours[i]);
    }
}

/* Those in a city are left out: the city stands for them. */
static void draw_stacks(Value *stacks, const Realm *realm, const Player *player)
{
    FOR_EACH_ITEM (Stack, stack, player->stacks) {
        if (city_at(realm, stack->space)) continue;
        const Troop *largest = stack->troops.items[0];
        int64_t figures = 0;
        FOR_EACH_ITEM (Troop, troop, stack->troops) {
            figures += troop->state.figures;
            if (troop->state.figures > largest->state.figures) largest = troop;
        }
        Value *map = put_map(stacks, NULL);
        put_whole(map, "stack", stack->id);
        put_space(map, "at", realm->land->grid, stack->space);
        put_whole(map, "player", player->number);
        put_kept(map, "type", realm->pack->types[largest->type].entry.name);
        put_whole(map, "figures", figures);
    }
}

static void draw_map(Value *frame, const Realm *realm)
{
    Grid grid = realm->land->grid;
    Value *cities = put_list(frame, "cities"), *stacks = put_list(frame, "stacks"), *lairs = put_list(frame, "lairs");
    FOR_EACH_ITEM (City, city, realm->cities) {
        Value *map = put_map(cities, NULL);
        put_kept(map, "name", city->name);
        put_space(map, "at", grid, city->space);
        put_whole(map, "player", city->owner->number);
        put_whole(map, "population", city->people);
    }
    FOR_EACH_ITEM (Player, player, realm->players) draw_stacks(stacks, realm, player);
    for (const Lair *lair = realm->lairs; lair < realm->lairs + realm->lair_count; lair++) {
        Value *map = lair->owner ? NULL : put_map(lairs, NULL);
        put_space(map, "at", grid, lair->space);
        put_kept(map, "kind", realm->rules->lairs[lair->kind].name);
    }
}

static void draw_fortunes(Value *frame, const Realm *realm)
{
    Value *players = put_list(frame, "players"), *owners = put_list(frame, "owners");
    FOR_EACH_ITEM (Player, player, realm->players) {
        int64_t figures = 0;
        FOR_EACH_TROOP (troop, player) figures += troop_fights(troop) ? troop->state.figures : 0;
        Value *map = put_map(players, NULL);
        put_kept(map, "guild", guild_id(player->guild));
        put_whole(map, "people", player_manpower(realm, player).people);
        put_whole(map, "figures", figures);
        put_whole(map, "score", player_score(realm, player).total);
    }
    FOR_EACH_TERRITORY (territory, realm->war) put_kept(owners, NULL, guild_id(territory->owner));
}

static void take_frame(Film *film, Context *scratch, const Realm *realm)
{
    int turn = realm->turn - 1;
    Value *frame = put_map(film->frames, NULL);
    put_date(frame, turn);
    note_guilds(film, realm);
    draw_map(frame, realm);
    draw_fortunes(frame, realm);
    put_value(frame, "battles", film->battles);
    put_value(frame, "famines", film->famines);
    film->battles = value_new(film->arena, VALUE_LIST);
    film->famines = value_new(film->arena, VALUE_LIST);
    if (turn != film->first_turn && turn < film->climate_turn + SEASONS) return;
    put_copy(frame, "climate", view_of(scratch, realm, "climate"));
    film->climate_turn = turn;
}

static void write_setting(Value *map, Context *scratch, const Realm *realm)
{
    put_copy(map, "land", view_of(scratch, realm, "land"));
    put_copy(map, "terrain", value_get(view_of(scratch, realm, "rules"), "terrain"));
    Value *players = put_list(map, "players"), *territories = put_list(map, "territories");
    FOR_EACH_ITEM (Player, player, realm->players) put_identity(put_map(players, NULL), realm, player);
    for (int i = 0; i < realm->war->rules->place_count; i++) {
        const WarPlace *place = &realm->war->rules->places[i];
        Value *territory = put_map(territories, NULL);
        put_kept(territory, "territory", place->id);
        put_kept(territory, "label", place->label);
        put_space(territory, "at", realm->land->grid, realm->land->territories[i]);
        put_whole(territory, "rank", place->rank);
    }
}

Film *film_begin(Context *context, const Realm *realm, int turns)
{
    Arena *arena = context->arena;
    Film *film = ARENA_NEW(arena, Film, 1);
    if (!film) return NULL;
    int frames = (int)fewer(MOST_FRAMES, FEWEST_FRAMES + PLAYERS_IN_ALL_FRAMES / (realm->players.count + 1));
    *film = (Film){arena,
                   value_new(arena, VALUE_MAP),
                   .battles = value_new(arena, VALUE_LIST),
                   .famines = value_new(arena, VALUE_LIST),
                   .first_turn = realm->turn - 1,
                   .last_turn = realm->turn - 1 + turns,
                   .stride = (turns + frames - 1) / frames};
    write_setting(film->map, context, realm);
    film->guilds = put_list(film->map, "guilds");
    film->frames = put_list(film->map, "frames");
    take_frame(film, context, realm);
    return film;
}

static void note_battle(Film *film, const Realm *realm, const char *mode, Space space)
{
    Value *map = put_map(film->battles, NULL);
    put_kept(map, "mode", mode);
    put_space(map, "at", realm->land->grid, space);
}

/* Told by the event, since the city may be gone by the end of the turn. */
static bool begins_a_famine(const Season *season, const Value *event)
{
    if (!is_event(event, "famine")) return false;
    const City *before = realm_city(season->before, (int)event_number(event, "city"));
    return !before || !before->starving;
}

void film_follow(Film *film, const Season *season)
{
    const Realm *realm = season->after;
    FOR_EACH_ITEM (Bout, bout, season->bouts) note_battle(film, realm, bout->mode, bout->space);
    FOR_EACH_VALUE (event, season->events)
        if (begins_a_famine(season, event)) put_copy(film->famines, NULL, value_get(event, "at"));
    int turn = realm->turn - 1;
    if (turn == film->last_turn || (turn - film->first_turn) % film->stride == 0)
        take_frame(film, season->scratch, realm);
}

void film_write(Value *reply, Film *film, const Story *story)
{
    for (int i = 0, from = 0; i < film->frames->count; i++) {
        Value *frame = film->frames->items[i];
        int to = (int)value_get(frame, "turn")->whole;
        story_write_news(put_list(frame, "news"), story, from, to, NEWS_IN_A_FRAME);
        from = to + 1;
    }
    put_value(reply, "history", film->map);
}
