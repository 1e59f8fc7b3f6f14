/* The smart bot's search: it climbs from the rule of thumb by changing one order at a time.
 *
 * A set of orders is judged by playing the turn out on a copy of the battle, from which the enemy's orders have been
 * wiped, against a few guesses at what the enemy will do. Every set meets the same guesses and the same dice, so a
 * difference between two is not luck. */
#include "battle/battle.h"
#include "battle/orders/mind.h"
#include "battle/orders/turn.h"

#include <math.h>
#include <string.h>

/* The enemy may charge, follow the rule of thumb, or hold its ground and only fire. */
typedef enum Guess { GUESS_CHARGE, GUESS_THUMB, GUESS_HOLD, GUESSES } Guess;

enum { FEWEST_SAMPLES = GUESSES, MOST_SAMPLES = 8 * GUESSES, SETS_TRIED_FOR_EACH_SAMPLE = 60 };

/* In figures of average worth: a tile, a step towards a goal, and the battle itself. */
static const double TILE_WORTH = 0.6, STEP_WORTH = 0.02, VICTORY_WORTH = 20;

typedef struct Search {
    Front *opening, *trial; /* the battle as the seat knows it, and the copy that is played out */
    Order *guessed[GUESSES];
    Sheet *sheets[GUESSES]; /* by seat */
    Order *candidate;
    int *units; /* the seat's living */

    int seat, side, unit_count, samples;
    uint64_t seed;
    double figure_worth, boldness;
} Search;

static Front *copy_create(Arena *arena, const Scenario *scenario)
{
    Front *front = front_create(arena, scenario);
    if (front) front->battle.figures = ARENA_NEW(arena, int64_t, scenario->unit_count);
    return front;
}

Search *search_create(Arena *arena, const Scenario *scenario)
{
    Search *search = ARENA_NEW(arena, Search, 1);
    if (!search) return NULL;
    *search = (Search){.opening = copy_create(arena, scenario),
                       .trial = copy_create(arena, scenario),
                       .candidate = ARENA_NEW(arena, Order, scenario->unit_count),
                       .units = ARENA_NEW(arena, int, scenario->unit_count)};
    for (Guess guess = 0; guess < GUESSES; guess++) {
        search->guessed[guess] = ARENA_NEW(arena, Order, scenario->unit_count);
        search->sheets[guess] = ARENA_NEW(arena, Sheet, scenario->seat_names.count);
    }
    return search;
}

static int keep_all_but_moves(Order *orders, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (orders[i].kind != ORDER_MOVE) orders[kept++] = orders[i];
    return kept;
}

/* The seat's own side is scouted for last, since the search goes on with its floods. */
static void guess_orders(Mind *mind, Search *search)
{
    Front *front = search->opening;
    const Scenario *scenario = front->battle.scenario;
    for (int i = 1; i <= scenario->side_count; i++) {
        int number = (search->side + i) % scenario->side_count;
        const Side *side = &scenario->sides[number];
        scout(front, mind, number, true);
        for (int seat = side->first_seat; seat < side->first_seat + side->seat_count; seat++) {
            for (Guess guess = 0; guess < GUESSES; guess++) {
                Order *orders = search->guessed[guess] + mind->first_order[seat];
                int count = guess == GUESS_CHARGE ? decide_to_charge(front, mind, seat, orders)
                                                  : decide_by_thumb(front, mind, seat, orders);
                search->sheets[guess][seat] =
                    (Sheet){seat, guess == GUESS_HOLD ? keep_all_but_moves(orders, count) : count, orders};
            }
        }
    }
}

/* Wounds that last count for half, since the wounded still strike. */
static double strength_of(const Front *front, int unit)
{
    const Fighter *self = fighter(front, unit);
    int64_t figures = front->battle.figures[unit], wounds = 0;
    for (int64_t i = 0; front->plan->wounds_last && i < figures; i++) wounds += front->wounds[self->first_figure + i];
    double strength = self->worth * ((double)figures - (double)wounds / self->hp / 2);
    bool in_gas = !self->air && cell_at(front, front->pieces[unit].space)->tile.cloud;
    return in_gas ? 0.7 * strength : strength;
}

static double steps_to(const Mind *mind, Goal goal, Space space)
{
    int64_t distance = mind->floods[goal].distances[space];
    return distance == UNREACHED ? 0 : (double)distance / 2;
}

/* How well a unit is placed: the nearer to what it is after, the better. */
static double placing_of(const Front *front, const Mind *mind, const Search *search, int unit)
{
    Space space = lives(front, unit) ? front->pieces[unit].space : search->opening->pieces[unit].space;
    double placing = -search->boldness * steps_to(mind, GOAL_ENEMIES, space);
    if (can_be_ordered(fighter(front, unit), ORDER_CAPTURE) && lives(search->opening, unit)) {
        bool has_captured = cell_at(front, space)->tile.owner != cell_at(search->opening, space)->tile.owner;
        placing -= has_captured ? 0 : 4 * sqrt(steps_to(mind, GOAL_TILES, space));
    }
    return STEP_WORTH * placing;
}

static double judge_position(const Front *front, const Mind *mind, const Search *search)
{
    const Scenario *scenario = front->battle.scenario;
    double enemy_weight = -1 / sqrt(scenario->side_count - 1), score = 0;
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        bool own = fighter(front, unit)->side == search->side;
        score += (own ? 1 : enemy_weight) * strength_of(front, unit) / search->figure_worth;
        if (own) score += placing_of(front, mind, search, unit);
    }
    for (const Cell *cell = front->cells + 1; cell <= front->cells + front->plan->watched_count; cell++)
        if (cell->tile.owner != NONE)
            score += cell->tile.owner == search->side ? TILE_WORTH : enemy_weight * TILE_WORTH;
    if (front->battle.over && front->battle.winner != NONE)
        score += front->battle.winner == search->side ? VICTORY_WORTH : -VICTORY_WORTH;
    return score;
}

static double judge_orders(Front *front, Search *search, const Order *orders, int count)
{
    Battle *trial = &search->trial->battle;
    const Scenario *scenario = trial->scenario;
    double total = 0;
    for (int sample = 0; sample < search->samples; sample++) {
        battle_copy(trial, &search->opening->battle);
        dice_restart(&trial->chance.dice, search->seed, (uint64_t)sample, DICE_BOTS);
        trial->meter = front->battle.meter;
        search->trial->submitted = search->sheets[sample % GUESSES];
        search->trial->submitted[search->seat] = (Sheet){search->seat, count, orders};
        orders_advance(trial);
        front->battle.meter = trial->meter;
        if (!meter_spend(&front->battle.meter, trial->state_size / 16 + (uint64_t)scenario->unit_count * 3)) return 0;
        total += judge_position(search->trial, front->mind, search);
    }
    return total;
}

static int roll_below(Mind *mind, int count)
{
    return (int)dice_below(&mind->dice, (uint64_t)count);
}

static int remove_order(Order *orders, int count, int at)
{
    memmove(&orders[at], &orders[at + 1], (size_t)(count - at - 1) * sizeof *orders);
    return count - 1;
}

/* A kind of order is as likely as any other, however many options it has, but moves get half of the picks. */
static Order pick_order(const Front *front, Mind *mind, int unit)
{
    if (roll_below(mind, 8) == 0) return move_towards(front, mind, unit, (Goal)roll_below(mind, GOALS));
    int options = list_options(front, unit, mind->options), count = 0;
    bool moves = roll_below(mind, 2);
    for (int i = 0; i < options; i++) {
        const Order *option = &mind->options[i];
        bool aimless = takes_target(option->kind) && option->kind != ORDER_LOCKDOWN && option->kind != ORDER_FOCUS &&
                       mind->floods[GOAL_ENEMIES].distances[option->target] > 4 &&
                       unit_at(front, option->target, true) == NONE;
        if ((option->kind == ORDER_MOVE) == moves && !aimless) mind->options[count++] = *option;
    }
    return count ? mind->options[roll_below(mind, count)] : (Order){unit};
}

/* Drops an order, moves one in the list, or gives a unit another. */
static int change_orders(const Front *front, const Search *search, Order *orders, int count)
{
    Mind *mind = front->mind;
    int change = roll_below(mind, 8);
    if (count && change == 0) return remove_order(orders, count, roll_below(mind, count));
    Order order = count && change == 1 ? orders[roll_below(mind, count)]
                                       : pick_order(front, mind, search->units[roll_below(mind, search->unit_count)]);
    for (int i = 0; i < count; i++)
        if (orders[i].unit == order.unit) count = remove_order(orders, count, i);
    if (count == share_of_seat(front, search->seat)) count = remove_order(orders, count, roll_below(mind, count));
    int at = roll_below(mind, count + 1);
    memmove(&orders[at + 1], &orders[at], (size_t)(count - at) * sizeof *orders);
    orders[at] = order;
    return count + 1;
}

static void take_stock(const Front *front, Search *search)
{
    double worth = 0, own = 0, figures = 0;
    search->unit_count = 0;
    for (int unit = 0; unit < front->battle.scenario->unit_count; unit++) {
        if (commands(front, search->seat, unit)) search->units[search->unit_count++] = unit;
        worth += strength_of(front, unit);
        own += fighter(front, unit)->side == search->side ? strength_of(front, unit) : 0;
        figures += (double)front->battle.figures[unit];
    }
    search->figure_worth = worth / figures;
    /* A side that is ahead presses on. */
    search->boldness = own * front->battle.scenario->side_count > 1.2 * worth ? 4 : 1;
}

int search_orders(Front *front, int seat, int effort, Order *orders, int count)
{
    Mind *mind = front->mind;
    Search *search = mind->search;
    int samples = (int)sqrt((double)effort / SETS_TRIED_FOR_EACH_SAMPLE) / GUESSES * GUESSES;
    search->samples = samples < FEWEST_SAMPLES ? FEWEST_SAMPLES : samples > MOST_SAMPLES ? MOST_SAMPLES : samples;
    search->seat = seat;
    search->side = front->battle.scenario->seats[seat].side;
    search->seed = dice_long_word(&mind->dice);
    take_stock(front, search);
    battle_copy(&search->opening->battle, &front->battle);
    forget_enemy_orders(search->opening, search->side);
    search->opening->battle.meter = front->battle.meter;
    guess_orders(mind, search);
    front->battle.meter = search->opening->battle.meter;

    double best = judge_orders(front, search, orders, count);
    for (int left = effort - search->samples; left > 0 && front->battle.meter.status == FRAY_OK;
         left -= search->samples) {
        memcpy(search->candidate, orders, (size_t)count * sizeof *orders);
        int changed = change_orders(front, search, search->candidate, count);
        if (roll_below(mind, 4) == 0) changed = change_orders(front, search, search->candidate, changed);
        double score = judge_orders(front, search, search->candidate, changed);
        /* Of two sets that do as well, the shorter is the easier to follow. */
        if (score < best || (score == best && changed >= count)) continue;
        best = score;
        count = changed;
        memcpy(orders, search->candidate, (size_t)count * sizeof *orders);
    }
    return count;
}
