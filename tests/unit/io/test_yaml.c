/* YAML as people type and save it, and as Fray writes it. */
#include "support/memory.h"
#include "support/support.h"

#include "io/json.h"
#include "io/yaml.h"

#include <string.h>

TEST(plain_scalars_are_typed_as_json_would_type_them)
{
    assert_json(context, parse_yaml(context, "[1, -2.5, 1e3, true, FALSE, ~, no, 007, 1_000, 35%, '4', !!str 5]"),
                "[1,-2.5,1000.0,true,false,null,'no','007','1_000','35%','4','5']");
}

TEST(how_a_file_was_saved_makes_no_difference)
{
    static const char *const TEXTS[] = {
        "a: 1\nb: [é]\n",
        "\uFEFFa: 1\nb: [é]\n",
        "a: 1\r\nb:\r\n  - é\r\n",
        "a: 1\rb: [é]",
        "# note\n---\na: 1   # note\n\n\"b\":\t['é',]\n...\n",
        "a: 1\nb: [é]\n---\n",
        "{\"a\": 1, b: [\"\\u00e9\"]}",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        assert_json(context, parse_yaml(context, TEXTS[i]), "{'a':1,'b':['é']}");
}

TEST(utf16_is_read_by_its_byte_order_mark_and_refused_without_one)
{
    static const char LITTLE[] = "\xFF\xFE"
                                 "a\0:\0 \0\xE9\0",
                      BIG[] = "\xFE\xFF\0a\0:\0 \0\xE9";
    assert_json(context, document_parse(context, (Source){"a.yaml", LITTLE, 10}, DOCUMENT_LIMITS), "{'a':'é'}");
    assert_json(context, document_parse(context, (Source){"a.yaml", BIG, 10}, DOCUMENT_LIMITS), "{'a':'é'}");
    assert_null(document_parse(context, (Source){"a.yaml", LITTLE + 2, 8}, DOCUMENT_LIMITS));
    assert_error(context, 1, "save the file as UTF-8");
}

TEST(an_alias_is_a_copy_of_the_latest_anchor_of_that_name)
{
    assert_json(context, parse_yaml(context, "[&a {x: [1]}, *a, &a 2, *a]"), "[{'x':[1]},{'x':[1]},2,2]");
}

TEST(a_merge_yields_to_own_keys_in_any_spelling_and_then_to_earlier_merges)
{
    const Value *root = parse_yaml(context, "a: &a {hp: 1, crit_chance: 2}\n"
                                            "b: &b {hp: 3, dodge: 4}\n"
                                            "c: {<<: [*a, *b], Crit Chance: 5}\n");
    assert_json(context, value_get(root, "c"), "{'Crit Chance':5,'hp':1,'dodge':4}");
    assert_string_equal(value_path(context->arena, value_get(value_get(root, "c"), "dodge")), "c.dodge");
}

TEST(a_merge_key_in_quotes_is_an_ordinary_key)
{
    assert_json(context, parse_yaml(context, "'<<': 1"), "{'<<':1}");
}

TEST(keys_under_meta_may_differ_only_by_case)
{
    assert_json(context, parse_yaml(context, "meta: {a: 1, A: 2}"), "{'meta':{'a':1,'A':2}}");
}

TEST(bad_yaml_gets_its_line_its_cause_and_advice)
{
    static const Refusal CASES[] = {
        {"a: 1\nb: 2\na: 3\n", 3, "the key \"a\" is repeated: \"a\" is already given on line 1"},
        {"x:\n  crit_chance: 1\n  Crit-Chance: 2\n", 3, "is repeated"},
        {"meta: {a: 1, a: 2}", 1, "is repeated"},
        {"a:\n\tb: 1\n", 2, "never tabs"},
        {"```yaml\na: 1\n```\n", 1, "Markdown fence"},
        {"a:\u00A01\nb: 2\n", 2, "no-break spaces"},
        {"a: [1, 2\nb: 3\n", 2, "brackets from line 1"},
        {"a: 'one\nb: 2\n", 3, "quotes that open on line 1"},
        {"a:\n    b: 1\n  c: 2\n", 3, "check the indentation"},
        {"a: 1\nb: caf\xE9 noir\n", 2, "save the file as UTF-8"},
        {"a: &base 1\nb: *bsae\n", 2, "did you mean \"base\"?"},
        {"a: &a [*a]", 1, "names no anchor that ends before it"},
        {"a: {<<: 1}", 1, "<< takes a mapping"},
        {"a: {{b: 1}}", 1, "a key must be a name"},
        {"a: \"\\0\"", 1, "NUL"},
        {"a: 1\n---\nb: 2\n", 3, "a second document"},
        {"# nothing\n", 1, "the document is empty"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        parse_yaml(context, CASES[i].input);
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
}

static void grow_tree(Dice *dice, Value *parent, int depth)
{
    static const char *const TEXTS[] = {"",   "1",      "true",  "null", "~",  "<<",  " padded ", "a: b", "- x",
                                        "#c", "a\nb\n", "\"q\"", "*a",   "é😀", "1e3", "\x1B",     "[",    "---"};
    int first = roll_between(dice, 0, COUNT_OF(TEXTS) - 1);
    for (int i = roll_between(dice, 0, 5); i > 0; i--) {
        const char *key = parent->kind == VALUE_MAP ? TEXTS[(size_t)(first + i) % COUNT_OF(TEXTS)] : NULL;
        switch (roll_between(dice, 0, depth ? 6 : 4)) {
        case 0: put_null(parent, key); break;
        case 1: put_flag(parent, key, i % 2); break;
        case 2: put_number(parent, key, roll_between(dice, -4000, 4000) / 8.0); break;
        case 5: grow_tree(dice, put_list(parent, key), depth - 1); break;
        case 6: grow_tree(dice, put_map(parent, key), depth - 1); break;
        default: put_text(parent, key, TEXTS[dice_below(dice, COUNT_OF(TEXTS))]);
        }
    }
}

TEST(any_tree_comes_back_the_same_from_yaml_and_from_json)
{
    Dice dice = test_dice(1);
    for (int i = 0; i < 500; i++) {
        Value *tree = value_new(context->arena, VALUE_MAP);
        grow_tree(&dice, tree, 4);
        const char *json = json_write(context->arena, tree);
        assert_json(context, parse_yaml(context, yaml_write(context->arena, tree)), json);
        assert_json(context, parse_json(context, json), json);
    }
}

static void read_and_write(Context *context, const void *text)
{
    const Value *root = parse_yaml(context, text);
    if (root && !yaml_write(context->arena, root)) report_no_memory(context);
}

TEST(running_out_of_memory_leaks_nothing)
{
    const char *deep = arena_format(context->arena, "%s%s", repeated(context, "[", 40), repeated(context, "]", 40));
    assert_work_survives_every_failed_allocation(read_and_write, deep);
    assert_work_survives_every_failed_allocation(
        read_and_write, "%YAML 1.1\n---\nbase: &base {épée: !!str 1, b: [1.5, 'a text of more than sixteen bytes']}\n"
                        "more:\n  <<: *base\n  text: |\n    one\n    two\n");
    assert_work_survives_every_failed_allocation(read_and_write, "a: 1\na: [*b\n");
}
