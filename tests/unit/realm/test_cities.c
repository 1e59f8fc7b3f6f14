/* Land, food, the draft, queues, research, the armoury and upkeep. */
#include "fixture.h"

#include "realm/land/route.h"

#include <string.h>

static int64_t yield_of(const City *city, Yield yield)
{
    Economy economy = economy_of(world, city, player_manpower(world, city->owner).draft);
    return (yield == YIELD_FOOD ? economy_harvest(&economy, world->turn) : economy_yield(&economy, yield)).total;
}

static City *second_city(Context *context)
{
    Stack *settlers = muster(anns, "settler", 100, beside(anns, 5, 0))->stack;
    order(context, ann, "settle, stack: %d, name: Newton", settlers->id);
    pass_turns(context, 1);
    assert_int_equal(ann->cities.count, 2);
    return ann->cities.items[1];
}

TEST(every_start_has_the_same_soil_climate_and_lair_and_a_way_to_the_others)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        start_world(context, "arcane", "players: 9, size: 42, longest_march: 64", seed);
        Player *player = join(context, "ann");
        const Space *starts = world->land->starts;
        for (int i = 1; i < 9; i++) {
            assert_exactly(land_fertility(world, starts[i]), land_fertility(world, starts[0]));
            assert_exactly(region_yearly_yield(world, region_at(world, starts[i]), 1),
                           region_yearly_yield(world, region_at(world, starts[0]), 1));
            assert_int_equal(land_distance(world, world->lairs[i].space, starts[i]), 1);
            assert_int_equal(world->lairs[i].kind, 0);
            assert_true(route_find(&(Router){context->arena}, world, player->stacks.items[0], starts[i]).count > 0);
        }
    }
}

TEST(a_fast_region_drifts_to_its_reach_and_back_and_winter_is_the_lean_season)
{
    start_plain(context, "fast_drift: 10, drift_reach: 60");
    Region fast = {.warming = 100, .drifts_fast = true};
    assert_exactly(region_climate(world, &fast, 1).yield, 1);
    assert_near(region_climate(world, &fast, 41).yield, 1 - 0.6 * 0.6, 1e-9);
    assert_near(region_climate(world, &fast, 81).yield, 1, 1e-9);
    assert_true(region_climate(world, &fast, 121).temperature < region_climate(world, &fast, 1).temperature);
    start_plain(context, "seasons: 100");
    for (int turn = 1; turn < 4; turn++)
        assert_true(region_climate(world, &(Region){0}, 4).yield < region_climate(world, &(Region){0}, turn).yield);
}

TEST(a_draft_in_one_city_cuts_the_work_of_every_city_by_its_percent)
{
    start_plain(context, "");
    const City *other = second_city(context);
    assert_int_equal(yield_of(other, YIELD_PRODUCTION), 100);
    order(context, ann, "recruit, city: %d, type: peasant, figures: 250", anns->id);
    assert_exactly(player_manpower(world, ann).draft, 0.25);
    assert_int_equal(yield_of(other, YIELD_PRODUCTION), 75);
    assert_int_equal(yield_of(other, YIELD_FOOD), 750);
    assert_int_equal(yield_of(bobs, YIELD_PRODUCTION), 100);

    order(context, ann, "recruit, city: %d, type: peasant, figures: 750", other->id);
    for (Yield yield = YIELD_PRODUCTION; yield <= YIELD_RESEARCH; yield++) assert_int_equal(yield_of(anns, yield), 0);
    assert_denied(context, ann, "enough_manpower", "recruit, city: %d, type: peasant, figures: 1", anns->id);
}

TEST(the_draft_view_foretells_what_the_command_then_does)
{
    start_plain(context, "");
    const Value *quote = view(context, ann, "draft, city: %d, type: soldier, figures: 100", anns->id);
    Ruling ruling = order(context, ann, "recruit, city: %d, type: soldier, figures: 100", anns->id);
    assert_json(context, value_get(quote, "action"), "{'allowed':true,'gold':400,'people':100,'work':100,'turns':2}");
    assert_int_equal(ruling.gold, 400);
    assert_int_equal(value_get(value_get(quote, "cities")->items[0], "production")->items[1]->whole,
                     yield_of(anns, YIELD_PRODUCTION));
    assert_int_equal(yield_of(anns, YIELD_PRODUCTION), 72);
}

TEST(a_thousand_recruits_arrive_over_several_turns_and_are_exactly_a_thousand)
{
    start_plain(context, "start_people: 7001, land_food: 20000, start_gold: 100000, training: 77");
    order(context, ann, "recruit, city: %d, type: soldier, figures: 1000", anns->id);
    pass_turns(context, 1);
    const Troop *troop = ((Stack *)ann->stacks.items[0])->troops.items[0];
    assert_in_range(troop->state.figures, 1, 500);
    while (anns->projects.count) pass_turns(context, 1);
    assert_true(world->turn > 4);
    assert_int_equal(player_troop_count(ann), 1);
    assert_int_equal(troop->state.figures, 1000);
    assert_int_equal(anns->people, 6001);
}

TEST(cancelling_refunds_what_is_not_made_and_disbanding_gives_the_people_back)
{
    start_plain(context, "tax: 0");
    int project = order(context, ann, "recruit, city: %d, type: soldier, figures: 200", anns->id).made;
    pass_turns(context, 1);
    const Troop *troop = ((Stack *)ann->stacks.items[0])->troops.items[0];
    int64_t made = troop->state.figures;
    order(context, ann, "cancel, city: %d, project: %d", anns->id, project);
    assert_int_equal(ann->gold, 1000 - 4 * made - made);
    assert_int_equal(anns->people, 1000 - made);
    order(context, ann, "disband, unit: %d", troop->id);
    assert_int_equal(anns->people, 1000);
    assert_int_equal(ann->stacks.count, 0);
    assert_books_balance();
}

TEST(what_is_not_there_cannot_be_spent)
{
    start_plain(context, "start_gold: 1, item_price: 7");
    ally_them(context);
    int unit = muster(anns, "soldier", 5, anns->space)->id;
    assert_denied(context, ann, "enough_gold", "buy, item: mail, count: 1");
    assert_denied(context, ann, "enough_gold", "send, ally: bob, gold: 7");
    assert_denied(context, ann, "enough_gold", "deposit, amount: 7");
    assert_denied(context, ann, "at least", "deposit, amount: -6");
    assert_denied(context, ann, "at least", "send, ally: bob, gold: -6");
    assert_denied(context, ann, "enough", "send, ally: bob, food: 1, city: %d", anns->id);
    assert_denied(context, ann, "enough", "sell, item: mail, count: 1");
    assert_denied(context, ann, "at least", "split, unit: %d, figures: -1", unit);
    assert_denied(context, ann, "enough", "disband, unit: %d, figures: 6", unit);
    assert_denied(context, ann, "at least", "recruit, city: %d, type: soldier, figures: -1", anns->id);
    assert_denied(context, bob, "own_things", "disband, unit: %d", unit);
    assert_denied(context, ann, "host_only", "join, player: eve");

    world->news = &news;
    assert_string_equal(realm_order(context, world, ann, &(Command){&COMMAND_SEND, .ally = bob, .gold = -6}).rule,
                        "at_least_one");
    assert_string_equal(realm_order(context, world, bob, &(Command){&COMMAND_BUILD, anns}).rule, "own_things");
    assert_int_equal(ann->gold + bob->gold, 2);
}

TEST(people_follow_both_food_and_housing)
{
    static const char *const LANDS[] = {"land_food: 0, land_housing: 1000", "land_food: 0, land_housing: 1200",
                                        "land_food: 0, land_housing: 1400", "land_food: 0, land_housing: 800"};
    static const int64_t GROWTH[] = {0, 30, 60, -20};
    for (size_t i = 0; i < COUNT_OF(LANDS); i++) {
        start_plain(context, arena_format(context->arena, "growth: 10, %s", LANDS[i]));
        pass_turns(context, 1);
        assert_int_equal(anns->people, 1000 + GROWTH[i]);
    }
    start_plain(context, "growth: 10, land_food: 100, land_housing: 1400");
    anns->districts[0] = 1;
    pass_turns(context, 1);
    assert_int_equal(anns->people, 1014);
}

TEST(famine_is_foretold_and_kills_townsfolk_and_soldiers_alike)
{
    start_plain(context, "start_food: 700, land_food: 0, manpower: 100, tax: 1");
    anns->districts[0] = 0;
    const Troop *far_away = muster(anns, "soldier", 400, beside(anns, 9, 9));
    assert_int_equal(value_get(view(context, ann, "city, city: %d", anns->id), "famine_in")->whole, 1);
    pass_turns(context, 1);
    assert_int_equal(anns->people, 750);
    assert_int_equal(far_away->state.figures, 300);
    pass_turns(context, 6);
    assert_int_equal(world->annals.famines, 1);
    assert_int_equal(times_told("ruined"), 1);
    assert_int_equal(ann->stacks.count, 0);

    assert_denied(context, ann, "not_ruined", "research, node: bands");
    order(context, ann, "restart");
    assert_int_equal(((City *)ann->cities.items[0])->people, 1000);
    assert_books_balance();
}

TEST(a_new_player_can_start_afresh_once)
{
    start_plain(context, "protection: 5");
    order(context, ann, "restart");
    assert_int_equal(ann->gold, 1000);
    assert_denied(context, ann, "ruined_or_new", "restart");
    pass_turns(context, 5);
    assert_denied(context, bob, "ruined_or_new", "restart");
}

TEST(on_a_full_map_a_new_player_starts_afresh_where_they_were)
{
    start_plain(context, "protection: 5, players: 2");
    Space start = anns->space;
    ally_them(context);
    Stack *guest = muster(bobs, "hand", 1, start)->stack;
    assert_denied(context, ann, "free_start", "restart");
    stack_place(world, guest, bobs->space);
    order(context, ann, "restart");
    assert_ptr_not_equal(city_at(world, start), anns);
    assert_ptr_equal(city_at(world, start), ann->cities.items[0]);
    assert_books_balance();
}

TEST(each_district_is_dearer_than_the_last_and_needs_room)
{
    start_plain(context, "slots: 2");
    assert_int_equal(order(context, ann, "build, city: %d, district: farm", anns->id).gold, 200);
    int walls = order(context, ann, "build, city: %d, district: walls", anns->id).made;
    assert_denied(context, ann, "until it has 1,500 people", "build, city: %d, district: urban", anns->id);
    order(context, ann, "promote, city: %d, project: %d", anns->id, walls);
    pass_turns(context, 1);
    assert_int_equal(yield_of(anns, YIELD_FORTIFICATION), 30);
    pass_turns(context, 3);
    assert_int_equal(anns->districts[0], 2);
    pass_turns(context, 1);
    assert_int_equal(anns->districts[0], 3);
}

TEST(workers_harvest_build_and_repair_only_near_home)
{
    start_plain(context, "manpower: 100, start_people: 990, tax: 0, labour: 0");
    Troop *hands = muster(anns, "hand", 10, anns->space);
    order(context, ann, "work, unit: %d, job: harvest", hands->id);
    assert_int_equal(yield_of(anns, YIELD_FOOD), 3200 * 99 / 100);

    order(context, ann, "work, unit: %d, job: build", hands->id);
    order(context, ann, "build, city: %d, district: walls", anns->id);
    pass_turns(context, 6);
    assert_int_equal(anns->districts[2], 1);

    anns->districts[2]--, anns->wrecked[2]++;
    order(context, ann, "work, unit: %d, job: repair", hands->id);
    stack_place(world, hands->stack, beside(anns, 3, 0));
    pass_turns(context, 5);
    assert_int_equal(anns->wrecked[2], 1);
    stack_place(world, hands->stack, beside(anns, 2, 0));
    pass_turns(context, 3);
    assert_int_equal(anns->districts[2], 1);
    assert_int_equal(ann->gold, 1000 - 100 - 40);
    assert_denied(context, ann, "able", "work, unit: %d, job: hunt", muster(anns, "soldier", 1, anns->space)->id);
}

TEST(game_runs_out_and_grows_back)
{
    start_plain(context, "");
    Space wood = beside(anns, 4, 4);
    Troop *hunters = muster(anns, "hand", 30, wood);
    order(context, ann, "work, unit: %d, job: hunt", hunters->id);
    assert_int_equal(troop_hunts(world, hunters), 300);
    pass_turns(context, 3);
    assert_int_equal(troop_hunts(world, hunters), 50);
    order(context, ann, "work, unit: %d, job: idle", hunters->id);
    pass_turns(context, 9);
    assert_int_equal(land_game(world, wood), 500);
    assert_int_equal(world->hunted.count, 0);
}

TEST(settlers_take_no_manpower_and_need_a_clear_site)
{
    start_plain(context, "");
    order(context, ann, "recruit, city: %d, type: settler, figures: 20", anns->id);
    assert_exactly(player_manpower(world, ann).draft, 0);
    pass_turns(context, 1);
    int stack = ((Stack *)ann->stacks.items[0])->id;
    assert_denied(context, ann, "city_site", "settle, stack: %d, to: %s", stack, tile(context, beside(anns, 4, 4)));
    assert_denied(context, ann, "kept for one", "settle, stack: %d, to: %s", stack,
                  tile(context, world->land->starts[3]));
    order(context, ann, "settle, stack: %d, to: %s, name: Newton", stack, tile(context, beside(anns, 5, 5)));
    pass_turns(context, 3);
    assert_string_equal(city_at(world, beside(anns, 5, 5))->name, "Newton");
    assert_int_equal(city_at(world, beside(anns, 5, 5))->people, 200);
}

TEST(research_studies_what_its_goal_requires_and_upgrades_only_its_subclass)
{
    start_plain(context, "manpower: 100, start_people: 2000, land_housing: 2000");
    const Troop *brave = muster(anns, "brave", 1, anns->space), *soldier = muster(anns, "soldier", 1, anns->space);
    assert_denied(context, ann, "researched", "recruit, city: %d, type: pikeman, figures: 1", anns->id);
    order(context, ann, "research, node: drill");
    pass_turns(context, 3);
    assert_int_equal(stack_limit(world, ann, FORMATION_DISORDERLY), 4);
    order(context, ann, "recruit, city: %d, type: pikeman, figures: 1", anns->id);

    double before = brave->profile->threat, plain = soldier->profile->threat;
    order(context, ann, "research, node: whetstones");
    pass_turns(context, 1);
    assert_true(brave->profile->threat > before);
    assert_exactly(soldier->profile->threat, plain);
    assert_exactly(muster(bobs, "brave", 1, bobs->space)->profile->threat, before);
}

TEST(items_take_turns_to_make_and_one_for_each_figure)
{
    start_plain(context, "tax: 0");
    Troop *troop = muster(anns, "brave", 5, anns->space);
    order(context, ann, "buy, item: mail, count: 5");
    pass_turns(context, 3);
    assert_denied(context, ann, "enough_items", "equip, unit: %d, slot: set, item: mail", troop->id);
    pass_turns(context, 1);
    assert_denied(context, ann, "capacity", "equip, unit: %d, slot: set, item: anvil", troop->id);
    assert_denied(context, ann, "item_fits", "equip, unit: %d, slot: left_hand, item: mail", troop->id);
    order(context, ann, "equip, unit: %d, slot: set, item: mail", troop->id);
    assert_exactly(unit_stat(&troop->profile->unit, STAT_DEFENSE), 5);
    assert_denied(context, ann, "enough", "sell, item: mail, count: 1");
    order(context, ann, "equip, unit: %d, slot: set", troop->id);
    order(context, ann, "sell, item: mail, count: 5");
    assert_int_equal(ann->gold, 1000 - 50 + 20);
}

TEST(unpaid_units_lose_morale_and_then_desert)
{
    start_plain(context, "tax: 0, start_gold: 100");
    const Troop *troop = muster(anns, "soldier", 100, anns->space), *rats = muster(anns, "rat", 9, anns->space);
    pass_turns(context, 2);
    assert_exactly(troop->state.morale, 50);
    pass_turns(context, 1);
    assert_int_equal(troop->state.figures, 100);
    pass_turns(context, 1);
    assert_int_equal(troop->state.figures, 75);
    assert_int_equal(rats->state.figures, 9);
    assert_int_equal(anns->people, 1000);
}

TEST(a_players_race_reaches_their_units_but_not_wild_ones)
{
    start_world(context, PLAIN_PACK, "races: [tall]", 1);
    assert_denied(context, NULL, "playable_race", "join, player: ann, race: beast");
    City *city = join(context, "ann")->cities.items[0];
    assert_exactly(muster(city, "soldier", 1, city->space)->profile->hp, 15);
    assert_exactly(muster(city, "rat", 1, city->space)->profile->hp, 4);
    assert_denied(context, NULL, "new_player", "join, player: ANN");
    assert_denied(context, NULL, "unique_name", "join, player: other, name: Ann");
}

TEST(the_best_score_wins_after_the_last_turn)
{
    start_plain(context, "last_turn: 2, score_district: 10");
    order(context, bob, "build, city: %d, district: walls", bobs->id);
    pass_turns(context, 2);
    assert_ptr_equal(world->winner, bob);
    assert_denied(context, ann, "world_over", "research, node: bands");
    assert_null(realm_turn(&news, world, &(Watcher){0}));
    assert_refused(context, 0, "world_over");
}
