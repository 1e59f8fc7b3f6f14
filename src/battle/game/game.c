#include "battle/game/game.h"

#include "battle/replay.h"
#include "io/json.h"

#include <string.h>

typedef struct Rulebook {
    Arena arena;
    const Scenario *scenario;
    int readers;
} Rulebook;

/* Each of the two lives in its own arena, so the arena is taken out before it is freed. */
static void rulebook_release(Rulebook *rulebook)
{
    Arena arena = rulebook->arena;
    if (--rulebook->readers == 0) arena_free(&arena);
}

void game_free(Game *game)
{
    if (!game) return;
    for (int seat = 0; game->chairs && seat < game->scenario->seat_names.count; seat++)
        arena_free(&game->chairs[seat].arena);
    rulebook_release(game->rulebook);
    Arena arena = game->arena;
    arena_free(&arena);
}

/* The copy owes nothing to the request, or to any pack or file that the scenario named. */
static Rulebook *rulebook_create(Context *context, const Scenario *scenario)
{
    Value *whole = value_new(context->arena, VALUE_MAP);
    scenario_write_whole(whole, scenario);
    const char *text = context_ok(context) ? json_write(context->arena, whole) : NULL;
    Arena first = {0};
    Rulebook *rulebook = text ? ARENA_NEW(&first, Rulebook, 1) : NULL;
    if (!rulebook) {
        report_no_memory(context);
        return NULL;
    }
    *rulebook = (Rulebook){first, .readers = 1};
    Context own = {&rulebook->arena, context->diagnostics};
    const Value *document = json_read(&own, (Source){.bytes = text, .size = strlen(text)}, REPLAY_LIMITS);
    if (document) rulebook->scenario = scenario_read(&own, &(Library){0}, document);
    if (rulebook->scenario) return rulebook;
    if (rulebook->arena.failed) report_no_memory(context);
    rulebook_release(rulebook);
    return NULL;
}

/* Returns the game, unless its memory has run out. */
static Game *if_whole(Context *context, Game *game)
{
    if (game && !game->arena.failed && context_ok(context)) return game;
    report_no_memory(context);
    game_free(game);
    return NULL;
}

static Game *game_create(Context *context, Rulebook *rulebook)
{
    Arena first = {0};
    Game *game = ARENA_NEW(&first, Game, 1);
    if (!game) return if_whole(context, NULL);
    const Scenario *scenario = rulebook->scenario;
    *game = (Game){first, rulebook, scenario, scenario->mode->stepping, .dice = DICE_VERSION};
    rulebook->readers++;
    game->log = (EventLog){.arena = &game->arena, .detailed = true};
    game->battle = battle_create(&game->arena, scenario, &(BattleSetup){&game->log});
    game->spare = battle_create(&game->arena, scenario, &(BattleSetup){&game->log});
    game->chairs = ARENA_NEW(&game->arena, Chair, scenario->seat_names.count);
    return if_whole(context, game);
}

Game *game_start(Context *context, const Scenario *scenario, uint64_t seed, uint64_t trial)
{
    if (!scenario->mode->stepping) {
        report(context, value_get(scenario->document, "mode"),
               "the mode \"%s\" has no decisions to make, so it cannot be played; fight it as a battle",
               scenario->mode->name);
        return NULL;
    }
    Rulebook *rulebook = rulebook_create(context, scenario);
    if (!rulebook) return NULL;
    Game *game = game_create(context, rulebook);
    rulebook_release(rulebook);
    if (!game) return NULL;
    for (int seat = 0; seat < scenario->seat_names.count; seat++)
        game->chairs[seat] = (Chair){true, scenario->seats[seat].bot};
    battle_start(game->battle, seed, trial, (Meter){.budget = DEFAULT_BUDGET});
    return if_whole(context, game);
}

static void keep_submission(Context *context, Chair *chair, const char *orders)
{
    Arena arena = {0};
    const char *kept = orders ? arena_text(&arena, orders, strlen(orders)) : NULL;
    if (arena.failed) {
        context_release(context, &arena);
        return;
    }
    arena_free(&chair->arena);
    chair->arena = arena;
    chair->submitted = kept;
}

void game_note_move(Game *game, Move move)
{
    Move *moves = arena_grow(&game->arena, game->moves, (size_t)game->move_count, sizeof *moves);
    if (!moves) return;
    move.orders = arena_text(&game->arena, move.orders, strlen(move.orders));
    moves[game->move_count++] = move;
    game->moves = moves;
}

Game *game_clone(Context *context, const Game *game)
{
    Game *clone = game_create(context, game->rulebook);
    if (!clone) return NULL;
    battle_copy(clone->battle, game->battle);
    clone->dice = game->dice;
    clone->step = game->step;
    for (int i = 0; i < game->log.count; i++) event_append(&clone->log, game->log.events[i]);
    for (int i = 0; i < game->move_count; i++) game_note_move(clone, game->moves[i]);
    for (int seat = 0; seat < game->scenario->seat_names.count; seat++) {
        clone->chairs[seat] = (Chair){game->chairs[seat].is_player, game->chairs[seat].bot};
        keep_submission(context, &clone->chairs[seat], game->chairs[seat].submitted);
    }
    return if_whole(context, clone);
}

void game_reseed(Game *game, uint64_t seed)
{
    game->battle->chance.dice = dice_start(seed, 0, DICE_RULES);
    if (game->step) game->dice = 0;
}

bool game_awaits(const Game *game, int seat)
{
    return !game->battle->over && game->stepping->awaits(game->battle, seat);
}

bool game_is_pending(const Game *game, int seat)
{
    return game->chairs[seat].is_player && !game->chairs[seat].submitted && game_awaits(game, seat);
}

Battle *game_copy(const Game *game, Meter meter)
{
    battle_copy(game->spare, game->battle);
    game->spare->log = NULL;
    game->spare->meter = meter;
    return game->spare;
}

static const char *orders_text(Context *context, const Value *orders)
{
    const char *text = context_ok(context) ? json_write(context->arena, orders) : NULL;
    if (!text && context_ok(context)) report_no_memory(context);
    return text;
}

const Value *game_orders(Context *context, const char *orders)
{
    return json_read(context, (Source){.bytes = orders, .size = strlen(orders)}, REPLAY_LIMITS);
}

void game_submit(Context *context, Game *game, int seat, const Value *orders, Value *verdicts)
{
    game->stepping->check(context, game_copy(game, (Meter){.budget = DEFAULT_BUDGET}), seat, orders, verdicts);
    const char *text = orders_text(context, orders);
    if (text) keep_submission(context, &game->chairs[seat], text);
}

static void suggest(const Game *game, Battle *battle, int seat, Bot bot, Value *orders)
{
    for (int other = 0; other < game->scenario->seat_names.count && bot.effort == NONE; other++)
        if (game->chairs[other].is_player) bot.effort = game->stepping->play_effort;
    game->stepping->suggest(orders, battle, seat, bot);
}

void game_suggest(Context *context, const Game *game, int seat, Bot bot, Meter meter, Value *orders)
{
    Battle *battle = game_copy(game, meter);
    suggest(game, battle, seat, bot, orders);
    if (battle->meter.status != FRAY_OK) report_stopped(context, &battle->meter);
}

/* A bot's decision is written down and read back like a player's, so a replay needs no bot. */
static void take_decision(Context *context, Game *game, Battle *battle, int seat)
{
    const Chair *chair = &game->chairs[seat];
    const char *text = chair->submitted;
    if (!text) {
        Value *orders = value_new(context->arena, VALUE_LIST);
        suggest(game, battle, seat, chair->bot, orders);
        text = orders_text(context, orders);
    }
    const Value *orders = text ? game_orders(context, text) : NULL;
    if (!orders) return;
    game->stepping->submit(context, battle, seat, orders);
    game_note_move(game, (Move){game->step, seat, text});
}

void game_advance(Context *context, Game *game, Meter meter)
{
    int events = game->log.count, moves = game->move_count, seats = game->scenario->seat_names.count;
    Battle *battle = game_copy(game, meter);
    for (int seat = 0; seat < seats && context_ok(context); seat++)
        if (game_awaits(game, seat)) take_decision(context, game, battle, seat);
    battle->log = &game->log;
    if (context_ok(context)) game->scenario->mode->advance(battle);

    if (game->arena.failed)
        report_no_memory(context);
    else if (battle->meter.status != FRAY_OK)
        report_stopped(context, &battle->meter);
    else if (game->log.full)
        report_failure(context, FRAY_OVER_LIMIT, "this game passes the limit of 1,000,000 events");
    if (!context_ok(context)) {
        game->arena.failed = game->log.full = false;
        game->log.count = events;
        game->move_count = moves;
        return;
    }
    game->spare = game->battle;
    game->battle = battle;
    game->step++;
    for (int seat = 0; seat < seats; seat++) keep_submission(context, &game->chairs[seat], NULL);
}

Result *game_so_far(Context *context, const Game *game)
{
    const Dice *dice = &game->battle->chance.dice;
    Result *result = ARENA_NEW(context->arena, Result, 1);
    if (!result) return NULL;
    *result = (Result){game->scenario, dice->seed, dice->trial, game->dice, game->log};
    result->log.arena = context->arena;
    return result_so_far(context, result) ? result : NULL;
}

void game_write_moves(Context *context, Value *list, const Game *game)
{
    for (const Move *move = game->moves; move && move < game->moves + game->move_count; move++) {
        Value *map = put_map(list, NULL);
        put_whole(map, "step", move->step);
        put_text(map, "seat", game->scenario->seats[move->seat].name);
        put_value(map, "orders", game_orders(context, move->orders));
    }
}
