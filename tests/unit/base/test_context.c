/* How errors are placed, worded and kept. */
#include "support/support.h"

static const char *summary(const Context *context, int index)
{
    assert_true(index < context->diagnostics->count);
    return context->diagnostics->items[index].summary;
}

TEST(an_error_in_yaml_gives_its_line_column_and_path)
{
    const Value *item = value_get(parse_yaml(context, "a:\n  - x\n  - {b: 1}\n"), "a")->items[1];
    report(context, value_get(item, "b"), "wrong value");
    report_key(context, value_get(item, "b"), "wrong key");
    assert_string_equal(summary(context, 0), "test.yaml:3:9: wrong value [a[1].b]");
    assert_string_equal(summary(context, 1), "test.yaml:3:6: wrong key [a[1].b]");
    assert_int_equal(context_status(context), FRAY_BAD_INPUT);
}

TEST(in_json_the_path_stands_in_for_the_line)
{
    report(context, value_get(parse_json(context, "{\"a\": [0, 1]}"), "a")->items[1], "wrong");
    assert_string_equal(summary(context, 0), "test.json: a[1]: wrong");
}

TEST(errors_are_sorted_by_line_and_listed_once)
{
    static const int LINES[] = {9, 2, 9, 5};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) report_at(context, "f", (Position){LINES[i], 1}, "wrong");
    diagnostics_sort(context->diagnostics);
    assert_int_equal(context->diagnostics->count, 3);
    assert_string_equal(summary(context, 0), "f:2:1: wrong");
    assert_string_equal(summary(context, 2), "f:9:1: wrong");
}

TEST(a_flood_of_errors_is_cut_short_and_says_so)
{
    for (int i = 0; i < 5000; i++) report(context, NULL, "wrong %d", i);
    assert_int_equal(context->diagnostics->count, 1001);
    assert_string_equal(summary(context, 1000), "there are more errors; mend these first");
}

TEST(a_users_text_cannot_command_a_terminal_or_break_utf8)
{
    report(context, NULL, "%s", quoted(context, "\x1B[2J \xC2\x9B \xFF \xED\xA0\x80 é\n"));
    assert_string_equal(summary(context, 0), "\"?[2J ?? ? ??? é?\"");
}

TEST(a_long_quotation_is_cut_between_characters)
{
    const char *text = arena_format(context->arena, "a%s", repeated(context, "é", 100));
    assert_string_equal(quoted(context, text), arena_format(context->arena, "\"a%s...\"", repeated(context, "é", 59)));
}
