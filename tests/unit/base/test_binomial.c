/* The samplers against the exact probabilities. */
#include "support/support.h"

#include "base/binomial.h"

#include <math.h>

enum { DRAWS = 200000 };

typedef struct Case {
    int64_t count;
    uint64_t part, whole;
} Case;

typedef int64_t Sampler(Dice *dice, int64_t count, uint64_t part, uint64_t whole);
/* P(k + 1) / P(k). */
typedef double Ratio(double k, double count, double p);

static double binomial_ratio(double k, double tries, double p)
{
    return fmax(tries - k, 0) / (k + 1) * p / (1 - p);
}

static double failures_ratio(double k, double successes, double p)
{
    return (k + successes) / (k + 1) * (1 - p);
}

static void assert_draws(Context *context, Sampler *draw, Ratio *ratio, Case of, double mean, double deviation)
{
    int64_t least = (int64_t)fmax(mean - 9 * deviation, 0), most = (int64_t)(mean + 20 * deviation + 10);
    size_t cells = (size_t)(most - least + 1);
    double *chances = ARENA_NEW(context->arena, double, cells), sum = chances[0] = 1;
    for (size_t i = 1; i < cells; i++) {
        double k = (double)least + (double)i - 1;
        sum += chances[i] = chances[i - 1] * ratio(k, (double)of.count, (double)of.part / (double)of.whole);
    }
    for (size_t i = 0; i < cells; i++) chances[i] /= sum;

    int64_t *seen = ARENA_NEW(context->arena, int64_t, cells);
    Dice dice = test_dice((uint64_t)of.count + of.part);
    double total = 0;
    for (int i = 0; i < DRAWS; i++) {
        int64_t drawn = draw(&dice, of.count, of.part, of.whole);
        assert_in_range(drawn, least, most);
        assert_true(chances[drawn - least] > 0);
        seen[drawn - least]++;
        total += (double)drawn;
    }
    assert_distribution(seen, chances, cells);
    assert_near(total / DRAWS, mean, 5 * deviation / sqrt(DRAWS));
}

static void assert_binomials(Context *context, const Case *cases, size_t count)
{
    for (const Case *of = cases; of < cases + count; of++) {
        double p = (double)of->part / (double)of->whole, mean = (double)of->count * p;
        assert_draws(context, draw_binomial, binomial_ratio, *of, mean, sqrt(mean * (1 - p)));
    }
}

TEST(successes_are_binomial_for_a_small_mean)
{
    static const Case CASES[] = {{1, 1, 3}, {19, 1, 2}, {99, 1, 10}, {1000000000000, 1, 200000000000}};
    assert_binomials(context, CASES, COUNT_OF(CASES));
}

TEST(successes_are_binomial_just_where_rejection_takes_over)
{
    static const Case CASES[] = {{20, 1, 2}, {21, 1, 2}, {100, 1, 10}, {10000000, 1, 1000000}};
    assert_binomials(context, CASES, COUNT_OF(CASES));
}

TEST(successes_are_binomial_for_a_large_mean)
{
    static const Case CASES[] = {{300, 1, 3}, {5000, 1, 2}, {50000000, 4096, 50000000}, {500000000000, 1, 100000}};
    assert_binomials(context, CASES, COUNT_OF(CASES));
}

TEST(successes_are_binomial_for_a_chance_above_a_half)
{
    static const Case CASES[] = {{12, 9, 10}, {1000, 999, 1000}, {4000, 2, 3}};
    assert_binomials(context, CASES, COUNT_OF(CASES));
}

TEST(failures_are_negative_binomial)
{
    static const Case CASES[] = {{1, 1, 2}, {1, 1, 20}, {7, 9, 10}, {60, 1, 3}, {20000, 4, 5}};
    for (const Case *of = CASES; of < CASES + COUNT_OF(CASES); of++) {
        double p = (double)of->part / (double)of->whole, mean = (double)of->count * (1 - p) / p;
        assert_draws(context, draw_failures, failures_ratio, *of, mean, sqrt(mean / p));
    }
}

TEST(sure_outcomes_are_exact)
{
    Dice dice = test_dice(1);
    assert_int_equal(draw_binomial(&dice, 1000, 0, 7), 0);
    assert_int_equal(draw_binomial(&dice, 1000, 7, 7), 1000);
    assert_int_equal(draw_binomial(&dice, 0, 3, 7), 0);
    assert_int_equal(draw_failures(&dice, 1000, 7, 7), 0);
    assert_int_equal(draw_failures(&dice, 0, 3, 7), 0);
}
