/* Fields and records: the ways in which people write a value, and what they are told when it is wrong. */
#include "support/support.h"

#include "io/fold.h"
#include "io/record.h"

static const char *const COLOURS[] = {"red", "dark_blue", NULL};
static const Field FIELDS[] = {{"size", FIELD_WHOLE, "How many.", .required = true, .least = 1, .most = 5000},
                               {"weight", FIELD_NUMBER, .fallback = 7, .most = 100},
                               {"hit_chance", FIELD_PERCENT, .most = 100},
                               {"ready", FIELD_FLAG},
                               {"colour", FIELD_CHOICE, .choices = COLOURS},
                               {"seed", FIELD_SEED},
                               {"name", FIELD_NAME},
                               {"note", FIELD_TEXT},
                               {"tags", FIELD_NAME, .form = FORM_LIST},
                               {0}};
static const Shape SHAPE = {"thing", {FIELDS}};

/* What each field is read as, in the order of the table. */
static const Value *read_thing(Context *context, const char *text)
{
    Record record = record_open(context, parse_yaml(context, text), &SHAPE);
    Value *values = value_new(context->arena, VALUE_LIST);
    for (const Field *field = FIELDS; field->kind != FIELD_SEED; field++)
        put_number(values, NULL, record_number(&record, field->name));
    put_whole(values, NULL, (int64_t)read_seed(context, record_get(&record, "seed")));
    put_text(values, NULL, record_name(&record, "name"));
    put_text(values, NULL, record_text(&record, "note"));
    put_value(values, NULL, record_list(&record, "tags"));
    return values;
}

TEST(every_way_of_writing_a_value_gives_the_same_one)
{
    static const char *const TEXTS[] = {
        "{size: 300, weight: 0.5, hit_chance: 35, ready: true, colour: dark_blue, seed: 9, name: '1', tags: [a]}",
        "{SIZE: 300.0, Weight: .5, Hit Chance: 35%, ready: Yes, colour: Dark Blue, seed: '9', name: 1, tags: a}",
        "{size: '300', weight: ' 0.50 ', hit-chance: 35 %, ready: 'on', colour: DARK-BLUE, seed: 09, name: 1, tags: a}",
        "{ｓｉｚｅ: 3e2, weight: +5e-1, hit_chance: '35.0%', ready: 1, colour: dark–blue, seed: 9, name: 1, tags: a}",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        assert_json(context, read_thing(context, TEXTS[i]), "[300,0.5,35,1,1,9,'1',null,['a']]");
}

TEST(a_null_gives_the_default)
{
    assert_json(context, read_thing(context, "size: 1\nweight:\ntags:\n"), "[1,7,0,0,0,0,null,null]");
}

TEST(what_is_wrong_or_ambiguous_is_refused_with_its_cause)
{
    static const Refusal CASES[] = {
        {"weight: 1", 1, "this thing needs \"size\". How many."},
        {"size: 0", 1, "size must be at least 1, but it is 0"},
        {"size: 9223372036854775807", 1, "past the limit of 5,000"},
        {"size: 2.5", 1, "must be a whole number"},
        {"size: 1.000", 1, "a point can mark thousands"},
        {"size: 1,000", 1, "thousands with no separator"},
        {"{size: 1,000}", 1, "a comma ends a value"},
        {"{size:1}", 1, "put a space after the colon"},
        {"size: ten", 1, "size must be a number, but it is \"ten\""},
        {"size: true", 1, "size must be a number"},
        {"size: [1]", 1, "but it is a list"},
        {"size: .nan", 1, "must be a number"},
        {"size: 1\nweight: 5%", 2, "an amount, not a percent"},
        {"size: 1\nready: maybe", 2, "must be true or false"},
        {"size: 1\ncolour: rde", 2, "unknown colour \"rde\"; did you mean \"red\"?"},
        {"size: 1\ncolour: yellow", 2, "expected one of: red, dark_blue"},
        {"size: 1\nchance: 5", 2, "did you mean \"hit_chance\"?"},
        {"size: 1\nseed: -1", 2, "from 0 to 18446744073709551615"},
        {"size: 1\nname: ''", 2, "a name cannot be empty"},
        {"size: 1\nname: \"a\\e[0m\"", 2, "control character"},
        {"size: 1\nnote: {a: b}", 2, "put quotes round text"},
        {"size: 1\ntags: {a: b}", 2, "expected a list"},
        {"- size", 1, "expected a mapping, but this is a list"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        read_thing(context, CASES[i].input);
        assert_refused(context, CASES[i].line, CASES[i].error);
    }
}

TEST(one_pass_finds_every_error_and_a_misspelt_key_is_only_one)
{
    read_thing(context, "szie: 1\nweight: -1\nready: perhaps\n");
    assert_int_equal(context->diagnostics->count, 3);
    assert_error(context, 1, "unknown key \"szie\" in this thing; did you mean \"size\"?");
}

TEST(names_fold_in_any_script)
{
    static const char *const PAIRS[][2] = {
        {" War-Elephant\t", "war_elephant"}, {"КОПЕЙЩИК", "копейщик"},          {"Straße", "strasse"},
        {"E\u0301pe\u0301e", "épée"},        {"long\u00A0spear", "long_spear"}, {"ｶﾀﾅ\u200B", "カタナ"}};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
        assert_string_equal(fold_name(context->arena, PAIRS[i][0]), PAIRS[i][1]);
}
