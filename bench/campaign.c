/* Whether the default world is a good game: three studies of worlds that bots play to the end. See docs/campaign.md.
 *
 * With no argument it runs them all. `campaign seeds 5` runs one, on five worlds. */
#include "realm/campaign/campaign.h"

#include "base/number.h"
#include "bench.h"
#include "realm/bots/bots.h"
#include "realm/campaign/file.h"

#include <string.h>

enum { WORLDS = 20, PLAYERS = 32, MOST_TEMPERAMENTS = 16, MAP_OF_THE_ROTATION = 1, TOP_RANK = 3 };

static const char *const FOUR_MODES[] = {"clash", "assault", "orders", "skirmish"};
static const char *const RACES[] = {"marchfolk", "cairnborn", "thornkin", "ashen"};

/* The sums over the players of a temperament. */
typedef struct Fortune {
    double players, wins, score, place, cities, people;
} Fortune;

typedef struct Study {
    Context *context;
    int worlds;
    Fortune fortunes[MOST_TEMPERAMENTS];
    double seconds, slowest;
} Study;

static double number_at(const Value *map, const char *key)
{
    return value_number(value_get(map, key));
}

static bool judge(const char *claim, double figure, bool holds)
{
    printf("%s %s: %.3g\n", holds ? "ok   " : "SHORT", claim, figure);
    return holds;
}

static int temperament_of(const Value *player)
{
    int bot = 0;
    while (strcmp(TEMPERAMENTS[bot], value_text(player, "bot")) != 0) bot++;
    return bot;
}

/* Returns the reply of the call `campaign`. The file may be NULL. */
static const Value *play(Study *study, const Value *file, int seed)
{
    Context *context = study->context;
    Value *reply = value_new(context->arena, VALUE_MAP);
    double began = cpu_seconds();
    Realm *realm = campaign_start(context, &(Library){0}, file, (uint64_t)seed, 0);
    require(context);
    campaign_run(context, reply, realm, &(CampaignOptions){0});
    require(context);
    double seconds = cpu_seconds() - began;
    study->seconds += seconds;
    study->slowest = larger(study->slowest, seconds);
    int place = 0;
    FOR_EACH_VALUE (player, value_get(reply, "players")) {
        Fortune *fortune = &study->fortunes[temperament_of(player)];
        fortune->players++;
        fortune->place += ++place;
        fortune->wins += place == 1;
        fortune->score += number_at(player, "score");
        fortune->cities += number_at(player, "cities");
        fortune->people += number_at(player, "people");
    }
    return reply;
}

static void print_fortunes(const Study *study)
{
    printf("      %-10s%6s%12s%12s%8s%8s\n", "", "wins", "mean score", "mean place", "cities", "people");
    for (int bot = 0; TEMPERAMENTS[bot]; bot++) {
        Fortune all = study->fortunes[bot];
        if (all.players > 0)
            printf("      %-10s%6.0f%12.0f%12.1f%8.1f%8.0f\n", TEMPERAMENTS[bot], all.wins, all.score / all.players,
                   all.place / all.players, all.cities / all.players, all.people / all.players);
    }
}

static int guilds_with_territory(const Value *world)
{
    int count = 0;
    FOR_EACH_VALUE (guild, value_get(world, "guilds")) {
        bool holds = false;
        FOR_EACH_VALUE (territory, value_get(world, "territories")) {
            const char *owner = value_text(territory, "owner");
            holds |= owner && strcmp(owner, value_text(guild, "id")) == 0;
        }
        count += holds;
    }
    return count;
}

static int top_territories_owned(const Value *world)
{
    int count = 0;
    FOR_EACH_VALUE (territory, value_get(world, "territories"))
        count += value_text(territory, "owner") && number_at(territory, "rank") >= TOP_RANK;
    return count;
}

static bool study_seeds(Study *study)
{
    double battles = INFINITY, wars = INFINITY, holders = INFINITY, tops = INFINITY, famines = 0, fast = 0, wins = 0;
    printf("      seed   clash assault  orders skirmish  sacks  wars  holders  rank 3  famines  fast  winner\n");
    for (int seed = 1; seed <= study->worlds; seed++) {
        const Value *world = play(study, NULL, seed);
        printf("      %4d", seed);
        for (size_t i = 0; i < COUNT_OF(FOUR_MODES); i++) {
            double fought = number_at(value_get(world, "battles"), FOUR_MODES[i]);
            printf("%8.0f", fought);
            battles = smaller(battles, fought);
        }
        printf("%8.0f%6.0f%9d%8d%9.0f%6.0f  %s\n", number_at(world, "sacks"), number_at(world, "wars"),
               guilds_with_territory(world), top_territories_owned(world), number_at(world, "famines"),
               number_at(world, "fast_drift_famines"), value_text(value_get(world, "players")->items[0], "bot"));
        wars = smaller(wars, number_at(world, "wars"));
        holders = smaller(holders, guilds_with_territory(world));
        tops = smaller(tops, top_territories_owned(world));
        famines += number_at(world, "famines");
        fast += number_at(world, "fast_drift_famines");
    }
    print_fortunes(study);
    for (int bot = 0; TEMPERAMENTS[bot]; bot++) wins = larger(wins, study->fortunes[bot].wins);
    double mean = study->seconds / study->worlds;
    bool holds = judge("every world has battles in all four modes; the fewest in one", battles, battles > 0);
    holds &= judge("every world has wars; the fewest", wars, wars > 0);
    holds &= judge("three guilds hold territory in each; the fewest", holders, holders >= 3);
    holds &= judge("a rank 3 territory is owned in each; the fewest", tops, tops > 0);
    holds &= judge("most famines are where the climate drifts fast", fast / larger(famines, 1), 2 * fast > famines);
    holds &= judge("no temperament wins more than half; the most wins", wins, 2 * wins <= study->worlds);
    holds &= judge("a world takes at most 10 s", mean, mean <= 10);
    printf("      the slowest took %.1f s\n", study->slowest);
    return holds;
}

/* The same bots, each with its name, temperament and race, moved on by so many starts. */
static const Value *rotated_bots(Arena *arena, int places)
{
    Value *file = value_new(arena, VALUE_MAP), *players = put_list(file, "players");
    for (int start = 0; start < PLAYERS; start++) {
        int bot = (start + places) % PLAYERS;
        Value *player = put_map(players, NULL);
        put_text(player, "name", arena_format(arena, "Bot %d", bot + 1));
        put_text(player, "bot", TEMPERAMENTS[STEWARD + 1 + bot % DEALT_TEMPERAMENTS]);
        put_text(player, "race", RACES[(size_t)(bot / DEALT_TEMPERAMENTS) % COUNT_OF(RACES)]);
    }
    return file;
}

static bool study_starts(Study *study)
{
    int wins[PLAYERS + 1] = {0}, most = 0;
    for (int places = 0; places < study->worlds; places++) {
        const Value *world = play(study, rotated_bots(study->context->arena, places), MAP_OF_THE_ROTATION);
        const Value *winner = value_get(world, "players")->items[0];
        long start = strtol(value_text(winner, "player") + strlen("bot"), NULL, 10);
        printf("      moved by %2d: start %2ld wins, with %s, a %s %s\n", places, start, value_text(winner, "name"),
               value_text(winner, "race"), value_text(winner, "bot"));
        if (++wins[start] > most) most = wins[start];
    }
    print_fortunes(study);
    return judge("no start wins more than a quarter; the most wins", most, 4 * most <= study->worlds);
}

/* All temperaments but the steward are dealt, so each world has four that draft nobody and four that draft everyone. */
static bool study_drafts(Study *study)
{
    Value *file = value_new(study->context->arena, VALUE_MAP), *dealt = put_list(file, "temperaments");
    for (int bot = STEWARD + 1; TEMPERAMENTS[bot]; bot++) put_text(dealt, NULL, TEMPERAMENTS[bot]);
    for (int seed = 1; seed <= study->worlds; seed++) play(study, file, seed);
    print_fortunes(study);
    double least = INFINITY;
    bool holds = true;
    for (int bot = STEWARD + 1; TEMPERAMENTS[bot]; bot++) {
        double score = study->fortunes[bot].score / study->fortunes[bot].players;
        const char *claim = arena_format(
            study->context->arena, "the %s scores less than any usual temperament; of the least", TEMPERAMENTS[bot]);
        if (bot <= DEALT_TEMPERAMENTS)
            least = smaller(least, score);
        else
            holds &= judge(claim, score / least, score < least);
    }
    return holds;
}

int main(int count, char **words)
{
    static const struct {
        const char *name;
        bool (*run)(Study *study);
    } STUDIES[] = {{"seeds", study_seeds}, {"starts", study_starts}, {"drafts", study_drafts}};
    int worlds = count > 2 ? (int)strtol(words[2], NULL, 10) : WORLDS, studies = 0;
    bool holds = true;
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < COUNT_OF(STUDIES) && worlds > 0; i++) {
        if (count > 1 && strcmp(words[1], STUDIES[i].name) != 0) continue;
        Arena arena = {0};
        Diagnostics diagnostics = {0};
        holds &= STUDIES[i].run(&(Study){&(Context){&arena, &diagnostics}, worlds});
        arena_free(&arena);
        studies++;
    }
    if (!studies) fprintf(stderr, "usage: campaign [seeds|starts|drafts [WORLDS]]\n");
    return !holds || !studies;
}
