#include "lab/odds.h"

#include "base/number.h"
#include "lab/exact.h"
#include "lab/sampling.h"

/* In states: some ten seconds' work when exact odds are asked for, and a fraction of one when they are only tried. */
enum { EXACT_BUDGET = 50000000, AUTO_BUDGET = 1000000 };

static Odds *conclude(Context *context, const Tally *tally, Odds heading)
{
    Odds *odds = ARENA_NEW(context->arena, Odds, 1);
    heading.scenario = tally->scenario;
    heading.units = ARENA_NEW(context->arena, Spread, tally->scenario->unit_count);
    if (!odds || !heading.units || !outcomes_check(context, &tally->outcomes)) return NULL;
    *odds = heading;
    tally_conclude(tally, odds);
    if (tally->lists_outcomes) odds->outcomes = outcomes_list(context, &tally->outcomes, tally->weight);
    return context_ok(context) ? odds : NULL;
}

static Odds *sample(Context *context, const Scenario *scenario, const OddsOptions *options)
{
    Arena scratch = {0};
    Odds *odds = NULL;
    Tally *tally = tally_create(&scratch, scenario, options->outcomes);
    if (tally) {
        bool whole = sample_trials(context, tally, options);
        odds = conclude(
            context, tally,
            (Odds){
                .seed = options->seed, .trials = tally->weight, .exact = scenario->mode->certain, .cancelled = !whole});
        outcomes_clear(&tally->outcomes);
    }
    context_release(context, &scratch);
    return odds;
}

/* Returns NULL with no report if it meets a limit, and sets *limit. */
static Odds *enumerate(Context *context, const Scenario *scenario, const OddsOptions *options, uint64_t budget,
                       const char **limit)
{
    Arena scratch = {0};
    Odds *odds = NULL;
    Tally *tally = tally_create(&scratch, scenario, options->outcomes);
    if (tally) {
        *limit = exact_enumerate(context, tally, budget, &options->watcher);
        if (!*limit) odds = conclude(context, tally, (Odds){.seed = options->seed, .exact = true});
        outcomes_clear(&tally->outcomes);
    }
    context_release(context, &scratch);
    return odds;
}

static const Odds *insist_on_exact(Context *context, const Scenario *scenario, const OddsOptions *options)
{
    if (isinf(scenario->likely_states)) {
        report(context, NULL,
               "bots play this battle with dice of their own, so it has no exact odds; script its turns, or sample it");
        return NULL;
    }
    const char *limit = NULL;
    const Odds *odds = enumerate(context, scenario, options, options->budget ? options->budget : EXACT_BUDGET, &limit);
    if (limit)
        report_failure(context, FRAY_OVER_BUDGET,
                       arena_format(context->arena, "the exact odds need %s; sample them instead", limit));
    return odds;
}

static const Odds *prefer_exact(Context *context, const Scenario *scenario, const OddsOptions *options)
{
    uint64_t budget = options->budget && options->budget < AUTO_BUDGET ? options->budget : AUTO_BUDGET;
    const char *limit = NULL;
    Odds *odds = enumerate(context, scenario, options, budget, &limit);
    if (!limit || !context_ok(context)) return odds;
    odds = sample(context, scenario, options);
    if (odds) odds->fallback = arena_format(context->arena, "the exact odds need %s", limit);
    return context_ok(context) ? odds : NULL;
}

const Odds *odds_forecast(Context *context, const Scenario *scenario, const OddsOptions *options)
{
    /* Each state is reached in many ways, so a battle with more than this would not fit the budget. */
    const double worth_trying = AUTO_BUDGET / 100.0;
    FrayMethod method = options->method;
    if (method == FRAY_METHOD_DEFAULT) method = options->trials ? FRAY_METHOD_SAMPLED : FRAY_METHOD_AUTO;
    if (scenario->mode->certain) return sample(context, scenario, options);
    if (method == FRAY_METHOD_EXACT) return insist_on_exact(context, scenario, options);
    if (method == FRAY_METHOD_AUTO && scenario->likely_states <= worth_trying)
        return prefer_exact(context, scenario, options);
    return sample(context, scenario, options);
}

const Odds *odds_forecast_whole(Context *context, const Scenario *scenario, const OddsOptions *options)
{
    const Odds *odds = odds_forecast(context, scenario, options);
    if (odds && (odds->cancelled || is_cancelled(options->watcher.cancelled)))
        report_failure(context, FRAY_CANCELLED, "cancelled");
    return context_ok(context) ? odds : NULL;
}

Estimate odds_win(const Odds *odds, int side)
{
    FrayChance chance = side == NONE ? odds->draw : odds->sides[side].win;
    return (Estimate){chance.p, chance.low, chance.high};
}

Estimate odds_mean(const Odds *odds, const Spread *spread)
{
    double margin = odds->exact ? 0 : Z_95 * spread->sd / sqrt((double)odds->trials);
    return (Estimate){spread->mean, spread->mean - margin, spread->mean + margin};
}
