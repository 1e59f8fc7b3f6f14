#include "battle/seat.h"

#include "battle/scenario.h"
#include "io/fold.h"

const char *const BOT_NAMES[] = {"smart", "charge", "random", NULL};

const Field BOT_FIELDS[] = {{"bot", FIELD_CHOICE, "The bot that plays where no person does.", .choices = BOT_NAMES},
                            {"effort", FIELD_WHOLE,
                             "The smart bot's simulations for each decision. The default is 0 unless a person plays.",
                             .most = 1e8},
                            {0}};

Bot bot_read(const Record *record, Bot bot)
{
    if (record_get(record, "bot")) bot.kind = (BotKind)record_int(record, "bot");
    if (record_get(record, "effort")) bot.effort = record_int(record, "effort");
    return bot;
}

static void add_seat(Arena *arena, Scenario *scenario, const Names *sides, Seat seat)
{
    Names *taken = &scenario->seat_names;
    const char *key = fold_name(arena, seat.name);
    for (; !arena->failed; key = fold_name(arena, seat.name)) {
        int namesake = names_find(sides, key);
        if (names_find(taken, key) == NONE && (namesake == NONE || namesake == seat.side)) break;
        seat.name = arena_format(arena, "%s/%s", scenario->sides[seat.side].name, seat.name);
    }
    int number = names_add(taken, arena, key, seat.name);
    if (number != NONE) scenario->seats[number] = seat;
}

void seats_assign(Context *context, Scenario *scenario, const Bot *bots)
{
    Arena *arena = context->arena;
    Names sides = scenario_side_names(arena, scenario);
    scenario->seats = ARENA_NEW(arena, Seat, scenario->unit_count + scenario->side_count);
    scenario->seat_of = ARENA_NEW(arena, int, scenario->unit_count);
    for (int number = 0; number < scenario->side_count && !arena->failed; number++) {
        Side *side = &scenario->sides[number];
        Names owners = {0};
        side->first_seat = scenario->seat_names.count;
        for (int unit = side->first_unit; unit < side->first_unit + side->unit_count; unit++) {
            const char *name = scenario->units[unit].owner ? scenario->units[unit].owner : side->name;
            int owner = names_add(&owners, arena, fold_name(arena, name), name);
            scenario->seat_of[unit] = side->first_seat + owner;
        }
        if (!side->unit_count) names_add(&owners, arena, side->name, side->name);
        for (int i = 0; i < owners.count; i++) {
            const char *name = owners.items[i].spelling;
            add_seat(arena, scenario, &sides, (Seat){name, name == side->name ? NULL : name, number, bots[number]});
        }
        side->seat_count = owners.count;
    }
}
