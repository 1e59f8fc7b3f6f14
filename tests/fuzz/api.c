/* Fuzzes the public API, with the input as a scenario and as a request. Every reply must be JSON, and the replay of
 * any battle that is fought must verify. */
#include <fray/fray.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); /* NOLINT(readability-identifier-naming) */

enum { BUDGET = 20000 };

/* Takes the request, and gives the reply. */
static json_t *call(FrayEngine *engine, json_t *request)
{
    char *text = json_dumps(request, JSON_COMPACT);
    json_t *reply = json_loads(fray_call(engine, text ? text : ""), 0, NULL);
    if (!reply || fray_last_status(engine) == FRAY_OUT_OF_MEMORY) abort();
    free(text);
    json_decref(request);
    return reply;
}

static void check_replay(FrayEngine *engine, const char *text, size_t size)
{
    json_t *battle = call(engine, json_pack("{ss ss% ss si sb}", "call", "battle", "scenario", text, size, "seed", "1",
                                            "work_budget", BUDGET, "replay", true));
    json_t *replay = json_object_get(battle, "replay");
    if (replay) {
        json_t *verdict = call(engine, json_pack("{ss sO sb}", "call", "replay", "replay", replay, "verify", true));
        if (!json_is_true(json_object_get(verdict, "verified"))) abort();
        json_decref(verdict);
    }
    json_decref(battle);
}

static void try_as_scenario(FrayEngine *engine, const char *text, size_t size)
{
    FrayScenario *scenario = NULL;
    if (fray_scenario_parse(engine, text, size, &scenario) != FRAY_OK) {
        if (!*fray_last_message(engine)) abort();
        return;
    }
    FrayBattle *battle = NULL;
    FrayBattleOptions once = {.size = sizeof once, .work_budget = BUDGET};
    if (fray_battle(engine, scenario, &once, &battle) == FRAY_OK && !fray_battle_json(battle)) abort();
    fray_battle_free(battle);

    FrayOdds *odds = NULL;
    FrayOddsOptions thrice = {.size = sizeof thrice, .trials = 3, .work_budget = BUDGET};
    if (fray_odds(engine, scenario, &thrice, &odds) == FRAY_OK && !fray_odds_json(odds)) abort();
    fray_odds_free(odds);
    fray_scenario_free(scenario);
    check_replay(engine, text, size);
}

/* A call that does any long work takes a budget, so one is added unless the call refuses it. */
static void try_as_request(FrayEngine *engine, const char *text, size_t size)
{
    json_t *request = json_loadb(text, size, 0, NULL);
    if (json_object_set_new(request, "work_budget", json_integer(BUDGET)) == 0) {
        json_decref(call(engine, json_incref(request)));
        json_object_del(request, "work_budget");
        if (strstr(fray_last_message(engine), "unknown key \"work_budget\""))
            json_decref(call(engine, json_incref(request)));
    }
    json_decref(request);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    FrayEngine *engine = fray_open();
    try_as_scenario(engine, (const char *)bytes, size);
    try_as_request(engine, (const char *)bytes, size);
    fray_close(engine);
    return 0;
}
