/* Arenas, and the set of names that grows in one. */
#include "support/support.h"

#include <string.h>

TEST(pieces_are_zeroed_aligned_and_apart)
{
    Dice dice = test_dice(1);
    for (int i = 0; i < 2000; i++) {
        size_t size = (size_t)roll_between(&dice, 0, i % 50 ? 200 : 100000);
        char *piece = arena_alloc(context->arena, size, 1);
        assert_non_null(piece);
        assert_int_equal((uintptr_t)piece % (size >= 64 ? 64 : 8), 0);
        for (size_t at = 0; at < size; at++)
            if (piece[at]) fail_msg("byte %zu of piece %d is not zero", at, i);
        memset(piece, 0xFF, size);
    }
}

TEST(a_size_that_overflows_fails_and_is_remembered)
{
    assert_null(arena_alloc(context->arena, SIZE_MAX / 2, 4));
    assert_non_null(arena_alloc(context->arena, 1, 1));
    assert_int_equal(context_status(context), FRAY_OUT_OF_MEMORY);
}

TEST(a_growing_array_keeps_its_items)
{
    size_t *items = NULL;
    for (size_t count = 0; count < 5000; count++) {
        items = arena_grow(context->arena, items, count, sizeof *items);
        items[count] = count;
        arena_text(context->arena, "between", 7);
    }
    for (size_t i = 0; i < 5000; i++) assert_int_equal(items[i], i);
}

TEST(names_are_numbered_in_order_and_each_only_once)
{
    Names names = {0};
    assert_int_equal(names_find(&names, "0"), NONE);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < 3000; i++)
            assert_int_equal(names_add(&names, context->arena, arena_format(context->arena, "%d", i), NULL), i);
    assert_int_equal(names.count, 3000);
    assert_int_equal(names_find(&names, "2999"), 2999);
    assert_int_equal(names_find(&names, "3000"), NONE);
}
