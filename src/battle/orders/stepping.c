#include "battle/orders/stepping.h"

#include "battle/orders/actions.h"
#include "battle/orders/bots.h"
#include "battle/orders/move.h"
#include "battle/orders/options.h"
#include "battle/orders/turn.h"

#include <string.h>

/* About a tenth of a second for a dozen units. */
enum { PLAY_EFFORT = 60000 };
/* More than can count, and few enough that finding a way for each is quick. */
enum { MOST_ORDERS = 2048 };

static const Field WAY_FIELDS[] = {
    SPACE_FIELD("to", "For a move, in place of a path: the space to make for.", .required = false), {0}};
static const Shape SUBMITTED_SHAPE = {"order", {ORDER_FIELDS, WAY_FIELDS}};

static bool awaits(const Battle *battle, int seat)
{
    const Front *front = (const Front *)battle;
    return !front->plan->turns && seat_is_manned(front, seat);
}

/* Decisions. */

static void read_way(const Record *record, Front *front, Order *order)
{
    Context *context = record->context;
    Space to = read_space_or_beyond(context, record_get(record, "to"), front->grid);
    Space *path = ARENA_NEW(context->arena, Space, front->plan->most_steps);
    if (to && path && lives(front, order->unit))
        order->steps = find_way(front, order->unit, to, path, front->plan->most_steps);
    order->far = path;
    order->fault = !to ? FAULT_OFF_BOARD : !order->steps ? FAULT_EMPTY_PATH : FAULT_NONE;
}

static Sheet read_sheet(Context *context, Front *front, int seat, const Value *list)
{
    int most = list ? list->count : 0, count = 0;
    if (most > MOST_ORDERS) report(context, list, "there are too many orders: the limit is 2,048");
    Order *orders = most > MOST_ORDERS ? NULL : ARENA_NEW(context->arena, Order, most);
    FOR_EACH_VALUE (value, orders ? list : NULL) {
        Record record = record_open(context, value, &SUBMITTED_SHAPE);
        Order order = order_read(&record, front->battle.scenario);
        if (order.unit == NONE) continue;
        if (record_get(&record, "to")) read_way(&record, front, &order);
        orders[count++] = order;
    }
    return (Sheet){seat, count, orders};
}

static void submit(Context *context, Battle *battle, int seat, const Value *orders)
{
    Front *front = (Front *)battle;
    front->submitted[seat] = read_sheet(context, front, seat, orders);
}

static void suggest(Value *orders, Battle *battle, int seat, Bot bot)
{
    Sheet sheet = bot_decide((Front *)battle, seat, bot);
    for (int i = 0; i < sheet.count; i++) order_write(put_map(orders, NULL), battle->scenario, &sheet.orders[i]);
}

/* Adds where a legal move would end this turn, and what it would attack, if nothing else moved first. */
static Fault write_reach(Value *map, const Front *front, const Order *order)
{
    const Space *path = order_path(order);
    Reach reach = find_reach(front, order->unit, path, order->steps);
    if (reach.closed) return FAULT_CLOSED;
    put_space(map, "lands", front->grid, reach.landing ? path[reach.landing - 1] : front->pieces[order->unit].space);
    int foe = reach.foe ? unit_at(front, path[reach.foe - 1], fighter(front, order->unit)->air) : NONE;
    put_text(map, "attacks", foe == NONE ? NULL : front->battle.scenario->units[foe].id);
    return FAULT_NONE;
}

static void check(Context *context, Battle *battle, int seat, const Value *orders, Value *verdicts)
{
    Front *front = (Front *)battle;
    Sheet sheet = read_sheet(context, front, seat, orders);
    int left = front->plan->shares[battle->scenario->seats[seat].side];
    for (int i = 0; i < sheet.count; i++) {
        const Order *order = &sheet.orders[i];
        Value *map = put_map(verdicts, NULL);
        order_write(map, battle->scenario, order);
        Fault fault = !lives(front, order->unit) ? FAULT_DEAD
                      : left-- <= 0              ? FAULT_TOO_MANY
                                                 : fault_in_order(front, seat, order);
        if (!fault) fault = fault_in_ground(front, order->unit, order->kind);
        if (!fault && order->kind == ORDER_MOVE) fault = write_reach(map, front, order);
        put_flag(map, "legal", !fault);
        if (fault) put_text(map, "reason", FAULT_NAMES[fault]);
        if (fault) put_text(map, "message", FAULT_MESSAGES[fault]);
    }
}

static void write_options(Value *reply, Battle *battle, int seat)
{
    const Front *front = (const Front *)battle;
    const Scenario *scenario = battle->scenario;
    put_whole(reply, "most_orders", front->plan->shares[scenario->seats[seat].side]);
    Value *list = put_list(reply, "options");
    Order *options = list ? ARENA_NEW(list->arena, Order, MOST_OPTIONS) : NULL;
    for (int unit = 0; options && unit < scenario->unit_count; unit++) {
        int count = scenario->seat_of[unit] == seat && lives(front, unit) ? list_options(front, unit, options) : 0;
        for (int i = 0; i < count; i++) order_write(put_map(list, NULL), scenario, &options[i]);
    }
}

/* Views. */

static Space space_of(const Battle *battle, int unit)
{
    return ((const Front *)battle)->pieces[unit].space;
}

static void conceal(Battle *battle, int side)
{
    forget_enemy_orders((Front *)battle, side);
}

static void write_carried(Value *list, const Front *front, int side)
{
    Space path[MOST_STEPS];
    for (int i = 0; i < front->progress->lengths[side]; i++) {
        int unit = list_of(front, side)[i] - 1;
        Order order = {unit, ORDER_MOVE, .steps = path_load(front, unit, path, MOST_STEPS), .far = path};
        order_write(put_map(list, NULL), front->battle.scenario, &order);
    }
}

static void write_wounds(Value *map, const Front *front)
{
    for (int unit = 0; unit < front->battle.scenario->unit_count; unit++) {
        Value *list = NULL;
        for (Wound wound = {0}; next_wound(front, unit, &wound);) {
            if (!list) list = put_list(map, front->battle.scenario->units[unit].id);
            Value *pair = put_list(list, NULL);
            put_whole(pair, NULL, wound.amount);
            put_whole(pair, NULL, wound.figures);
        }
    }
}

static void write_view(Value *view, const Battle *battle, int side)
{
    const Front *front = (const Front *)battle;
    const Scenario *scenario = battle->scenario;
    uint8_t sequence[MOST_SIDES] = {0};
    default_sequence(battle->round, scenario->side_count, sequence);
    put_whole(view, "max_turns", front->plan->turns ? front->plan->turn_count : front->plan->max_turns);
    Value *coming = put_list(view, "sequence"), *tiles = put_map(view, "tiles_owned");
    for (int i = 0; i < scenario->side_count; i++) {
        if (!front->plan->turns && !battle->over) put_text(coming, NULL, scenario->sides[sequence[i]].name);
        put_whole(tiles, scenario->sides[i].name, tiles_owned(front, i));
    }
    write_wounds(put_map(view, "wounds"), front);
    Value *carried = put_list(view, "carried");
    if (side != NONE) write_carried(carried, front, side);
}

/* Saves. */

static const Field STATE_FIELDS[] = {
    {"wounds", FIELD_ANY, "Each wounded unit's pairs of [amount, figures].", .form = FORM_BY_NAME},
    {"carried", FIELD_RECORD, "The moves that are carried over, in order.", FORM_LIST, .shape = &ORDER_SHAPE},
    {0}};
static const Shape STATE_SHAPE = {"state", {STATE_FIELDS}};

static void save(Value *state, const Battle *battle)
{
    const Front *front = (const Front *)battle;
    write_wounds(put_map(state, "wounds"), front);
    Value *carried = put_list(state, "carried");
    for (int side = 0; side < battle->scenario->side_count; side++) write_carried(carried, front, side);
}

static void restore_units(const Record *state, Front *front, const Result *so_far)
{
    Context *context = state->context;
    const Scenario *scenario = front->battle.scenario;
    const Value **wounds = ARENA_NEW(context->arena, const Value *, scenario->unit_count);
    FOR_EACH_VALUE (member, wounds ? record_map(state, "wounds") : NULL) {
        int unit = read_known_key(context, member, &scenario->unit_ids, "unit");
        if (unit != NONE) wounds[unit] = member;
    }
    for (int unit = 0; unit < scenario->unit_count && context_ok(context); unit++) {
        UnitState saved = {so_far->units[unit].state.figures,
                           .first_move_spent = so_far->units[unit].state.first_move_spent};
        Space space = so_far->units[unit].space;
        bool air = fighter(front, unit)->air;
        wounds_read(context, wounds[unit], fighter(front, unit)->hp, &saved);
        if (saved.figures && (!front->plan->cell_of[space] || unit_at(front, space, air) != NONE))
            report(context, state->map, "the events leave %s where it cannot be",
                   quoted(context, scenario->units[unit].id));
        if (context_ok(context)) front_deploy(front, unit, space, &saved);
    }
}

static void restore_carried(const Record *state, Front *front)
{
    Context *context = state->context;
    const Scenario *scenario = front->battle.scenario;
    FOR_EACH_VALUE (value, record_list(state, "carried")) {
        Record record = record_open(context, value, &ORDER_SHAPE);
        Order order = order_read(&record, scenario);
        if (!context_ok(context)) return;
        bool on_cells = true;
        for (int k = 0; k < order.steps; k++) on_cells &= front->plan->cell_of[order_path(&order)[k]] != 0;
        int seat = scenario->seat_of[order.unit];
        if (order.kind == ORDER_MOVE && on_cells && lives(front, order.unit) && !fault_in_order(front, seat, &order))
            give_order(front, seat, &order);
        else
            report(context, value, "this order cannot have been carried over");
    }
}

static void restore(Context *context, Battle *battle, const Result *so_far, const Value *value)
{
    Front *front = (Front *)battle;
    Record state = record_open(context, value, &STATE_SHAPE);
    if (front->plan->turns && !battle->over && battle->round >= front->plan->turn_count)
        report(context, value, "the events go on past the scenario's last turn");
    memset(battle->state, 0, battle->state_size);
    front_lay_tiles(front, so_far->tiles);
    restore_units(&state, front, so_far);
    restore_carried(&state, front);
}

const Stepping ORDERS_STEPPING = {.play_effort = PLAY_EFFORT,
                                  .awaits = awaits,
                                  .write_options = write_options,
                                  .check = check,
                                  .submit = submit,
                                  .suggest = suggest,
                                  .space_of = space_of,
                                  .conceal = conceal,
                                  .write_view = write_view,
                                  .save = save,
                                  .restore = restore};
