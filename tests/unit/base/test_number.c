/* Rounding, and numbers to and from text. */
#include "support/support.h"

#include "base/number.h"

#include <string.h>

TEST(rounding_agrees_with_exact_fractions)
{
    Dice dice = test_dice(1);
    for (int i = 0; i < 100000; i++) {
        int64_t whole = roll_between(&dice, 0, i % 2 ? 1000 : 1000000000), tenths = roll_between(&dice, 0, 3000);
        double number = (double)whole * ((double)tenths / 10) / 100;
        assert_int_equal(round_down(number), whole * tenths / 1000);
        assert_int_equal(round_up(number), (whole * tenths + 999) / 1000);
        assert_int_equal(round_half_up(number), (whole * tenths + 500) / 1000);
    }
}

TEST(decimal_numbers_are_read_to_the_nearest_double)
{
    static const struct {
        const char *text;
        double number;
    } CASES[] = {{"-12", -12}, {"+.5", 0.5}, {"1_000", 1000}, {"2e6", 2e6},
                 {"5.", 5},    {"0.1", 0.1}, {"007", 7},      {"1.25E-2", 0.0125}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        double number = 0;
        assert_true(number_parse(CASES[i].text, strlen(CASES[i].text), &number));
        assert_exactly(number, CASES[i].number);
    }
}

TEST(anything_else_is_not_a_number)
{
    static const char *const TEXTS[] = {"",     "-",   ".",   "1e", "e5", "1.2.3", "1,5",
                                        "0x10", "inf", "nan", "_1", "1_", "1e999", "1e99999999999"};
    double number = 0;
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) assert_false(number_parse(TEXTS[i], strlen(TEXTS[i]), &number));
}

TEST(an_unsigned_number_has_all_64_bits_and_no_more)
{
    uint64_t number = 0;
    assert_true(number_parse_unsigned("18446744073709551615", &number));
    assert_int_equal(number, UINT64_MAX);
    assert_false(number_parse_unsigned("18446744073709551616", &number));
    assert_false(number_parse_unsigned("-1", &number));
    assert_false(number_parse_unsigned("", &number));
}

TEST(messages_group_thousands_and_drop_trailing_zeros)
{
    assert_string_equal(number_text(context->arena, 50000000), "50,000,000");
    assert_string_equal(number_text(context->arena, -1002.05), "-1,002.05");
    assert_string_equal(number_text(context->arena, 0.25), "0.25");
    assert_string_equal(number_text(context->arena, 1e12), "1,000,000,000,000");
    assert_string_equal(number_text(context->arena, 1e30), "1e+30");
}
