#include "lab/sampling.h"

#include "base/number.h"
#include "base/parallel.h"

enum { DEFAULT_TRIALS = 10000, FEWEST_DEFAULT_TRIALS = 5, BATCH = 1000 };

/* In strikes: the work of a forecast by default, of one thread in a wave, and of what a thread takes on at once. Any
 * trial costs a little beside its strikes. */
static const double DEFAULT_WORK = 2e9, WAVE_WORK = 6e7, TURN_WORK = 1e5, WORK_OF_ANY_TRIAL = 100;
/* For each unit in it. */
static const double WORK_OF_AN_OUTCOME = 1000;

/* Each has an arena of its own, so that no two threads write to one cache line. */
typedef struct Worker {
    Arena arena;
    Battle *battle;
    Tally *tally;
} Worker;

typedef struct Forecast {
    const Scenario *scenario;
    const OddsOptions *options;
    Meter meter; /* with which each trial starts */
    Tally *tally;
    Worker *workers;
    int worker_count;

    uint64_t first, end, turn; /* the present wave's trials, and how many a thread takes on at once */
} Forecast;

/* Returns whether there was memory for another. */
static bool hire(Forecast *forecast)
{
    Worker *worker = &forecast->workers[forecast->worker_count];
    BattleSetup setup = {.vectors = forecast->options->vectors, .plain = forecast->options->plain};
    worker->arena = (Arena){0};
    worker->battle = battle_create(&worker->arena, forecast->scenario, &setup);
    worker->tally = tally_create(&worker->arena, forecast->scenario, forecast->options->outcomes);
    bool hired = worker->battle && worker->tally;
    if (!hired) arena_free(&worker->arena);
    forecast->worker_count += hired;
    return hired;
}

static void take_turn(void *shared, int number, uint64_t turn)
{
    const Forecast *forecast = shared;
    const Worker *worker = &forecast->workers[number];
    const Meter *meter = &worker->battle->meter;
    uint64_t first = forecast->first + turn * forecast->turn;
    for (uint64_t trial = first; trial < first + forecast->turn && trial < forecast->end; trial++) {
        if (meter->status != FRAY_OK) return;
        battle_run(worker->battle, forecast->options->seed, trial, forecast->meter);
        if (meter->status == FRAY_OK) tally_add(worker->tally, worker->battle, 1);
    }
}

/* Returns the meter that stopped the wave, or NULL. */
static const Meter *run_wave(Forecast *forecast, uint64_t trials, uint64_t turn)
{
    forecast->first = forecast->tally->weight;
    forecast->end = forecast->first + trials;
    forecast->turn = turn;
    parallel_for(forecast->worker_count, (trials + turn - 1) / turn, take_turn, forecast);
    for (int i = 0; i < forecast->worker_count; i++)
        if (forecast->workers[i].battle->meter.status != FRAY_OK) return &forecast->workers[i].battle->meter;
    for (int i = 0; i < forecast->worker_count; i++) tally_move(forecast->tally, forecast->workers[i].tally);
    return NULL;
}

static double work_of_a_trial(const Tally *tally)
{
    return (double)tally->work / (double)tally->weight + WORK_OF_ANY_TRIAL;
}

/* From the first trial's work, which no clock affects. It is rounded down to one digit and zeros. */
static uint64_t default_trials(const Forecast *forecast)
{
    double work =
        forecast->options->budget ? smaller(DEFAULT_WORK, (double)forecast->options->budget / 2) : DEFAULT_WORK;
    double least = forecast->options->budget ? 1 : FEWEST_DEFAULT_TRIALS;
    uint64_t trials = (uint64_t)larger(least, smaller(DEFAULT_TRIALS, work / work_of_a_trial(forecast->tally)));
    uint64_t unit = 1;
    while (trials / unit >= 10) unit *= 10;
    return trials - trials % unit;
}

static const Meter *run_next_wave(Forecast *forecast, uint64_t left)
{
    double work = work_of_a_trial(forecast->tally);
    if (forecast->options->outcomes) work += WORK_OF_AN_OUTCOME * forecast->scenario->unit_count;
    uint64_t turn = (uint64_t)larger(1, TURN_WORK / work);
    uint64_t turns = (uint64_t)forecast->worker_count * (uint64_t)larger(1, WAVE_WORK / work / (double)turn);
    return run_wave(forecast, turn * turns < left ? turn * turns : left, turn);
}

/* Returns whether it ran all the trials that were wanted. */
static bool run(Context *context, Forecast *forecast)
{
    const OddsOptions *options = forecast->options;
    const Tally *tally = forecast->tally;
    const Meter *stopped = run_wave(forecast, 1, 1);
    bool certain = forecast->scenario->mode->certain;
    uint64_t trials = stopped || certain ? 1 : options_first_trials(options, BATCH);
    if (!trials) trials = default_trials(forecast);
    /* The first trial ran alone, and so may any others for which there is no memory. */
    for (uint64_t i = 1; i < (uint64_t)options->threads && i < MOST_THREADS && i < trials - 1 && hire(forecast);) i++;

    while (!stopped) {
        if (options->budget && !check_budget(context, (double)tally->work, options->budget)) return false;
        if (!outcomes_check(context, &tally->outcomes)) return false;
        if (tally->weight == trials && !certain)
            trials = options_next_trials(options, BATCH, trials, tally_widest_interval(tally));
        if (options->watcher.progress) options->watcher.progress(options->watcher.user, tally->weight, trials);
        if (tally->weight == trials) return true;
        if (is_cancelled(options->watcher.cancelled)) return false;
        stopped = run_next_wave(forecast, trials - tally->weight);
    }
    if (stopped->status != FRAY_CANCELLED || !tally->weight) report_stopped(context, stopped);
    return false;
}

bool sample_trials(Context *context, Tally *tally, const OddsOptions *options)
{
    const Scenario *scenario = tally->scenario;
    uint64_t budget = options->budget ? options->budget : DEFAULT_BUDGET;
    double sure_trials =
        options->budget && !scenario->mode->certain ? larger(1, (double)options_first_trials(options, BATCH)) : 1;
    if (!check_budget(context, scenario->least_work * sure_trials, budget)) return false;

    Worker workers[MOST_THREADS];
    Forecast forecast = {
        scenario, options, {.budget = budget, .cancelled = options->watcher.cancelled}, tally, workers};
    if (!hire(&forecast)) report_no_memory(context);
    bool whole = forecast.worker_count && run(context, &forecast);
    for (int i = 0; i < forecast.worker_count; i++) {
        outcomes_clear(&workers[i].tally->outcomes);
        arena_free(&workers[i].arena);
    }
    return whole;
}
