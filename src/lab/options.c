#include "lab/options.h"

#include "base/number.h"

enum { SEED, TRIALS, PRECISION };

const Field TRIAL_FIELDS[] = {
    [SEED] = {"seed", FIELD_SEED, .help = "The seed of the dice. Past 2^53, write it in quotes. The default is 0."},
    [TRIALS] = {"trials", FIELD_WHOLE,
                "How many battles to fight. A forecast's default is 10,000, or fewer of a very large battle.",
                .least = 1, .most = MOST_TRIALS},
    [PRECISION] = {"precision", FIELD_PERCENT,
                   "Fights on until no interval is wider than this percent, or `trials` is reached.", .least = 0.01,
                   .most = 100},
    {0}};

void options_read_trials(Context *context, const Value *map, OddsOptions *options)
{
    const Value *seed = value_get(map, "seed"), *trials = value_get(map, "trials");
    const Value *precision = value_get(map, "precision");
    if (seed) options->seed = read_seed(context, seed);
    if (!trials && !precision) return;
    options->trials = (uint64_t)read_number(context, trials, &TRIAL_FIELDS[TRIALS]);
    options->precision = tidy(read_number(context, precision, &TRIAL_FIELDS[PRECISION]) / 100);
}

static uint64_t within_limit(const OddsOptions *options, double trials)
{
    return (uint64_t)smaller(trials, options->trials ? (double)options->trials : MOST_TRIALS);
}

uint64_t options_first_trials(const OddsOptions *options, uint64_t batch)
{
    return options->precision > 0 ? within_limit(options, (double)batch) : options->trials;
}

uint64_t options_next_trials(const OddsOptions *options, uint64_t batch, uint64_t done, double width)
{
    if (options->precision <= 0 || width <= options->precision) return done;
    /* The width falls with the root of the trials, or faster near a certainty, so no step is more than tenfold. */
    double excess = width / options->precision, wanted = (double)done * smaller(10, excess * excess);
    return within_limit(options, (floor(wanted / (double)batch) + 1) * (double)batch);
}

static void tell_stage(void *user, uint64_t done, uint64_t total)
{
    enum { TICKS = 1000 };
    const Stage *stage = user;
    uint64_t within = total ? (uint64_t)(TICKS * smaller(1, (double)done / (double)total)) : 0;
    stage->whole.progress(stage->whole.user, (uint64_t)stage->number * TICKS + within, (uint64_t)stage->count * TICKS);
}

Watcher stage_watcher(Stage *stage)
{
    return (Watcher){stage->whole.cancelled, stage->whole.progress ? tell_stage : NULL, stage};
}
