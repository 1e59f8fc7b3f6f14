/* How the files that a document names are found. */
#include "support/support.h"

#include "io/files.h"

TEST(a_path_is_relative_to_the_document_that_names_it)
{
    static const char *const CASES[][3] = {{"wars/siege.yaml", "rules.yaml", "wars/rules.yaml"},
                                           {"wars/siege.yaml", ".\\packs\\rules.yaml", "wars/packs/rules.yaml"},
                                           {"wars/siege.yaml", "/rules.yaml", "/rules.yaml"},
                                           {"wars/siege.yaml", "C:\\rules.yaml", "C:/rules.yaml"},
                                           {"siege.yaml", "../rules.yaml", "../rules.yaml"},
                                           {NULL, "./-", "./-"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(path_beside(context->arena, CASES[i][0], CASES[i][1]), CASES[i][2]);
}

TEST(a_supplied_file_is_found_by_any_path_that_leads_to_it)
{
    Files files = {.supplied = parse_yaml(context, "{./packs/a.yaml: '[1]', ../b.yaml: '[2]'}")};
    assert_json(context, files_read(context, &files, "wars/../packs/./a.yaml", NULL, DOCUMENT_LIMITS), "[1]");
    assert_json(context, files_read(context, &files, "wars/../../b.yaml", NULL, DOCUMENT_LIMITS), "[2]");
    assert_null(files_read(context, &files, "b.yaml", NULL, DOCUMENT_LIMITS));
    assert_error(context, 0, "cannot read \"b.yaml\": this engine opens no files");
}

static const char *turn_away(void *reason, const char *path, size_t most, Source *source)
{
    assert_string_equal(path, source->file);
    assert_int_equal(most, DOCUMENT_LIMITS.bytes);
    return reason;
}

TEST(a_resolvers_refusal_is_placed_where_the_file_is_named)
{
    const Value *named_at = value_get(parse_yaml(context, "\nrules: a.yaml"), "rules");
    assert_null(files_read(context, &(Files){NULL, turn_away, "it is locked"}, "a.yaml", named_at, DOCUMENT_LIMITS));
    assert_error(context, 2, "cannot read \"a.yaml\": it is locked [rules]");
}
