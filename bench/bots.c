/* How strong the smart bot is on a board: its score over mirrored games, in which each seed is played from every side.
 * A win counts 1 and a draw a half. Run it from the project's root.
 *
 * Usage: bots [SCENARIO [GAMES [EFFORT]]]. By default it plays 200 games at the effort that the bot has against a
 * person. With no SCENARIO it plays the examples "orders" like that, and "skirmish" with no effort. It exits with 1 if
 * a score is short of its mark. */
#include "battle/stepping.h"
#include "bench.h"

enum { GAMES = 200, AS_IN_PLAY = -1 };

static const struct {
    BotKind kind;
    double mark;
} RIVALS[] = {{BOT_RANDOM, 0.95}, {BOT_CHARGE, 0.70}};

static double play(Battle *battle, Bot bot, BotKind rival, long games)
{
    const Scenario *scenario = battle->scenario;
    long wins = 0, draws = 0, turns = 0;
    double start = cpu_seconds();
    for (long game = 0; game < games; game++) {
        int side = (int)(game % scenario->side_count);
        for (Seat *seat = scenario->seats; seat < scenario->seats + scenario->seat_names.count; seat++)
            seat->bot = seat->side == side ? bot : (Bot){rival};
        battle_run(battle, 1, (uint64_t)(game / scenario->side_count), (Meter){.budget = UINT64_MAX});
        wins += battle->winner == side;
        draws += battle->winner == NONE;
        turns += battle->round;
    }
    double score = ((double)wins + (double)draws / 2) / (double)games;
    printf("against %-6s  %5.1f%%  %ld won, %ld drawn, %ld lost; %.1f turns a game, %.3f ms a turn\n", BOT_NAMES[rival],
           100 * score, wins, draws, games - wins - draws, (double)turns / (double)games,
           1000 * (cpu_seconds() - start) / (double)turns);
    fflush(stdout);
    return score;
}

/* Returns the exit status. */
static int measure(Context *context, const char *path, long games, long effort)
{
    Battle *battle = load(context, path);
    const Stepping *stepping = battle->scenario->mode->stepping;
    if (!stepping || games < 1) {
        fputs("usage: bots [a scenario with a board [GAMES [EFFORT]]]\n", stderr);
        return 2;
    }
    Bot bot = {BOT_SMART, effort < 0 ? stepping->play_effort : (int)effort};
    printf("smart, at effort %d, over %ld games of %s\n", bot.effort, games, path);
    int status = 0;
    for (size_t i = 0; i < COUNT_OF(RIVALS); i++) status |= play(battle, bot, RIVALS[i].kind, games) < RIVALS[i].mark;
    return status;
}

int main(int count, char **arguments)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    int status = 0;
    if (count > 1) {
        status = measure(&context, arguments[1], count > 2 ? strtol(arguments[2], NULL, 10) : GAMES,
                         count > 3 ? strtol(arguments[3], NULL, 10) : AS_IN_PLAY);
    } else {
        status = measure(&context, "examples/skirmish.yaml", GAMES, 0);
        status |= measure(&context, "examples/orders.yaml", GAMES, AS_IN_PLAY);
    }
    arena_free(&arena);
    return status;
}
