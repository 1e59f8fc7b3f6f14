/* One hash for many skirmishes. It is the same for every compiler and processor. A change that moves it changes what
 * seeds give, and must raise DICE_VERSION. */
#include "fixture.h"

#include "base/hash.h"

#define GOLDEN_HASH "ab23669c17dae08e"

TEST(the_golden_hash_holds)
{
    static const char *const BOTS[] = {"charge", "smart", "random", "smart, effort: 50", NULL};
    Dice dice = test_dice(2026);
    uint64_t hash = HASH_START;
    for (uint64_t seed = 0; seed < 40; seed++) {
        const Scenario *scenario = scenario_of(context, random_skirmish(context, &dice, 4, BOTS));
        hash =
            hash_text(hash, hash_written(context->arena, fight(context, scenario, (BattleOptions){~seed, seed})->hash));
    }
    assert_string_equal(hash_written(context->arena, hash), GOLDEN_HASH);
}
