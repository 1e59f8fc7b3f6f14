#include "battle/game/view.h"

#include "battle/board/events.h"

void game_write_status(Value *reply, const Game *game)
{
    const Scenario *scenario = game->scenario;
    put_whole(reply, "step", game->step);
    put_whole(reply, "round", game->battle->round);
    put_flag(reply, "over", game->battle->over);
    put_text(reply, "winner", game->battle->over ? winner_name(scenario, game->battle->winner) : NULL);
    put_whole(reply, "event_count", game->log.count);
    Value *pending = put_list(reply, "pending");
    for (int seat = 0; seat < scenario->seat_names.count; seat++) {
        if (!game_is_pending(game, seat)) continue;
        Value *entry = put_map(pending, NULL);
        put_text(entry, "seat", scenario->seats[seat].name);
        put_text(entry, "side", scenario->sides[scenario->seats[seat].side].name);
        put_text(entry, "owner", scenario->seats[seat].owner);
    }
}

void game_write_events(Value *list, const Game *game, int first)
{
    if (first >= game->log.count) return;
    events_write(list, game->scenario,
                 &(EventLog){.events = game->log.events + first, .count = game->log.count - first});
}

static void write_seats(Context *context, Value *list, const Game *game, int side)
{
    const Scenario *scenario = game->scenario;
    for (int seat = 0; seat < scenario->seat_names.count; seat++) {
        const Chair *chair = &game->chairs[seat];
        Value *entry = put_map(list, NULL);
        put_text(entry, "seat", scenario->seats[seat].name);
        put_text(entry, "side", scenario->sides[scenario->seats[seat].side].name);
        put_flag(entry, "player", chair->is_player);
        if (chair->submitted && scenario->seats[seat].side == side)
            put_value(entry, "submitted", game_orders(context, chair->submitted));
    }
}

static void write_units(Value *list, const Result *so_far)
{
    const Scenario *scenario = so_far->scenario;
    for (int number = 0; number < scenario->unit_count; number++) {
        const Unit *unit = &scenario->units[number];
        Value *entry = put_map(list, NULL);
        put_text(entry, "id", unit->id);
        put_text(entry, "side", scenario->sides[unit->side].name);
        put_text(entry, "seat", scenario->seats[scenario->seat_of[number]].name);
        put_text(entry, "type", unit->type->entry.name);
        if (unit->name) put_text(entry, "name", unit->name);
        put_whole(entry, "start", unit->state.figures);
        put_whole(entry, "figures", so_far->units[number].state.figures);
        put_number(entry, "hp", unit_stat(unit, STAT_HP));
        board_write_place(entry, scenario, unit, &so_far->units[number]);
    }
}

void game_write_view(Context *context, Value *reply, const Game *game, int seat)
{
    const Scenario *scenario = game->scenario;
    const Result *so_far = game_so_far(context, game);
    int side = seat == NONE ? NONE : scenario->seats[seat].side;
    if (!so_far) return;
    scenario_write_heading(reply, scenario);
    put_text(reply, "seat", seat == NONE ? NULL : scenario->seats[seat].name);
    write_seats(context, put_list(reply, "seats"), game, side);
    write_units(put_list(reply, "units"), so_far);
    board_write(put_map(reply, "board"), scenario, so_far->tiles);
    board_write_terrains(put_map(reply, "terrain"), scenario);
    game->stepping->write_view(reply, game->battle, side);
}

/* The odds. */

typedef struct Landing {
    Space space;
    int trials;
} Landing;

typedef struct Prospect {
    int64_t figures;
    int unhurt;
    Landing *landings; /* NOWHERE counts the trials in which it is gone */
    int landing_count;
} Prospect;

static void note_landing(Arena *arena, Prospect *prospect, Space space)
{
    for (int i = 0; i < prospect->landing_count; i++) {
        if (prospect->landings[i].space != space) continue;
        prospect->landings[i].trials++;
        return;
    }
    Landing *landings = arena_grow(arena, prospect->landings, (size_t)prospect->landing_count, sizeof *landings);
    if (!landings) return;
    landings[prospect->landing_count++] = (Landing){space, 1};
    prospect->landings = landings;
}

/* A friend who has submitted is taken at their word. */
static void assume_decisions(Context *context, const Game *game, Battle *battle, const Preview *preview)
{
    const Seat *seats = game->scenario->seats;
    for (int seat = 0; seat < game->scenario->seat_names.count && context_ok(context); seat++) {
        if (!game_awaits(game, seat)) continue;
        bool friendly = seats[seat].side == seats[preview->seat].side;
        Value *guess = value_new(context->arena, VALUE_LIST);
        const Value *orders = guess;
        if (seat == preview->seat)
            orders = preview->orders;
        else if (friendly && game->chairs[seat].submitted)
            orders = game_orders(context, game->chairs[seat].submitted);
        else if (!friendly && preview->enemies_act)
            game->stepping->suggest(guess, battle, seat, (Bot){BOT_SMART, 0});
        if (context_ok(context)) game->stepping->submit(context, battle, seat, orders);
    }
}

static Battle *copy_as_seen(const Game *game, const Preview *preview, Meter meter, int trial)
{
    Battle *battle = game_copy(game, meter);
    battle->chance.dice = dice_start(preview->seed, (uint64_t)trial, DICE_BOTS);
    battle->meter.spent += battle->state_size / 64;
    game->stepping->conceal(battle, game->scenario->seats[preview->seat].side);
    return battle;
}

static void write_prospect(Value *entry, const Game *game, int unit, const Prospect *prospect, double trials)
{
    put_text(entry, "id", game->scenario->units[unit].id);
    put_whole(entry, "figures", game->battle->figures[unit]);
    put_number(entry, "mean", (double)prospect->figures / trials);
    put_number(entry, "loses", (trials - prospect->unhurt) / trials);
    int gone = 0;
    Value *spaces = put_list(entry, "spaces");
    for (int i = 0; i < prospect->landing_count; i++) {
        Landing landing = prospect->landings[i];
        Value *space = landing.space ? put_map(spaces, NULL) : NULL;
        put_space(space, "at", game->scenario->board->grid, landing.space);
        put_number(space, "p", landing.trials / trials);
        if (!landing.space) gone = landing.trials;
    }
    put_number(entry, "gone", gone / trials);
}

void game_write_odds(Context *context, Value *reply, const Game *game, const Preview *preview)
{
    const Scenario *scenario = game->scenario;
    Prospect *prospects = ARENA_NEW(context->arena, Prospect, scenario->unit_count);
    Battle *battle = copy_as_seen(game, preview, preview->meter, 0);
    assume_decisions(context, game, battle, preview);
    for (int trial = 0; trial < preview->trials && context_ok(context); trial++) {
        battle = copy_as_seen(game, preview, battle->meter, trial);
        scenario->mode->advance(battle);
        if (!meter_spend(&battle->meter, (uint64_t)scenario->unit_count)) report_stopped(context, &battle->meter);
        for (int unit = 0; unit < scenario->unit_count; unit++) {
            prospects[unit].figures += battle->figures[unit];
            prospects[unit].unhurt += battle->figures[unit] >= game->battle->figures[unit];
            note_landing(context->arena, &prospects[unit], game->stepping->space_of(battle, unit));
        }
    }
    put_whole(reply, "trials", preview->trials);
    Value *units = put_list(reply, "units");
    for (int unit = 0; unit < scenario->unit_count && context_ok(context); unit++)
        if (game->battle->figures[unit])
            write_prospect(put_map(units, NULL), game, unit, &prospects[unit], preview->trials);
}
