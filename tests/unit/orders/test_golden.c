/* One hash for many boards, scripted and played by bots. It is the same for every compiler and processor. */
#include "boards.h"

#include "base/hash.h"

#define GOLDEN_BOARDS "4cb0ff29908ae875"

TEST(the_golden_hash_of_boards_holds)
{
    Dice dice = test_dice(2026);
    uint64_t hash = HASH_START;
    for (int i = 0; i < 60; i++) {
        const Scenario *scenario = scenario_of(context, random_board(context, &dice, 2 + i % 3, i % 4));
        scenario->seats[0].bot.effort = i % 5 * 50;
        hash = hash_number(hash, (int64_t)fight(context, scenario, (BattleOptions){(uint64_t)i})->hash);
    }
    assert_string_equal(hash_written(context->arena, hash), GOLDEN_BOARDS);
}
