#include "lab/tactic_ground.h"

#include "base/parallel.h"

#include <string.h>

static void value_units(Ground *ground)
{
    const Scenario *scenario = ground->scenario;
    ground->by_size = true;
    for (int unit = 0; unit < scenario->unit_count; unit++)
        ground->by_size &= !unit_fights(&scenario->units[unit]) || unit_stat(&scenario->units[unit], STAT_COST) == 0;
    for (int number = 0; number < scenario->unit_count; number++) {
        const Unit *unit = &scenario->units[number];
        ground->figures[number] = unit->state.figures;
        if (!unit_fights(unit)) continue;
        ground->worth[number] = unit_stat(unit, ground->by_size ? STAT_POPULATION : STAT_COST);
        ground->side_worth[unit->side] += ground->worth[number] * (double)unit->state.figures;
        ground->side_figures[unit->side] += (double)unit->state.figures;
    }
}

/* The defender chooses for the garrison, and for each reinforcement that is large enough to take the field. */
static void find_choices(Ground *ground)
{
    const AssaultPlan *plan = ground->plan;
    int64_t garrison = army_size(&plan->armies[ARMY_GARRISON], ground->figures);
    for (int number = 0; number < plan->army_count; number++) {
        const Army *army = &plan->armies[number];
        if (number >= ARMY_FIRST_OUTSIDE && !takes_the_field(army, garrison)) break;
        ground->field_armies += number >= ARMY_FIRST_OUTSIDE;
        ground->spans[number == ARMY_ATTACKER ? ATTACKER : DEFENDER].count += army->split_count;
        for (const Pool *pool = army->pools; pool < army->pools + army->pool_count; pool++)
            ground->split_figures[pool->split] += pool_figures(pool, ground->figures);
    }
    ground->spans[DEFENDER].first = ground->spans[ATTACKER].count;
}

/* Returns whether there was memory for another. */
static bool hire(Ground *ground)
{
    Prover *prover = &ground->provers[ground->prover_count];
    prover->assault = (Assault *)battle_create(&prover->arena, ground->scenario, &(BattleSetup){0});
    prover->splits = ground_copy(ground, &prover->arena, ground->plan->splits);
    prover->draft = ground_copy(ground, &prover->arena, ground->plan->splits);
    if (prover->arena.failed) {
        arena_free(&prover->arena);
        return false;
    }
    prover->assault->battle.meter = ground->meter;
    ground->prover_count++;
    return true;
}

bool ground_open(Ground *ground, Context *context, Arena *arena, const Scenario *scenario, const TacticOptions *options)
{
    const AssaultPlan *plan = scenario->plan;
    int threads = options->threads < 1 ? 1 : options->threads < MOST_THREADS ? options->threads : MOST_THREADS;
    *ground = (Ground){context, arena, scenario, plan, options};
    ground->meter =
        (Meter){.budget = options->budget ? options->budget : UINT64_MAX, .cancelled = options->watcher.cancelled};
    ground->split_figures = ARENA_NEW(arena, int64_t, plan->split_count);
    ground->figures = ARENA_NEW(arena, int64_t, scenario->unit_count);
    ground->worth = ARENA_NEW(arena, double, scenario->unit_count);
    ground->provers = ARENA_NEW(arena, Prover, threads);
    while (!arena->failed && ground->prover_count < threads && hire(ground)) continue;
    if (!ground->prover_count) {
        report_no_memory(context);
        return false;
    }
    value_units(ground);
    find_choices(ground);
    return true;
}

void ground_close(Ground *ground)
{
    for (int i = 0; i < ground->prover_count; i++) arena_free(&ground->provers[i].arena);
}

bool ground_check(Ground *ground)
{
    if (ground->arena->failed) report_no_memory(ground->context);
    if (!context_ok(ground->context)) return false;
    for (Prover *prover = ground->provers; prover < ground->provers + ground->prover_count; prover++) {
        ground->assaults += prover->assaults;
        meter_spend(&ground->meter, prover->assault->battle.meter.spent);
        prover->assaults = prover->assault->battle.meter.spent = 0;
        /* A caller may have lowered its flag again since a prover saw it. */
        if (prover_stopped(prover)) ground->meter.status = prover->assault->battle.meter.status;
    }
    if (ground->meter.status != FRAY_OK) {
        report_stopped(ground->context, &ground->meter);
        return false;
    }
    const Watcher *watcher = &ground->options->watcher;
    if (watcher->progress && ground->assaults <= ground->expected)
        watcher->progress(watcher->user, ground->assaults, ground->expected);
    return true;
}

Split *ground_copy(const Ground *ground, Arena *arena, const Split *splits)
{
    Split *copy = ARENA_NEW(arena, Split, ground->plan->split_count);
    if (copy) memcpy(copy, splits, (size_t)ground->plan->split_count * sizeof *copy);
    return copy;
}

Ending ground_try(const Ground *ground, Prover *prover, int side, const Split *own, const Split *enemy,
                  const int64_t *figures)
{
    Assault *assault = prover->assault;
    span_copy(ground->spans[side], prover->splits, own);
    span_copy(ground->spans[!side], prover->splits, enemy);
    assault_try(assault, prover->splits, figures);
    prover->assaults++;

    Ending ending = {assault->battle.winner, assault->battle.round, assault->sacked};
    for (int loser = ATTACKER; loser <= DEFENDER; loser++) {
        const Side *units = &ground->scenario->sides[loser];
        for (int unit = units->first_unit; unit < units->first_unit + units->unit_count; unit++) {
            int64_t dead = figures[unit] - assault->battle.figures[unit];
            ending.dead[loser] += dead;
            ending.lost[loser] += (double)dead * ground->worth[unit];
        }
    }
    return ending;
}
