/* One hash for a world that is played at random. It is the same for every compiler and processor. */
#include "whims.h"

#include "battle/result.h"

#define GOLDEN_HASH "93cf1c9ee8ecfeba"

TEST(the_golden_hash_holds)
{
    Dice dice = test_dice(2026);
    start_world(context, PLAIN_PACK,
                "size: 24, seasons: 100, drift: 3, fast_regions: 40, climate_spread: 30, growth: 9", 2026);
    for (int i = 0; i < 4; i++) join(context, arena_format(context->arena, "p%d", i));
    for (int i = 0; i < 1500; i++) {
        Player *player = world->players.items[i % 4];
        try_order(context, player, whim_of(context, &dice, player));
        diagnostics_clear(context->diagnostics);
        if (i % 25 == 0) use_world(realm_turn(&news, world, &(Watcher){0}));
    }
    assert_true(world->annals.clashes && world->annals.assaults && world->annals.skirmishes);
    assert_string_equal(hash_written(context->arena, world_digest()), GOLDEN_HASH);
}
