#include "fixture.h"

#include "battle/replay.h"
#include "io/json.h"

#include <stdlib.h>
#include <string.h>

/* Nothing but `gambler`, `hex`, `hail` and `veiled` is left to chance. */
static const char RULES[] =
    "rules:\n"
    "  damage_types: {cut: physical, fire: elemental}\n"
    "  terrain:\n"
    "    grass: {symbol: .}\n"
    "    bog: {symbol: b, cost: 2}\n"
    "    cliff: {symbol: c, cost: 3}\n"
    "    wall: {symbol: w, closed: true}\n"
    "    fort: {symbol: f, effects: [{stat: resistance, add: 50}]}\n"
    "    tower: {symbol: t, effects: [{stat: range, add: 2}]}\n"
    "    spring: {symbol: s, effects: [{stat: hp, add: 10}, {stat: initiative, add: 7}]}\n"
    "  traits:\n"
    "    braced: {effects: [{stat: resistance, add: 80, when: fortified}]}\n"
    "    eager: {effects: [{stat: moves, add: 5, when: first_move}]}\n"
    "    fierce: {effects: [{stat: attack, percent: 100}]}\n"
    "    veiled: {effects: [{stat: dodge, add: 50}, {stat: block_chance, add: 50}, {stat: block, add: 50}]}\n"
    "    warded: {effects: [{stat: spell_resist, add: 25}, {stat: resist.fire, add: 50}]}\n"
    "  spells:\n"
    "    bolt: {mana: 4, range: 5, damage: {fire: 12}}\n"
    "    burst: {mana: 5, range: 5, radius: 1, target: any, damage: {fire: 8}}\n"
    "    hail: {mana: 3, range: 5, radius: 1, resistible: true, damage: {cut: 10}}\n"
    "    mend: {mana: 2, range: 2, radius: 1, target: ally, heal: 6}\n"
    "    haste: {mana: 1, range: 3, target: ally, turns: 2, effects: [{stat: initiative, add: 20}]}\n"
    "    rage: {mana: 1, range: 3, target: ally, turns: 2, effects: [{stat: attack.cut, add: 5}]}\n"
    "    vigour: {mana: 1, range: 3, target: ally, turns: 1, effects: [{stat: hp, add: 30}]}\n"
    "    ward: {mana: 1, range: 3, target: ally, effects: [{stat: resistance, add: 50}]}\n"
    "    hex: {mana: 2, range: 5, resistible: true, turns: 3, effects: [{stat: moves, add: -1}]}\n"
    "    doom: {mana: 0, range: 9, damage: {fire: 999}}\n"
    "  units:\n"
    "    man: {hp: 20, attack: {cut: 10}}\n"
    "    eleven: {hp: 11}\n"
    "    post: {hp: 1000, moves: 0}\n"
    "    runner: {hp: 20, attack: {cut: 4}, initiative: 30, moves: 3}\n"
    "    bowman: {hp: 10, attack: {cut: 5}, range: 3}\n"
    "    gambler: {hp: 12, attack: {cut: 7}, accuracy: 60, strikes: 2, crit_chance: 25, initiative: 17}\n"
    "    porter: {hp: 10, attack: {cut: 9}, role: worker}\n"
    "    adept: {hp: 20, mana: 10, spells: [burst, mend]}\n"
    "    mage: {hp: 20, attack: {cut: 1}, mana: 10, spell_mastery: 85,\n"
    "           spells: [bolt, burst, hail, mend, haste, rage, vigour, ward, hex]}\n";

#define TEXT(...) arena_format(context->arena, __VA_ARGS__)

const char *skirmish_text(Context *context, Setup setup)
{
    return TEXT("sides:\n  red: {bot: %s, units: [%s]}\n  blue: {bot: charge, units: [%s]}\n"
                "mode: skirmish\nmax_turns: %d\nboard: %s\n%s",
                setup.bot ? setup.bot : "charge", setup.red, setup.blue, setup.turns ? setup.turns : 200,
                setup.map ? TEXT("{map: \"%s\"}", setup.map) : "{size: [12, 5]}", RULES);
}

const Scenario *try_skirmish(Context *context, Setup setup)
{
    return try_scenario(context, skirmish_text(context, setup));
}

const Scenario *skirmish_of(Context *context, Setup setup)
{
    return scenario_of(context, skirmish_text(context, setup));
}

static const Value *parsed(Context *context, const char *text)
{
    const Value *value = json_read(context, source_of("reply.json", TEXT("%s", text)), REPLAY_LIMITS);
    assert_ok(context);
    return value;
}

const Value *reply_of(Context *context, const Result *result)
{
    Value *reply = value_new(context->arena, VALUE_MAP);
    result_write(reply, result);
    return parsed(context, json_of(context, reply));
}

/* Random skirmishes. */

enum { WIDTH = 7, HEIGHT = 6 };

#define ONE_OF(dice, array) (array)[dice_below(dice, COUNT_OF(array))]

static const char *random_space(Context *context, Dice *dice)
{
    int x = roll_between(dice, 0, WIDTH);
    return TEXT("[%d, %d]", x, roll_between(dice, 0, HEIGHT - 1));
}

/* Much of it cannot be carried out. */
static const char *random_plan(Context *context, Dice *dice)
{
    static const char *const ACTIONS[] = {"wait: true", "defend: true", "attack: u0", "attack: u1"};
    static const char *const SPELLS[] = {"burst", "hail", "mend", "vigour", "hex"};
    const char *plan = "";
    for (int turns = roll_between(dice, -2, 2); turns > 0; turns--) {
        const char *move = dice_below(dice, 2) ? TEXT("move: %s, ", random_space(context, dice)) : "";
        const char *action = ONE_OF(dice, ACTIONS), *spell = ONE_OF(dice, SPELLS);
        if (dice_below(dice, 2)) action = TEXT("cast: %s, at: %s", spell, random_space(context, dice));
        plan = TEXT("%s{%s%s}, ", plan, move, action);
    }
    return plan;
}

static const char *random_unit(Context *context, Dice *dice, int number, int space)
{
    static const char *const TYPES[] = {"man", "runner", "bowman", "gambler", "gambler", "mage", "mage", "porter"};
    static const char *const TRAITS[] = {"", "braced", "eager", "fierce", "veiled", "warded"};
    static const char *const STATES[] = {"", "", "wounds: [[3, 1]], ", "enchantments: [{spell: haste, turns: 1}], ",
                                         "enchantments: [{spell: ward}, {spell: vigour, turns: 2}], "};
    const char *type = ONE_OF(dice, TYPES), *trait = ONE_OF(dice, TRAITS), *state = ONE_OF(dice, STATES);
    int figures = roll_between(dice, 1, 4);
    return TEXT("{id: u%d, type: %s, figures: %d, traits: [%s], at: [%d, %d], %splan: [%s]}, ", number, type, figures,
                trait, space % WIDTH, space / WIDTH, state, random_plan(context, dice));
}

const char *random_skirmish(Context *context, Dice *dice, int units, const char *const *bots)
{
    static const char SYMBOLS[] = {'.', '.', '.', '.', '.', 'b', 'c', 'w', 'f', 't', 's'};
    char tiles[WIDTH * HEIGHT];
    bool taken[WIDTH * HEIGHT] = {0};
    int bot_count = 0, number = 0;
    while (bots[bot_count]) bot_count++;
    for (int space = 0; space < WIDTH * HEIGHT; space++) tiles[space] = ONE_OF(dice, SYMBOLS);

    const char *text = TEXT("mode: skirmish\nmax_turns: %d\nsides:\n", roll_between(dice, 1, 60));
    for (int side = 0, sides = dice_below(dice, 3) ? 2 : roll_between(dice, 3, 4); side < sides; side++) {
        text = TEXT("%s  s%d: {bot: %s, units: [", text, side, bots[roll_between(dice, 0, bot_count - 1)]);
        for (int left = roll_between(dice, 1, units); left; left--) {
            int space = roll_between(dice, 0, WIDTH * HEIGHT - 1);
            while (taken[space]) space = (space + 1) % (WIDTH * HEIGHT);
            taken[space] = true;
            if (tiles[space] == 'w') tiles[space] = '.';
            text = TEXT("%s%s", text, random_unit(context, dice, number++, space));
        }
        text = TEXT("%s]}\n", text);
    }
    text = TEXT("%sboard:\n  map: |\n", text);
    for (const char *row = tiles; row < tiles + sizeof tiles; row += WIDTH)
        text = TEXT("%s    %.*s\n", text, WIDTH, row);
    return TEXT("%s%s", text, RULES);
}

/* Replies. */

const Value *part_at(const Value *value, const char *path)
{
    for (size_t length = 0; value && *path; path += length + (path[length] == '.')) {
        char key[64] = {0};
        length = strcspn(path, ".");
        memcpy(key, path, length);
        long index = strtol(key, NULL, 10);
        value = value->kind != VALUE_LIST ? value_member(value, key)
                : index < value->count    ? value->items[index]
                                          : NULL;
    }
    return value;
}

double number_at(const Value *value, const char *path)
{
    const Value *number = part_at(value, path);
    assert_true(value_is(number, VALUE_WHOLE) || value_is(number, VALUE_REAL));
    return number->kind == VALUE_WHOLE ? (double)number->whole : number->real;
}

const char *json_of(Context *context, const Value *value)
{
    assert_non_null(value);
    return json_write(context->arena, value);
}

const char *told(Context *context, const Value *reply, const char *kind, const char *key)
{
    const char *text = "";
    FOR_EACH_VALUE (event, value_get(reply, "events")) {
        if (strcmp(value_get(event, "event")->text, kind) != 0) continue;
        const Value *value = value_member(event, key);
        text =
            TEXT("%s%s%s", text, *text ? " " : "", value_is(value, VALUE_TEXT) ? value->text : json_of(context, value));
    }
    return text;
}

const Value *try_call(Context *context, FrayEngine *engine, const char *request)
{
    char *text = (char *)TEXT("%s", request);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    return parsed(context, fray_call(engine, text));
}

const Value *succeeded(Context *context, const Value *reply)
{
    if (value_get(reply, "error")) fail_msg("%s", json_of(context, reply));
    return reply;
}
