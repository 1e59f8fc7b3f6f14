/* Reads an assault's scenario, and gives the mode its row. */
#include "battle/assault/mode.h"

#include "base/number.h"
#include "battle/assault/assault.h"
#include "battle/assault/events.h"
#include "io/fold.h"
#include "rules/shapes.h"

#include <string.h>

static const char MILITIA_ID[] = "militia";

static const Shape UNIT_SHAPE = {"assault unit", {UNIT_FIELDS, UNIT_RESULT_FIELDS}};

static const Field DETACHMENT_FIELDS[] = {
    {"units", FIELD_RECORD, "Its units.", FORM_LIST, .shape = &UNIT_SHAPE},
    TACTIC_FIELD("For each type, weights over the groups. A type that is left out follows its mission."),
    EFFECTS_FIELD("Effects on all of its units. The defender's reach its militia and its reinforcements too."),
    {0}};
static const Shape ATTACKER_SHAPE = {"attacker", {DETACHMENT_FIELDS}};

static const Field REINFORCEMENT_FIELDS[] = {
    {"id", FIELD_NAME, "Its name in results, which no other reinforcement may have.", .required = true}, {0}};
static const Shape REINFORCEMENT_SHAPE = {"reinforcement", {REINFORCEMENT_FIELDS, DETACHMENT_FIELDS}};

static const Field CITY_FIELDS[] = {
    {"population", FIELD_WHOLE, "Its inhabitants, of whom some form the militia.", .most = 1e15},
    {"culture", FIELD_WHOLE, "The size of the reinforcements that it admits to the garrison.", .most = 1e15},
    {"fortification", FIELD_WHOLE, "More room for them.", .most = 1e15},
    {"fortified", FIELD_FLAG, .help = "It has walls: the garrison counts as fortified in a storm."},
    EFFECTS_FIELD("Effects on the garrison in a storm."),
    {0}};
static const Shape CITY_SHAPE = {"city", {CITY_FIELDS}};

static const Field DEFENDER_FIELDS[] = {
    {"city", FIELD_RECORD, "The city that it defends.", .shape = &CITY_SHAPE},
    {"reinforcements", FIELD_RECORD, "What its allies have sent.", FORM_LIST, .shape = &REINFORCEMENT_SHAPE},
    {0}};
static const Shape DEFENDER_SHAPE = {"defender", {DETACHMENT_FIELDS, DEFENDER_FIELDS}};

static const Field SIDES_FIELDS[] = {
    {"attacker", FIELD_RECORD, "The army that comes.", .required = true, .shape = &ATTACKER_SHAPE},
    {"defender", FIELD_RECORD, "The city and its allies.", .required = true, .shape = &DEFENDER_SHAPE},
    {0}};
static const Shape SIDES_SHAPE = {"pair of sides", {SIDES_FIELDS}};

static const Field ASSAULT_FIELDS[] = {
    {"sides", FIELD_RECORD, "The attacker and the defender.", .required = true, .shape = &SIDES_SHAPE}, {0}};
static const Shape ASSAULT_SHAPE = {"assault", {DOCUMENT_FIELDS, SCENARIO_FIELDS, ASSAULT_FIELDS}};

typedef struct Reader {
    Context *context;
    Scenario *scenario;
    AssaultPlan *plan;
    Record city;
    double inhabitants;
    bool has_militia, fortified;
    Effects city_effects;
    Origin around[3]; /* of the latest posting */
} Reader;

/* Where a detachment's units stand. It lasts until the next is asked for. */
static Posting posting_of(Reader *reader, const Detachment *detachment, bool in_garrison)
{
    const AssaultPlan *plan = reader->plan;
    bool attacks = detachment == &plan->attacker;
    int side = attacks ? ATTACKER : DEFENDER, count = 0;
    Situation situation = situation_with(NO_SITUATION, attacks ? WHEN_ATTACKING : WHEN_DEFENDING);
    reader->around[count++] =
        (Origin){"side", SIDES_FIELDS[side].name, attacks ? plan->attacker.effects : plan->city.effects};
    if (detachment->id) reader->around[count++] = (Origin){"reinforcement", detachment->id, detachment->effects};
    if (in_garrison) reader->around[count++] = (Origin){"city", "walls", reader->city_effects};
    if (in_garrison && reader->fortified) situation = situation_with(situation, WHEN_FORTIFIED);
    return (Posting){side, situation, reader->around, count};
}

/* A militia that is pasted from a result would be there twice. */
static bool check_is_not_militia(const Reader *reader, const Record *unit)
{
    Context *context = reader->context;
    const Value *id = record_get(unit, "id") ? record_get(unit, "id") : record_get(unit, "type");
    if (!reader->has_militia || !value_is_scalar(id) || strcmp(fold_name(context->arena, id->text), MILITIA_ID) != 0)
        return true;
    report(context, id,
           "the id \"militia\" is that of the militia which the city raises from its population; "
           "remove this unit if it is that militia, or else give it another \"id\"");
    return false;
}

static void read_detachment(Reader *reader, const Record *record, Detachment *detachment)
{
    Scenario *scenario = reader->scenario;
    detachment->source = record->map;
    detachment->first_unit = scenario->unit_count;
    detachment->effects = effects_read(reader->context, scenario->pack, record_get(record, "effects"));
    detachment->tactic = tactic_read(reader->context, scenario->pack, record_get(record, "tactic"));
    Posting posting = posting_of(reader, detachment, detachment == &reader->plan->city);
    FOR_EACH_VALUE (value, record_list(record, "units")) {
        Record unit = record_open(reader->context, value, &UNIT_SHAPE);
        if (check_is_not_militia(reader, &unit)) scenario_read_unit(scenario, &unit, &posting);
    }
    detachment->unit_count = scenario->unit_count - detachment->first_unit;
}

static void read_city(Reader *reader, const Record *defender)
{
    const Pack *pack = reader->scenario->pack;
    reader->city = record_open(reader->context, record_get(defender, "city"), &CITY_SHAPE);
    reader->inhabitants = record_number(&reader->city, "population");
    reader->fortified = record_flag(&reader->city, "fortified");
    reader->city_effects = effects_read(reader->context, pack, record_get(&reader->city, "effects"));
    reader->has_militia = reader->city.map && pack->settings[SETTING_MILITIA] != NONE &&
                          reader->inhabitants >= pack->settings[SETTING_MILITIA_FROM];
}

static void raise_militia(Reader *reader)
{
    const Pack *pack = reader->scenario->pack;
    Posting posting = posting_of(reader, &reader->plan->city, true);
    Unit militia = unit_of_type(&pack->types[(int)pack->settings[SETTING_MILITIA]]);
    militia.id = MILITIA_ID;
    militia.source = reader->city.map;
    if (!unit_raise(reader->context, pack, &posting, &militia)) return;
    int64_t people = (int64_t)round_down(reader->inhabitants * pack->settings[SETTING_MILITIA_SHARE] / 100);
    militia.state.figures = people / (int64_t)unit_stat(&militia, STAT_POPULATION);
    reader->plan->militia = scenario_add_unit(reader->context, reader->scenario, &militia);
    reader->plan->city.unit_count += reader->plan->militia != NONE;
}

static void read_reinforcements(Reader *reader, const Value *list)
{
    Context *context = reader->context;
    AssaultPlan *plan = reader->plan;
    if (list->count > MOST_REINFORCEMENTS) {
        report(context, list, "there are too many reinforcements: the limit is %s; merge some",
               number_text(context->arena, MOST_REINFORCEMENTS));
        return;
    }
    Names ids = {0};
    plan->reinforcements = ARENA_NEW(context->arena, Detachment, list->count);
    FOR_EACH_VALUE (value, plan->reinforcements ? list : NULL) {
        Record record = record_open(context, value, &REINFORCEMENT_SHAPE);
        const char *id = record_name(&record, "id"), *key = id ? fold_name(context->arena, id) : NULL;
        if (id && names_find(&ids, key) != NONE)
            report(context, record_get(&record, "id"), "another reinforcement has the id %s; give one of them another",
                   quoted(context, id));
        if (id) names_add(&ids, context->arena, key, id);
        Detachment *reinforcement = &plan->reinforcements[plan->reinforcement_count++];
        reinforcement->id = id ? id : "";
        read_detachment(reader, &record, reinforcement);
    }
}

/* Those who are admitted go behind the walls, where the city's effects reach them. */
static void open_the_gates(Reader *reader, int64_t room)
{
    Scenario *scenario = reader->scenario;
    AssaultPlan *plan = reader->plan;
    plan_admit(reader->context->arena, plan, scenario, room);
    for (int i = 0; i < plan->admitted; i++) {
        const Detachment *ally = plan->ranked[i];
        Posting posting = posting_of(reader, ally, true);
        for (int number = ally->first_unit; number < ally->first_unit + ally->unit_count; number++) {
            Unit *unit = &scenario->units[number];
            UnitState state = unit->state;
            unit_raise(reader->context, scenario->pack, &posting, unit);
            unit->state = state;
        }
    }
}

static void read_assault(const Record *root, Scenario *scenario)
{
    Context *context = root->context;
    AssaultPlan *plan = scenario->plan = ARENA_NEW(context->arena, AssaultPlan, 1);
    if (!plan) return;
    plan->militia = NONE;
    Reader reader = {context, scenario, plan};
    Record sides = record_open(context, record_get(root, "sides"), &SIDES_SHAPE);
    Record attacker = record_open(context, record_get(&sides, "attacker"), &ATTACKER_SHAPE);
    Record defender = record_open(context, record_get(&sides, "defender"), &DEFENDER_SHAPE);
    read_city(&reader, &defender);

    scenario_add_side(scenario, SIDES_FIELDS[ATTACKER].name, attacker.map);
    read_detachment(&reader, &attacker, &plan->attacker);

    scenario_add_side(scenario, SIDES_FIELDS[DEFENDER].name, defender.map);
    read_detachment(&reader, &defender, &plan->city);
    if (reader.has_militia) raise_militia(&reader);
    const Value *reinforcements = record_list(&defender, "reinforcements");
    if (reinforcements) read_reinforcements(&reader, reinforcements);

    double room = record_number(&reader.city, "culture") + record_number(&reader.city, "fortification");
    /* Sizes fit in 64 bits only if the figures are within their limit. */
    if (context_ok(context)) open_the_gates(&reader, (int64_t)room);
}

const Mode ASSAULT_MODE = {.name = "assault",
                           .shape = &ASSAULT_SHAPE,
                           .events = ASSAULT_EVENTS,
                           .most_figures = 1e12,
                           .certain = true,
                           .read = read_assault,
                           .prepare = assault_prepare,
                           .create = assault_create,
                           .start = assault_start,
                           .advance = assault_advance,
                           .mark_absent = assault_mark_absent,
                           .write_result = assault_write_result};
