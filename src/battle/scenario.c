#include "battle/scenario.h"

#include "base/number.h"
#include "io/fold.h"
#include "io/json.h"

#include <string.h>

const Field SCENARIO_FIELDS[] = {
    {"mode", FIELD_NAME, "The kind of battle.", .required = true},
    {"rules", FIELD_ANY, "The pack: a built-in name, a path from this file, or a pack in place.", .required = true},
    {"name", FIELD_TEXT, .help = "A title, which results repeat."},
    {"description", FIELD_TEXT, .help = "What it is about, for people."},
    {"meta", FIELD_ANY, .help = "Your own data. Fray ignores it and hands it back."},
    {0}};

bool is_scenario(const Value *document)
{
    return value_member(document, "mode") || value_member(document, "sides") || value_member(document, "rules");
}

void scenario_add_side(Scenario *scenario, const char *name, const Value *source)
{
    scenario->sides[scenario->side_count++] = (Side){name, source, .first_unit = scenario->unit_count};
}

static bool take_id(Context *context, Scenario *scenario, const Unit *unit)
{
    const char *key = fold_name(context->arena, unit->id);
    int holder = names_find(&scenario->unit_ids, key);
    if (holder == NONE) return names_add(&scenario->unit_ids, context->arena, key, unit->id) != NONE;

    const Value *id = value_get(unit->source, "id");
    report(context, id ? id : unit->source, "the id %s is already that of %s; %s", quoted(context, unit->id),
           value_path(context->arena, scenario->units[holder].source),
           id ? "give one of them another" : "an id defaults to the type, so give this unit an \"id\"");
    return false;
}

static void count_figures(Context *context, const Mode *mode, Side *side, const Unit *unit)
{
    bool had_room = side->figures <= mode->most_figures;
    side->figures += (double)unit->state.figures;
    if (!had_room || side->figures <= mode->most_figures) return;
    const Value *figures = value_get(unit->source, "figures");
    report(context, figures ? figures : side->source,
           "this brings the side to %s figures, past the limit of %s on a side in the mode \"%s\"",
           number_text(context->arena, side->figures), number_text(context->arena, mode->most_figures), mode->name);
}

int scenario_add_unit(Context *context, Scenario *scenario, const Unit *unit)
{
    Side *side = &scenario->sides[scenario->side_count - 1];
    count_figures(context, scenario->mode, side, unit);
    Unit *units = arena_grow(context->arena, scenario->units, (size_t)scenario->unit_count, sizeof *units);
    if (!units) return NONE;
    scenario->units = units;
    if (!take_id(context, scenario, unit)) return NONE;
    units[scenario->unit_count] = *unit;
    side->unit_count++;
    return scenario->unit_count++;
}

int scenario_read_unit(Scenario *scenario, const Record *record, const Posting *posting)
{
    Context *context = record->context;
    Side *side = &scenario->sides[scenario->side_count - 1];
    if (++side->units_listed > MOST_UNITS_A_SIDE) {
        if (side->units_listed == MOST_UNITS_A_SIDE + 1)
            report(context, record->map, "this side has too many units: the limit is %s; merge those that are alike",
                   number_text(context->arena, MOST_UNITS_A_SIDE));
        return NONE;
    }
    Unit unit;
    if (!record->map || !unit_read(record, scenario->pack, posting, &unit)) return NONE;
    return scenario_add_unit(context, scenario, &unit);
}

static const Mode *read_mode(Context *context, const Value *document)
{
    Names names = {0};
    for (int i = 0; MODES[i]; i++) names_add(&names, context->arena, MODES[i]->name, MODES[i]->name);
    const Value *name = value_get(document, "mode");
    if (!name) report(context, document, "a scenario needs a \"mode\", as in \"mode: %s\"", MODES[0]->name);
    int number = read_known(context, name, &names, "mode");
    return number == NONE ? NULL : MODES[number];
}

/* Whether an earlier unit of its side is the same as an opponent. */
static bool has_double(const Scenario *scenario, const Unit *unit)
{
    size_t size = (size_t)(scenario->pack->marks.count / 64 + 1) * sizeof *unit->marks;
    for (const Unit *other = &scenario->units[scenario->sides[unit->side].first_unit]; other < unit; other++)
        if (other->type == unit->type && memcmp(other->marks, unit->marks, size) == 0) return true;
    return false;
}

/* An effect with `versus` can take a stat past its limit against one opponent alone. */
static void check_pairs(Context *context, const Scenario *scenario)
{
    const Unit *units = scenario->units, *end = units + scenario->unit_count;
    for (const Unit *opponent = units; opponent < end; opponent++) {
        if (has_double(scenario, opponent)) continue;
        for (const Unit *unit = units; unit < end; unit++)
            if (unit->minds_opponent && opponent->side != unit->side)
                unit_check_limits(context, scenario->pack, unit, opponent);
    }
}

/* Without a library, the pack is the one that is given. */
static const Scenario *read_scenario(Context *context, const Library *library, const Pack *pack, const Value *document)
{
    if (!value_is(document, VALUE_MAP)) {
        report(context, document, "expected a scenario, which is a mapping with mode, rules and sides, but this is %s",
               document ? describe_value(context, document) : "nothing");
        return NULL;
    }
    document_check_keys(context, document);
    Scenario *scenario = ARENA_NEW(context->arena, Scenario, 1);
    if (!scenario || !check_format_version(context, document)) return NULL;

    const Value *rules = value_get(document, "rules");
    scenario->document = document;
    scenario->mode = read_mode(context, document);
    scenario->pack = library && rules ? library_pack(context, library, rules) : pack;
    if (!scenario->mode) return NULL;
    Record root = record_open(context, document, scenario->mode->shape);
    scenario->name = record_text(&root, "name");
    record_text(&root, "description");
    if (!scenario->pack) return NULL;

    scenario->mode->read(&root, scenario);
    if (scenario->unit_count && !context->arena->failed) check_pairs(context, scenario);
    if (context_ok(context)) scenario->mode->prepare(context, scenario);
    return context_ok(context) ? scenario : NULL;
}

const Scenario *scenario_read(Context *context, const Library *library, const Value *document)
{
    return read_scenario(context, library, NULL, document);
}

const Scenario *scenario_read_with(Context *context, const Pack *pack, const Value *document)
{
    return read_scenario(context, NULL, pack, document);
}

Names scenario_side_names(Arena *arena, const Scenario *scenario)
{
    Names names = {0};
    for (int i = 0; i < scenario->side_count; i++)
        names_add(&names, arena, fold_name(arena, scenario->sides[i].name), scenario->sides[i].name);
    return names;
}

void scenario_write_heading(Value *reply, const Scenario *scenario)
{
    put_text(reply, "mode", scenario->mode->name);
    if (scenario->name) put_text(reply, "name", scenario->name);
    put_value(reply, "meta", value_get(scenario->document, "meta"));
}

void scenario_write_whole(Value *map, const Scenario *scenario)
{
    if (!value_member(scenario->document, "fray")) put_whole(map, "fray", FORMAT_VERSION);
    FOR_EACH_VALUE (member, scenario->document)
        put_as_typed(map, member->key, strcmp(member->name, "rules") == 0 ? scenario->pack->document : member);
}
