#include "boards.h"

#include "battle/orders/order.h"
#include "io/json.h"

enum { WIDTH = 5, SPACES = WIDTH * WIDTH, UNITS_A_SIDE = 3 };

static const char *const SIDES[] = {"red", "blue", "green", "yellow"};

const char *sketch_text(Context *context, Sketch sketch)
{
    return arena_format(context->arena,
                        "mode: orders\nrules: {extends: trench, %s}\nboard: {map: [%s], tiles: [%s]}\nsides:\n"
                        "  red: {units: [%s]}\n  blue: {units: [%s]}\n%s",
                        sketch.rules ? sketch.rules : "", sketch.map, sketch.tiles ? sketch.tiles : "", sketch.red,
                        sketch.blue, sketch.turns ? arena_format(context->arena, "turns: [%s]", sketch.turns) : "");
}

const Scenario *board_of(Context *context, Sketch sketch)
{
    return scenario_of(context, sketch_text(context, sketch));
}

static void put_place(Value *parent, const char *key, int x, int y)
{
    Value *place = put_list(parent, key);
    put_whole(place, NULL, x);
    put_whole(place, NULL, y);
}

static const char *unit_id(Arena *arena, int unit)
{
    return arena_format(arena, "u%d", unit);
}

/* The first `held` spaces have units on them, and so stay open. */
static void put_tiles(Value *tiles, Dice *dice, const int *spaces, int held)
{
    static const char *const TERRAINS[] = {"grass", "grass",    "trenches", "forest",
                                           "town",  "industry", "crops",    "water"};
    for (int i = 0; i < SPACES; i++) {
        Value *tile = put_map(tiles, NULL);
        put_place(tile, "at", spaces[i] % WIDTH, spaces[i] / WIDTH);
        put_text(tile, "type", TERRAINS[dice_below(dice, COUNT_OF(TERRAINS) - (i < held))]);
        put_flag(tile, "snow", dice_below(dice, 6) == 0);
    }
}

static void put_unit(Value *units, Dice *dice, int unit, int space)
{
    enum { TYPES_OF_SEVERAL_FIGURES = 5 };
    static const char *const TYPES[] = {"militia", "rifleman", "gunner", "sapper", "tank", "settler", "zeppelin"};
    uint64_t type = dice_below(dice, COUNT_OF(TYPES));
    Value *entry = put_map(units, NULL);
    put_text(entry, "id", unit_id(units->arena, unit));
    put_text(entry, "type", TYPES[type]);
    put_whole(entry, "figures", type < TYPES_OF_SEVERAL_FIGURES ? roll_between(dice, 1, 3) : 1);
    put_place(entry, "at", space % WIDTH, space / WIDTH);
}

/* It aims in a straight line from where the unit began. */
static void put_order(Value *orders, Dice *dice, int unit, int space)
{
    static const int STEPS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const int *step = STEPS[dice_below(dice, COUNT_OF(STEPS))];
    OrderKind kind = dice_below(dice, 2) ? ORDER_MOVE : (OrderKind)dice_below(dice, ORDER_KINDS);
    int x = space % WIDTH, y = space / WIDTH, reach = kind == ORDER_BOMBARD ? 2 : 1;
    Value *order = put_map(orders, NULL);
    put_text(order, "unit", unit_id(orders->arena, unit));
    put_text(order, "order", ORDER_NAMES[kind]);
    if (takes_target(kind)) put_place(order, "target", x + reach * step[0], y + reach * step[1]);
    if (kind != ORDER_MOVE) return;
    Value *path = put_list(order, "path");
    for (int k = 1, steps = roll_between(dice, 1, 3); k <= steps; k++)
        put_place(path, NULL, x + k * step[0], y + k * step[1]);
}

static void put_turns(Value *turns, Dice *dice, const int *spaces, int sides, int count)
{
    for (int turn = 0; turn < count; turn++) {
        Value *sheets = put_map(put_map(turns, NULL), "orders");
        for (int side = 0; side < sides; side++) {
            Value *orders = put_list(sheets, SIDES[side]);
            for (int unit = side * UNITS_A_SIDE; unit < (side + 1) * UNITS_A_SIDE; unit++)
                put_order(orders, dice, unit, spaces[unit]);
        }
    }
}

const char *random_board(Context *context, Dice *dice, int sides, int turns)
{
    static const char *const BOTS[] = {"smart", "charge", "random"};
    int spaces[SPACES] = {0};
    for (int i = 0; i < SPACES; i++) {
        int other = roll_between(dice, 0, i);
        spaces[i] = spaces[other];
        spaces[other] = i;
    }
    Value *root = value_new(context->arena, VALUE_MAP), *rules = put_map(root, "rules"),
          *board = put_map(root, "board");
    put_text(root, "mode", "orders");
    put_whole(root, "max_turns", 6);
    put_text(rules, "extends", "trench");
    put_text(put_map(rules, "orders"), "wounds", dice_below(dice, 2) ? "step" : "battle");
    put_place(board, "size", WIDTH, WIDTH);
    put_tiles(put_list(board, "tiles"), dice, spaces, sides * UNITS_A_SIDE);

    Value *all = put_map(root, "sides");
    for (int number = 0; number < sides; number++) {
        Value *side = put_map(all, SIDES[number]), *units = put_list(side, "units");
        put_text(side, "bot", BOTS[dice_below(dice, COUNT_OF(BOTS))]);
        for (int unit = number * UNITS_A_SIDE; unit < (number + 1) * UNITS_A_SIDE; unit++)
            put_unit(units, dice, unit, spaces[unit]);
    }
    if (turns) put_turns(put_list(root, "turns"), dice, spaces, sides, turns);
    return json_write(context->arena, root);
}
