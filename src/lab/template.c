#include "lab/template.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum { BOARD_WIDTH = 12, BOARD_HEIGHT = 9 };
/* On a board, a troop with enough figures is at least this many units. */
enum { UNITS_ON_A_BOARD = 4 };

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcmp(name, *names) != 0) names++;
    return *names != NULL;
}

static Value *map_without(Arena *arena, const Value *map, const char *const *names)
{
    Value *rest = map ? value_emptied(arena, map) : value_new(arena, VALUE_MAP);
    if (rest && rest->kind == VALUE_NULL) rest->kind = VALUE_MAP;
    FOR_EACH_VALUE (member, map)
        if (!is_among(member->name, names)) value_append(rest, value_alias(arena, member));
    return rest;
}

static const Mode *read_mode(Context *context, const Value *asked, const Value *written)
{
    Names names = {0};
    for (int i = 0; MODES[i]; i++) names_add(&names, context->arena, MODES[i]->name, MODES[i]->name);
    int first = read_known(context, asked, &names, "mode"), second = read_known(context, written, &names, "mode");
    if (first != NONE && second != NONE && first != second)
        report(context, asked, "the template is for the mode \"%s\"; leave out one of the two", MODES[second]->name);
    return MODES[first != NONE ? first : second != NONE ? second : 0];
}

static void add_defaults(Value *document, const Template *template)
{
    put_text(document, "mode", template->mode->name);
    /* A scenario must have this key, though here the pack is given beside it. */
    put_text(document, "rules", "");
    if (!value_member(document, "sides")) {
        Value *sides = put_map(document, "sides");
        put_map(sides, template->has_board ? "red" : "attacker");
        put_map(sides, template->has_board ? "blue" : "defender");
    }
    if (template->has_board && !value_member(document, "board")) {
        Value *size = put_list(put_map(document, "board"), "size");
        put_whole(size, NULL, BOARD_WIDTH);
        put_whole(size, NULL, BOARD_HEIGHT);
    }
}

/* Camps. */

typedef struct Spot {
    Space space;
    int rank;
} Spot;

static int by_rank(const void *first, const void *second)
{
    const Spot *a = first, *b = second;
    return a->rank != b->rank ? a->rank - b->rank : (int)a->space - (int)b->space;
}

/* A step along the line counts for less than one across it, so that an army forms up in ranks. */
static int distance_from(Grid grid, Space home, Space space)
{
    int across = grid_x(grid, space) - grid_x(grid, home), along = grid_y(grid, space) - grid_y(grid, home);
    return 4 * across * across + along * along;
}

/* Gives each space on which the template has a unit a rank below all distances. Returns the first, or the default. */
static Space claim_listed(Context *context, const Template *template, int side, int *ranks)
{
    Grid grid = template->grid;
    Space home = NOWHERE;
    int rank = -2 * MOST_UNITS_A_SIDE;
    FOR_EACH_VALUE (unit, value_get(template->camps[side].side, "units")) {
        Space space = read_space(context, value_get(unit, "at"), grid);
        if (space && rank < 0) ranks[2 * space + side] = rank++;
        if (!home) home = space;
    }
    int margin = grid.width > 3;
    return home ? home : grid_space(grid, side ? grid.width - 1 - margin : margin, grid.height / 2);
}

/* Each open space belongs to the side that lists it, or else to the one whose first space is nearer. */
static void pitch_camps(Context *context, const Pack *pack, Template *template)
{
    Arena *arena = context->arena;
    Names sides = {0};
    for (int side = 0; side < 2; side++)
        names_add(&sides, arena, template->camps[side].side->name, template->camps[side].side->key);
    Board board = {0};
    board_read_ground(context, value_get(template->document, "board"), pack, &sides, &board);
    Grid grid = template->grid = board.grid;
    int *listed = ARENA_NEW(arena, int, 2 * grid_size(grid));
    Spot *spots = ARENA_NEW(arena, Spot, grid_size(grid));
    if (!context_ok(context)) return;

    Space homes[2] = {claim_listed(context, template, 0, listed), claim_listed(context, template, 1, listed)};
    for (int side = 0; side < 2; side++) {
        int count = 0;
        FOR_EACH_SPACE (space, grid) {
            int own = listed[2 * space + side], other = listed[2 * space + !side];
            if (!own) own = distance_from(grid, homes[side], space);
            if (!other) other = distance_from(grid, homes[!side], space);
            if (own < other && !board.terrains[board.tiles[space].terrain].closed) spots[count++] = (Spot){space, own};
        }
        qsort(spots, (size_t)count, sizeof *spots, by_rank);
        Camp *camp = &template->camps[side];
        if (count < camp->room) camp->room = count;
        camp->spaces = ARENA_NEW(arena, Space, camp->room);
        for (int i = 0; camp->spaces && i < camp->room; i++) camp->spaces[i] = spots[i].space;
    }
}

static const char *bot_of(const Camp *camp)
{
    const char *bot = value_text(camp->side, "bot");
    return bot ? bot : BOT_NAMES[BOT_SMART];
}

static const char *describe(Arena *arena, const Template *template, bool is_own)
{
    const Camp *camps = template->camps;
    if (template->has_board)
        return arena_format(arena, "%s board of %d by %d, %s bot against %s bot", is_own ? "the template's" : "an open",
                            template->grid.width, template->grid.height, bot_of(&camps[0]), bot_of(&camps[1]));
    if (template->mode->certain) {
        bool has_tactic = value_get(camps[0].side, "tactic") || value_get(camps[1].side, "tactic");
        return arena_format(arena, "%s, with %s", is_own ? "the template's city" : "no walls and no militia",
                            has_tactic ? "its tactics" : "each type where its mission puts it");
    }
    return is_own ? "the template's ground" : "open ground, with neither side fortified";
}

bool template_read(Context *context, const Pack *pack, const Value *document, const Value *mode, Template *template)
{
    static const char *const REPLACED[] = {"mode", "rules", "budget", NULL};
    if (document && !read_map(context, document)) return false;
    *template = (Template){.mode = read_mode(context, mode, value_get(document, "mode"))};
    template->has_board = shape_field(template->mode->shape, "board") != NULL;
    Value *own = map_without(context->arena, document, REPLACED);
    add_defaults(own, template);
    template->document = own;

    const Value *sides = read_map(context, value_get(own, "sides"));
    if (!context_ok(context)) return false;
    if (!sides || sides->count != 2) {
        report(context, value_member(own, "sides"), "a template has two sides; list both, or leave out \"sides\"");
        return false;
    }
    for (int side = 0; side < 2; side++) {
        read_map(context, sides->items[side]);
        template->camps[side] = (Camp){sides->items[side], .room = MOST_UNITS_A_SIDE};
    }
    if (template->has_board && context_ok(context)) pitch_camps(context, pack, template);
    template->description = describe(context->arena, template, document != NULL);
    return context_ok(context);
}

double template_room(const Template *template, int64_t unit_size)
{
    double units = smaller(template->camps[0].room, template->camps[1].room), most = template->mode->most_figures;
    return smaller(most, units * (unit_size ? (double)unit_size : most));
}

static const char *unit_id(Arena *arena, int side, int number)
{
    return arena_format(arena, "troop_%d_%d", side + 1, number + 1);
}

/* Returns how many units it takes. */
static int put_troop(Value *units, const Template *template, int side, const Troop *troop)
{
    const Camp *camp = &template->camps[side];
    int64_t count = template->has_board ? UNITS_ON_A_BOARD : 1;
    if (count > troop->figures) count = troop->figures;
    if (troop->unit_size && count * troop->unit_size < troop->figures)
        count = (troop->figures - 1) / troop->unit_size + 1;
    if (count > camp->room) count = camp->room;
    for (int i = 0; units && i < count; i++) {
        Value *unit = put_map(units, NULL);
        put_text(unit, "id", unit_id(units->arena, side, i));
        put_text(unit, "type", troop->type);
        put_whole(unit, "figures", troop->figures / count + (i < troop->figures % count));
        if (template->has_board) put_space(unit, "at", template->grid, camp->spaces[i]);
    }
    return (int)count;
}

const Scenario *template_fill(Context *context, const Template *template, const Pack *pack, const Troop troops[2],
                              Numbers units[2])
{
    static const char *const SIDES[] = {"sides", NULL}, *const UNITS[] = {"units", NULL};
    Arena *arena = context->arena;
    Value *document = map_without(arena, template->document, SIDES), *sides = put_map(document, "sides");
    for (int side = 0; side < 2; side++) {
        Value *army = value_append(sides, map_without(arena, template->camps[side].side, UNITS));
        units[side].count = put_troop(put_list(army, "units"), template, side, &troops[side]);
        units[side].items = ARENA_NEW(arena, int, units[side].count);
    }
    const Scenario *scenario = arena->failed ? NULL : scenario_read_with(context, pack, document);
    for (int side = 0; scenario && side < 2; side++)
        for (int i = 0; i < units[side].count; i++)
            units[side].items[i] = names_find(&scenario->unit_ids, unit_id(arena, side, i));
    return context_ok(context) ? scenario : NULL;
}
