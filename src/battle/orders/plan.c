#include "battle/orders/plan.h"

#include "base/number.h"
#include "battle/orders/turn.h"

static bool has_attack(const Pack *pack, const Unit *unit)
{
    double attack[MOST_DAMAGE_TYPES];
    Stance stance = stance_of(unit, NULL);
    stance_stat_by_type(&stance, STAT_ATTACK, pack, attack);
    for (int type = 0; type < pack->damage_type_names.count; type++)
        if (attack[type] > 0) return true;
    /* An effect may give it one against some enemies, or on some ground. */
    for (int i = unit->first_modifier[STAT_ATTACK]; i < unit->first_modifier[STAT_ATTACK + 1]; i++)
        if (unit->modifiers[i].effect.add > 0 && !effect_is_constant(&unit->modifiers[i].effect)) return true;
    return false;
}

static bool stat_varies(const Unit *unit, Stat stat)
{
    for (int i = unit->first_modifier[stat]; i < unit->first_modifier[stat + 1]; i++)
        if (!effect_is_constant(&unit->modifiers[i].effect)) return true;
    return false;
}

static bool minds_terrain(const Unit *unit)
{
    for (int i = 0; i < unit->first_modifier[STAT_COUNT]; i++)
        if (unit->modifiers[i].effect.local) return true;
    return unit_minds(unit, WHEN_TERRAIN);
}

static unsigned orders_open_to(const OrdersPlan *plan, const Unit *unit, const Fighter *fighter)
{
    const UnitType *type = unit->type;
    bool ground = !fighter->air, fights = unit_fights(unit);
    const bool open[ORDER_KINDS] = {[ORDER_STOP] = true,
                                    [ORDER_MOVE] = true,
                                    [ORDER_FOCUS] = ground && fighter->armed,
                                    [ORDER_LOCKDOWN] = ground && fighter->armed && type_can(type, ABILITY_LOCKDOWN),
                                    [ORDER_CAPTURE] = type_can(type, ABILITY_CAPTURE),
                                    [ORDER_SHELL] = fights && type_can(type, ABILITY_SHELL),
                                    [ORDER_BOMBARD] = fights && type_can(type, ABILITY_BOMBARD),
                                    [ORDER_BOMB] = fights && type_can(type, ABILITY_BOMB),
                                    [ORDER_DIG] = plan->dug != NONE && type_can(type, ABILITY_DIG),
                                    [ORDER_SETTLE] = plan->settled != NONE && type_can(type, ABILITY_SETTLE)};
    unsigned orders = 0;
    for (int kind = 0; kind < ORDER_KINDS; kind++) orders |= (unsigned)open[kind] << kind;
    return orders;
}

/* As in Lanchester's square law, a figure is worth the root of its hit points times the damage that it does. One that
 * does none still counts, since a side lives as long as any of its units. */
static double worth_of(const Pack *pack, const OrdersPlan *plan, const Unit *unit, const Fighter *fighter)
{
    Strike strike = strike_of_units(pack, unit, &plan->building);
    double damage = fighter->armed ? strike_mean(&strike) * fighter->strikes : 0;
    if (can_be_ordered(fighter, ORDER_SHELL) || can_be_ordered(fighter, ORDER_BOMBARD))
        damage = larger(damage, pack->settings[SETTING_SHELL_DAMAGE]);
    return sqrt(fighter->hp * larger(damage, fighter->hp / 8.0));
}

static Fighter fighter_of(const Pack *pack, const OrdersPlan *plan, const Unit *unit)
{
    Fighter fighter = {.side = unit->side,
                       .first_figure = plan->figure_count,
                       .hp = (int32_t)unit_stat(unit, STAT_HP),
                       .moves = (int)unit_stat(unit, STAT_MOVES),
                       .strikes = (int)unit_stat(unit, STAT_STRIKES),
                       .varies = stat_varies(unit, STAT_MOVES) || stat_varies(unit, STAT_STRIKES),
                       .minds_first_move = unit_minds(unit, WHEN_FIRST_MOVE),
                       .minds_terrain = minds_terrain(unit),
                       .armed = unit_fights(unit) && has_attack(pack, unit),
                       .air = unit_has_tag(pack, unit, "air"),
                       .mechanical = unit_has_tag(pack, unit, "mechanical"),
                       .tramples = type_can(unit->type, ABILITY_TRAMPLE)};
    fighter.orders = orders_open_to(plan, unit, &fighter);
    fighter.worth = worth_of(pack, plan, unit, &fighter);
    return fighter;
}

static int terrain_made_by(const Pack *pack, Maker maker)
{
    for (int terrain = 0; terrain < pack->terrain_names.count; terrain++)
        if (pack->terrains[terrain].made_by == maker) return terrain;
    return NONE;
}

static void muster(Context *context, const Scenario *scenario, OrdersPlan *plan)
{
    const Pack *pack = scenario->pack;
    UnitType *bare = ARENA_NEW(context->arena, UnitType, 1);
    double *stats = ARENA_NEW(context->arena, double, stat_slot_count(pack->damage_type_names.count));
    uint64_t *marks = ARENA_NEW(context->arena, uint64_t, pack->marks.count / 64 + 1);
    plan->fighters = ARENA_NEW(context->arena, Fighter, scenario->unit_count);
    if (context->arena->failed) return;
    bare->base = stats;
    plan->building = (Unit){.type = bare, .situation = NO_SITUATION, .marks = marks};
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        plan->fighters[unit] = fighter_of(pack, plan, &scenario->units[unit]);
        plan->figure_count += (int)scenario->units[unit].state.figures;
    }
}

/* Marks the spaces that an order names, and returns whether it can reach any others. */
static bool mark_order(OrdersPlan *plan, const Order *order)
{
    if (order->fault) return false;
    plan->cell_of[order->target] = 1;
    for (int k = 0; k < order->steps; k++) plan->cell_of[order_path(order)[k]] = 1;
    if (order->steps > plan->most_steps) plan->most_steps = order->steps;
    return order->kind == ORDER_BOMB;
}

/* Returns how many cells there are. */
static int assign_cells(const Scenario *scenario, OrdersPlan *plan)
{
    const Board *board = scenario->board;
    bool anywhere = !plan->turns;
    for (int unit = 0; unit < scenario->unit_count; unit++) plan->cell_of[board->starts[unit]] = 1;
    for (const Turn *turn = plan->turns; turn && turn < plan->turns + plan->turn_count; turn++)
        for (const Sheet *sheet = turn->sheets; sheet < turn->sheets + turn->sheet_count; sheet++)
            for (int i = 0; i < sheet->count; i++) anywhere |= mark_order(plan, &sheet->orders[i]);
    plan->cell_of[NOWHERE] = 0;

    int cells = 1;
    FOR_EACH_SPACE (space, board->grid) {
        if (anywhere || plan->cell_of[space] || board->tiles[space].cloud) plan->cell_of[space] = cells++;
        if (plan->cell_of[space] || is_landmark(board->tiles[space])) plan->watched[plan->watched_count++] = space;
    }
    return cells;
}

/* A list has a slot for each unit, and for each order that may be given to a unit that is not the side's. */
static int share_orders(const Scenario *scenario, OrdersPlan *plan)
{
    int slots = 0;
    for (int number = 0; number < scenario->side_count; number++) {
        const Side *side = &scenario->sides[number];
        int share = (int)scenario->pack->settings[SETTING_PER_TURN] / side->seat_count;
        plan->shares[number] = share ? share : 1;
        plan->first_slot[number] = slots;
        slots += side->unit_count + plan->shares[number] * side->seat_count;
    }
    return slots;
}

/* The parts come in falling order of alignment, so there are no gaps. The buildings' wounds follow the figures'. */
static Layout lay_out(const Scenario *scenario, const OrdersPlan *plan, int cells, int slots)
{
    int buildings = 0;
    for (int terrain = 0; terrain < scenario->pack->terrain_names.count; terrain++)
        if (scenario->pack->terrains[terrain].buildings > buildings)
            buildings = scenario->pack->terrains[terrain].buildings;
    Layout layout = {.pieces = sizeof(Progress)};
    layout.wounds = layout.pieces + (size_t)scenario->unit_count * sizeof(Piece);
    layout.cells = layout.wounds + (size_t)(plan->figure_count + buildings) * sizeof(int32_t);
    layout.lists = layout.cells + (size_t)cells * sizeof(Cell);
    layout.paths = layout.lists + (size_t)slots * sizeof(Holder);
    layout.size = layout.paths + (size_t)scenario->unit_count * plan->path_size;
    return layout;
}

static void set_opening(const Scenario *scenario, const OrdersPlan *plan)
{
    Front front = {.battle = {.scenario = scenario, .state = plan->opening}};
    front_bind(&front);
    front_lay_tiles(&front, scenario->board->tiles);
    for (int unit = 0; unit < scenario->unit_count; unit++)
        front_deploy(&front, unit, scenario->board->starts[unit], &scenario->units[unit].state);
}

void orders_prepare(Context *context, Scenario *scenario)
{
    Arena *arena = context->arena;
    OrdersPlan *plan = scenario->plan;
    Grid grid = scenario->board->grid;
    plan->wounds_last = scenario->pack->settings[SETTING_WOUNDS] != 0;
    plan->dug = terrain_made_by(scenario->pack, MADE_BY_DIG);
    plan->settled = terrain_made_by(scenario->pack, MADE_BY_SETTLE);
    plan->cell_of = ARENA_NEW(arena, int32_t, grid_size(grid));
    plan->watched = ARENA_NEW(arena, Space, grid_size(grid));
    muster(context, scenario, plan);
    if (arena->failed) return;

    plan->most_steps = plan->turns ? 0 : 2 * (grid.width + grid.height) + NEAR_STEPS;
    int cells = assign_cells(scenario, plan);
    if (plan->most_steps > MOST_STEPS) plan->most_steps = MOST_STEPS;
    plan->path_size = (size_t)(plan->most_steps + STEPS_A_BYTE - 1) / STEPS_A_BYTE;
    plan->layout = lay_out(scenario, plan, cells, share_orders(scenario, plan));
    plan->opening = arena_alloc(arena, plan->layout.size, 1);
    if (plan->opening) set_opening(scenario, plan);
    if (plan->opening && plan->turn_count) plan->prologue = play_prologue(arena, scenario);
    if (!plan->turns) scenario->likely_states = INFINITY;
    scenario->usual_work = (plan->turns ? plan->turn_count : plan->max_turns) * (double)(plan->figure_count + cells);
}
