/* A forecast as the `odds` call gives it. */
#include "base/dice.h"
#include "lab/odds.h"

#include <inttypes.h>

static void put_chance(Value *wins, const char *key, FrayChance chance)
{
    Value *map = put_map(wins, key);
    put_number(map, "p", chance.p);
    put_number(map, "low", chance.low);
    put_number(map, "high", chance.high);
}

static void put_spread(Value *map, const Spread *spread)
{
    put_number(map, "mean", spread->mean);
    put_number(map, "sd", spread->sd);
    put_whole(map, "least", spread->least);
    put_whole(map, "most", spread->most);
}

static void write_unit(Value *map, const Odds *odds, int number)
{
    const Unit *unit = &odds->scenario->units[number];
    put_text(map, "id", unit->id);
    put_text(map, "side", odds->scenario->sides[unit->side].name);
    put_text(map, "type", unit->type->entry.name);
    if (unit->name) put_text(map, "name", unit->name);
    if (unit->owner) put_text(map, "owner", unit->owner);
    put_value(map, "meta", unit->meta);
    put_whole(map, "start", unit->state.figures);
    put_spread(map, &odds->units[number]);
}

static void write_side(Value *map, const Side *side, const SideOdds *odds)
{
    put_number(map, "start", side->figures);
    put_spread(map, &odds->figures);
    Value *histogram = put_list(map, "histogram");
    for (const Bar *bar = odds->bars; bar < odds->bars + odds->bar_count; bar++) {
        Value *item = put_map(histogram, NULL);
        put_whole(item, "from", bar->from);
        put_whole(item, "to", bar->to);
        put_number(item, "p", bar->chance);
    }
}

void odds_write(Value *reply, const Odds *odds)
{
    if (!reply) return;
    const Scenario *scenario = odds->scenario;
    scenario_write_heading(reply, scenario);
    put_text(reply, "method", odds->exact ? "exact" : "sampled");
    put_whole(reply, "trials", (int64_t)odds->trials);
    put_text(reply, "seed", arena_format(reply->arena, "%" PRIu64, odds->seed));
    put_whole(reply, "dice", DICE_VERSION);
    if (odds->fallback) put_text(reply, "fallback", odds->fallback);
    if (odds->cancelled) put_flag(reply, "cancelled", true);

    Value *wins = put_map(reply, "wins");
    for (int side = 0; side < scenario->side_count; side++)
        put_chance(wins, scenario->sides[side].name, odds->sides[side].win);
    put_chance(wins, winner_name(scenario, NONE), odds->draw);
    put_spread(put_map(reply, "rounds"), &odds->rounds);

    Value *units = put_list(reply, "units"), *sides = put_map(reply, "sides");
    for (int unit = 0; unit < scenario->unit_count; unit++) write_unit(put_map(units, NULL), odds, unit);
    for (int side = 0; side < scenario->side_count; side++)
        write_side(put_map(sides, scenario->sides[side].name), &scenario->sides[side], &odds->sides[side]);
    put_value(reply, "outcomes", odds->outcomes);
}
