/* What the unit tests share: cmocka, a fixture, and one-line ways to read text and to check what came of it. */
#ifndef FRAY_TESTS_SUPPORT_H
#define FRAY_TESTS_SUPPORT_H

#include "base/dice.h"
#include "rules/library.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* TEST(name) { ... } defines a test that is given a fresh `context`. Tests run in the order in which they stand, and
 * support.c has the main function. An argument to the program, such as "*alias*", picks tests by name. */
#define TEST(name)                                                 \
    static void name(Context *context);                            \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        test_register(#name, name);                                \
    }                                                              \
    static void name(__attribute__((unused)) Context *context)

typedef void Test(Context *context);
void test_register(const char *name, Test *test);

/* Text as a file of that name. */
Source source_of(const char *file, const char *text);
/* Each parses text, as "test.yaml" or "test.json", and checks its keys. They return NULL if there is no tree. */
const Value *parse_yaml(Context *context, const char *text);
const Value *parse_json(Context *context, const char *text);
/* The pack that YAML text gives, which may extend a built-in one, or be only its name. It may report errors. */
const Pack *try_pack(Context *context, const char *text);
/* The same, but any error fails the test. */
const Pack *pack_of(Context *context, const char *text);

/* `text`, `count` times over. */
const char *repeated(Context *context, const char *text, size_t count);

/* Bad input, with the line and a part of the error that it must give. */
typedef struct Refusal {
    const char *input;
    int line;
    const char *error;
} Refusal;

#define assert_ok(context) check_ok(context, __FILE__, __LINE__)
/* Some error's summary holds `text`, and is on that line; 0 stands for any line. */
#define assert_error(context, line, text) check_error(context, line, text, __FILE__, __LINE__)
/* Checks as assert_error does, and then forgets every error so that the test can go on to other input. */
#define assert_refused(context, line, text) \
    (assert_error(context, line, text), diagnostics_clear((context)->diagnostics))
/* The tree is written as this JSON, in which ' stands for ". */
#define assert_json(context, value, json) check_json(context, value, json, __FILE__, __LINE__)
#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_exactly(actual, expected) assert_near(actual, expected, 0)

void check_ok(const Context *context, const char *file, int line);
void check_error(const Context *context, int error_line, const char *text, const char *file, int line);
void check_json(Context *context, const Value *value, const char *json, const char *file, int line);
void check_near(double actual, double expected, double tolerance, const char *file, int line);

/* Seeded input for property tests. */
static inline Dice test_dice(uint64_t seed)
{
    return dice_start(seed, 0, DICE_BOTS);
}

static inline int roll_between(Dice *dice, int least, int most)
{
    return least + (int)dice_below(dice, (uint64_t)((int64_t)most - least + 1));
}

/* Pearson's test of `observed` counts against `chances` that sum to 1. Rare cells are pooled with their neighbours.
 * A true distribution fails about once in a million seeds. */
#define assert_distribution(observed, chances, count) check_distribution(observed, chances, count, __FILE__, __LINE__)
void check_distribution(const int64_t *observed, const double *chances, size_t count, const char *file, int line);

#endif
