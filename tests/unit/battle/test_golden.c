/* One hash for many clashes and their odds. It is the same for every compiler, processor, vector width and number of
 * threads. A change that moves it changes what seeds give, and must raise DICE_VERSION. */
#include "support/battles.h"

#include "base/hash.h"
#include "io/json.h"

#define GOLDEN_HASH "7153ffa3d54e0983"

static uint64_t hash_of_clashes(Context *context, Vectors vectors, int threads)
{
    static const int SIZES[][2] = {{1, 5}, {4, 30}, {12, 200}, {40, 10}, {3, 12000}};
    Dice dice = test_dice(2026);
    uint64_t hash = HASH_START;
    for (uint64_t seed = 0; seed < 30; seed++) {
        const int *size = SIZES[seed % COUNT_OF(SIZES)];
        const Scenario *scenario = random_clash(context, &dice, size[0], size[1]);
        Value *reply = value_new(context->arena, VALUE_LIST);
        result_write(put_map(reply, NULL),
                     fight(context, scenario, (BattleOptions){~seed, seed << 40, .vectors = vectors}));
        odds_write(put_map(reply, NULL),
                   forecast(context, scenario, (OddsOptions){seed, 6, .threads = threads, .vectors = vectors}));
        hash = hash_text(hash, value_get(reply->items[0], "hash")->text);
        hash = hash_text(hash, json_write(context->arena, value_get(reply->items[1], "wins")));
        hash = hash_text(hash, json_write(context->arena, value_get(reply->items[1], "sides")));
    }
    return hash;
}

TEST(the_golden_hash_holds_at_every_vector_width_and_number_of_threads)
{
    for (Vectors vectors = VECTORS_PLAIN; vectors <= VECTORS_AVX512; vectors++)
        assert_string_equal(hash_written(context->arena, hash_of_clashes(context, vectors, (int)vectors)), GOLDEN_HASH);
}
