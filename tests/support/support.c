#include "support/support.h"

#include "io/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TESTS = 256 };

typedef struct Fixture {
    Test *test;
    Arena arena;
    Diagnostics diagnostics;
} Fixture;

static Fixture fixtures[MOST_TESTS];
static struct CMUnitTest tests[MOST_TESTS];
static size_t test_count;

static void run_with_fixture(void **state)
{
    Fixture *fixture = *state;
    fixture->test(&(Context){&fixture->arena, &fixture->diagnostics});
}

static int free_fixture(void **state)
{
    Fixture *fixture = *state;
    arena_free(&fixture->arena);
    diagnostics_clear(&fixture->diagnostics);
    return 0;
}

void test_register(const char *name, Test *test)
{
    if (test_count == MOST_TESTS) abort();
    fixtures[test_count].test = test;
    tests[test_count] = (struct CMUnitTest){name, run_with_fixture, NULL, free_fixture, &fixtures[test_count]};
    test_count++;
}

/* Weak, so that a test program can have a main function of its own. */
__attribute__((weak)) int main(int count, char **arguments)
{
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    return test_count == 0 || _cmocka_run_group_tests(arguments[0], tests, test_count, NULL, NULL) != 0;
}

Source source_of(const char *file, const char *text)
{
    return (Source){file, text, strlen(text)};
}

static const Value *parse(Context *context, Source source)
{
    const Value *root = document_parse(context, source, DOCUMENT_LIMITS);
    if (root) document_check_keys(context, root);
    return root;
}

const Value *parse_yaml(Context *context, const char *text)
{
    return parse(context, source_of("test.yaml", text));
}

const Value *parse_json(Context *context, const char *text)
{
    return parse(context, source_of("test.json", text));
}

const Pack *try_pack(Context *context, const char *text)
{
    const Value *document = parse_yaml(context, text);
    return document ? library_pack(context, &(Library){0}, document) : NULL;
}

const Pack *pack_of(Context *context, const char *text)
{
    const Pack *pack = try_pack(context, text);
    assert_ok(context);
    assert_non_null(pack);
    return pack;
}

const char *repeated(Context *context, const char *text, size_t count)
{
    size_t length = strlen(text);
    char *all = ARENA_NEW(context->arena, char, length *count + 1);
    for (size_t i = 0; i < length * count; i++) all[i] = text[i % length];
    return all;
}

static void print_errors(const Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->count; i++) print_error("    %s\n", diagnostics->items[i].summary);
}

void check_ok(const Context *context, const char *file, int line)
{
    if (context_ok(context)) return;
    print_error("expected no error, but the status is %d:\n", context_status(context));
    print_errors(context->diagnostics);
    _fail(file, line);
}

void check_error(const Context *context, int error_line, const char *text, const char *file, int line)
{
    const Diagnostics *diagnostics = context->diagnostics;
    for (int i = 0; i < diagnostics->count; i++) {
        const FrayDiagnostic *error = &diagnostics->items[i];
        if (strstr(error->summary, text) && (!error_line || error->line == error_line)) return;
    }
    print_error("expected an error on line %d with '%s', but there are these %d:\n", error_line, text,
                diagnostics->count);
    print_errors(diagnostics);
    _fail(file, line);
}

void check_json(Context *context, const Value *value, const char *json, const char *file, int line)
{
    check_ok(context, file, line);
    char *expected = ARENA_NEW(context->arena, char, strlen(json) + 1);
    for (size_t i = 0; json[i]; i++) expected[i] = (char)(json[i] == '\'' ? '"' : json[i]);
    _assert_string_equal(value ? json_write(context->arena, value) : "", expected, file, line);
}

void check_near(double actual, double expected, double tolerance, const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%.17g is not within %g of %.17g\n", actual, tolerance, expected);
    _fail(file, line);
}

/* What chi-square passes once in a million times, by Wilson and Hilferty's cube. */
static double chi_square_bound(double freedom)
{
    double variance = 2 / (9 * freedom);
    return freedom * pow(1 - variance + 4.75 * sqrt(variance), 3);
}

void check_distribution(const int64_t *observed, const double *chances, size_t count, const char *file, int line)
{
    enum { SMALLEST_CELL = 20 };
    double total = 0, chi_square = 0, seen = 0, expected = 0, cells = 0;
    for (size_t i = 0; i < count; i++) total += (double)observed[i];
    double remaining = total;
    for (size_t i = 0; i < count; i++) {
        seen += (double)observed[i];
        expected += chances[i] * total;
        remaining -= chances[i] * total;
        if (i + 1 < count && (expected < SMALLEST_CELL || remaining < SMALLEST_CELL)) continue;
        chi_square += (seen - expected) * (seen - expected) / expected;
        seen = expected = 0;
        cells++;
    }
    if (chi_square <= chi_square_bound(fmax(cells - 1, 1))) return;
    print_error("chi-square is %g over %g cells\n", chi_square, cells);
    _fail(file, line);
}
