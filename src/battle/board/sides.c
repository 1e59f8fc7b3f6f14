/* Reads the sides of a board, and places their units on it. */
#include "battle/board/board.h"

#include <string.h>

const Field PLACE_FIELDS[] = {SPACE_FIELD("at", "Its space: [column, row], from 0.", .required = false),
                              {"air", FIELD_FLAG, .help = "From a result: it is an air unit."},
                              {0}};

typedef struct Muster {
    Context *context;
    Scenario *scenario;
    const BoardRules *rules;
    Board *board;
    Origin *around; /* the effects of the side, and then those of each terrain */
    int around_count;
    int *holders; /* by space, for the ground and for the air: a unit's number plus 1 */
} Muster;

static Names read_side_names(Context *context, const Value *sides)
{
    Names names = {0};
    FOR_EACH_VALUE (side, sides) {
        if (strcmp(side->name, "draw") == 0)
            report_key(context, side, "a side cannot be named \"draw\", which is what results say when nobody wins");
        if (check_key_is_name(context, side) && names.count < MOST_SIDES)
            names_add(&names, context->arena, side->name, side->key);
    }
    if (sides && (sides->count < 2 || sides->count > MOST_SIDES))
        report_key(context, sides, "a board has from 2 to %d sides, but this one has %d", MOST_SIDES, sides->count);
    return names;
}

/* The terrains that are on the board, or that can come to be. */
static const bool *find_terrains(Arena *arena, const Board *board, int count)
{
    bool *found = ARENA_NEW(arena, bool, count + 1);
    if (!found) return NULL;
    FOR_EACH_SPACE (space, board->grid) found[board->tiles[space].terrain] = true;
    for (int terrain = 0; terrain < count; terrain++) {
        found[terrain] |= board->terrains[terrain].made_by != MADE_BY_NOTHING;
        if (board->terrains[terrain].becomes != NONE) found[board->terrains[terrain].becomes] = true;
    }
    return found;
}

/* Units move, so each bears the effects of every terrain, and an effect holds only while the unit stands there. */
static void gather_terrain_effects(Muster *muster)
{
    Arena *arena = muster->context->arena;
    int count = muster->scenario->pack->terrain_names.count;
    const bool *found = find_terrains(arena, muster->board, count);
    muster->around = ARENA_NEW(arena, Origin, 1 + count);
    muster->around_count = 1;
    for (int terrain = 0; terrain < count && !arena->failed; terrain++) {
        const Entry *entry = &muster->board->terrains[terrain].entry;
        Effect *effects = found[terrain] ? ARENA_NEW(arena, Effect, entry->effects.count) : NULL;
        int kept = 0;
        for (int i = 0; effects && i < entry->effects.count; i++) {
            Effect effect = entry->effects.items[i];
            if (effect.when == WHEN_TERRAIN && effect.terrain != terrain) continue;
            effect.terrain = terrain;
            effect.local = true;
            effects[kept++] = effect;
        }
        if (kept) muster->around[muster->around_count++] = (Origin){"terrain", entry->name, {effects, kept}};
    }
}

static void place(const Muster *muster, int number, const Value *at, Space space)
{
    Context *context = muster->context;
    const Scenario *scenario = muster->scenario;
    const Unit *unit = &scenario->units[number];
    const Terrain *terrain = &muster->board->terrains[muster->board->tiles[space].terrain];
    bool air = muster->rules->has_air && unit_has_tag(scenario->pack, unit, "air");
    int *holder = &muster->holders[2 * space + air];
    if (!at)
        report(context, unit->source, "this unit needs \"at\": its space, as in at: [3, 2]");
    else if (space && terrain->closed && !air)
        report(context, at, "%s cannot stand on %s; move it", quoted(context, unit->id),
               quoted(context, terrain->entry.name));
    else if (space && *holder)
        report(context, at, "%s is on the same space as %s; move one of them", quoted(context, unit->id),
               quoted(context, scenario->units[*holder - 1].id));
    else
        *holder = number + 1;
    muster->board->starts[number] = space;
}

static void read_unit(const Muster *muster, const Value *value)
{
    Context *context = muster->context;
    Scenario *scenario = muster->scenario;
    Record record = record_open(context, value, muster->rules->unit_shape);
    const Value *at = record_get(&record, "at");
    Space space = read_space(context, at, muster->board->grid);
    Posting posting = {scenario->side_count - 1, NO_SITUATION, muster->around, muster->around_count};
    int terrain = muster->board->tiles[space].terrain;
    if (terrain < scenario->pack->terrain_names.count) posting.situation.terrain = terrain;
    int number = scenario_read_unit(scenario, &record, &posting);
    if (number != NONE && scenario->units[number].state.figures) place(muster, number, at, space);
}

static Bot read_side(const Muster *muster, const Value *member)
{
    Context *context = muster->context;
    Record side = record_open(context, member, muster->rules->side_shape);
    const Value *units = record_list(&side, "units");
    scenario_add_side(muster->scenario, member->key, member);
    muster->around[0] =
        (Origin){"side", member->key, effects_read(context, muster->scenario->pack, record_get(&side, "effects"))};
    FOR_EACH_VALUE (value, units) read_unit(muster, value);
    if (!muster->rules->sides_may_be_empty && !(units && units->count))
        report_key(context, member, "the side %s has no units; give it some, or remove it",
                   quoted(context, member->key));
    return bot_read(&side, (Bot){BOT_SMART, NONE});
}

void board_read(const Record *root, Scenario *scenario, const BoardRules *rules)
{
    Context *context = root->context;
    Arena *arena = context->arena;
    const Value *sides = record_map(root, "sides");
    Names names = read_side_names(context, sides);
    Muster muster = {context, scenario, rules, ARENA_NEW(arena, Board, 1)};
    if (!muster.board) return;
    board_read_ground(context, record_get(root, "board"), scenario->pack, &names, muster.board);
    if (arena->failed) return;

    muster.board->starts = ARENA_NEW(arena, Space, MOST_SIDES * MOST_UNITS_A_SIDE);
    muster.holders = ARENA_NEW(arena, int, 2 * grid_size(muster.board->grid));
    gather_terrain_effects(&muster);
    Bot bots[MOST_SIDES] = {0};
    FOR_EACH_VALUE (member, sides) {
        int number = names_find(&names, member->name);
        if (number == scenario->side_count && !arena->failed) bots[number] = read_side(&muster, member);
    }
    seats_assign(context, scenario, bots);
    if (!arena->failed) scenario->board = muster.board;
}
