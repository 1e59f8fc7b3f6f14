/* The equilibrium of any game, and the memory of the lab's calls. tests/cli/test_lab.py has their results. */
#include "support/memory.h"
#include "support/support.h"

#include "io/json.h"
#include "lab/equilibrium.h"

#include <fray/fray.h>

TEST(no_type_beats_the_equilibrium_of_a_random_game)
{
    Dice dice = test_dice(1);
    for (int game = 0; game < 300; game++) {
        /* Few distinct scores make many ties, which is where a simplex can cycle. */
        int count = roll_between(&dice, 2, 40), steps = game % 2 ? 1 : 1000;
        int cells = count * count;
        double *score = ARENA_NEW(context->arena, double, cells), total = 0;
        for (int row = 0; row < count; row++)
            for (int column = 0; column < row; column++) {
                score[row * count + column] = (double)roll_between(&dice, -steps, steps) / steps;
                score[column * count + row] = -score[row * count + column];
            }
        const double *shares = equilibrium_find(context->arena, score, count);
        for (int row = 0; row < count; row++) {
            double gain = 0;
            for (int column = 0; column < count; column++) gain += score[row * count + column] * shares[column];
            assert_true(gain < 1e-6 && shares[row] >= 0);
            total += shares[row];
        }
        assert_near(total, 1, 1e-6);
    }
}

#define FILES                                                                                                     \
    "files: {u.csv: \"Units\\ntype;hp;attack;cost;attack% vs b\\na;9;4,5;2;50\\nb;12;4;3;\\n\", s.yaml: '{mode: " \
    "clash, "                                                                                                     \
    "rules: u.csv, sides: {attacker: {units: [{type: a, figures: 3}]}, defender: {units: [{type: b, figures: 2}]}}}'}"

static const char *request_of(Context *context, const char *keys)
{
    return json_write(context->arena, parse_yaml(context, arena_format(context->arena, "{%s, %s}", keys, FILES)));
}

static FrayStatus call_once(const void *request)
{
    FrayEngine *engine = fray_open();
    fray_call(engine, request);
    FrayStatus status = fray_last_status(engine);
    fray_close(engine);
    return status;
}

static const char *merge_request(Context *context, const char *study)
{
    FrayEngine *engine = fray_open();
    const char *part = fray_call(engine, request_of(context, arena_format(context->arena, "%s, shard: 1/1", study)));
    const char *keys = arena_format(context->arena, "call: merge, csv: true, parts: [%s]", part);
    fray_close(engine);
    return keys;
}

TEST(every_call_survives_every_failed_allocation)
{
    const char *matchups = "call: matchups, file: u.csv, against: u.csv, budget: 7, trials: 2";
    const char *sweep = "call: sweep, file: s.yaml, vary: [units.a.hp=8..9], against: u.csv, trials: 2";
    const char *test = "call: test, trials: 2, csv: true, suite: {tests: [{scenario: s.yaml, expect: {wins.*: 0%..}}, "
                       "{pack: u.csv, expect: {equilibrium.*: 0%..}}]}";
    const char *const requests[] = {matchups,
                                    sweep,
                                    merge_request(context, matchups),
                                    merge_request(context, sweep),
                                    "call: matchups, file: u.csv, mode: skirmish, budget: 6, trials: 2",
                                    "call: price, file: u.csv, type: a, mode: assault, csv: true",
                                    test,
                                    "call: import, file: u.csv, column: [hp=hp], ignore: [cost], format: yaml",
                                    "call: pack, file: u.csv, csv: true"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        const char *request = request_of(context, requests[i]);
        assert_int_equal(call_once(request), FRAY_OK);
        assert_survives_every_failed_allocation(call_once, request);
    }
}

TEST(matchups_take_no_more_memory_for_more_trials)
{
    size_t few = peak_memory(call_once, request_of(context, "call: matchups, file: u.csv, trials: 10"));
    size_t many = peak_memory(call_once, request_of(context, "call: matchups, file: u.csv, trials: 20000"));
    assert_in_range(many, 1, few + few / 20);
}
