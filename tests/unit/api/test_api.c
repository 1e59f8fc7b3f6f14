/* The typed functions of include/fray, as a host calls them. */
#include "support/support.h"

#include "support/memory.h"

#include <fray/fray.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>

#define SIDES                                                                                                      \
    "sides: {attacker: {units: [{id: a, type: man, figures: 9}]}, defender: {units: [{id: d, type: man, figures: " \
    "8}]}}"
#define RULES "{damage_types: {cut: physical}, units: {man: {hp: 9, attack: 5, accuracy: 70}}}"
#define DUEL "{mode: clash, rules: " RULES ", " SIDES "}"

static FrayScenario *parsed(FrayEngine *engine, const char *text)
{
    FrayScenario *scenario = NULL;
    if (fray_scenario_parse(engine, text, strlen(text), &scenario) != FRAY_OK)
        fail_msg("%s", fray_last_message(engine));
    return scenario;
}

TEST(a_battle_agrees_with_its_call)
{
    FrayEngine *engine = fray_open();
    FrayScenario *scenario = parsed(engine, DUEL);
    FrayBattle *battle = NULL;
    FrayBattleOptions options = {sizeof options, .seed = 4, .trial = 2, .events = true};
    assert_int_equal(fray_battle(engine, scenario, &options, &battle), FRAY_OK);
    const char *json =
        fray_call(engine, "{\"call\":\"battle\",\"seed\":4,\"trial\":2,\"events\":true,\"scenario\":\"" DUEL "\"}");
    assert_string_equal(fray_battle_json(battle), json);

    const Value *reply = parse_json(context, json);
    const char *winner = fray_scenario_side_name(scenario, fray_battle_winner(battle));
    assert_string_equal(winner ? winner : "draw", value_get(reply, "winner")->text);
    assert_string_equal(arena_format(context->arena, "%016" PRIx64, fray_battle_hash(battle)),
                        value_get(reply, "hash")->text);
    assert_int_equal(fray_battle_rounds(battle), value_get(reply, "rounds")->whole);
    FOR_EACH_VALUE (unit, value_get(reply, "units")) {
        assert_string_equal(fray_scenario_unit_id(scenario, unit->index), value_get(unit, "id")->text);
        assert_int_equal(fray_battle_figures(battle, unit->index), value_get(unit, "figures")->whole);
    }
    assert_int_equal(fray_battle_figures(battle, 2), 0);
    assert_null(fray_scenario_unit_id(scenario, -1));
    fray_battle_free(battle);
    fray_scenario_free(scenario);
    fray_close(engine);
}

TEST(odds_agree_with_their_call)
{
    FrayEngine *engine = fray_open();
    FrayScenario *scenario = parsed(engine, DUEL);
    FrayOdds *odds = NULL;
    assert_int_equal(fray_odds(engine, scenario, NULL, &odds), FRAY_OK);
    const char *json = fray_call(engine, "{\"call\":\"odds\",\"scenario\":\"" DUEL "\"}");
    assert_string_equal(fray_odds_json(odds), json);
    const Value *unit = value_get(parse_json(context, json), "units")->items[1];
    assert_near(fray_odds_mean(odds, 1), value_get(unit, "mean")->real, 1e-6);
    assert_near(fray_odds_sd(odds, 1), value_get(unit, "sd")->real, 1e-6);
    assert_near(fray_odds_win(odds, 0).p + fray_odds_win(odds, 1).p + fray_odds_win(odds, FRAY_DRAW).p, 1, 1e-9);
    assert_exactly(fray_odds_win(odds, 2).high, 0);
    fray_odds_free(odds);
    fray_scenario_free(scenario);
    fray_close(engine);
}

/* The trials that these options give, or 0 if they are refused. */
static uint64_t trials_with(const FrayOddsOptions *options)
{
    FrayEngine *engine = fray_open();
    FrayScenario *scenario = parsed(engine, DUEL);
    FrayOdds *odds = NULL;
    FrayStatus status = fray_odds(engine, scenario, options, &odds);
    assert_int_equal(status, odds ? FRAY_OK : FRAY_BAD_INPUT);
    uint64_t trials = fray_odds_trials(odds);
    fray_odds_free(odds);
    fray_scenario_free(scenario);
    fray_close(engine);
    return trials;
}

TEST(options_are_read_up_to_their_size)
{
    assert_int_equal(trials_with(&(FrayOddsOptions){offsetof(FrayOddsOptions, trials), .trials = 5}), 10000);
    assert_int_equal(trials_with(&(FrayOddsOptions){.trials = 5}), 0);
    assert_int_equal(trials_with(&(FrayOddsOptions){sizeof(FrayOddsOptions), .threads = -1}), 0);
    FrayOddsOptions newer[2] = {{sizeof newer, .trials = 5}};
    memset(&newer[1], 0, sizeof newer[1]);
    assert_int_equal(trials_with(newer), 5);
    newer[1].seed = 1;
    assert_int_equal(trials_with(newer), 0);
}

TEST(null_arguments_are_errors_and_not_crashes)
{
    FrayEngine *engine = fray_open();
    FrayScenario *scenario = NULL;
    FrayBattle *battle = NULL;
    assert_int_equal(fray_scenario_load(engine, NULL, &scenario), FRAY_BAD_INPUT);
    assert_int_equal(fray_scenario_parse(engine, DUEL, strlen(DUEL), NULL), FRAY_BAD_INPUT);
    assert_int_equal(fray_battle(engine, NULL, NULL, &battle), FRAY_BAD_INPUT);
    assert_int_equal(fray_odds(engine, NULL, NULL, NULL), FRAY_BAD_INPUT);
    assert_non_null(strstr(fray_call(engine, NULL), "is NULL"));
    fray_close(engine);
}

TEST(diagnostics_come_in_order_and_last_until_the_next_call)
{
    static const char WRONG[] = "mode: clash\nrules: ancient\n" SIDES "\nnmae: x\n";
    FrayEngine *engine = fray_open();
    FrayScenario *scenario = NULL;
    assert_int_equal(fray_scenario_parse(engine, WRONG, strlen(WRONG), &scenario), FRAY_BAD_INPUT);
    assert_int_equal(fray_diagnostic_count(engine), 3);
    assert_string_equal(fray_diagnostic(engine, 0)->path, "sides.attacker.units[0].type");
    assert_int_equal(fray_diagnostic(engine, 2)->line, 4);
    assert_null(fray_diagnostic(engine, 3));
    fray_scenario_free(parsed(engine, DUEL));
    assert_string_equal(fray_last_message(engine), "");
    fray_close(engine);
}

static const char *resolve_duel(void *user, const char *path, size_t most, const char **bytes, size_t *size)
{
    (void)most;
    *bytes = user;
    *size = strlen(user);
    return strcmp(path, "duel.yaml") == 0 ? NULL : "not in the archive";
}

TEST(files_come_from_the_resolver_or_if_allowed_from_disk)
{
    static const char CHECK[] = "{\"call\":\"check\",\"file\":\"examples/clash.yaml\"}";
    FrayEngine *engine = fray_open();
    FrayScenario *scenario = NULL;
    assert_int_equal(fray_scenario_load(engine, "examples/clash.yaml", &scenario), FRAY_OK);
    fray_scenario_free(scenario);
    assert_non_null(strstr(fray_call(engine, CHECK), "opens no files"));
    fray_allow_files(engine);
    assert_non_null(strstr(fray_call(engine, CHECK), "\"ok\":true"));
    assert_non_null(strstr(fray_call(engine, "{\"call\":\"check\",\"file\":\"/dev/zero\"}"), "16 MiB"));
    assert_non_null(strstr(fray_call(engine, "{\"call\":\"check\",\"file\":\"examples\"}"), "a folder"));

    fray_set_resolver(engine, resolve_duel, DUEL);
    assert_non_null(strstr(fray_call(engine, CHECK), "not in the archive"));
    assert_int_equal(fray_scenario_load(engine, "duel.yaml", &scenario), FRAY_OK);
    assert_int_equal(fray_scenario_unit_count(scenario), 2);
    fray_scenario_free(scenario);
    fray_close(engine);
}

TEST(a_scenario_keeps_its_pack_when_the_name_is_loaded_again)
{
    FrayEngine *engine = fray_open();
    fray_call(engine, "{\"call\":\"load_pack\",\"name\":\"mine\",\"pack\":\"" RULES "\"}");
    FrayScenario *scenario = parsed(engine, "{mode: clash, rules: mine, " SIDES "}");
    fray_call(engine, "{\"call\":\"load_pack\",\"name\":\"mine\",\"pack\":\"fleet\"}");
    FrayBattle *battle = NULL;
    assert_int_equal(fray_battle(engine, scenario, NULL, &battle), FRAY_OK);
    assert_string_equal(fray_battle_json(battle), fray_call(engine, "{\"call\":\"battle\",\"scenario\":\"" DUEL "\"}"));
    fray_battle_free(battle);
    fray_scenario_free(scenario);
    fray_close(engine);
}

static FrayEngine *interrupted;

static void cancel_on_signal(int number)
{
    (void)number;
    fray_cancel(interrupted); /* NOLINT(bugprone-signal-handler,cert-sig30-c): that it is safe is the point */
}

static void *cancel_on_thread(void *unused)
{
    fray_cancel(interrupted);
    return unused;
}

static void interrupt(void *by_signal, uint64_t done, uint64_t total)
{
    assert_in_range(done, 0, total);
    pthread_t thread;
    if (done && *(bool *)by_signal)
        raise(SIGUSR1);
    else if (done && pthread_create(&thread, NULL, cancel_on_thread, NULL) == 0)
        pthread_join(thread, NULL);
}

TEST(a_signal_or_another_thread_cancels_a_forecast_and_not_the_next_call)
{
    FrayEngine *engine = interrupted = fray_open();
    FrayScenario *scenario = parsed(engine, DUEL);
    signal(SIGUSR1, cancel_on_signal);
    for (int i = 0; i < 2; i++) {
        bool by_signal = i == 0;
        fray_set_progress(engine, interrupt, &by_signal);
        FrayOddsOptions options = {sizeof options, .trials = 1000000000000, .threads = 2};
        FrayOdds *odds = NULL;
        assert_int_equal(fray_odds(engine, scenario, &options, &odds), FRAY_OK);
        assert_in_range(fray_odds_trials(odds), 1, options.trials - 1);
        fray_odds_free(odds);

        FrayBattle *battle = NULL;
        assert_int_equal(fray_battle(engine, scenario, NULL, &battle), FRAY_OK);
        fray_battle_free(battle);
    }
    fray_scenario_free(scenario);
    fray_close(engine);
}

static const char *resolve_cancelled(void *engine, const char *path, size_t most, const char **bytes, size_t *size)
{
    fray_cancel(engine);
    return resolve_duel(DUEL, path, most, bytes, size);
}

TEST(a_wait_for_a_file_that_is_cancelled_is_not_bad_input)
{
    FrayEngine *engine = fray_open();
    FrayScenario *scenario = NULL;
    fray_set_resolver(engine, resolve_cancelled, engine);
    assert_int_equal(fray_scenario_load(engine, "slow.yaml", &scenario), FRAY_CANCELLED);
    fray_close(engine);
}

static FrayStatus use_everything(const void *path)
{
    FrayEngine *engine = fray_open();
    FrayScenario *scenario = NULL;
    FrayBattle *battle = NULL;
    FrayOdds *odds = NULL;
    FrayStatus status = fray_scenario_load(engine, path, &scenario);
    if (status == FRAY_OK) status = fray_battle(engine, scenario, NULL, &battle);
    if (status == FRAY_OK)
        status = fray_odds(engine, scenario, &(FrayOddsOptions){sizeof(FrayOddsOptions), .trials = 2}, &odds);
    if (status == FRAY_OK && !(fray_battle_json(battle) && fray_odds_json(odds))) status = FRAY_OUT_OF_MEMORY;
    fray_odds_free(odds);
    fray_battle_free(battle);
    fray_scenario_free(scenario);
    fray_close(engine);
    return status;
}

TEST(the_typed_functions_survive_every_failed_allocation)
{
    assert_int_equal(use_everything("tests/unit/api/duel.yaml"), FRAY_OK);
    assert_survives_every_failed_allocation(use_everything, "tests/unit/api/duel.yaml");
}
