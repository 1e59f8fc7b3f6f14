/* The war calls through fray_call, when memory runs out. tests/cli has the rest of them. */
#include "fixture.h"

#include "support/memory.h"

#include <fray/fray.h>

#define FILE_TEXT                                                                                                     \
    "\"{rules: {units: {m: {hp: 1}}}, territories: [{id: d, owner: a, board: {size: [2, 4]}}], results: favourites, " \
    "guilds: [{id: a, members: a}, {id: b, members: b}], rosters: [{guild: a, territory: d, players: [{id: a, unit: " \
    "m}]}, "                                                                                                          \
    "{guild: b, territory: d, players: b}]}\""
#define COMMAND(keys) "{\"call\": \"war_command\", \"war\": 1, \"command\": {\"command\": " keys "}}"

static FrayStatus run_a_war(const void *input)
{
    static const char *const REQUESTS[] = {
        "{\"call\": \"war\", \"war_file\": " FILE_TEXT "}",
        "{\"call\": \"war_start\", \"now\": 0, \"war_file\": " FILE_TEXT "}",
        COMMAND("\"advance\", \"now\": \"1970-01-03T20:00:00Z\""),
        "{\"call\": \"war_match\", \"war\": 1, \"match\": 1}",
        COMMAND("\"report\", \"match\": 1, \"winner\": \"away\", \"payout\": true"),
        "{\"call\": \"war_view\", \"war\": 1, \"player\": \"a\", \"parts\": [\"you\"]}",
    };
    (void)input;
    FrayEngine *engine = fray_open();
    FrayStatus status = engine ? FRAY_OK : FRAY_OUT_OF_MEMORY;
    for (size_t i = 0; i < COUNT_OF(REQUESTS) && status == FRAY_OK; i++) {
        fray_call(engine, REQUESTS[i]);
        status = fray_last_status(engine);
    }
    fray_close(engine);
    return status;
}

TEST(a_war_through_the_calls_survives_every_failed_allocation)
{
    assert_int_equal(run_a_war(NULL), FRAY_OK);
    assert_survives_every_failed_allocation(run_a_war, NULL);
}

typedef struct Saved {
    const WarRules *rules;
    const Value *state;
} Saved;

static void load_and_clone(Context *context, const void *input)
{
    const Saved *saved = input;
    War *war = war_load(context, saved->rules, saved->state);
    if (war) war_free(war_clone(context, war));
    war_free(war);
}

TEST(so_do_loading_and_cloning)
{
    War *war = entrants_of(context, 60, "owner: g2");
    give(context, war, "p1", "arena, territory: docks, unit: man");
    advance_to(context, war, war->starts);
    assert_work_survives_every_failed_allocation(load_and_clone,
                                                 &(Saved){war->rules, parse_json(context, save_of(context, war))});
}
