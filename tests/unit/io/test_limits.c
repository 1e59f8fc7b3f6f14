/* A document at a limit is read, and one past it is refused by name before it can fill the memory. */
#include "support/memory.h"
#include "support/support.h"

static const char *const FILES[] = {"test.yaml", "test.json"};

typedef struct Case {
    Source source;
    const char *error; /* NULL if it is within the limits */
} Case;

static FrayStatus read_case(const void *input)
{
    const Case *of = input;
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    document_parse(&context, of->source, DOCUMENT_LIMITS);
    if (of->error)
        assert_refused(&context, 0, of->error);
    else
        assert_ok(&context);
    arena_free(&arena);
    return FRAY_OK;
}

static void assert_read_within(size_t mebibytes, const char *file, const char *text, const char *error)
{
    assert_in_range(peak_memory(read_case, &(Case){source_of(file, text), error}), 0, mebibytes * MIB);
}

static const char *nested(Context *context, size_t depth)
{
    return arena_format(context->arena, "%s%s", repeated(context, "[", depth), repeated(context, "]", depth));
}

TEST(sixty_four_levels_are_the_most)
{
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_read_within(1, FILES[i], nested(context, 64), NULL);
        assert_read_within(1, FILES[i], nested(context, 65), "the limit is 64 levels");
        assert_read_within(1, FILES[i], nested(context, 2000000), "the limit is 64 levels");
    }
}

TEST(an_alias_cannot_nest_past_the_limit)
{
    const char *text = arena_format(context->arena, "- &a %s\n- [*a]", nested(context, 63));
    assert_read_within(1, "test.yaml", text, "the limit is 64 levels");
}

TEST(a_million_values_are_the_most_and_fit_in_half_a_gibibyte)
{
    const char *maps = repeated(context, "{},", 999998);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_read_within(512, FILES[i], arena_format(context->arena, "[%s{}]", maps), NULL);
        assert_read_within(512, FILES[i], arena_format(context->arena, "[%s{},0]", maps), "the limit is 1,000,000");
    }
}

TEST(sixteen_mebibytes_are_the_most)
{
    const char *letters = repeated(context, "x", (size_t)16 * MIB - 2);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_read_within(256, FILES[i], arena_format(context->arena, "\"%s\"", letters), NULL);
        assert_read_within(1, FILES[i], arena_format(context->arena, "\"%s\" ", letters), "the limit is 16 MiB");
    }
}

TEST(aliases_count_as_what_they_expand_to)
{
    const char *bomb = "- &0 [x, x]\n";
    for (int i = 0; i < 50; i++) bomb = arena_format(context->arena, "%s- &%d [*%d, *%d]\n", bomb, i + 1, i, i);
    assert_read_within(256, "test.yaml", bomb, "the limit is 1,000,000, with aliases expanded");

    bomb = arena_format(context->arena, "[&a %s%s]", repeated(context, "x", MIB), repeated(context, ", *a", 100000));
    assert_read_within(16, "test.yaml", bomb, "the limit is 16 MiB, with aliases expanded");
}

TEST(a_tree_inside_another_is_held_to_its_own_limits)
{
    const Value *root = parse_yaml(context, "[[1, 2], 3]");
    assert_true(document_check_limits(context, root, (Limits){MIB, 2, 5}));
    assert_false(document_check_limits(context, root, (Limits){MIB, 1, 5}));
    assert_false(document_check_limits(context, root, (Limits){MIB, 2, 4}));
}
