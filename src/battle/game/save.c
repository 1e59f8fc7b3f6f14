#include "battle/game/save.h"

#include "battle/replay.h"
#include "io/json.h"

static const Field CHAIR_FIELDS[] = {
    {"player", FIELD_FLAG, .help = "Its decisions come from outside, not from its bot."},
    {"submitted", FIELD_ANY, "Its orders for the coming advance, if it has given them.", .form = FORM_LIST},
    {0}};
static const Shape CHAIR_SHAPE = {"seat", {CHAIR_FIELDS, BOT_FIELDS}};

static const Field SAVE_FIELDS[] = {
    {"fray_save", FIELD_WHOLE, "The version of the save format.", .required = true, .least = 1, .most = 1e9},
    {"drawn", FIELD_WHOLE, "The words that have been drawn from the dice.", .required = true, .most = 9e15},
    {"step", FIELD_WHOLE, "The advances so far.", .required = true, .most = 1e9},
    {"seats", FIELD_RECORD, "Who decides for each seat.", FORM_BY_NAME, .required = true, .shape = &CHAIR_SHAPE},
    {"state", FIELD_ANY, "What the events do not tell, as the mode writes it.", .required = true},
    {0}};
const Shape SAVE_SHAPE = {"save", {SAVE_FIELDS, HISTORY_FIELDS}};

bool is_save(const Value *document)
{
    return value_member(document, "fray_save") != NULL;
}

static void write_chairs(Context *context, Value *map, const Game *game)
{
    for (int seat = 0; seat < game->scenario->seat_names.count; seat++) {
        const Chair *chair = &game->chairs[seat];
        Value *entry = put_map(map, game->scenario->seats[seat].name);
        put_flag(entry, "player", chair->is_player);
        put_text(entry, "bot", BOT_NAMES[chair->bot.kind]);
        if (chair->bot.effort != NONE) put_whole(entry, "effort", chair->bot.effort);
        if (chair->submitted) put_value(entry, "submitted", game_orders(context, chair->submitted));
    }
}

void save_write(Context *context, Value *map, const Game *game)
{
    const Dice *dice = &game->battle->chance.dice;
    Value *decisions = value_new(context->arena, VALUE_LIST);
    game_write_moves(context, decisions, game);
    put_whole(map, "fray_save", SAVE_VERSION);
    put_whole(map, "drawn", (int64_t)dice->block * DICE_BLOCK - dice->unused);
    put_whole(map, "step", game->step);
    write_chairs(context, put_map(map, "seats"), game);
    game->stepping->save(put_map(map, "state"), game->battle);
    history_write(map, &(Result){game->scenario, dice->seed, dice->trial, game->dice, game->log, decisions});
}

const Result *save_read(Context *context, const Value *document)
{
    if (!check_version(context, document, &SAVE_SHAPE, SAVE_VERSION)) return NULL;
    Record record = record_open(context, document, &SAVE_SHAPE);
    Result *result = history_read(&record);
    return result && result_so_far(context, result) ? result : NULL;
}

static void restore_battle(const Record *save, Game *game, const Result *so_far)
{
    Battle *battle = game->battle;
    const EventLog *log = &so_far->log;
    game->log.count = 0;
    for (int i = 0; i < log->count; i++) event_append(&game->log, log->events[i]);
    battle->over = log->count && log->events[log->count - 1].kind == &EVENT_END;
    battle->winner = battle->over ? so_far->winner : NONE;
    battle->round = so_far->by_round_rows;
    for (int unit = 0; unit < game->scenario->unit_count; unit++)
        battle->figures[unit] = so_far->units[unit].state.figures;

    uint64_t drawn = (uint64_t)record_number(save, "drawn");
    battle->chance.dice.block = drawn / DICE_BLOCK;
    for (uint64_t word = 0; word < drawn % DICE_BLOCK; word++) dice_word(&battle->chance.dice);
    game->stepping->restore(save->context, battle, so_far, record_get(save, "state"));
}

static void restore_chairs(const Record *save, Game *game)
{
    Context *context = save->context;
    FOR_EACH_VALUE (member, record_map(save, "seats")) {
        int seat = read_known_key(context, member, &game->scenario->seat_names, "seat");
        Record record = record_open(context, member, &CHAIR_SHAPE);
        const Value *submitted = record_list(&record, "submitted");
        if (seat == NONE) continue;
        game->chairs[seat].is_player = record_flag(&record, "player");
        game->chairs[seat].bot = bot_read(&record, game->chairs[seat].bot);
        if (submitted && context_ok(context) && game_awaits(game, seat))
            game_submit(context, game, seat, submitted, NULL);
    }
}

static void restore_moves(Context *context, Game *game, const Value *decisions)
{
    FOR_EACH_VALUE (value, decisions) {
        Decision decision = decision_read(context, value, game->scenario);
        if (decision.seat == NONE) continue;
        const char *orders = json_write(context->arena, decision.orders);
        if (orders)
            game_note_move(game, (Move){decision.step, decision.seat, orders});
        else
            report_no_memory(context);
    }
}

Game *save_load(Context *context, const Value *document, const Result *so_far)
{
    Record save = {context, document, &SAVE_SHAPE};
    Game *game = game_start(context, so_far->scenario, so_far->seed, so_far->trial);
    if (!game) return NULL;
    game->dice = so_far->dice;
    game->step = record_int(&save, "step");
    restore_battle(&save, game, so_far);
    restore_chairs(&save, game);
    restore_moves(context, game, so_far->decisions);
    if (game->arena.failed) report_no_memory(context);
    if (context_ok(context)) return game;
    game_free(game);
    return NULL;
}
