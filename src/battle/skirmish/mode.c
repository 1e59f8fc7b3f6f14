/* Reads the scenario of a skirmish, and gives the mode its row. */
#include "battle/skirmish/mode.h"

#include "battle/skirmish/events.h"
#include "battle/skirmish/stepping.h"
#include "battle/skirmish/turn.h"
#include "rules/shapes.h"

static const Shape CHOICE_SHAPE = {"planned turn", {CHOICE_FIELDS}};
static const Field PLAN_FIELDS[] = {
    {"plan", FIELD_RECORD, "Its first turns. After them, its side's bot plays.", FORM_LIST, .shape = &CHOICE_SHAPE},
    {0}};
static const Shape UNIT_SHAPE = {"skirmish unit", {UNIT_FIELDS, PLACE_FIELDS, PLAN_FIELDS, UNIT_RESULT_FIELDS}};

static const Field SIDE_FIELDS[] = {{"units", FIELD_RECORD, "Its units.", FORM_LIST, .shape = &UNIT_SHAPE},
                                    EFFECTS_FIELD("Effects on all of its units, such as research or a territory's."),
                                    {0}};
static const Shape SIDE_SHAPE = {"skirmish side", {SIDE_FIELDS, BOT_FIELDS}};

static const Field SKIRMISH_FIELDS[] = {BOARD_FIELD,
                                        {"sides", FIELD_RECORD, "From two to eight sides, all enemies.", FORM_BY_NAME,
                                         .required = true, .shape = &SIDE_SHAPE},
                                        {"max_turns", FIELD_WHOLE, "The turns of units after which it is a draw.",
                                         .fallback = 200, .least = 1, .most = 1e6},
                                        {0}};
static const Shape SKIRMISH_SHAPE = {"skirmish", {DOCUMENT_FIELDS, SCENARIO_FIELDS, SKIRMISH_FIELDS}};

static void read_plan(Context *context, const Scenario *scenario, const Unit *unit, Combatant *combatant)
{
    const Value *list = read_list(context, value_get(unit->source, "plan"));
    Choice *plan = list ? ARENA_NEW(context->arena, Choice, list->count) : NULL;
    FOR_EACH_VALUE (value, plan ? list : NULL) {
        Record record = record_open(context, value, &CHOICE_SHAPE);
        plan[combatant->plan_length++] = choice_read(&record, scenario);
    }
    combatant->plan = plan;
}

/* A plan can name any unit, so plans are read once all the units have been. */
static void read_skirmish(const Record *root, Scenario *scenario)
{
    Context *context = root->context;
    board_read(root, scenario, &(BoardRules){&SIDE_SHAPE, &UNIT_SHAPE});
    Roster *roster = scenario->plan = ARENA_NEW(context->arena, Roster, 1);
    Combatant *combatants = ARENA_NEW(context->arena, Combatant, scenario->unit_count);
    if (!roster || !combatants || !scenario->board) return;
    *roster = (Roster){record_int(root, "max_turns"), combatants};
    for (int unit = 0; unit < scenario->unit_count; unit++)
        read_plan(context, scenario, &scenario->units[unit], &combatants[unit]);
}

static void write_outcome(Value *map, const Battle *battle)
{
    const Skirmish *skirmish = (const Skirmish *)battle;
    const Scenario *scenario = battle->scenario;
    const Board *board = scenario->board;
    Value *units = put_map(map, "units"), *tiles = put_list(map, "tiles");
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        Value *entry = put_map(units, scenario->units[unit].id);
        put_whole(entry, "figures", battle->figures[unit]);
        if (stands(skirmish, unit)) put_space(entry, "at", board->grid, skirmish->tokens[unit].space);
    }
    for (int i = 0; i < board->landmark_count; i++)
        put_holding(tiles, scenario, board->landmarks[i], board->tiles[board->landmarks[i]]);
}

const Mode SKIRMISH_MODE = {.name = "skirmish",
                            .shape = &SKIRMISH_SHAPE,
                            .events = SKIRMISH_EVENTS,
                            .most_figures = MOST_FIGURES_ON_A_BOARD_SIDE,
                            .read = read_skirmish,
                            .prepare = skirmish_prepare,
                            .create = skirmish_create,
                            .start = skirmish_start,
                            .advance = skirmish_advance,
                            .write_result = skirmish_write_result,
                            .write_outcome = write_outcome,
                            .stepping = &SKIRMISH_STEPPING};
