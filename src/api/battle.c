/* The functions of <fray/battle.h>. */
#include "battle/battle.h"
#include "api/handles.h"
#include "battle/opening.h"

struct FrayBattle {
    Handle handle;
    const Result *result;
};

FrayStatus fray_battle(FrayEngine *engine, const FrayScenario *scenario, const FrayBattleOptions *options,
                       FrayBattle **battle)
{
    if (battle) *battle = NULL;
    Context context;
    FrayBattle *made = handle_begin(engine, false, sizeof *made, &context);
    if (!made) return FRAY_OUT_OF_MEMORY;

    FrayBattleOptions given = {0};
    if (check_given(&context, scenario, "scenario") && check_given(&context, battle, "battle") &&
        options_read(&context, options, &given, sizeof given)) {
        BattleOptions inner = {given.seed, given.trial, given.work_budget, given.events,
                               .watcher = engine->host.watcher};
        made->result = battle_fight(&context, scenario->scenario, &inner);
    }
    made = handle_finish(engine, &made->handle, &context);
    if (battle) *battle = made;
    return fray_last_status(engine);
}

void fray_battle_free(FrayBattle *battle)
{
    handle_free((Handle *)battle);
}

int fray_battle_winner(const FrayBattle *battle)
{
    return battle && battle->result->winner != NONE ? battle->result->winner : FRAY_DRAW;
}

int fray_battle_rounds(const FrayBattle *battle)
{
    return battle ? battle->result->rounds : 0;
}

int64_t fray_battle_figures(const FrayBattle *battle, int unit)
{
    if (!battle || unit < 0 || unit >= battle->result->scenario->unit_count) return 0;
    return battle->result->units[unit].state.figures;
}

uint64_t fray_battle_hash(const FrayBattle *battle)
{
    return battle ? battle->result->hash : 0;
}

static void write_result(Value *reply, const void *result)
{
    result_write_as_reply(reply, result, ((const Result *)result)->log.detailed);
}

const char *fray_battle_json(FrayBattle *battle)
{
    return battle ? handle_json(&battle->handle, write_result, battle->result) : NULL;
}
