/* Reads a scenario's `turns`. */
#include "battle/orders/plan.h"

#include <string.h>

static const Field TURN_FIELDS[] = {
    {"sequence", FIELD_NAME, "The sides, in the order in which they take turns down their lists.", .form = FORM_LIST},
    {"orders", FIELD_ANY, "Each side's list of new orders.", .form = FORM_BY_NAME},
    {0}};
const Shape TURN_SHAPE = {"turn", {TURN_FIELDS}};

void default_sequence(int turn, int sides, uint8_t sequence[MOST_SIDES])
{
    static const uint8_t FIRST_OF_TWO[] = {0, 1, 1, 0, 1, 0, 0, 1};
    int first = sides == 2 ? FIRST_OF_TWO[turn % 8] : turn % sides;
    for (int i = 0; i < sides; i++) sequence[i] = (uint8_t)((first + i) % sides);
}

/* A side with no units may be left out. */
static void read_sequence(Context *context, const Value *list, const Scenario *scenario, const Names *sides, Turn *turn)
{
    bool named[MOST_SIDES] = {0};
    int count = 0, reports = context->diagnostics->reports;
    FOR_EACH_VALUE (name, list) {
        int side = read_known(context, name, sides, "side");
        if (side == NONE) continue;
        if (named[side])
            report(context, name, "%s is in this sequence twice", quoted(context, name->text));
        else
            turn->sequence[count++] = (uint8_t)side;
        named[side] = true;
    }
    for (int side = 0; side < scenario->side_count; side++) {
        if (named[side]) continue;
        if (scenario->sides[side].unit_count && reports == context->diagnostics->reports)
            report(context, list, "this sequence leaves out %s; name every side",
                   quoted(context, scenario->sides[side].name));
        turn->sequence[count++] = (uint8_t)side;
    }
}

typedef struct Given {
    int seat, place;
    Order order;
} Given;

static int compare_given(const void *first, const void *second)
{
    const Given *a = first, *b = second;
    return a->seat != b->seat ? a->seat - b->seat : a->place - b->place;
}

/* An order is its unit's seat's. One for another side's unit is the first seat's, to be dropped. */
static int read_given(Context *context, const Value *lists, const Scenario *scenario, const Names *sides, Given *given)
{
    int count = 0;
    FOR_EACH_VALUE (list, lists) {
        int side = read_known_key(context, list, sides, "side");
        FOR_EACH_VALUE (value, read_list(context, list)) {
            Record record = record_open(context, value, &ORDER_SHAPE);
            Order order = order_read(&record, scenario);
            if (side == NONE || order.unit == NONE) continue;
            bool own = scenario->units[order.unit].side == side;
            given[count] =
                (Given){own ? scenario->seat_of[order.unit] : scenario->sides[side].first_seat, count, order};
            count++;
        }
    }
    return count;
}

static void read_sheets(Context *context, const Value *lists, const Scenario *scenario, const Names *sides, Turn *turn)
{
    int most = 0;
    FOR_EACH_VALUE (list, lists) most += list->count;
    Arena scratch = {0};
    Given *given = most ? ARENA_NEW(&scratch, Given, most) : &(Given){0};
    Order *orders = ARENA_NEW(context->arena, Order, most);
    turn->sheets = ARENA_NEW(context->arena, Sheet, most);
    int count = given && orders && turn->sheets ? read_given(context, lists, scenario, sides, given) : 0;
    if (count) qsort(given, (size_t)count, sizeof *given, compare_given);
    for (int i = 0; i < count; i++) {
        orders[i] = given[i].order;
        if (!i || given[i].seat != given[i - 1].seat)
            turn->sheets[turn->sheet_count++] = (Sheet){given[i].seat, 0, &orders[i]};
        turn->sheets[turn->sheet_count - 1].count++;
    }
    context_release(context, &scratch);
}

void script_read(Context *context, const Value *turns, const Scenario *scenario, OrdersPlan *plan)
{
    Names sides = scenario_side_names(context->arena, scenario);
    plan->turns = ARENA_NEW(context->arena, Turn, turns->count);
    FOR_EACH_VALUE (value, plan->turns ? turns : NULL) {
        Record record = record_open(context, value, &TURN_SHAPE);
        Turn *turn = &plan->turns[plan->turn_count];
        const Value *sequence = record_list(&record, "sequence");
        if (sequence)
            read_sequence(context, sequence, scenario, &sides, turn);
        else if (scenario->side_count)
            default_sequence(plan->turn_count, scenario->side_count, turn->sequence);
        read_sheets(context, record_map(&record, "orders"), scenario, &sides, turn);
        plan->turn_count++;
    }
}
