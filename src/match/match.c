#include "match/match.h"

#include "base/dice.h"
#include "base/number.h"
#include "io/fold.h"
#include "io/json.h"
#include "war/act.h"

#include <inttypes.h>
#include <string.h>

enum { LEFT, RIGHT };

typedef struct Muster {
    Context *context;
    const WarRules *rules;
    const WarPlace *place;
    const Value *ground; /* the `board` of its scenarios */
    Board board;
    bool *taken; /* by space */
} Muster;

static const Value *open_ground(Arena *arena, int team_size)
{
    enum { COLUMNS = 11, FEWEST_ROWS = 7 };
    Value *board = value_new(arena, VALUE_MAP), *size = put_list(board, "size");
    put_whole(size, NULL, COLUMNS);
    put_whole(size, NULL, team_size > FEWEST_ROWS ? team_size : FEWEST_ROWS);
    return board;
}

/* Its `taken` is NULL if the board has an error. */
static Muster survey(Context *context, const WarRules *rules, const WarPlace *place)
{
    Muster muster = {context, rules, place, value_get(place->source, "board")};
    int reports = context->diagnostics->reports;
    Names sides = {0};
    for (int side = 0; side < MATCH_SIDES; side++)
        names_add(&sides, context->arena, MATCH_SIDE_NAMES[side], MATCH_SIDE_NAMES[side]);
    if (!muster.ground) muster.ground = open_ground(context->arena, rules->team_size);
    board_read_ground(context, muster.ground, rules->pack, &sides, &muster.board);
    if (reports == context->diagnostics->reports && !context->arena->failed)
        muster.taken = ARENA_NEW(context->arena, bool, grid_size(muster.board.grid));
    return muster;
}

/* The free space nearest to the middle of one edge, within that half of the board. The two searches are a half turn
 * apart, so on a board that looks the same after a half turn they find like places. */
static Space take_space(const Muster *muster, int edge)
{
    enum { COLUMN_COST = 7 };
    Grid grid = muster->board.grid;
    Space best = NOWHERE;
    int least = INT32_MAX;
    for (int x = 0; x < grid.width / 2; x++) {
        for (int y = 0; y < grid.height; y++) {
            Space space =
                edge == LEFT ? grid_space(grid, x, y) : grid_space(grid, grid.width - 1 - x, grid.height - 1 - y);
            int cost = COLUMN_COST * x + abs(2 * y - (grid.height - 1));
            bool is_free = !muster->taken[space] && !muster->board.terrains[muster->board.tiles[space].terrain].closed;
            if (is_free && cost < least) best = space, least = cost;
        }
    }
    muster->taken[best] = true;
    if (!best)
        report(muster->context, muster->ground, "each half of this board needs open ground for a team of %d",
               muster->rules->team_size);
    return best;
}

void match_check_boards(Context *context, const WarRules *rules)
{
    for (const WarPlace *place = rules->places; place < rules->places + rules->place_count; place++) {
        Arena scratch = {0};
        Muster muster = survey(&(Context){&scratch, context->diagnostics}, rules, place);
        muster.context = context;
        bool fits = muster.taken != NULL;
        for (int i = 0; fits && i < MATCH_SIDES * rules->team_size; i++) fits = take_space(&muster, i % MATCH_SIDES);
        context_release(context, &scratch);
    }
}

/* As many figures as the budget buys. What whole figures cannot make up, as with a hero or a dragon, is made up in hit
 * points and attack, since those are what more figures would bring. */
static void resize(const Muster *muster, Unit *unit)
{
    static const double LEAST_PERCENT = -90, MOST_PERCENT = 300;
    double cost = unit_stat(unit, STAT_COST), budget = muster->place->match_budget;
    double limit = unit_stat(unit, STAT_MAX_FIGURES),
           most = floor((double)MOST_FIGURES_ON_A_BOARD_SIDE / muster->rules->team_size);
    if (limit > 0) most = smaller(most, limit);
    double figures = larger(1, smaller(cost > 0 ? round_half_up(budget / cost) : (double)unit->state.figures, most));
    double percent = cost > 0 ? round_half_up(100 * budget / (figures * cost)) - 100 : 0;
    unit->state.figures = (int64_t)figures;

    int count = unit->own_effects.count;
    Effect *effects = percent != 0 ? ARENA_NEW(muster->context->arena, Effect, count + 2) : NULL;
    if (!effects) return;
    if (count) memcpy(effects, unit->own_effects.items, (size_t)count * sizeof *effects);
    percent = larger(LEAST_PERCENT, smaller(percent, MOST_PERCENT));
    effects[count] = (Effect){STAT_HP, NONE, .percent = percent, .versus = NONE, .terrain = NONE};
    effects[count + 1] = (Effect){STAT_ATTACK, NONE, .percent = percent, .versus = NONE, .terrain = NONE};
    unit->own_effects = (Effects){effects, count + 2};
}

static void write_unit(const Muster *muster, Value *units, int edge, const char *id, const WarFighter *fighter)
{
    Context *context = muster->context;
    Unit unit;
    if (!war_unit_read(context, muster->rules, muster->place, fighter_unit(context, fighter), &unit)) return;
    resize(muster, &unit);
    unit.owner = fighter ? id : NULL;
    Value *map = put_map(units, NULL);
    put_text(map, "id", id);
    put_text(map, "type", unit.type->entry.name);
    put_whole(map, "figures", unit.state.figures);
    put_space(map, "at", muster->board.grid, take_space(muster, edge));
    unit_write(map, muster->rules->pack, &unit);
}

static const char *copy_of(Context *context, const char *text)
{
    return arena_text(context->arena, text, strlen(text));
}

static void write_side(const Muster *muster, Value *map, const War *war, const Match *match, int side, int edge)
{
    Context *context = muster->context;
    const WarRoster *roster = match->sides[side];
    const Territory *territory = match->territory;
    if (roster->guild && roster->guild == territory->owner)
        territory_write_combat(put_list(map, "effects"), war, territory, territory->tenure);
    Value *units = put_list(map, "units");
    FOR_EACH_ITEM (const WarFighter, fighter, roster->fighters)
        if (!fighter->gone) write_unit(muster, units, edge, copy_of(context, fighter->player->id), fighter);
    if (roster->fighters.count) return;
    const char *player = match->sides[!side]->name;
    write_unit(muster, units, edge,
               player && strcmp(fold_name(context->arena, player), "bot") == 0 ? "other bot" : "bot", NULL);
}

/* The side that is listed first, and starts at the left. Between equal teams either can decide a match, even on a
 * symmetric board, since the first listed acts first on a tie. So neither goes with being at home. */
static int toss(const Match *match, uint64_t seed)
{
    Dice dice = dice_start(seed, (uint64_t)match->number, DICE_TOSS);
    return (int)dice_below(&dice, MATCH_SIDES);
}

/* All but its `rules`. It shares no text with the war, so it outlasts a tidying. */
static void write_battle(Context *context, Value *map, const War *war, const Match *match, uint64_t seed)
{
    const WarPlace *place = match->territory->place;
    Muster muster = survey(context, war->rules, place);
    if (!muster.taken) return;
    put_text(map, "mode", place->mode);
    put_text(map, "name", place->label);
    put_as_typed(map, "board", muster.ground);
    if (place->max_turns) put_whole(map, "max_turns", place->max_turns);
    Value *sides = put_map(map, "sides");
    int first = toss(match, seed);
    write_side(&muster, put_map(sides, MATCH_SIDE_NAMES[first]), war, match, first, LEFT);
    write_side(&muster, put_map(sides, MATCH_SIDE_NAMES[!first]), war, match, !first, RIGHT);
}

const Match *match_read(Context *context, const War *war, const Value *number)
{
    const Match *match = war_is_sound(context, war) ? known_match(context, war, number) : NULL;
    if (!match || match_is_open(match)) return match;
    refuse(context, number, "match_due", "match %" PRId64 " is %s", match->number,
           match->state == MATCH_DONE ? "over" : "waiting for earlier ones");
    return NULL;
}

void match_write_scenario(Context *context, Value *map, const War *war, const Match *match)
{
    put_whole(map, "fray", FORMAT_VERSION);
    write_battle(context, map, war, match, 0);
    put_as_typed(map, "rules", war->rules->pack->document);
}

const Result *match_fight(Context *context, const War *war, const Match *match, const BattleOptions *options)
{
    LoadedPack already_read = {"war", war->rules->pack};
    Value *document = value_new(context->arena, VALUE_MAP);
    write_battle(context, document, war, match, options->seed);
    put_text(document, "rules", already_read.key);
    const Scenario *scenario = context_ok(context) ? scenario_read(context, &(Library){&already_read}, document) : NULL;
    return scenario ? battle_fight(context, scenario, options) : NULL;
}

int match_side_that_won(const Result *result)
{
    if (!result || result->winner == NONE) return NONE;
    return strcmp(winner_name(result->scenario, result->winner), MATCH_SIDE_NAMES[HOME]) == 0 ? HOME : AWAY;
}

const Value *match_report(Context *context, const Match *match, int winner)
{
    Value *command = value_new(context->arena, VALUE_MAP);
    put_text(command, "command", "report");
    put_whole(command, "match", match->number);
    put_text(command, "winner", winner == NONE ? "draw" : MATCH_SIDE_NAMES[winner]);
    put_flag(command, "payout", true);
    return command;
}
