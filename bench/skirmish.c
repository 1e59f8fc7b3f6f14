/* Skirmishes a second, in CPU time on one thread: the best of several runs. Run it from the project's root.
 *
 * Usage: skirmish [SCENARIO...]. By default a brawl of four charging units, and the example with its smart bots. */
#include "base/number.h"
#include "bench.h"

enum { RUNS = 5, FIRST_TRIALS = 20 };
#define SECONDS_A_RUN 0.1

static void measure(Context *context, const char *path)
{
    Battle *battle = load(context, path);
    double best = larger(1e-6, seconds_a_battle(battle, FIRST_TRIALS));
    uint64_t trials = FIRST_TRIALS + (uint64_t)(SECONDS_A_RUN / best);
    best = INFINITY;
    for (int run = 0; run < RUNS; run++) best = smaller(best, seconds_a_battle(battle, trials));
    printf("%9.0f battles a second: %s\n", 1 / best, path);
}

int main(int count, char **arguments)
{
    static const char *const OWN[] = {"bench/scenarios/skirmish-brawl.yaml", "examples/skirmish.yaml", NULL};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    for (const char *const *path = count > 1 ? (const char *const *)arguments + 1 : OWN; *path; path++)
        measure(&(Context){&arena, &diagnostics}, *path);
    arena_free(&arena);
    return EXIT_SUCCESS;
}
