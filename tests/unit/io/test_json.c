/* JSON in and out. */
#include "support/memory.h"
#include "support/support.h"

#include "io/json.h"

TEST(a_byte_order_mark_crlf_and_surrogate_pairs_are_read)
{
    assert_json(context, parse_json(context, "\xEF\xBB\xBF{\r\n\t\"a\": \"\\ud83d\\ude00\"\r\n}\r\n"), "{'a':'😀'}");
}

TEST(the_format_follows_the_files_name_or_else_its_first_characters)
{
    static const char *const ONLY_JSON = " {\n\"a\": \"\\ud83d\\ude00\"}", *const ONLY_YAML = "{\"a\": b}";
    assert_non_null(document_parse(context, source_of(NULL, ONLY_JSON), DOCUMENT_LIMITS));
    assert_non_null(document_parse(context, source_of(NULL, "{a: b}"), DOCUMENT_LIMITS));
    assert_non_null(document_parse(context, source_of("A.YML", ONLY_YAML), DOCUMENT_LIMITS));
    assert_null(document_parse(context, source_of("A.JSON", "{a: b}"), DOCUMENT_LIMITS));
}

TEST(a_users_numbers_come_back_to_the_last_bit_and_no_longer_than_needed)
{
    assert_json(context, parse_json(context, "[0.52, 9223372036854775807]"), "[0.52,9223372036854775807]");
    assert_json(context, parse_json(context, "[0.30000000000000004]"), "[0.30000000000000004]");
}

TEST(bad_json_gets_its_line_its_cause_and_advice)
{
    static const Refusal CASES[] = {
        {"{\"a\": 1,\n \"a\": 2}", 2, "a key is repeated"},
        {"{\"a b\": 1,\n \"A_B\": 2}", 0, "the key \"A_B\" is repeated"},
        {"{\"a\": 1,\n}", 2, "a stray comma"},
        {"{\n\u00A0\"a\": 1}", 2, "no-break spaces"},
        {"{\n// note\n}", 2, "look for a comment"},
        {"{\n\"a\": \"caf\xE9\"}", 2, "save the file as UTF-8"},
        {"\xFF\xFE{", 1, "save the file as UTF-8"},
        {"{\"seed\": 18446744073709551615}", 1, "write a seed in quotes"},
        {"{\"a\": \"\\u0000\"}", 1, "NUL"},
        {"{\"a\": x}", 1, "test.json:1:7:"},
        {"{\"a\":\n[1", 2, "bracket"},
        {"{}\n]", 2, "bracket"},
        {"{}, {}", 0, "a second"},
        {"{}\n{}", 2, "not valid JSON"},
        {" ", 1, "not valid JSON"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        parse_json(context, CASES[i].input);
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
}

/* With no error, the text must have come through whole. */
static void read_and_write(Context *context, const void *text)
{
    const Value *root = parse_json(context, text);
    const char *again = root ? json_write(context->arena, root) : "";
    if (!again) report_no_memory(context);
    if (context_ok(context)) assert_string_equal(again, text);
}

TEST(running_out_of_memory_leaks_nothing_and_loses_no_character)
{
    for (size_t length = 0; length < 140; length++) {
        const char *text = arena_format(context->arena, "{\"é\":[0.5,\"%s\"]}", repeated(context, "x", length));
        assert_work_survives_every_failed_allocation(read_and_write, text);
    }
    assert_work_survives_every_failed_allocation(read_and_write, "[123456789012345,1234567890123456]");
    assert_work_survives_every_failed_allocation(read_and_write, "{\"a\":[1,2,}");
}
