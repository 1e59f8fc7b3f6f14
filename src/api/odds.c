/* The functions of <fray/odds.h>. */
#include "lab/odds.h"
#include "api/handles.h"
#include "base/parallel.h"

struct FrayOdds {
    Handle handle;
    const Odds *odds;
};

static const Odds *forecast(Context *context, const Scenario *scenario, const FrayOddsOptions *given, Watcher watcher)
{
    if ((double)given->trials > MOST_TRIALS) report(context, NULL, "trials is past the limit of 1,000,000,000,000");
    if (given->threads < 0 || given->threads > MOST_THREADS)
        report(context, NULL, "threads must be from 0 to %d, but it is %d", MOST_THREADS, given->threads);
    if (given->method < FRAY_METHOD_DEFAULT || given->method > FRAY_METHOD_EXACT)
        report(context, NULL, "method must be a FrayMethod, but it is %d", given->method);
    OddsOptions options = {given->seed,    given->trials,      given->work_budget,
                           given->threads, .watcher = watcher, .method = (FrayMethod)given->method};
    return context_ok(context) ? odds_forecast(context, scenario, &options) : NULL;
}

FrayStatus fray_odds(FrayEngine *engine, const FrayScenario *scenario, const FrayOddsOptions *options, FrayOdds **odds)
{
    if (odds) *odds = NULL;
    Context context;
    FrayOdds *made = handle_begin(engine, false, sizeof *made, &context);
    if (!made) return FRAY_OUT_OF_MEMORY;

    FrayOddsOptions given = {0};
    if (check_given(&context, scenario, "scenario") && check_given(&context, odds, "odds") &&
        options_read(&context, options, &given, sizeof given))
        made->odds = forecast(&context, scenario->scenario, &given, engine->host.watcher);
    made = handle_finish(engine, &made->handle, &context);
    if (odds) *odds = made;
    return fray_last_status(engine);
}

void fray_odds_free(FrayOdds *odds)
{
    handle_free((Handle *)odds);
}

bool fray_odds_exact(const FrayOdds *odds)
{
    return odds && odds->odds->exact;
}

uint64_t fray_odds_trials(const FrayOdds *odds)
{
    return odds ? odds->odds->trials : 0;
}

FrayChance fray_odds_win(const FrayOdds *odds, int side)
{
    if (!odds || side < FRAY_DRAW || side >= odds->odds->scenario->side_count) return (FrayChance){0};
    return side == FRAY_DRAW ? odds->odds->draw : odds->odds->sides[side].win;
}

static Spread spread_of(const FrayOdds *odds, int unit)
{
    return odds && unit >= 0 && unit < odds->odds->scenario->unit_count ? odds->odds->units[unit] : (Spread){0};
}

double fray_odds_mean(const FrayOdds *odds, int unit)
{
    return spread_of(odds, unit).mean;
}

double fray_odds_sd(const FrayOdds *odds, int unit)
{
    return spread_of(odds, unit).sd;
}

static void write_odds(Value *reply, const void *odds)
{
    odds_write(reply, odds);
}

const char *fray_odds_json(FrayOdds *odds)
{
    return odds ? handle_json(&odds->handle, write_odds, odds->odds) : NULL;
}
