#include "lab/duel.h"

#include "base/hash.h"
#include "lab/estimate.h"

/* From each side: both armies rounded up, one of them, and neither. */
enum { MOST_BOUTS = 6 };
enum { FIRST_BATCH = 200 };

/* The battles between two armies of set sizes. */
typedef struct Bout {
    double weight; /* negative where the first type is the second side */
    uint64_t seed;
    Battle *battle;
    Numbers units[2];
    double start[2];
    uint64_t trials;
    double sum, squares;
} Bout;

typedef struct Duel {
    Context *context;
    const Tournament *tournament;
    Bout bouts[MOST_BOUTS];
    int count;
} Duel;

double to_six_decimals(double number)
{
    return round(number * 1e6) / 1e6 + 0.0;
}

/* An army is rounded up if its fraction of a figure is more than `from`. */
static void add_bout(Duel *duel, const Entrant *const sides[2], const double figures[2], double from, double weight)
{
    const Tournament *tournament = duel->tournament;
    Bout *bout = &duel->bouts[duel->count++];
    uint64_t names = hash_text(HASH_START, sides[0]->key) + hash_text(HASH_START, sides[1]->key);
    *bout = (Bout){weight, hash_number(names, (int64_t)tournament->options.seed)};
    Troop troops[2];
    for (int side = 0; side < 2; side++) {
        bool up = figures[side] - floor(figures[side]) > from;
        bout->start[side] = floor(figures[side]) + up;
        bout->seed = hash_byte(bout->seed, up);
        troops[side] = (Troop){sides[side]->type->entry.name, (int64_t)bout->start[side], sides[side]->unit_size};
    }
    const Scenario *scenario =
        template_fill(duel->context, &tournament->template, tournament->pack, troops, bout->units);
    if (!scenario) return;
    bout->battle =
        battle_create(duel->context->arena, scenario, &(BattleSetup){.vectors = tournament->options.vectors});
    if (!bout->battle) report_no_memory(duel->context);
}

static void add_bouts(Duel *duel, const Entrant *first, const Entrant *second, double weight)
{
    const Entrant *const sides[2] = {first, second};
    double budget = duel->tournament->budget, figures[2] = {tidy(budget / first->cost), tidy(budget / second->cost)};
    double a = figures[0] - floor(figures[0]), b = figures[1] - floor(figures[1]);
    const double edges[] = {0, smaller(a, b), larger(a, b), 1};
    for (int i = 0; i < 3 && context_ok(duel->context); i++)
        if (edges[i + 1] > edges[i]) add_bout(duel, sides, figures, edges[i], weight * (edges[i + 1] - edges[i]));
}

static double share_left(const Bout *bout, int side)
{
    int64_t figures = 0;
    for (int i = 0; i < bout->units[side].count; i++) figures += bout->battle->figures[bout->units[side].items[i]];
    return (double)figures / bout->start[side];
}

static bool fight_bout(const Duel *duel, Bout *bout, uint64_t trials)
{
    const OddsOptions *options = &duel->tournament->options;
    Meter meter = {.budget = options->budget ? options->budget : DEFAULT_BUDGET,
                   .cancelled = options->watcher.cancelled};
    for (; bout->trials < trials; bout->trials++) {
        battle_run(bout->battle, bout->seed, bout->trials, meter);
        if (!meter_spend(&bout->battle->meter, 0)) {
            report_stopped(duel->context, &bout->battle->meter);
            return false;
        }
        double score = share_left(bout, 0) - share_left(bout, 1);
        bout->sum += score;
        bout->squares += score * score;
    }
    return true;
}

/* Brings each bout up to its share of the trials, and to the two that a variance needs. */
static Score fight_bouts(Duel *duel, uint64_t trials)
{
    bool certain = duel->tournament->template.mode->certain;
    double mean = 0, variance = 0;
    for (Bout *bout = duel->bouts; bout < duel->bouts + duel->count; bout++) {
        double count = certain ? 1 : larger(2, round_half_up(fabs(bout->weight) * (double)trials));
        if (!fight_bout(duel, bout, (uint64_t)count)) return (Score){0};
        double variation = larger(0, bout->squares - bout->sum * bout->sum / count);
        mean += bout->weight * bout->sum / count;
        if (!certain) variance += bout->weight * bout->weight * variation / (count - 1) / count;
    }
    return (Score){to_six_decimals(mean), to_six_decimals(Z_95 * sqrt(variance)), trials};
}

Score duel_fight(Context *context, const Tournament *tournament, const Entrant *first, const Entrant *second)
{
    Duel duel = {context, tournament};
    add_bouts(&duel, first, second, 0.5);
    add_bouts(&duel, second, first, -0.5);
    if (!context_ok(context)) return (Score){0};

    const OddsOptions *options = &tournament->options;
    uint64_t trials = options_first_trials(options, FIRST_BATCH);
    for (;;) {
        Score score = fight_bouts(&duel, trials);
        trials = options_next_trials(options, FIRST_BATCH, trials, 2 * score.margin);
        if (trials == score.trials || !context_ok(context)) return score;
    }
}
