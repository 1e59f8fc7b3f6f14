/* How strong the smart bot is on a board of orders: its score over mirrored games, in which each seed is played from
 * both sides. A win counts 1 and a draw a half.
 *
 * Usage: orders_bots [GAMES [EFFORT [SCENARIO]]]. By default 200 games of the built-in example "orders", at the effort
 * that the bot has against a person. It exits with 1 if a score is short of its mark. */
#include "battle/battle.h"
#include "battle/stepping.h"
#include "call/request.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const struct {
    BotKind kind;
    double mark;
} RIVALS[] = {{BOT_RANDOM, 0.95}, {BOT_CHARGE, 0.70}};

static const Scenario *read_example(Context *context, const char *name)
{
    const Builtin *example = BUILTIN_EXAMPLES;
    while (example->name && strcmp(example->name, name) != 0) example++;
    const Value *document = example->name ? document_parse(context, example->source, DOCUMENT_LIMITS) : NULL;
    return document ? scenario_read(context, &(Library){0}, document) : NULL;
}

static double play(Battle *battle, Bot bot, BotKind rival, long games)
{
    const Scenario *scenario = battle->scenario;
    long wins = 0, draws = 0, turns = 0;
    clock_t start = clock();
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
    printf("against %-6s  %5.1f%%  %ld won, %ld drawn, %ld lost; %.1f turns a game, %.3f s a turn\n", BOT_NAMES[rival],
           100 * score, wins, draws, games - wins - draws, (double)turns / (double)games,
           (double)(clock() - start) / CLOCKS_PER_SEC / (double)turns);
    fflush(stdout);
    return score;
}

int main(int count, char **arguments)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const Scenario *scenario = read_example(&(Context){&arena, &diagnostics}, count > 3 ? arguments[3] : "orders");
    Battle *battle = scenario && scenario->mode->stepping ? battle_create(&arena, scenario, &(BattleSetup){0}) : NULL;
    long games = count > 1 ? strtol(arguments[1], NULL, 10) : 200;
    int status = 2;
    if (battle && games > 0) {
        Bot bot = {BOT_SMART, count > 2 ? (int)strtol(arguments[2], NULL, 10) : scenario->mode->stepping->play_effort};
        printf("smart, at effort %d, over %ld games\n", bot.effort, games);
        status = 0;
        for (size_t i = 0; i < COUNT_OF(RIVALS); i++)
            status |= play(battle, bot, RIVALS[i].kind, games) < RIVALS[i].mark;
    } else {
        fputs("usage: orders_bots [GAMES [EFFORT [a built-in example with a board]]]\n", stderr);
    }
    diagnostics_clear(&diagnostics);
    arena_free(&arena);
    return status;
}
