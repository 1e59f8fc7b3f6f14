/* The built-in packs. */
#include "support/support.h"

TEST(every_built_in_pack_reads_without_an_error)
{
    for (const Builtin *builtin = BUILTIN_PACKS; builtin->name; builtin++)
        assert_string_equal(pack_of(context, builtin->name)->name, builtin->name);
}
