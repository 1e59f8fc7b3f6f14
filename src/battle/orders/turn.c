#include "battle/orders/turn.h"

#include "battle/battle.h"
#include "battle/orders/actions.h"
#include "battle/orders/bots.h"
#include "battle/orders/damage.h"
#include "battle/orders/events.h"
#include "battle/orders/move.h"

#include <string.h>

/* The lists. */

void give_order(Front *front, int seat, const Order *order)
{
    int unit = order->unit, side = front->battle.scenario->seats[seat].side, kept = 0;
    Fault fault = fault_in_order(front, seat, order);
    Holder *list = list_of(front, side), holder = fault == FAULT_NOT_YOURS ? 0 : (Holder)(unit + 1);
    uint16_t *length = &front->progress->lengths[side];
    for (int i = 0; i < *length; i++)
        if (!holder || list[i] != holder) list[kept++] = list[i];
    list[kept++] = holder;
    *length = (uint16_t)kept;

    if (holder) cancel_order(front, unit);
    if (fault) {
        log_dropped(front, unit, order->kind, fault);
        return;
    }
    front->pieces[unit].order = (uint8_t)order->kind;
    front->pieces[unit].target = order->target;
    if (order->steps) path_store(front, unit, order_path(order), order->steps);
}

/* Takes from a sheet its next order for a living unit, or NULL. */
static const Order *take_order(const Front *front, Sheet *sheet)
{
    while (sheet->count) {
        const Order *order = sheet->orders++;
        sheet->count--;
        if (lives(front, order->unit)) return order;
        log_dropped(front, order->unit, order->kind, FAULT_DEAD);
    }
    return NULL;
}

/* Every seat's first order, then every seat's second, as far as its share goes. */
static void give_orders(Front *front, Sheet *sheets, int count)
{
    const Seat *seats = front->battle.scenario->seats;
    for (int rank = 0, left = count; left; rank++) {
        left = 0;
        for (Sheet *sheet = sheets; sheet < sheets + count; sheet++) {
            const Order *order = take_order(front, sheet);
            if (order && rank < front->plan->shares[seats[sheet->seat].side])
                give_order(front, sheet->seat, order);
            else if (order)
                log_dropped(front, order->unit, order->kind, FAULT_TOO_MANY);
            left += sheet->count;
        }
        front->battle.meter.spent += (uint64_t)count * WORK_OF_A_STAGE;
    }
}

/* Lockdowns end, and only the moves that are unfinished stay on a list. */
static void carry_over(Front *front, int side)
{
    Holder *list = list_of(front, side);
    uint16_t *length = &front->progress->lengths[side], kept = 0;
    for (int i = 0; i < *length; i++) {
        Holder holder = list[i];
        list[i] = 0;
        if (!holder) continue;
        front->pieces[holder - 1].locked = NOWHERE;
        if (front->pieces[holder - 1].order == ORDER_MOVE) list[kept++] = holder;
    }
    *length = kept;
}

void forget_enemy_orders(Front *front, int side)
{
    for (int enemy = 0; enemy < front->battle.scenario->side_count; enemy++) {
        if (enemy == side) continue;
        for (int i = 0; i < front->progress->lengths[enemy]; i++) cancel_order(front, list_of(front, enemy)[i] - 1);
        carry_over(front, enemy);
    }
}

/* The end of the battle. */

static bool has_units(const Front *front, int side, int seat)
{
    const Scenario *scenario = front->battle.scenario;
    int first = scenario->sides[side].first_unit;
    for (int unit = first; unit < first + scenario->sides[side].unit_count; unit++)
        if (lives(front, unit) && (seat == NONE || scenario->seat_of[unit] == seat)) return true;
    return false;
}

bool seat_is_manned(const Front *front, int seat)
{
    return has_units(front, front->battle.scenario->seats[seat].side, seat);
}

int tiles_owned(const Front *front, int side)
{
    int tiles = 0;
    for (int i = 0; i < front->plan->watched_count; i++) tiles += tile_at(front, front->plan->watched[i]).owner == side;
    return tiles;
}

static int side_with_most_tiles(const Front *front)
{
    int leader = NONE, most = 0;
    for (int side = 0; side < front->battle.scenario->side_count; side++) {
        int tiles = tiles_owned(front, side);
        if (tiles >= most) leader = tiles > most ? side : NONE;
        if (tiles > most) most = tiles;
    }
    return leader;
}

static void end_if_decided(Front *front)
{
    Battle *battle = &front->battle;
    const OrdersPlan *plan = front->plan;
    if (plan->turns && battle->round < plan->turn_count) return;
    int sides = 0, winner = NONE;
    for (int side = 0; side < battle->scenario->side_count; side++)
        if (has_units(front, side, NONE)) winner = sides++ ? NONE : side;
    if (sides > 1 && battle->round >= plan->max_turns)
        winner = side_with_most_tiles(front);
    else if (sides > 1 && !plan->turns)
        return;
    if (battle->log) log_wounds(front);
    battle_end(battle, winner);
}

/* The stages. */

static Stage begin_turn(Front *front)
{
    Battle *battle = &front->battle;
    Progress *progress = front->progress;
    const Turn *turn = front->plan->turns ? &front->plan->turns[battle->round] : NULL;
    int count = 0;
    if (turn) {
        memcpy(progress->sequence, turn->sequence, sizeof progress->sequence);
        for (; count < turn->sheet_count; count++) front->sheets[count] = turn->sheets[count];
    } else {
        default_sequence(battle->round, battle->scenario->side_count, progress->sequence);
        for (int seat = 0; seat < battle->scenario->seat_names.count; seat++) {
            if (!seat_is_manned(front, seat)) continue;
            const Sheet *given = &front->submitted[seat];
            front->sheets[count++] =
                given->orders ? *given : bot_decide(front, seat, battle->scenario->seats[seat].bot);
        }
    }
    battle->round++;
    LOG_EVENT(battle->log, &EVENT_ROUND, battle->round);
    give_orders(front, front->sheets, count);
    for (int side = 0; side < battle->scenario->side_count; side++)
        if (progress->lengths[side] > progress->longest) progress->longest = progress->lengths[side];
    return progress->clouds ? STAGE_GAS : STAGE_ORDER;
}

static void thin_clouds(Front *front)
{
    for (int i = 0; i < front->plan->watched_count; i++) {
        Space space = front->plan->watched[i];
        Tile *tile = &cell_at(front, space)->tile;
        if (!tile->cloud) continue;
        front->progress->clouds -= !--tile->cloud;
        log_tile(&front->battle, TILE_AIRED, space, tile);
    }
    front->battle.meter.spent += (uint64_t)front->plan->watched_count;
}

static Stage gas_strikes(Front *front)
{
    Progress *progress = front->progress;
    while (progress->rank < front->battle.scenario->unit_count) {
        int unit = progress->rank++;
        Space space = front->pieces[unit].space;
        if (fighter(front, unit)->air || !cell_at(front, space)->tile.cloud) continue;
        step_open(front, FIRE_GAS, NONE, space, unit);
        return STAGE_GAS;
    }
    progress->rank = 0;
    thin_clouds(front);
    return STAGE_ORDER;
}

static Stage end_turn(Front *front)
{
    Progress *progress = front->progress;
    for (int side = 0; side < front->battle.scenario->side_count; side++) carry_over(front, side);
    for (int unit = 0; front->plan->wounds_last && unit < front->battle.scenario->unit_count; unit++)
        front_sort_wounds(front, unit, front->battle.figures[unit]);
    progress->rank = progress->next = progress->longest = 0;
    memset(progress->sequence, 0, sizeof progress->sequence);
    end_if_decided(front);
    return STAGE_TURN;
}

/* Every first order in the turn's sequence, then every second. */
static Stage next_order(Front *front)
{
    Progress *progress = front->progress;
    int sides = front->battle.scenario->side_count;
    progress->action = (Action){0};

    for (; progress->rank < progress->longest; progress->rank++, progress->next = 0) {
        while (progress->next < sides) {
            int side = progress->sequence[progress->next++];
            int unit = progress->rank < progress->lengths[side] ? list_of(front, side)[progress->rank] - 1 : NONE;
            if (unit == NONE || front->pieces[unit].order == ORDER_STOP) continue;
            progress->action.unit = unit;
            return action_begin(front);
        }
    }
    return end_turn(front);
}

static Stage (*const STAGES[])(Front *front) = {
    [STAGE_GAS] = gas_strikes,    [STAGE_ORDER] = next_order,        [STAGE_LEAVE] = move_leave,
    [STAGE_ENTER] = move_enter,   [STAGE_ARRIVE] = move_arrive,      [STAGE_REACT] = react,
    [STAGE_RETURN] = move_return, [STAGE_SECOND_SHELL] = shell_again};

void orders_start(Battle *battle, uint64_t seed, uint64_t trial)
{
    (void)seed, (void)trial;
    Front *front = (Front *)battle;
    const Battle *prologue = battle->log ? NULL : front->plan->prologue;
    memset(front->tally, 0, sizeof front->tally);
    memcpy(battle->state, prologue ? prologue->state : front->plan->opening, battle->state_size);
    battle->meter.spent += battle->state_size / BYTES_COPIED_IN_A_STRIKE;
    if (!prologue) {
        end_if_decided(front);
        return;
    }
    memcpy(battle->figures, prologue->figures, (size_t)battle->scenario->unit_count * sizeof *battle->figures);
    battle->round = prologue->round;
    battle->over = prologue->over;
    battle->winner = prologue->winner;
}

/* Goes through the stages to the next strike or the end of the turn, and returns whether a strike is to be made. */
static inline bool go_to_strike(Front *front)
{
    Progress *progress = front->progress;
    uint64_t stages = 1;
    for (; !step_is_open(front) && progress->stage != STAGE_TURN; stages++)
        progress->stage = (int32_t)STAGES[progress->stage](front);
    return meter_spend(&front->battle.meter, stages * WORK_OF_A_STAGE) && step_is_open(front);
}

/* To the end of the turn; or in a plain battle to the second strike, if that comes sooner. */
void orders_advance(Battle *battle)
{
    Front *front = (Front *)battle;
    if (front->progress->stage == STAGE_TURN) front->progress->stage = (int32_t)begin_turn(front);
    for (bool has_struck = false; go_to_strike(front) && !(front->plain && has_struck); has_struck = true)
        step_go_on(front);
}

const Battle *play_prologue(Arena *arena, const Scenario *scenario)
{
    Battle *battle = battle_create(arena, scenario, &(BattleSetup){0});
    if (!battle) return NULL;
    Front *front = (Front *)battle;
    battle_start(battle, 0, 0, (Meter){.budget = UINT64_MAX});
    front->progress->stage = (int32_t)begin_turn(front);
    go_to_strike(front);
    return battle;
}
