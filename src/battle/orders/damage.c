#include "battle/orders/damage.h"

#include "battle/orders/armoury.h"
#include "battle/orders/events.h"

#include <limits.h>
#include <string.h>

typedef enum Buildings { NO_BUILDINGS, ONE_BUILDING, ALL_BUILDINGS } Buildings;

typedef struct FireRule {
    Buildings buildings;
    bool decoys;
    bool reaches_air;
    Setting damage; /* of a strike that always hits and that no armour stops; 0 where the firer uses its attack */
} FireRule;

static const FireRule FIRE_RULES[] = {[FIRE_ATTACK] = {ONE_BUILDING, .decoys = true},
                                      [FIRE_FOCUS] = {ONE_BUILDING, .decoys = true},
                                      [FIRE_REACTION] = {ONE_BUILDING, .decoys = true},
                                      [FIRE_OPPORTUNITY] = {ONE_BUILDING},
                                      [FIRE_LOCKDOWN] = {ONE_BUILDING},
                                      [FIRE_TRAMPLE] = {ALL_BUILDINGS, .damage = SETTING_TRAMPLE_DAMAGE},
                                      [FIRE_SHELL] = {ALL_BUILDINGS, true, true, SETTING_SHELL_DAMAGE},
                                      [FIRE_BOMBARD] = {ALL_BUILDINGS, true, true, SETTING_SHELL_DAMAGE},
                                      [FIRE_GAS] = {NO_BUILDINGS, .damage = SETTING_GAS_DAMAGE}};

static int32_t setting(const Front *front, Setting which)
{
    return (int32_t)front->battle.scenario->pack->settings[which];
}

static int32_t *wounds_of(const Front *front, const Step *step, int pool)
{
    return front->wounds +
           (pool == POOL_BUILDINGS ? front->plan->figure_count : fighter(front, step->units[pool])->first_figure);
}

static int32_t strikes_of(const Front *front, const Step *step)
{
    int unit = step->firer;
    if (unit == NONE) return setting(front, SETTING_GAS_STRIKES);
    int32_t figures = (int32_t)front->battle.figures[unit];
    if (FIRE_RULES[step->fire].damage) return figures;
    if (!fighter(front, unit)->varies) return figures * fighter(front, unit)->strikes;
    return figures *
           varying_stat(front, unit, STAT_STRIKES, step->fire == FIRE_REACTION ? WHEN_DEFENDING : WHEN_ATTACKING);
}

/* The figure that a bypassed unit exposes is its most wounded, which is put first. */
static void expose_one_figure(Front *front, Step *step, int unit)
{
    step->units[POOL_OTHER] = (int16_t)unit;
    step->standing[POOL_OTHER] = 1;
    int32_t *wounds = wounds_of(front, step, POOL_OTHER);
    for (int64_t figure = 1; figure < front->battle.figures[unit]; figure++) {
        int32_t wound = wounds[figure];
        if (wound <= wounds[0]) continue;
        wounds[figure] = wounds[0];
        wounds[0] = wound;
    }
}

void step_open(Front *front, Fire fire, int firer, Space space, int unit)
{
    const FireRule *rule = &FIRE_RULES[fire];
    int buildings = cell_at(front, space)->tile.buildings;
    int holder = unit_at(front, space, false), flier = rule->reaches_air ? unit_at(front, space, true) : NONE;
    Step *step = &front->progress->step;
    step->space = space;
    step->fire = (int32_t)fire;
    step->firer = firer;
    step->units[POOL_UNIT] = (int16_t)unit;
    step->units[POOL_OTHER] = (int16_t)flier;
    step->buildings_before = buildings;
    step->strikes_left = strikes_of(front, step);
    step->standing[POOL_BUILDINGS] = rule->buildings == ALL_BUILDINGS ? buildings : rule->buildings && buildings;
    if (flier != NONE) step->standing[POOL_OTHER] = (int32_t)front->battle.figures[flier];
    if (unit == NONE) return;

    step->standing[POOL_UNIT] = (int32_t)front->battle.figures[unit];
    bool bypassing = holder != unit;
    if (bypassing && !is_entrenched(front, holder, space)) expose_one_figure(front, step, holder);
    if (!bypassing && rule->decoys && is_entrenched(front, unit, space))
        step->standing[POOL_DECOYS] = setting(front, SETTING_DECOYS);
}

/* Takes the first listed of those who have yet to fire. */
static int take_firer(const Front *front, Space space, uint32_t *waiting)
{
    int first = INT_MAX, its_direction = 0;
    for (Around rest = *waiting; rest; rest &= rest - 1) {
        int direction = __builtin_ctz(rest),
            unit = unit_at(front, grid_neighbour(front->grid, space, direction), false);
        if (unit < first) first = unit, its_direction = direction;
    }
    *waiting &= ~(1U << its_direction);
    return first;
}

void volley_open(Front *front, Fire fire, Around firers, Space space, int unit)
{
    if (!firers) return;
    front->progress->step.waiting = firers;
    step_open(front, fire, take_firer(front, space, &front->progress->step.waiting), space, unit);
}

/* One firer against one pool. */
typedef struct Aim {
    const Strike *strike; /* NULL if the damage is sure */
    int64_t damage;
    int32_t *wounds;
    int32_t hp;
} Aim;

static int32_t hp_in_step(const Front *front, const Step *step, int pool)
{
    if (pool == POOL_BUILDINGS) return terrain_at(front, step->space)->building_hp;
    const Fighter *target = fighter(front, step->units[pool]);
    const Tile *tile = &cell_at(front, step->space)->tile;
    if (!(tile->gas || tile->cloud) || target->air) return target->hp;
    int32_t hp = target->hp - setting(front, SETTING_GAS_WEAKENS);
    return hp > 1 ? hp : 1;
}

static inline Aim take_aim(const Front *front, const Step *step, int pool)
{
    Aim aim = {.wounds = wounds_of(front, step, pool), .hp = hp_in_step(front, step, pool)};
    if (FIRE_RULES[step->fire].damage) {
        aim.damage = setting(front, FIRE_RULES[step->fire].damage);
    } else {
        int target = pool == POOL_BUILDINGS ? NONE : step->units[pool];
        const Weapon *weapon = armoury_weapon(front, step->firer, target, step->fire == FIRE_REACTION);
        aim.strike = weapon->is_sure ? NULL : &weapon->strike;
        aim.damage = weapon->strike.high;
    }
    return aim;
}

/* Returns whether the target is killed. The last of the `living` then takes its place. Kills cannot be foreseen, so
 * there is no branch on them. */
static inline bool strike_at(Chance *chance, Aim aim, int32_t target, int64_t living)
{
    int64_t damage = aim.strike ? strike_roll(aim.strike, chance) : aim.damage, wound = aim.wounds[target] + damage;
    bool kills = (damage > 0) & (wound >= aim.hp);
    int32_t last = aim.wounds[living - 1], spared = (int32_t)kills - 1;
    aim.wounds[target] = ((int32_t)wound & spared) | (last & ~spared);
    aim.wounds[living - 1] &= spared;
    return kills;
}

/* At one of the targets beside the unit's own figures. Returns whether it took that target away. */
static bool strike_aside(Front *front, Step *step, int32_t target)
{
    int pool = POOL_OTHER;
    while (pool < POOL_DECOYS && target >= step->standing[pool]) target -= step->standing[pool++];
    if (pool == POOL_DECOYS) {
        step->standing[POOL_DECOYS]--;
        return true;
    }
    int64_t living = pool == POOL_OTHER ? front->battle.figures[step->units[pool]] : step->standing[pool];
    if (!strike_at(&front->battle.chance, take_aim(front, step, pool), target, living)) return false;
    if (pool == POOL_OTHER)
        front->battle.figures[step->units[pool]]--;
    else
        cell_at(front, step->space)->tile.buildings--;
    step->standing[pool]--;
    front->tally[pool]++;
    return true;
}

/* The firer makes up to `most` of its strikes. Those that find no target left are not made. */
static void make_strikes(Front *front, Step *step, int32_t most)
{
    armoury_make_room(front->armoury);
    int32_t figures = step->standing[POOL_UNIT], made = 0, due = most < step->strikes_left ? most : step->strikes_left;
    int32_t others = step->standing[POOL_OTHER] + step->standing[POOL_BUILDINGS] + step->standing[POOL_DECOYS];
    Aim aim = figures ? take_aim(front, step, POOL_UNIT) : (Aim){0};
    for (; made < due && figures + others; made++) {
        int32_t target = (int32_t)choose_evenly(&front->battle.chance, figures + others);
        if (aim.wounds && target < figures)
            figures -= strike_at(&front->battle.chance, aim, target, figures);
        else
            others -= strike_aside(front, step, target - figures);
    }
    if (step->standing[POOL_UNIT]) front->battle.figures[step->units[POOL_UNIT]] = figures;
    front->tally[POOL_UNIT] += step->standing[POOL_UNIT] - figures;
    front->tally[POOL_DECOYS] += made;
    step->standing[POOL_UNIT] = figures;
    step->strikes_left = figures + others ? step->strikes_left - made : 0;
    front->battle.meter.spent += (uint64_t)made * WORK_OF_A_STRIKE;
}

void unit_dies(Front *front, int unit)
{
    Space space = front->pieces[unit].space;
    front_remove(front, unit);
    if (!type_can(front->battle.scenario->units[unit].type, ABILITY_LEAK_GAS)) return;
    cell_at(front, space)->tile.gas = true;
    log_tile(&front->battle, TILE_GASSED, space, &cell_at(front, space)->tile);
}

static void settle_tile(Front *front, const Step *step)
{
    Tile *tile = &cell_at(front, step->space)->tile;
    const Terrain *terrain = &front->terrains[tile->terrain];
    for (int i = 0; i < step->standing[POOL_BUILDINGS]; i++) wounds_of(front, step, POOL_BUILDINGS)[i] = 0;
    if (!tile->buildings && (terrain->becomes != NONE || tile->owner != NONE)) {
        if (terrain->becomes != NONE) tile->terrain = (uint16_t)terrain->becomes;
        tile->owner = NONE;
        tile->gas |= terrain->leaks_gas;
        log_tile(&front->battle, TILE_DESTROYED, step->space, tile);
    } else if (tile->buildings != step->buildings_before) {
        log_tile(&front->battle, TILE_DAMAGED, step->space, tile);
    }
}

static void close_step(Front *front, Step *step)
{
    settle_tile(front, step);
    for (int pool = 0; pool < POOL_BUILDINGS; pool++) {
        int unit = step->units[pool];
        if (unit == NONE) continue;
        if (!lives(front, unit))
            unit_dies(front, unit);
        else if (!front->plan->wounds_last)
            memset(wounds_of(front, step, pool), 0, (size_t)front->battle.figures[unit] * sizeof *front->wounds);
    }
    *step = (Step){0};
}

/* The worst first, so that it makes no difference which of two equal targets was picked. Only one is out of place. */
static void sort_wounds(int32_t *wounds, int64_t count)
{
    for (int64_t sorted = 1; sorted < count; sorted++) {
        int32_t wound = wounds[sorted];
        int64_t at = sorted;
        for (; at && wounds[at - 1] < wound; at--) wounds[at] = wounds[at - 1];
        wounds[at] = wound;
    }
}

static void sort_targets(Front *front, const Step *step)
{
    for (int pool = 0; pool < POOL_BUILDINGS; pool++)
        if (step->units[pool] != NONE)
            sort_wounds(wounds_of(front, step, pool), front->battle.figures[step->units[pool]]);
    sort_wounds(wounds_of(front, step, POOL_BUILDINGS), step->standing[POOL_BUILDINGS]);
}

void step_go_on(Front *front)
{
    /* The meter is asked between batches of strikes. */
    enum { BATCH = 65536 };
    Step *step = &front->progress->step;
    make_strikes(front, step, front->plain ? 1 : BATCH);
    if (front->plain) sort_targets(front, step);
    if (step->strikes_left) return;

    if (front->battle.log) log_fire(front);
    memset(front->tally, 0, sizeof front->tally);
    if (step->waiting) {
        step->firer = take_firer(front, step->space, &step->waiting);
        step->strikes_left = strikes_of(front, step);
    } else {
        close_step(front, step);
    }
}
