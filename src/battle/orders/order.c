#include "battle/orders/order.h"

const char *const ORDER_NAMES[] = {"stop",    "move", "focus", "lockdown", "capture", "shell",
                                   "bombard", "bomb", "dig",   "settle",   NULL};

const char *const FAULT_NAMES[] = {"none",         "dead",      "too_many",    "not_yours", "unable",
                                   "empty_path",   "long_path", "off_board",   "skips",     "touches_itself",
                                   "out_of_range", "closed",    "not_ownable", "not_open",  NULL};

const char *const FAULT_MESSAGES[] = {[FAULT_NONE] = "it is legal",
                                      [FAULT_DEAD] = "the unit is dead",
                                      [FAULT_TOO_MANY] = "the turn's new orders are used up",
                                      [FAULT_NOT_YOURS] = "the unit is under another's command",
                                      [FAULT_UNABLE] = "the unit cannot do that",
                                      [FAULT_EMPTY_PATH] = "there is no path",
                                      [FAULT_LONG_PATH] = "the path is too long",
                                      [FAULT_OFF_BOARD] = "it leaves the board",
                                      [FAULT_SKIPS] = "the path skips a space",
                                      [FAULT_TOUCHES_ITSELF] = "the path runs beside itself",
                                      [FAULT_OUT_OF_RANGE] = "the target is out of range",
                                      [FAULT_CLOSED] = "the way is closed to ground units",
                                      [FAULT_NOT_OWNABLE] = "the tile cannot be owned",
                                      [FAULT_NOT_OPEN] = "the tile is not open ground"};

const Field ORDER_FIELDS[] = {
    {"unit", FIELD_NAME, "The id of the unit that is to carry it out.", .required = true},
    {"order", FIELD_CHOICE, "What it is to do.", .required = true, .choices = ORDER_NAMES},
    {"path", FIELD_ANY, "For a move: the spaces to enter, each [column, row].", .form = FORM_LIST},
    SPACE_FIELD("target", "For focus, lockdown, shell and bombard: the space.", .required = false),
    {0}};
const Shape ORDER_SHAPE = {"order", {ORDER_FIELDS}};

/* All that does not depend on where the path starts. */
static Fault fault_in_path(Grid grid, const Space *path, int steps)
{
    if (!steps) return FAULT_EMPTY_PATH;
    if (steps > MOST_STEPS) return FAULT_LONG_PATH;
    for (int k = 0; k < steps; k++)
        if (!path[k]) return FAULT_OFF_BOARD;
    for (int k = 1; k < steps; k++) {
        if (!grid_adjacent(grid, path[k - 1], path[k])) return FAULT_SKIPS;
        /* Spaces an even number of steps apart are never adjacent. */
        for (int earlier = k - 3; earlier >= 0; earlier -= 2)
            if (grid_adjacent(grid, path[earlier], path[k])) return FAULT_TOUCHES_ITSELF;
    }
    return FAULT_NONE;
}

static void read_path(Context *context, const Value *value, Grid grid, Order *order)
{
    const Value *list = read_list(context, value);
    Space *path = list ? ARENA_NEW(context->arena, Space, list->count) : NULL;
    if (!path) return;
    if (list->count && value_is_scalar(list->items[0])) {
        report(context, value, "a path is a list of spaces, as in path: [[2, 2], [3, 2]]");
        return;
    }
    FOR_EACH_VALUE (space, list) path[order->steps++] = read_space_or_beyond(context, space, grid);
    order->far = path;
    order->fault = fault_in_path(grid, path, order->steps);
}

static void check_key(const Record *record, const Order *order, const char *key, bool needed)
{
    const Value *value = record_get(record, key);
    if (needed && !value)
        report(record->context, record->map, "a %s order needs a \"%s\"", ORDER_NAMES[order->kind], key);
    else if (!needed && value)
        report_key(record->context, value, "this %s order takes no \"%s\"; remove it", ORDER_NAMES[order->kind], key);
}

Order order_read(const Record *record, const Scenario *scenario)
{
    Context *context = record->context;
    Grid grid = scenario->board->grid;
    int reports = context->diagnostics->reports;
    Order order = {.kind = (OrderKind)record_int(record, "order")};
    if (record_get(record, "order") && reports == context->diagnostics->reports) {
        bool moves = order.kind == ORDER_MOVE;
        if (!moves || !record_get(record, "to")) check_key(record, &order, "path", moves);
        check_key(record, &order, "target", takes_target(order.kind));
        if (!moves || record_get(record, "path")) check_key(record, &order, "to", false);
    }
    order.unit = record_known(record, "unit", &scenario->unit_ids, "unit");
    order.target = read_space_or_beyond(context, record_get(record, "target"), grid);
    if (takes_target(order.kind) && !order.target) order.fault = FAULT_OFF_BOARD;
    read_path(context, record_get(record, "path"), grid, &order);
    if (reports != context->diagnostics->reports || context->arena->failed) order.unit = NONE;
    return order;
}

void order_write(Value *map, const Scenario *scenario, const Order *order)
{
    Grid grid = scenario->board->grid;
    put_text(map, "unit", scenario->units[order->unit].id);
    put_text(map, "order", ORDER_NAMES[order->kind]);
    if (takes_target(order->kind)) put_space(map, "target", grid, order->target);
    Value *path = order->kind == ORDER_MOVE ? put_list(map, "path") : NULL;
    for (int k = 0; k < order->steps; k++) put_space(path, NULL, grid, order_path(order)[k]);
}
