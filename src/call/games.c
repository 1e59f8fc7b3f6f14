/* The calls that begin, copy and end a game. */
#include "call/games.h"

#include "battle/game/save.h"
#include "battle/game/view.h"
#include "battle/opening.h"
#include "battle/replay.h"
#include "call/held.h"
#include "call/subject.h"

Game *request_game(const Request *request)
{
    const Held *held = held_find(request, HELD_GAME);
    return held ? held->thing : NULL;
}

static void hold(const Request *request, Game *game, Value *reply)
{
    if (!game) return;
    held_announce(request, HELD_GAME, reply);
    game_write_status(reply, game);
    held_keep(request, HELD_GAME, game);
}

#define PLAYERS_FIELD(otherwise)                                                                                      \
    {                                                                                                                 \
        "players", FIELD_NAME, "The seats, or whole sides, that decide from outside; bots play the rest. " otherwise, \
            .form = FORM_LIST                                                                                         \
    }

static void seat_player(Context *context, Game *game, const Value *name)
{
    const Scenario *scenario = game->scenario;
    Names known = {0}, sides = scenario_side_names(context->arena, scenario);
    for (int i = 0; i < sides.count; i++)
        names_add(&known, context->arena, sides.items[i].key, sides.items[i].spelling);
    for (const Name *seat = scenario->seat_names.items; seat < scenario->seat_names.items + scenario->seat_names.count;
         seat++)
        names_add(&known, context->arena, seat->key, seat->spelling);
    int number = known.count && context_ok(context) ? read_known(context, name, &known, "seat") : NONE;
    if (number == NONE) return;
    int named = names_find(&scenario->seat_names, known.items[number].key);
    for (int seat = 0; seat < scenario->seat_names.count; seat++)
        game->chairs[seat].is_player |= named == NONE ? scenario->seats[seat].side == number : seat == named;
}

static void seat_players(const Request *request, Game *game)
{
    const Value *players = record_list(&request->record, "players");
    for (int seat = 0; game && seat < game->scenario->seat_names.count; seat++) {
        game->chairs[seat].bot = bot_read(&request->record, game->chairs[seat].bot);
        if (players) game->chairs[seat].is_player = false;
    }
    FOR_EACH_VALUE (name, game ? players : NULL) seat_player(request->context, game, name);
}

static const Field START_FIELDS[] = {SCENARIO_FIELD,
                                     SEED_FIELD,
                                     {"trial", FIELD_SEED, .help = "The trial of the dice, from 0."},
                                     PLAYERS_FIELD("The default is all of them."),
                                     {0}};

static void answer_start(const Request *request, Value *reply)
{
    uint64_t seed = request_seed(request, "seed"), trial = request_seed(request, "trial");
    Subject subject;
    if (!subject_read(request, &subject)) return;
    Game *game = game_start(request->context, subject.scenario, seed, trial);
    seat_players(request, game);
    hold(request, game, reply);
}

static const Field LOAD_FIELDS[] = {SAVE_FIELD, PLAYERS_FIELD("The default is those of the save."), {0}};

static void answer_load(const Request *request, Value *reply)
{
    Subject subject;
    if (!subject_read(request, &subject)) return;
    Game *game = save_load(request->context, subject.document, subject.result);
    seat_players(request, game);
    hold(request, game, reply);
}

static const Field CLONE_FIELDS[] = {
    GAME_FIELD,
    {"seed", FIELD_SEED, .help = "Other dice from here on. Without it, the clone rolls just what the game will."},
    PLAYERS_FIELD("The default is those of the game."),
    {0}};

static void answer_clone(const Request *request, Value *reply)
{
    uint64_t seed = request_seed(request, "seed");
    const Game *game = request_game(request);
    Game *clone = game && context_ok(request->context) ? game_clone(request->context, game) : NULL;
    if (clone && record_get(&request->record, "seed")) game_reseed(clone, seed);
    seat_players(request, clone);
    hold(request, clone, reply);
}

static const Field GAME_FIELDS[] = {GAME_FIELD, {0}};

static void answer_save(const Request *request, Value *reply)
{
    const Game *game = request_game(request);
    if (game) save_write(request->context, put_map(reply, "save"), game);
}

static const Field RESULT_FIELDS[] = {GAME_FIELD,
                                      {"events", FIELD_FLAG, .help = "Adds the events."},
                                      {"replay", FIELD_FLAG, .help = "Adds the replay, with every decision."},
                                      {0}};

static void answer_result(const Request *request, Value *reply)
{
    Context *context = request->context;
    const Game *game = request_game(request);
    if (game && !game->battle->over)
        report(context, record_get(&request->record, "game"),
               "this game is not over, so it has no result; ask for a view");
    Result *result = game && context_ok(context) ? game_so_far(context, game) : NULL;
    if (!result) return;
    result->log.detailed = record_flag(&request->record, "events");
    result_write_as_reply(reply, result, result->log.detailed);
    if (!record_flag(&request->record, "replay")) return;
    Value *decisions = value_new(context->arena, VALUE_LIST);
    game_write_moves(context, decisions, game);
    result->decisions = decisions;
    replay_write(put_map(reply, "replay"), result);
}

static void answer_close(const Request *request, Value *reply)
{
    held_close(request, HELD_GAME, reply);
}

const Call CALL_GAME_START = {"game_start",
                              "Begins a battle on a board, to be stepped.",
                              {"game_start request", {FILE_FIELDS, START_FIELDS, BOT_FIELDS}},
                              answer_start};
const Call CALL_GAME_LOAD = {"game_load",
                             "Goes on with a game that was saved.",
                             {"game_load request", {FILE_FIELDS, LOAD_FIELDS, BOT_FIELDS}},
                             answer_load};
const Call CALL_GAME_CLONE = {"game_clone",
                              "A new game that stands as this one does.",
                              {"game_clone request", {CALL_FIELDS, CLONE_FIELDS, BOT_FIELDS}},
                              answer_clone};
const Call CALL_GAME_SAVE = {"game_save",
                             "The whole of a game, its seed and every side's orders too.",
                             {"game_save request", {CALL_FIELDS, GAME_FIELDS}},
                             answer_save};
const Call CALL_GAME_RESULT = {"game_result",
                               "The result of a game that is over, as `battle` gives it.",
                               {"game_result request", {CALL_FIELDS, RESULT_FIELDS}},
                               answer_result};
const Call CALL_GAME_CLOSE = {
    "game_close", "Frees a game.", {"game_close request", {CALL_FIELDS, GAME_FIELDS}}, answer_close};
