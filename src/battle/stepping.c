#include "battle/stepping.h"

static const Field DECISION_FIELDS[] = {
    {"step", FIELD_WHOLE, "The advance that used it, from 0.", .required = true, .most = 1e9},
    {"seat", FIELD_NAME, "Who made it.", .required = true},
    {"orders", FIELD_ANY, "What was decided.", FORM_LIST, .required = true},
    {0}};
const Shape DECISION_SHAPE = {"decision", {DECISION_FIELDS}};

Decision decision_read(Context *context, const Value *value, const Scenario *scenario)
{
    Record record = record_open(context, value, &DECISION_SHAPE);
    Decision decision = {record_int(&record, "step"), record_known(&record, "seat", &scenario->seat_names, "seat"),
                         record_list(&record, "orders")};
    if (!decision.orders) decision.seat = NONE;
    return decision;
}
