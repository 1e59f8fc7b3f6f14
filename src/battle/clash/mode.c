/* Reads a clash's scenario, and gives the mode its row. */
#include "battle/clash/mode.h"

#include "battle/clash/clash.h"
#include "battle/clash/events.h"
#include "rules/shapes.h"

static const Shape UNIT_SHAPE = {"unit", {UNIT_FIELDS, UNIT_RESULT_FIELDS}};

static const Field SIDE_FIELDS[] = {
    {"units", FIELD_RECORD, "Its units, in the order in which they strike.", FORM_LIST, .shape = &UNIT_SHAPE},
    {"fortified", FIELD_FLAG, .help = "Its units count as fortified."},
    EFFECTS_FIELD("Effects on all of its units, such as research or a hero's."),
    {0}};
static const Shape SIDE_SHAPE = {"side", {SIDE_FIELDS}};

static const Field SIDES_FIELDS[] = {
    {"attacker", FIELD_RECORD, "The side that attacks.", .required = true, .shape = &SIDE_SHAPE},
    {"defender", FIELD_RECORD, "The side that defends.", .required = true, .shape = &SIDE_SHAPE},
    {0}};
static const Shape SIDES_SHAPE = {"pair of sides", {SIDES_FIELDS}};

static const Field CLASH_FIELDS[] = {
    {"sides", FIELD_RECORD, "The attacker and the defender.", .required = true, .shape = &SIDES_SHAPE},
    {"terrain", FIELD_NAME, .help = "The ground that both sides stand on: one of the pack's terrains."},
    {0}};
static const Shape CLASH_SHAPE = {"clash", {DOCUMENT_FIELDS, SCENARIO_FIELDS, CLASH_FIELDS}};

static void read_side(const Record *sides, Scenario *scenario, int number, int terrain)
{
    Context *context = sides->context;
    const Pack *pack = scenario->pack;
    const char *name = SIDES_FIELDS[number].name;
    Record side = record_open(context, record_get(sides, name), &SIDE_SHAPE);
    scenario_add_side(scenario, name, side.map);

    Origin around[2] = {{"side", name, effects_read(context, pack, record_get(&side, "effects"))}};
    Posting posting = {number, {0, terrain}, around, 1};
    posting.situation = situation_with(posting.situation, number == ATTACKER ? WHEN_ATTACKING : WHEN_DEFENDING);
    if (record_flag(&side, "fortified")) posting.situation = situation_with(posting.situation, WHEN_FORTIFIED);
    if (terrain != NONE) {
        const Entry *ground = &pack->terrains[terrain].entry;
        around[posting.around_count++] = (Origin){"terrain", ground->name, ground->effects};
    }
    FOR_EACH_VALUE (value, record_list(&side, "units")) {
        Record unit = record_open(context, value, &UNIT_SHAPE);
        scenario_read_unit(scenario, &unit, &posting);
    }
}

static void read_clash(const Record *root, Scenario *scenario)
{
    int terrain = record_known(root, "terrain", &scenario->pack->terrain_names, "terrain");
    Record sides = record_open(root->context, record_get(root, "sides"), &SIDES_SHAPE);
    read_side(&sides, scenario, ATTACKER, terrain);
    read_side(&sides, scenario, DEFENDER, terrain);
}

const Mode CLASH_MODE = {.name = "clash",
                         .shape = &CLASH_SHAPE,
                         .events = CLASH_EVENTS,
                         .most_figures = 50e6,
                         .read = read_clash,
                         .prepare = clash_prepare,
                         .create = clash_create,
                         .start = clash_start,
                         .advance = clash_advance};
