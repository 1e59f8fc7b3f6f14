#include "battle/skirmish/stepping.h"

#include "battle/skirmish/bots.h"
#include "battle/skirmish/options.h"
#include "battle/skirmish/save.h"
#include "battle/skirmish/turn.h"
#include "battle/skirmish/view.h"

/* About a tenth of a second for a dozen units. */
enum { PLAY_EFFORT = 400 };

static const Field ACTOR_FIELDS[] = {
    {"unit", FIELD_NAME, .help = "Whose turn it is meant to be. Any other unit loses its turn by it."}, {0}};
static const Shape ORDER_SHAPE = {"turn", {ACTOR_FIELDS, CHOICE_FIELDS}};

static bool awaits(const Battle *battle, int seat)
{
    const Skirmish *skirmish = (const Skirmish *)battle;
    int actor = skirmish->moment->actor;
    return battle->scenario->seat_of[actor] == seat && !follows_plan(skirmish, actor);
}

/* Sets *unit to the one that the order is for. With no order, the actor waits. */
static Choice read_orders(Context *context, const Skirmish *skirmish, const Value *orders, int *unit)
{
    const Scenario *scenario = skirmish->battle.scenario;
    *unit = skirmish->moment->actor;
    if (!orders || !orders->count) return (Choice){0};
    if (orders->count > 1)
        report(context, orders->items[1],
               "a turn is one order, which may have a move and an action, as in {move: [2, 3], attack: ogre}");
    Record record = record_open(context, orders->items[0], &ORDER_SHAPE);
    Choice choice = choice_read(&record, scenario);
    if (record_get(&record, "unit")) *unit = record_known(&record, "unit", &scenario->unit_ids, "unit");
    choice.out_of_turn = *unit != skirmish->moment->actor;
    return choice;
}

static void check(Context *context, Battle *battle, int seat, const Value *orders, Value *verdicts)
{
    (void)seat;
    int unit = NONE;
    Choice choice = read_orders(context, (Skirmish *)battle, orders, &unit);
    if (!context_ok(context) || !orders || !orders->count) return;
    Value *verdict = put_map(verdicts, NULL);
    choice_write(verdict, battle->scenario, unit, &choice);
    write_verdict(verdict, (Skirmish *)battle, &choice);
}

static void submit(Context *context, Battle *battle, int seat, const Value *orders)
{
    (void)seat;
    Skirmish *skirmish = (Skirmish *)battle;
    int unit = NONE;
    Choice choice = read_orders(context, skirmish, orders, &unit);
    skirmish->submission = context_ok(context) ? choice : (Choice){0};
    skirmish->has_submission = true;
}

static void suggest(Value *orders, Battle *battle, int seat, Bot bot)
{
    (void)seat;
    Skirmish *skirmish = (Skirmish *)battle;
    Choice choice = bot_choose(skirmish, bot);
    choice_write(put_map(orders, NULL), battle->scenario, skirmish->moment->actor, &choice);
}

static Space space_of(const Battle *battle, int unit)
{
    return ((const Skirmish *)battle)->tokens[unit].space;
}

static void conceal(Battle *battle, int side)
{
    skirmish_forget_plans((Skirmish *)battle, side);
}

const Stepping SKIRMISH_STEPPING = {.play_effort = PLAY_EFFORT,
                                    .awaits = awaits,
                                    .write_options = skirmish_write_options,
                                    .check = check,
                                    .submit = submit,
                                    .suggest = suggest,
                                    .space_of = space_of,
                                    .conceal = conceal,
                                    .write_view = skirmish_write_view,
                                    .save = skirmish_save,
                                    .restore = skirmish_restore};
