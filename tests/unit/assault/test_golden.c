/* One hash for many assaults and a few searches. It is the same for every compiler and processor. */
#include "sieges.h"

#include "base/hash.h"
#include "io/json.h"
#include "lab/tactic.h"

#define GOLDEN_ASSAULTS "80edfd037d54c4d0"
#define GOLDEN_TACTICS "9e87f5311fd72b72"

TEST(the_golden_hash_of_assaults_holds)
{
    Dice dice = test_dice(2026);
    uint64_t hash = HASH_START;
    for (int figures = 2; figures < 400000000; figures += figures / 2)
        hash =
            hash_number(hash, (int64_t)fight(context, random_siege(context, &dice, figures), (BattleOptions){0})->hash);
    assert_string_equal(hash_written(context->arena, hash), GOLDEN_ASSAULTS);
}

TEST(the_golden_hash_of_tactics_holds)
{
    Dice dice = test_dice(2027);
    Value *replies = value_new(context->arena, VALUE_LIST);
    for (int i = 0; i < 4; i++) {
        const Advice *advice =
            tactic_advise(context, random_siege(context, &dice, 100), &(TacticOptions){i % 2, i / 2, .effort = 2000});
        assert_ok(context);
        advice_write(put_map(replies, NULL), advice);
    }
    assert_string_equal(hash_written(context->arena, hash_text(HASH_START, json_write(context->arena, replies))),
                        GOLDEN_TACTICS);
}
