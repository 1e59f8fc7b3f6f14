/* The `rest` call: seasons pass for the units of a game that has no realm. */
#include "base/number.h"
#include "call/call.h"
#include "call/subject.h"
#include "rules/upkeep.h"

static const Shape RESTING_SHAPE = {"resting unit", {UNIT_FIELDS, PLACE_FIELDS, UNIT_RESULT_FIELDS}};

static const Field REST_FIELDS[] = {
    SCENARIO_FIELD,
    PACK_FIELD,
    REPLAY_FIELD,
    {"units", FIELD_RECORD, "Units as a result gives them. The default is the scenario's, or the replay's survivors.",
     FORM_LIST, .shape = &RESTING_SHAPE},
    {"seasons", FIELD_WHOLE, "How many seasons pass.", .fallback = 1, .least = 1, .most = 1e6},
    {0}};

typedef struct Camp {
    Context *context;
    const Pack *pack;
    int seasons;
    Value *units;
    double wages;
} Camp;

static void rest_unit(Camp *camp, const Unit *unit, const char *side)
{
    Unit rested = unit_rested(camp->context, camp->pack, unit, camp->seasons);
    double wages = tidy(camp->seasons * unit_wages(camp->pack, &rested));
    camp->wages += wages;
    Value *map = put_map(camp->units, NULL);
    put_text(map, "id", rested.id);
    if (side) put_text(map, "side", side);
    put_text(map, "type", rested.type->entry.name);
    put_whole(map, "figures", rested.state.figures);
    put_value(map, "at", value_get(rested.source, "at"));
    unit_write(map, camp->pack, &rested);
    unit_write_state(map, camp->pack, &rested.state);
    put_number(map, "wages", wages);
}

static void rest_listed(Camp *camp, const Value *list)
{
    FOR_EACH_VALUE (value, list) {
        Record record = record_open(camp->context, value, &RESTING_SHAPE);
        Unit unit;
        if (unit_read(&record, camp->pack, &(Posting){.situation = NO_SITUATION}, &unit))
            rest_unit(camp, &unit, record_name(&record, "side"));
    }
}

static void rest_scenario(Camp *camp, const Scenario *scenario, const Result *result)
{
    for (int number = 0; number < scenario->unit_count; number++) {
        Unit unit = result ? *result->units[number].unit : scenario->units[number];
        if (result) unit.state = result->units[number].state;
        if (!result || unit.state.figures) rest_unit(camp, &unit, scenario->sides[unit.side].name);
    }
}

static void answer_rest(const Request *request, Value *reply)
{
    Context *context = request->context;
    Camp camp = {context, .seasons = record_int(&request->record, "seasons")};
    const Value *listed = record_list(&request->record, "units");
    Subject subject;
    if (!subject_read(request, &subject)) return;
    camp.pack = subject.pack;

    put_whole(reply, "seasons", camp.seasons);
    camp.units = put_list(reply, "units");
    if (listed)
        rest_listed(&camp, listed);
    else if (subject.scenario)
        rest_scenario(&camp, subject.scenario, subject.result);
    else
        report(context, request->record.map,
               "a pack has no units to rest; give \"units\" too, or a scenario or a replay");
    put_number(reply, "wages", tidy(camp.wages));
}

const Call CALL_REST = {"rest",
                        "Heals units for some seasons, and gives their wages.",
                        {"rest request", {FILE_FIELDS, REST_FIELDS}},
                        answer_rest};
