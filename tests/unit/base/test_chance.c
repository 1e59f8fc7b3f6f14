/* A choice has the same probabilities whether it is rolled or walked. */
#include "support/support.h"

#include "base/path.h"

static const int WEIGHTS[] = {0, 3, 0, 1, 4, 0};

/* Choices of every kind, each depending on the last. The outcomes are 0 to 8. */
static int play(Chance *chance)
{
    if (happens(chance, 0.25)) return 6 + (int)choose_evenly(chance, 3);
    return choose_weighted(chance, WEIGHTS, COUNT_OF(WEIGHTS));
}

static const double CHANCES[] = {0, 0.75 * 3 / 8, 0, 0.75 / 8, 0.75 / 2, 0, 0.25 / 3, 0.25 / 3, 0.25 / 3};

TEST(a_path_visits_each_possible_outcome_once_with_its_probability)
{
    Path *path = ARENA_NEW(context->arena, Path, 1);
    Chance chance = {.path = path};
    double found[COUNT_OF(CHANCES)] = {0};
    int runs = 0;
    path_begin(path);
    do {
        int outcome = play(&chance);
        found[outcome] += path->probability;
        runs++;
    } while (path_next(path));
    assert_int_equal(runs, 6);
    for (size_t i = 0; i < COUNT_OF(CHANCES); i++) assert_near(found[i], CHANCES[i], 1e-15);
}

TEST(rolled_choices_have_the_same_probabilities)
{
    Chance chance = chance_start(5, 0);
    int64_t counts[COUNT_OF(CHANCES)] = {0};
    for (int i = 0; i < 100000; i++) counts[play(&chance)]++;
    assert_int_equal(counts[0] + counts[2] + counts[5], 0);
    assert_distribution(counts, CHANCES, COUNT_OF(CHANCES));
}

TEST(a_run_with_too_many_choices_ends_the_walk_and_says_so)
{
    Path *path = ARENA_NEW(context->arena, Path, 1);
    Chance chance = {.path = path};
    path_begin(path);
    for (int i = 0; i <= MOST_FORKS; i++) happens(&chance, 0.5);
    assert_false(path_next(path));
    assert_true(path->too_deep);
}
