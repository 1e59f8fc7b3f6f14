#include "battle/orders/front.h"

#include "battle/orders/armoury.h"

#include <string.h>

void front_bind(Front *front)
{
    const Scenario *scenario = front->battle.scenario;
    const OrdersPlan *plan = front->plan = scenario->plan;
    char *state = front->battle.state;
    front->battle.state_size = plan->layout.size;
    front->terrains = scenario->board->terrains;
    front->grid = scenario->board->grid;
    front->progress = (void *)state;
    front->pieces = (void *)(state + plan->layout.pieces);
    front->wounds = (void *)(state + plan->layout.wounds);
    front->cells = (void *)(state + plan->layout.cells);
    front->lists = (void *)(state + plan->layout.lists);
    front->paths = (void *)(state + plan->layout.paths);
}

Front *front_create(Arena *arena, const Scenario *scenario)
{
    const OrdersPlan *plan = scenario->plan;
    Front *front = ARENA_NEW(arena, Front, 1);
    if (!front) return NULL;
    front->battle = (Battle){.scenario = scenario, .state = arena_alloc(arena, plan->layout.size, 1)};
    front->armoury = armoury_create(arena, scenario);
    front->submitted = ARENA_NEW(arena, Sheet, scenario->seat_names.count);
    front->sheets = ARENA_NEW(arena, Sheet, scenario->seat_names.count);
    if (arena->failed) return NULL;
    front_bind(front);
    return front;
}

void front_lay_tiles(Front *front, const Tile *tiles)
{
    FOR_EACH_SPACE (space, front->grid) {
        if (!front->plan->cell_of[space]) continue;
        cell_at(front, space)->tile = tiles[space];
        front->progress->clouds += tiles[space].cloud > 0;
    }
}

static int compare_wounds(const void *first, const void *second)
{
    return *(const int32_t *)second - *(const int32_t *)first;
}

void front_sort_wounds(Front *front, int unit, int64_t figures)
{
    int32_t *wounds = front->wounds + fighter(front, unit)->first_figure;
    int64_t sorted = 1;
    while (sorted < figures && wounds[sorted - 1] >= wounds[sorted]) sorted++;
    if (sorted < figures) qsort(wounds, (size_t)figures, sizeof *wounds, compare_wounds);
}

void front_deploy(Front *front, int unit, Space space, const UnitState *state)
{
    if (!state->figures) return;
    const Fighter *deployed = fighter(front, unit);
    front->pieces[unit] = (Piece){.space = space, .has_moved = deployed->minds_first_move && state->first_move_spent};
    cell_at(front, space)->holders[deployed->air] = (Holder)(unit + 1);

    int32_t *wounds = front->wounds + deployed->first_figure;
    int64_t wounded = 0;
    for (int i = 0; i < state->wound_count; i++)
        for (int64_t figure = 0; figure < state->wounds[i].figures; figure++)
            wounds[wounded++] = state->wounds[i].amount;
    front_sort_wounds(front, unit, wounded);
}

void front_remove(Front *front, int unit)
{
    const Fighter *removed = fighter(front, unit);
    Holder *holder = &cell_at(front, front->pieces[unit].space)->holders[removed->air];
    if (*holder == unit + 1) *holder = 0;
    memset(front->wounds + removed->first_figure, 0, (size_t)front->battle.figures[unit] * sizeof *front->wounds);
    front->battle.figures[unit] = 0;
    cancel_order(front, unit);
    front->pieces[unit] = (Piece){0};
}

bool next_wound(const Front *front, int unit, Wound *wound)
{
    const int32_t *wounds = front->wounds + fighter(front, unit)->first_figure, last = wound->amount;
    *wound = (Wound){INT32_MAX, 0};
    for (int64_t figure = 0; figure < front->battle.figures[unit]; figure++) {
        if (wounds[figure] > last && wounds[figure] < wound->amount) *wound = (Wound){wounds[figure], 0};
        wound->figures += wounds[figure] == wound->amount;
    }
    return wound->figures > 0;
}

int varying_stat(const Front *front, int unit, Stat stat, When when)
{
    Stance stance = {&front->battle.scenario->units[unit], situation_of(front, unit, when)};
    return (int)stance_stat(&stance, stat);
}

static uint8_t *path_byte(const Front *front, int unit, int step)
{
    return front->paths + (size_t)unit * front->plan->path_size + (unsigned)step / STEPS_A_BYTE;
}

static unsigned path_shift(int step)
{
    return (unsigned)step % STEPS_A_BYTE * 2;
}

void path_store(Front *front, int unit, const Space *path, int steps)
{
    Space from = front->pieces[unit].space;
    front->pieces[unit].steps = (uint16_t)steps;
    for (int step = steps - 1; step >= 0; step--, from = *path++)
        *path_byte(front, unit, step) |= (uint8_t)(grid_direction(from, *path) << path_shift(step));
}

int path_load(const Front *front, int unit, Space *path, int most)
{
    Space space = front->pieces[unit].space;
    int count = 0;
    for (int step = front->pieces[unit].steps - 1; step >= 0 && count < most; step--)
        path[count++] = space =
            grid_neighbour(front->grid, space, *path_byte(front, unit, step) >> path_shift(step) & 3);
    return count;
}

void path_drop_step(Front *front, int unit)
{
    Piece *piece = &front->pieces[unit];
    int step = --piece->steps;
    *path_byte(front, unit, step) &= (uint8_t) ~(3U << path_shift(step));
    if (!step) piece->order = ORDER_STOP;
}

void cancel_order(Front *front, int unit)
{
    Piece *piece = &front->pieces[unit];
    while (piece->steps) path_drop_step(front, unit);
    piece->order = ORDER_STOP;
    piece->target = NOWHERE;
}
