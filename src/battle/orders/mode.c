/* Reads the scenario of a battle of orders, and gives the mode its row. */
#include "battle/orders/mode.h"

#include "battle/orders/bots.h"
#include "battle/orders/events.h"
#include "battle/orders/stepping.h"
#include "battle/orders/turn.h"
#include "rules/shapes.h"

static const Shape UNIT_SHAPE = {"unit of orders", {UNIT_FIELDS, PLACE_FIELDS, UNIT_RESULT_FIELDS}};

static const Field SIDE_FIELDS[] = {{"units", FIELD_RECORD, "Its units.", FORM_LIST, .shape = &UNIT_SHAPE},
                                    EFFECTS_FIELD("Effects on all of its units, such as research or a territory's."),
                                    {0}};
static const Shape SIDE_SHAPE = {"side of orders", {SIDE_FIELDS, BOT_FIELDS}};

static const Field ORDERS_FIELDS[] = {
    BOARD_FIELD,
    {"sides", FIELD_RECORD, "From two to eight sides, all enemies.", FORM_BY_NAME, .required = true,
     .shape = &SIDE_SHAPE},
    {"turns", FIELD_RECORD, "Exactly the turns to play. Without it, bots play to the end.", FORM_LIST,
     .shape = &TURN_SHAPE},
    {"max_turns", FIELD_WHOLE, "The turns after which the side that owns the most tiles wins.", .fallback = 100,
     .least = 1, .most = 1e4},
    {0}};
static const Shape ORDERS_SHAPE = {"battle of orders", {DOCUMENT_FIELDS, SCENARIO_FIELDS, ORDERS_FIELDS}};

static void read_orders(const Record *root, Scenario *scenario)
{
    const Value *turns = record_list(root, "turns");
    board_read(root, scenario, &(BoardRules){&SIDE_SHAPE, &UNIT_SHAPE, true, record_get(root, "turns") != NULL});
    OrdersPlan *plan = scenario->plan = ARENA_NEW(root->context->arena, OrdersPlan, 1);
    if (!plan || !scenario->board) return;
    plan->max_turns = record_int(root, "max_turns");
    if (turns) script_read(root->context, turns, scenario, plan);
}

static Battle *create(Arena *arena, const Scenario *scenario, const BattleSetup *setup)
{
    Front *front = front_create(arena, scenario);
    if (!front) return NULL;
    front->plain = setup->plain;
    if (!front->plan->turns) front->mind = mind_create(arena, scenario);
    return &front->battle;
}

static void write_outcome(Value *map, const Battle *battle)
{
    const Front *front = (const Front *)battle;
    const Scenario *scenario = battle->scenario;
    Value *units = put_map(map, "units"), *tiles = put_list(map, "tiles");
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        Value *entry = put_map(units, scenario->units[unit].id);
        put_whole(entry, "figures", battle->figures[unit]);
        if (lives(front, unit)) put_space(entry, "at", front->grid, front->pieces[unit].space);
    }
    for (int i = 0; i < front->plan->watched_count; i++) {
        Space space = front->plan->watched[i];
        if (is_landmark(tile_at(front, space)) || is_landmark(scenario->board->tiles[space]))
            put_holding(tiles, scenario, space, tile_at(front, space));
    }
}

const Mode ORDERS_MODE = {.name = "orders",
                          .shape = &ORDERS_SHAPE,
                          .events = ORDERS_EVENTS,
                          .most_figures = MOST_FIGURES_ON_A_BOARD_SIDE,
                          .read = read_orders,
                          .prepare = orders_prepare,
                          .create = create,
                          .start = orders_start,
                          .advance = orders_advance,
                          .write_result = orders_write_result,
                          .write_outcome = write_outcome,
                          .stepping = &ORDERS_STEPPING};
