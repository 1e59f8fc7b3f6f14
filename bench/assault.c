/* Measures the assault, in CPU time on one thread. Run it from the project's root.
 *
 *   assault --fights [SMALL LARGE]   fights a second, for the two scenarios here or for others
 *   assault --search                 the tactic search on seeded sieges, beside a lattice and a hill climb
 *   assault                          both
 *
 * It exits with 1 if millions cost over 1.2 times what hundreds do, or if the search misses a win, trails a rival by 1%
 * of its army's cost in any siege, or trails it on average. */
#include "bench.h"
#include "lab/tactic_moves.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIEGES = 20, REPEATS = 100, FIGHTS = 2000 };

/* The two take turns, and the fastest run of each was the least disturbed. Returns the second's cost over the first's.
 */
static double time_fights(Context *context, const char *const paths[2])
{
    Battle *battles[2] = {load(context, paths[0]), load(context, paths[1])};
    double best[2] = {INFINITY, INFINITY};
    for (int run = 0; run < 2 * REPEATS; run++)
        best[run % 2] = smaller(best[run % 2], seconds_a_battle(battles[run % 2], FIGHTS));
    for (int i = 0; i < 2; i++)
        printf("%9.0f fights a second, %.2f times the cost of the first: %s\n", 1 / best[i], best[i] / best[0],
               paths[i]);
    return best[1] / best[0];
}

static const char *random_army(Arena *arena, Dice *dice, char side, int types, uint64_t strength)
{
    const char *names[] = {"swordsman", "spearman", "hoplite",    "legionary", "archer",       "slinger",
                           "axeman",    "lancer",   "skirmisher", "chariot",   "horse_archer", "fire_thrower"};
    const char *units = "";
    for (int i = 0, left = (int)COUNT_OF(names); i < types; i++, left--) {
        uint64_t pick = dice_below(dice, (uint64_t)left), figures = 10 + dice_below(dice, strength / (uint64_t)types);
        units = arena_format(arena, "%s{id: %c%d, type: %s, figures: %d}, ", units, side, i, names[pick], (int)figures);
        names[pick] = names[left - 1];
    }
    return units;
}

/* The side that searches takes turns. The attacker has to kill every defender, so it is the stronger. */
static const Scenario *random_siege(Context *context, int number, int types)
{
    Dice dice = dice_start((uint64_t)number, (uint64_t)types, DICE_RULES);
    int enemy_types = types > 5 ? types : 5;
    const char *attackers = random_army(context->arena, &dice, 'a', number % 2 ? enemy_types : types, 1200);
    const char *defenders = random_army(context->arena, &dice, 'd', number % 2 ? types : enemy_types, 700);
    const char *text = arena_format(context->arena,
                                    "{mode: assault, rules: ancient, sides: {attacker: {units: [%s]}, "
                                    "defender: {units: [%s]}}}",
                                    attackers, defenders);
    const Value *document = document_parse(context, (Source){"siege.yaml", text, strlen(text)}, DOCUMENT_LIMITS);
    const Scenario *scenario = scenario_read(context, &(Library){0}, document);
    require(context);
    return scenario;
}

static Ending try_draft(const Ground *ground)
{
    return ground_try(ground, ground->provers, ground->options->side, ground->provers->draft, ground->plan->splits,
                      ground->figures);
}

static Ending best_in_fifths(const Ground *ground)
{
    int side = ground->options->side;
    Ending best = try_draft(ground);
    for (uint64_t number = 0; number < (uint64_t)lattice_size(ground, ground->spans[side], 5); number++) {
        lattice_tactic(ground, ground->spans[side], 5, number, ground->provers->draft);
        Ending ending = try_draft(ground);
        if (ending_beats(&ending, &best, side)) best = ending;
    }
    return best;
}

/* It takes the search's own steps, never a worse one, and starts again when it has long found nothing better. */
static Ending climb_with_restarts(const Ground *ground, uint64_t assaults)
{
    enum { PATIENCE = 2000 };
    int side = ground->options->side;
    Span span = ground->spans[side];
    Split *draft = ground->provers->draft, *top = ground_copy(ground, ground->arena, draft);
    Dice dice = dice_start(1, 0, DICE_RULES);
    Ending best = try_draft(ground), here = best;
    for (uint64_t tried = 0, idle = PATIENCE; top && tried < assaults; tried++, idle++) {
        bool restarts = idle >= PATIENCE;
        span_copy(span, draft, top);
        (restarts ? tactic_scatter : tactic_step)(ground, span, draft, &dice);
        Ending ending = try_draft(ground);
        if (restarts || ending_beats(&ending, &here, side)) idle = 0;
        if (!restarts && ending_beats(&here, &ending, side)) continue;
        span_copy(span, top, draft);
        here = ending;
        if (ending_beats(&here, &best, side)) best = here;
    }
    return best;
}

typedef struct Comparison {
    int ahead, behind, wins_gained, wins_missed;
    double worst, total; /* of the search's lead in margin, as a share of its army's cost */
    double seconds, slowest;
} Comparison;

static void compare(Context *context, const Scenario *scenario, int side, int types, Comparison *all)
{
    TacticOptions options = {.side = side};
    double start = cpu_seconds();
    const Advice *advice = tactic_advise(context, scenario, &options);
    double seconds = cpu_seconds() - start;
    Ground ground;
    ground_open(&ground, context, context->arena, scenario, &options);
    require(context);

    const Ending *found = &advice->best.ending;
    Ending rival = types == 2 ? best_in_fifths(&ground) : climb_with_restarts(&ground, advice->assaults);
    int ranks = ending_rank(found, side) - ending_rank(&rival, side);
    double lead = ranks ? 0 : (ending_margin(found, side) - ending_margin(&rival, side)) / ground.side_worth[side];
    all->ahead += ending_beats(found, &rival, side);
    all->behind += ending_beats(&rival, found, side);
    all->wins_gained += ranks > 0;
    all->wins_missed += ranks < 0;
    all->worst = smaller(all->worst, lead);
    all->total += lead;
    all->seconds += seconds;
    all->slowest = larger(all->slowest, seconds);
    ground_close(&ground);
}

static bool compare_searches(Context *context)
{
    bool holds = true;
    static const int TYPES[] = {2, 4, 7};
    printf("types  beside      ahead  behind  wins gained  missed  mean lead  worst lead  mean s  slowest s\n");
    for (const int *types = TYPES; types < TYPES + COUNT_OF(TYPES); types++) {
        Comparison all = {0};
        for (int number = 0; number < SIEGES; number++)
            compare(context, random_siege(context, number, *types), number % 2, *types, &all);
        printf("%5d  %-10s  %5d  %6d  %11d  %6d  %8.2f%%  %9.2f%%  %6.2f  %9.2f\n", *types,
               *types == 2 ? "20% steps" : "hill climb", all.ahead, all.behind, all.wins_gained, all.wins_missed,
               100 * all.total / SIEGES, 100 * all.worst, all.seconds / SIEGES, all.slowest);
        fflush(stdout);
        holds &= !all.wins_missed && all.worst > -0.01 && all.total >= 0;
    }
    return holds;
}

int main(int count, char **arguments)
{
    static const char *const OWN[] = {"bench/scenarios/assault-mirror.yaml", "bench/scenarios/assault-millions.yaml"};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    bool fights = count == 1 || (count % 2 == 0 && count <= 4 && strcmp(arguments[1], "--fights") == 0);
    bool search = count == 1 || (count == 2 && strcmp(arguments[1], "--search") == 0);
    bool holds = fights || search;
    if (!holds) fputs("usage: assault [--fights [SMALL LARGE] | --search]\n", stderr);
    if (fights) holds &= time_fights(&context, count == 4 ? (const char *const *)arguments + 2 : OWN) <= 1.2;
    if (search) holds &= compare_searches(&context);
    arena_free(&arena);
    return holds ? EXIT_SUCCESS : EXIT_FAILURE;
}
