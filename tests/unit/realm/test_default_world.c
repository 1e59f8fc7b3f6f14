/* What must hold with the default pack's own numbers, where rounding or a missing row could undo a rule. */
#include "fixture.h"

#include "realm/armies/upkeep.h"
#include "realm/land/route.h"

#include <string.h>

static void start_default(Context *context, const char *settings)
{
    start_world(context, "arcane", arena_format(context->arena, "players: 4, start_gold: 99999%s", settings), 1);
    join(context, "ann");
    join(context, "bob");
    use_world(realm_clone(context, world));
}

static void learn(Context *context, const char *node)
{
    order(context, ann, "research, node: %s", node);
    ann->points = 99999;
    pass_turns(context, 1);
}

static Troop *first_of(const char *type)
{
    FOR_EACH_TROOP (troop, ann)
        if (troop->type == names_find(&world->pack->type_names, type)) return troop;
    fail_msg("ann has no %s", type);
    return NULL;
}

static Ruling quote_for_bucklers(Context *context, const Player *player)
{
    return realm_check(context, world, player, parse_yaml(context, "{command: buy, item: buckler, count: 100}"));
}

static double mean_turns_of_an_order(Context *context)
{
    ann->crafts = (List){0};
    order(context, ann, "buy, item: buckler, count: 100");
    int64_t pieces = 0, turns = 0;
    FOR_EACH_ITEM (Craft, craft, ann->crafts) {
        pieces += craft->count;
        turns += craft->count * (craft->ready - world->turn);
    }
    assert_int_equal(pieces, 100);
    return (double)turns / 100;
}

TEST(no_territorys_bonus_is_lost_to_rounding)
{
    start_default(context, "");
    order(context, ann, "found, guild: reds");
    Ruling plain = quote_for_bucklers(context, ann);
    double taxes = (double)player_yield(world, ann, YIELD_GOLD).total;
    const WarRules *wars = world->charter->wars;
    for (int i = 0; i < wars->place_count; i++) {
        const double *peace = wars->places[i].peace;
        order(context, NULL, "set_owner, territory: %s, guild: reds", wars->places[i].id);
        Ruling quote = quote_for_bucklers(context, ann);
        assert_near((double)quote.gold, (double)plain.gold * (1 - peace[PEACE_PRICES] / 100), 0.99);
        assert_near(mean_turns_of_an_order(context), plain.turns * (1 - peace[PEACE_CRAFTING] / 100), 1e-9);
        assert_int_equal((double)player_yield(world, ann, YIELD_GOLD).total > taxes, peace[PEACE_GOLD] > 0);
        assert_int_equal(quote_for_bucklers(context, bob).gold, plain.gold);
        order(context, NULL, "set_owner, territory: %s", wars->places[i].id);
    }
}

TEST(no_discount_makes_buying_and_selling_pay)
{
    start_default(context, ", resale: 100");
    ann->peace[PEACE_PRICES] = 37;
    for (int item = 0; item < world->pack->item_names.count; item++)
        assert_true((double)item_resale(world, ann, item) <= item_price(world, ann, item));
}

TEST(the_tree_raises_the_stack_limits_from_3_and_5_to_4_and_7)
{
    start_default(context, "");
    assert_int_equal(stack_limit(world, ann, FORMATION_DISORDERLY), 3);
    assert_int_equal(stack_limit(world, ann, FORMATION_ORGANIZED), 5);
    learn(context, "cohorts");
    assert_int_equal(stack_limit(world, ann, FORMATION_DISORDERLY), 4);
    assert_int_equal(stack_limit(world, ann, FORMATION_ORGANIZED), 7);
    assert_int_equal(stack_limit(world, bob, FORMATION_ORGANIZED), 5);
}

TEST(spells_come_with_levels_and_with_the_tree)
{
    start_default(context, "");
    Troop *sovereign = first_of("sovereign");
    int id = sovereign->id;
    assert_denied(context, ann, "known_spell", "cast, unit: %d, spell: ward, target: %d", id, id);
    world->news = &news;
    troop_learn(world, sovereign, 70);
    assert_int_equal(times_told("promoted"), 1);
    assert_int_equal(sovereign->state.chronicle.deeds[1].kind, DEED_LEVEL);
    order(context, ann, "cast, unit: %d, spell: ward, target: %d", id, id);

    assert_denied(context, ann, "known_spell", "cast, unit: %d, spell: stoneskin, target: %d", id, id);
    learn(context, "warding");
    order(context, ann, "cast, unit: %d, spell: stoneskin, target: %d", id, id);
}

TEST(heroes_are_hired_up_to_a_limit_and_draw_a_wage_as_the_sovereign_does_not)
{
    start_default(context, ", most_heroes: 2, training: 0");
    assert_denied(context, ann, "own_race", "recruit, city: %d, type: sovereign, figures: 1", anns->id);
    for (int i = 0; i < 2; i++) order(context, ann, "recruit, city: %d, type: oathkeeper, figures: 1", anns->id);
    assert_denied(context, ann, "hero_limit", "recruit, city: %d, type: oathkeeper, figures: 1", anns->id);
    pass_turns(context, 1);
    assert_denied(context, ann, "hero_limit", "recruit, city: %d, type: oathkeeper, figures: 1", anns->id);
    assert_non_null(first_of("oathkeeper")->name);
    assert_true(troop_wages(first_of("oathkeeper")) > 0);
    assert_int_equal(troop_wages(first_of("sovereign")), 0);
}

TEST(soldiers_only_fight_workers_only_work_and_hunters_do_both)
{
    start_default(context, "");
    Space lair = world->lairs[0].space;
    const Troop *archer = muster(anns, "archer", 9, anns->space), *worker = muster(anns, "worker", 9, anns->space);
    const Troop *hunter = muster(anns, "hunter", 60, anns->space);
    assert_denied(context, ann, "able", "work, unit: %d, job: hunt", archer->id);
    assert_denied(context, ann, "can_fight", "move, stack: %d, to: %s", worker->stack->id, tile(context, lair));
    order(context, ann, "work, unit: %d, job: hunt", hunter->id);
    assert_true(troop_hunts(world, hunter) > 0);
    order(context, ann, "move, stack: %d, to: %s", hunter->stack->id, tile(context, lair));
    pass_turns(context, 1);
    assert_ptr_equal(world->lairs[0].owner, ann);
}

TEST(a_stack_has_the_pace_of_its_slowest_unit)
{
    start_default(context, "");
    Stack *riders = muster(anns, "lancer", 5, anns->space)->stack;
    double on_horse = stack_moves(world, riders, true);
    double on_foot = stack_moves(world, muster(anns, "archer", 5, anns->space)->stack, true);
    assert_true(on_horse > on_foot);
    muster_in(riders, "archer", 1);
    assert_exactly(stack_moves(world, riders, true), on_foot);
}

/* The moves from one tile to every other, by relaxing the whole map until nothing changes. 0 is out of reach, and
 * each of the rest is 1 too many. */
static const int *moves_from(Context *context, Space start)
{
    Grid grid = world->land->grid;
    int *moves = ARENA_NEW(context->arena, int, grid_size(grid));
    moves[start] = 1;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (Space space = grid_space(grid, 0, 0); space; space = grid_next(grid, space)) {
            for (int direction = 0; moves[space] && direction < ALL_DIRECTIONS; direction++) {
                Space next = grid_neighbour(grid, space, direction);
                int cost = land_cost(world, next);
                if (!cost || (moves[next] && moves[next] <= moves[space] + cost)) continue;
                moves[next] = moves[space] + cost;
                has_changed = true;
            }
        }
    }
    return moves;
}

TEST(a_route_is_the_cheapest_on_the_whole_map)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        start_world(context, "arcane", "players: 4, size: 40", seed);
        const Stack *stack = join(context, "ann")->stacks.items[0];
        const int *least = moves_from(context, stack->space);
        Router router = {context->arena};
        Grid grid = world->land->grid;
        for (Space goal = grid_space(grid, 0, 0); goal; goal = grid_next(grid, goal)) {
            Route route = route_find(&router, world, stack, goal);
            int moves = route.count || goal == stack->space;
            for (int i = 0; i < route.count; i++) moves += land_cost(world, route.steps[i]);
            assert_int_equal(moves, least[goal]);
        }
    }
}
