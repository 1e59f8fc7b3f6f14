/* The speed of worlds that bots play: 200 default turns, and one turn of 500 and of 5,000 players. */
#include "realm/world/realm.h"

#include "bench.h"
#include "io/json.h"
#include "realm/armies/stack.h"
#include "realm/bots/bots.h"
#include "realm/commands/command.h"
#include "realm/views/view.h"

#include <string.h>
#include <sys/resource.h>

/* By then the players have several cities each, their protection is over, and they have fought a war. */
enum { TURNS_BEFORE = 40, TURNS_TIMED = 5 };
/* One small world has too few battles for a steady figure. */
enum { SMALL_WORLDS = 3 };

typedef struct Timing {
    double bots, rest;
} Timing;

static const Value *parsed(Context *context, const char *text)
{
    return json_read(context, (Source){.bytes = text, .size = strlen(text)}, DOCUMENT_LIMITS);
}

static Realm *world_of_bots(Context *context, const char *settings, uint64_t seed)
{
    Realm *realm =
        realm_start(context, &(Library){0}, &(RealmSetup){.settings = parsed(context, settings), .seed = seed});
    require(context);
    realm->news = &(News){context};
    for (int i = 0; i < realm->land->start_count; i++) {
        const char *id = arena_format(context->arena, "bot%d", i + 1);
        realm_order(context, realm, NULL,
                    &(Command){&COMMAND_JOIN, .race = NONE, .bot = temperament_count(), .player = id});
    }
    realm->news = NULL;
    return realm;
}

/* What realm_turn does, with the bots' thinking timed apart. */
static Timing play(Realm **realm, int turns)
{
    Timing timing = {0};
    for (int i = 0; i < turns; i++) {
        Arena arena = {0};
        Diagnostics diagnostics = {0};
        Context context = {&arena, &diagnostics};
        News news = {&context, value_new(context.arena, VALUE_LIST), value_new(context.arena, VALUE_LIST)};
        double began = cpu_seconds();
        Realm *next = realm_clone(&context, *realm);
        require(&context);
        next->news = &news;
        double thinking = -cpu_seconds();
        realm_let_bots_play(next, &(Watcher){0});
        thinking += cpu_seconds();
        realm_resolve(next);
        next->news = NULL;
        require(&context);
        realm_free(*realm);
        arena_free(&arena);
        *realm = next;
        timing.bots += thinking / turns;
        timing.rest += (cpu_seconds() - began - thinking) / turns;
    }
    return timing;
}

static void time_the_host(Context *context, Realm *realm)
{
    static const Field COMMON[] = {{"view", FIELD_NAME, .required = true}, {0}};
    enum { COMMANDS = 10000 };
    Player *player = realm->players.items[0];
    const Value *map = parsed(context, "{\"view\": \"map\", \"width\": 128, \"height\": 128}");
    const Value *command =
        parsed(context, arena_format(context->arena, "{\"command\": \"rename\", \"city\": %d, \"name\": \"A\"}",
                                     ((City *)player->cities.items[0])->id));
    Value *save = value_new(context->arena, VALUE_MAP);
    double began = cpu_seconds();
    realm_save(context, save, realm);
    const char *text = json_write(context->arena, save);
    double saved = cpu_seconds();
    realm_free(realm_load(context, parsed(context, text)));
    double loaded = cpu_seconds();
    realm_view(context, value_new(context->arena, VALUE_MAP), realm, player, map, COMMON);
    double viewed = cpu_seconds();
    for (int i = 0; i < COMMANDS; i++) realm_command(&(News){context}, realm, player, command);
    require(context);
    printf("      its save is %.2f MB, written in %.0f ms and read in %.0f ms; a map view takes %.1f ms, a command "
           "%.1f µs\n",
           (double)strlen(text) / 1e6, 1e3 * (saved - began), 1e3 * (loaded - saved), 1e3 * (viewed - loaded),
           1e6 * (cpu_seconds() - viewed) / COMMANDS);
}

static Timing time_world(const char *settings, uint64_t seed, int turns_before, int turns)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    Realm *realm = world_of_bots(&context, settings, seed);
    play(&realm, turns_before);
    Annals before = realm->annals;
    Timing timing = play(&realm, turns);
    int units = 0;
    FOR_EACH_ITEM (Player, player, realm->players) units += player_troop_count(player);
    int64_t battles = realm->annals.clashes + realm->annals.assaults + realm->annals.skirmishes + realm->annals.orders -
                      before.clashes - before.assaults - before.skirmishes - before.orders;
    printf("      %d players, %d cities, %d units, %.0f battles a turn: %.1f ms a turn, and %.1f ms for the bots\n",
           realm->players.count, realm->cities.count, units, (double)battles / turns, 1e3 * timing.rest,
           1e3 * timing.bots);
    if (seed == 1) time_the_host(&context, realm);
    realm_free(realm);
    arena_free(&arena);
    return timing;
}

static bool judge(const char *claim, double figure, double most)
{
    printf("%s %s: %.2f\n", figure <= most ? "ok   " : "SHORT", claim, figure);
    return figure <= most;
}

int main(void)
{
    Timing usual = time_world("{\"last_turn\": 0}", 1, 0, 200);
    bool holds = judge("200 default turns take at most 10 s, with their bots", 200 * (usual.bots + usual.rest), 10);
    double tenth = 0;
    for (uint64_t seed = 1; seed <= SMALL_WORLDS; seed++)
        tenth += time_world("{\"players\": 500, \"size\": 324}", seed, TURNS_BEFORE, TURNS_TIMED).rest / SMALL_WORLDS;
    Timing whole = time_world("{\"players\": 5000, \"size\": 1024}", 1, TURNS_BEFORE, TURNS_TIMED);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    holds &= judge("a turn of 5,000 players takes at most 1 s, apart from their bots", whole.rest, 1);
    holds &= judge("it takes at most 15 times a turn of 500", whole.rest / tenth, 15);
    holds &= judge("it needs under 1 GiB", (double)usage.ru_maxrss / (1024 * 1024), 1);
    return !holds;
}
