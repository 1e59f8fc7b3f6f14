#include "battle/battle.h"

#include "base/dice.h"
#include "base/number.h"
#include "battle/stepping.h"

#include <string.h>

Battle *battle_create(Arena *arena, const Scenario *scenario, const BattleSetup *setup)
{
    Battle *battle = scenario->mode->create(arena, scenario, setup);
    int64_t *figures = ARENA_NEW(arena, int64_t, scenario->unit_count);
    if (!battle || arena->failed) return NULL;
    battle->scenario = scenario;
    battle->log = setup->log;
    battle->figures = figures;
    return battle;
}

void battle_copy(Battle *to, const Battle *from)
{
    to->over = from->over;
    to->winner = from->winner;
    to->round = from->round;
    to->chance.dice = from->chance.dice;
    memcpy(to->figures, from->figures, (size_t)from->scenario->unit_count * sizeof *to->figures);
    memcpy(to->state, from->state, from->state_size);
}

void battle_start(Battle *battle, uint64_t seed, uint64_t trial, Meter meter)
{
    const Scenario *scenario = battle->scenario;
    battle->meter = meter;
    battle->over = false;
    battle->winner = NONE;
    battle->round = 0;
    dice_restart(&battle->chance.dice, seed, trial, DICE_RULES);
    for (int unit = 0; unit < scenario->unit_count; unit++) battle->figures[unit] = scenario->units[unit].state.figures;
    scenario->mode->start(battle, seed, trial);
}

static bool goes_on(const Battle *battle)
{
    return !battle->over && battle->meter.status == FRAY_OK;
}

void battle_run(Battle *battle, uint64_t seed, uint64_t trial, Meter meter)
{
    battle_start(battle, seed, trial, meter);
    while (goes_on(battle)) battle->scenario->mode->advance(battle);
}

bool check_budget(Context *context, double work, uint64_t budget)
{
    if (work <= (double)budget) return true;
    Arena *arena = context->arena;
    report_failure(context, FRAY_OVER_BUDGET,
                   arena_format(arena, "this needs at least %s strikes, past the work budget of %s; raise it",
                                number_text(arena, work), number_text(arena, (double)budget)));
    return false;
}

void report_stopped(Context *context, const Meter *meter)
{
    if (meter->status == FRAY_CANCELLED)
        report_failure(context, FRAY_CANCELLED, "cancelled");
    else
        check_budget(context, larger((double)meter->spent, (double)meter->budget * (1 + 0x1p-52)), meter->budget);
}

/* Submits those of a list's decisions, from `next` on, that are for this step. Returns the first that is left. */
static int submit_decisions(Context *context, Battle *battle, const Value *decisions, int next, int step)
{
    for (; decisions && next < decisions->count; next++) {
        Decision decision = decision_read(context, decisions->items[next], battle->scenario);
        if (decision.seat == NONE || decision.step > step) break;
        const Stepping *stepping = battle->scenario->mode->stepping;
        if (stepping->awaits(battle, decision.seat)) stepping->submit(context, battle, decision.seat, decision.orders);
    }
    return next;
}

static void fight(Context *context, Battle *battle, const BattleOptions *options, uint64_t budget)
{
    /* Progress is told about as often as this many strikes are made. */
    enum { PROGRESS_STEP = 50000000 };
    const Watcher *watcher = &options->watcher;
    const Meter *meter = &battle->meter;
    battle_start(battle, options->seed, options->trial, (Meter){.budget = budget, .cancelled = watcher->cancelled});
    int step = 0, next = 0;
    for (uint64_t told = 0; goes_on(battle) && !battle->log->full && context_ok(context);) {
        if (watcher->progress && meter->spent - told >= PROGRESS_STEP) {
            told = meter->spent;
            double total = smaller(larger((double)told, battle->scenario->usual_work), LARGEST_EXACT);
            watcher->progress(watcher->user, told, (uint64_t)total);
        }
        next = submit_decisions(context, battle, options->decisions, next, step++);
        battle->scenario->mode->advance(battle);
    }
    if (meter->status != FRAY_OK)
        report_stopped(context, meter);
    else if (battle->log->full)
        report_failure(
            context, FRAY_OVER_LIMIT,
            battle->log->detailed
                ? "this battle passes the limit of 1,000,000 events; fight it without events or a replay"
                : "this battle passes the limit of 1,000,000 events; allow fewer rounds, or ask for its odds");
}

const Result *battle_fight(Context *context, const Scenario *scenario, const BattleOptions *options)
{
    uint64_t budget = options->budget ? options->budget : DEFAULT_BUDGET;
    Result *result = ARENA_NEW(context->arena, Result, 1);
    if (!result || !check_budget(context, scenario->least_work, budget)) return NULL;
    *result = (Result){.scenario = scenario, .seed = options->seed, .trial = options->trial, .dice = DICE_VERSION};
    result->log = (EventLog){.arena = context->arena, .detailed = options->events};

    Arena scratch = {0};
    Battle *battle = battle_create(&scratch, scenario, &(BattleSetup){&result->log, options->vectors, options->plain});
    if (battle) fight(context, battle, options, budget);
    context_release(context, &scratch);
    return context_ok(context) && result_work_out(context, result) ? result : NULL;
}
