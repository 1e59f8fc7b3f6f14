/* The calls that say why the numbers are what they are: `explain` for one strike, and `unit` for a unit's sheet. */
#include "rules/explain.h"
#include "call/call.h"
#include "call/subject.h"
#include "rules/unit_sheet.h"

static const Field EXPLAIN_FIELDS[] = {SCENARIO_FIELD,
                                       {"striker", FIELD_NAME, "The id of the unit that strikes.", .required = true},
                                       {"target", FIELD_NAME, "The id of the unit that is struck.", .required = true},
                                       {0}};

static const Field SHEET_FIELDS[] = {
    SCENARIO_FIELD,
    PACK_FIELD,
    {"id", FIELD_NAME, "The id of one of the scenario's units, or else a type of the pack.", .required = true},
    {0}};

static void answer_explain(const Request *request, Value *reply)
{
    Subject subject;
    if (!subject_read(request, &subject)) return;
    const Scenario *scenario = subject.scenario;
    int striker = record_known(&request->record, "striker", &scenario->unit_ids, "unit");
    int target = record_known(&request->record, "target", &scenario->unit_ids, "unit");
    if (striker == NONE || target == NONE) return;

    /* The two may be of one side, and so not a pair that the scenario has checked. */
    unit_check_limits(request->context, subject.pack, &scenario->units[striker], &scenario->units[target]);
    unit_check_limits(request->context, subject.pack, &scenario->units[target], &scenario->units[striker]);
    if (context_ok(request->context))
        explain_strike(reply, subject.pack, &scenario->units[striker], &scenario->units[target]);
}

static void add_names(Names *names, Arena *arena, const Names *more)
{
    for (int i = 0; i < more->count; i++) names_add(names, arena, more->items[i].key, more->items[i].spelling);
}

static void answer_unit(const Request *request, Value *reply)
{
    Context *context = request->context;
    Subject subject;
    if (!subject_read(request, &subject)) return;
    const Scenario *scenario = subject.scenario;
    const Pack *pack = subject.pack;

    Names known = {0};
    if (scenario) add_names(&known, context->arena, &scenario->unit_ids);
    add_names(&known, context->arena, &pack->type_names);
    int number = record_known(&request->record, "id", &known, scenario ? "unit or type" : "unit type");
    if (number == NONE || !known.items || !context_ok(context)) return;

    if (scenario && number < scenario->unit_count) {
        unit_write_sheet(reply, pack, &scenario->units[number]);
        put_text(reply, "side", scenario->sides[scenario->units[number].side].name);
        return;
    }
    Unit unit = unit_of_type(&pack->types[names_find(&pack->type_names, known.items[number].key)]);
    if (unit_raise(context, pack, &(Posting){.situation = NO_SITUATION}, &unit)) unit_write_sheet(reply, pack, &unit);
}

const Call CALL_EXPLAIN = {"explain",
                           "One strike between two of a scenario's units, term by term.",
                           {"explain request", {FILE_FIELDS, EXPLAIN_FIELDS}},
                           answer_explain};
const Call CALL_UNIT = {"unit", "A unit's sheet.", {"unit request", {FILE_FIELDS, SHEET_FIELDS}}, answer_unit};
