/* What the members of a guild do for each other, and the tactics that go with their detachments. */
#include "fixture.h"

#include "realm/battles/battles.h"

#include <string.h>

TEST(gold_food_and_items_go_to_an_ally_and_to_nobody_else)
{
    start_plain(context, "start_food: 500");
    int mail = names_find(&world->pack->item_names, "mail");
    ann->items[mail] = 9;
    assert_denied(context, ann, "ally", "send, ally: bob, gold: 100");
    ally_them(context);
    order(context, ann, "send, ally: bob, gold: 100, food: 200, city: %d, item: mail, count: 4", anns->id);
    const int64_t found[] = {ann->gold, bob->gold, anns->food, bobs->food, ann->items[mail], bob->items[mail]};
    assert_memory_equal(found, ((int64_t[]){900, 1100, 300, 700, 5, 4}), sizeof found);
    assert_int_equal(times_told("gift"), 1);
    assert_books_balance();
}

static const char *garrison_of_bobs(Context *context)
{
    Value *scenario = value_new(context->arena, VALUE_MAP);
    assault_write(scenario, world, (List){0}, bobs, &(Witness){bob});
    return as_json(context, value_get(value_get(scenario, "sides"), "defender"));
}

TEST(a_detachment_reinforces_with_its_own_saved_tactic_until_it_is_called_back)
{
    start_plain(context, "");
    ally_them(context);
    Stack *detachment = muster(anns, "brave", 20, beside(bobs, 1, 0))->stack;
    order(context, ann, "save_tactic, name: Wide Left, tactic: {brave: {left_flank: 7}}");
    assert_denied(context, bob, "known_tactic", "tactic, city: %d, name: Wide Left", bobs->id);
    order(context, ann, "tactic, stack: %d, name: wide left", detachment->id);
    order(context, ann, "save_tactic, name: Wide Left");
    order(context, ann, "move, stack: %d, to: %s", detachment->id, tile(context, bobs->space));
    pass_turns(context, 1);
    assert_non_null(strstr(garrison_of_bobs(context), "\"brave\":{\"left_flank\":7}"));

    assert_denied(context, bob, "own_things", "recall, stack: %d", detachment->id);
    order(context, ann, "recall, stack: %d", detachment->id);
    pass_turns(context, 1);
    assert_null(strstr(garrison_of_bobs(context), "brave"));
    pass_turns(context, 20);
    assert_int_equal(detachment->space, anns->space);
}

TEST(an_ally_within_support_range_joins_the_attacker_too)
{
    start_plain(context, "");
    ally_them(context);
    const Troop *enemy = muster(join(context, "cat")->cities.items[0], "coward", 5, beside(anns, 6, 6));
    const Troop *attacker = muster(anns, "coward", 5, beside(anns, 5, 5));
    const Troop *near = muster(bobs, "coward", 5, beside(anns, 4, 4));
    const Troop *far = muster(bobs, "coward", 5, beside(anns, 3, 3));
    order(context, ann, "move, stack: %d, to: %s", attacker->stack->id, tile(context, enemy->stack->space));
    pass_turns(context, 1);
    assert_int_equal(near->state.chronicle.count, 2);
    assert_int_equal(far->state.chronicle.count, 1);
}

TEST(a_guild_is_ranked_by_the_sum_of_its_members_scores)
{
    start_plain(context, "");
    Player *cat = join(context, "cat");
    order(context, cat, "found, guild: blues");
    ally_them(context);
    cat->glory = 1000;
    const Value *scores = view(context, NULL, "scores"), *best = value_get(scores, "guilds")->items[0];
    assert_string_equal(value_get(value_get(scores, "players")->items[0], "player")->text, "cat");
    assert_string_equal(value_get(best, "guild")->text, "reds");
    assert_int_equal(value_get(best, "score")->whole, player_score(world, ann).total + player_score(world, bob).total);
}
