/* The calls that play a game: look, weigh orders, submit them, and advance. */
#include "battle/game/view.h"
#include "battle/opening.h"
#include "call/games.h"

#define SEAT_FIELD                                                     \
    {                                                                  \
        "seat", FIELD_NAME, "The seat that decides.", .required = true \
    }

static const Field SEAT_FIELDS[] = {GAME_FIELD, SEAT_FIELD, {0}};
static const Field DECISION_FIELDS[] = {
    GAME_FIELD,
    SEAT_FIELD,
    {"orders", FIELD_ANY, "Its orders, of which there may be none.", FORM_LIST, .required = true},
    {0}};
static const Field BUDGET_FIELDS[] = {
    {"work_budget", FIELD_WHOLE, "The most strikes that the call may take.", .least = 1, .most = 1e15}, {0}};

static Meter request_meter(const Request *request)
{
    uint64_t budget = request_budget(request);
    return (Meter){.budget = budget ? budget : DEFAULT_BUDGET, .cancelled = request->host->watcher.cancelled};
}

/* The game of a request whose seat has a decision to make; or NULL, and it reports why. */
static Game *request_decider(const Request *request, int *seat)
{
    Game *game = request_game(request);
    *seat = game ? record_known(&request->record, "seat", &game->scenario->seat_names, "seat") : NONE;
    if (*seat != NONE && !game_awaits(game, *seat))
        report(request->context, record_get(&request->record, "seat"), "this seat has nothing to decide%s",
               game->battle->over ? ": the game is over" : " now");
    return *seat != NONE && context_ok(request->context) ? game : NULL;
}

static const Field VIEW_FIELDS[] = {
    GAME_FIELD,
    {"seat", FIELD_NAME, .help = "Who is looking. Without it, the view is an onlooker's and shows no orders."},
    {"since", FIELD_WHOLE, "Adds the events from this one on, counting from 0.", .most = 1e9},
    {0}};

static void answer_view(const Request *request, Value *reply)
{
    const Game *game = request_game(request);
    if (!game) return;
    game_write_status(reply, game);
    game_write_view(request->context, reply, game,
                    record_known(&request->record, "seat", &game->scenario->seat_names, "seat"));
    if (!record_get(&request->record, "since")) return;
    int since = record_int(&request->record, "since");
    if (!since) opening_write(put_map(reply, "opening"), game->scenario);
    game_write_events(put_list(reply, "events"), game, since);
}

static void answer_options(const Request *request, Value *reply)
{
    int seat = NONE;
    const Game *game = request_decider(request, &seat);
    if (game) game->stepping->write_options(reply, game_copy(game, request_meter(request)), seat);
}

static void put_legal(Value *reply, const Value *verdicts)
{
    bool legal = true;
    FOR_EACH_VALUE (verdict, verdicts) legal &= !value_get(verdict, "reason");
    put_flag(reply, "legal", legal);
}

static void answer_check(const Request *request, Value *reply)
{
    int seat = NONE;
    const Value *orders = record_list(&request->record, "orders");
    const Game *game = request_decider(request, &seat);
    if (!game) return;
    Value *verdicts = put_list(reply, "orders");
    game->stepping->check(request->context, game_copy(game, request_meter(request)), seat, orders, verdicts);
    put_legal(reply, verdicts);
}

static void answer_submit(const Request *request, Value *reply)
{
    int seat = NONE;
    const Value *orders = record_list(&request->record, "orders");
    Game *game = request_decider(request, &seat);
    if (!game) return;
    Value *verdicts = put_list(reply, "orders");
    game_submit(request->context, game, seat, orders, verdicts);
    put_legal(reply, verdicts);
    game_write_status(reply, game);
}

static const char *const ENEMY_GUESSES[] = {"hold", "act", NULL};
static const Field ODDS_FIELDS[] = {
    {"enemies", FIELD_CHOICE, "They hold still, or act as a bot with no effort would.", .choices = ENEMY_GUESSES},
    {"trials", FIELD_WHOLE, "How many times to play it out.", .fallback = 10000, .least = 1, .most = 1e8},
    {"seed", FIELD_SEED, .help = "The seed of these trials. They never use the game's dice."},
    {0}};

static void answer_odds(const Request *request, Value *reply)
{
    const Record *record = &request->record;
    Preview preview = {NONE,
                       record_list(record, "orders"),
                       record_flag(record, "enemies"),
                       record_int(record, "trials"),
                       request_seed(request, "seed"),
                       request_meter(request)};
    const Game *game = request_decider(request, &preview.seat);
    if (game) game_write_odds(request->context, reply, game, &preview);
}

static void answer_suggest(const Request *request, Value *reply)
{
    int seat = NONE;
    const Game *game = request_decider(request, &seat);
    if (!game) return;
    Bot bot = bot_read(&request->record, game->chairs[seat].bot);
    game_suggest(request->context, game, seat, bot, request_meter(request), put_list(reply, "orders"));
}

static const Field ADVANCE_FIELDS[] = {
    GAME_FIELD, {"stand_in", FIELD_FLAG, .help = "Bots decide for the players who have not."}, {0}};

static void answer_advance(const Request *request, Value *reply)
{
    Context *context = request->context;
    Game *game = request_game(request);
    Meter meter = request_meter(request);
    bool stand_in = record_flag(&request->record, "stand_in");
    if (!game) return;
    const Value *place = record_get(&request->record, "game");
    if (game->battle->over) report(context, place, "this game is over; ask for its result");
    for (int seat = 0; seat < game->scenario->seat_names.count && !stand_in; seat++)
        if (game_is_pending(game, seat))
            report(context, place, "%s has yet to submit; wait, or let a bot \"stand_in\"",
                   quoted(context, game->scenario->seats[seat].name));
    if (!context_ok(context)) return;

    int first = game->log.count;
    game_advance(context, game, meter);
    game_write_status(reply, game);
    game_write_events(put_list(reply, "events"), game, first);
}

const Call CALL_GAME_VIEW = {
    "game_view", "A game as one seat sees it.", {"game_view request", {CALL_FIELDS, VIEW_FIELDS}}, answer_view};
const Call CALL_GAME_OPTIONS = {
    "game_options", "A seat's legal orders.", {"game_options request", {CALL_FIELDS, SEAT_FIELDS}}, answer_options};
const Call CALL_GAME_CHECK = {"game_check",
                              "Whether each of some orders is legal, and if not, why.",
                              {"game_check request", {CALL_FIELDS, DECISION_FIELDS}},
                              answer_check};
const Call CALL_GAME_ODDS = {"game_odds",
                             "What some orders would lead to in the coming advance.",
                             {"game_odds request", {CALL_FIELDS, DECISION_FIELDS, ODDS_FIELDS, BUDGET_FIELDS}},
                             answer_odds};
const Call CALL_GAME_SUGGEST = {"game_suggest",
                                "The orders that a bot would give in a seat's place.",
                                {"game_suggest request", {CALL_FIELDS, SEAT_FIELDS, BOT_FIELDS, BUDGET_FIELDS}},
                                answer_suggest};
const Call CALL_GAME_SUBMIT = {"game_submit",
                               "Gives a seat's orders for the coming advance, in place of any that it gave before.",
                               {"game_submit request", {CALL_FIELDS, DECISION_FIELDS}},
                               answer_submit};
const Call CALL_GAME_ADVANCE = {"game_advance",
                                "Carries out the orders, and gives the events.",
                                {"game_advance request", {CALL_FIELDS, ADVANCE_FIELDS, BUDGET_FIELDS}},
                                answer_advance};
