/* Skirmishes from text, and the JSON of what came of them. Any error fails the test, except in try_skirmish. */
#ifndef FRAY_TESTS_SKIRMISH_FIXTURE_H
#define FRAY_TESTS_SKIRMISH_FIXTURE_H

#include "support/battles.h"

#include <fray/fray.h>

/* Each part is the inside of a list or a mapping in flow style, and may be left out. The pack is in fixture.c. */
typedef struct Setup {
    const char *red, *blue; /* their units, each side on a line of its own: the 2nd and the 3rd */
    int turns;              /* 200 */
    const char *map;        /* its rows, with \n between them; or open ground of 12 by 5 */
    const char *bot;        /* red's; blue's is "charge", and so is this by default */
} Setup;

const char *skirmish_text(Context *context, Setup setup);
const Scenario *try_skirmish(Context *context, Setup setup);
const Scenario *skirmish_of(Context *context, Setup setup);

/* As the `battle` call gives it, with the events. */
const Value *reply_of(Context *context, const Result *result);
#define SKIRMISH(...) \
    reply_of(context, fight(context, skirmish_of(context, (Setup){__VA_ARGS__}), (BattleOptions){1, .events = true}))

/* The text of a skirmish of two to four sides, with up to `units` units on each, using a random choice of the rules.
 * The bots are any of `bots`, which is ended by NULL. */
const char *random_skirmish(Context *context, Dice *dice, int units, const char *const *bots);

/* The part at a path such as "units.0.wounds", or NULL. */
const Value *part_at(const Value *value, const char *path);
double number_at(const Value *value, const char *path);
#define assert_part(value, path, json) assert_json(context, part_at(value, path), json)
/* One key of each event of a kind, as JSON with no quotes and with spaces between. */
const char *told(Context *context, const Value *reply, const char *kind, const char *key);
#define assert_told(reply, kind, key, text) assert_string_equal(told(context, reply, kind, key), text)

/* The reply to a request, in which ' stands for ". */
#define TRY_CALL(engine, ...) try_call(context, engine, arena_format(context->arena, __VA_ARGS__))
const Value *try_call(Context *context, FrayEngine *engine, const char *request);
#define CALL(engine, ...) succeeded(context, TRY_CALL(engine, __VA_ARGS__))
const Value *succeeded(Context *context, const Value *reply);
const char *json_of(Context *context, const Value *value);

#endif
