/* Stacks, marches, the three battles, and the fog of war. */
#include "fixture.h"

#include "battle/battle.h"
#include "realm/battles/battles.h"
#include "realm/guilds/fights.h"

#include <string.h>

static void send_to(Context *context, const Troop *troop, Space to)
{
    order(context, troop->stack->owner, "move, stack: %d, to: %s", troop->stack->id, tile(context, to));
}

static const Value *report_for(const char *player, int skipped)
{
    FOR_EACH_VALUE (report, news.reports)
        if (strcmp(value_get(report, "to")->items[0]->text, player) == 0 && skipped-- == 0) return report;
    fail_msg("%s has no such report", player);
    return NULL;
}

static const Value *unit_in(const Value *report, int id)
{
    FOR_EACH_VALUE (unit, value_get(value_get(report, "battle"), "units"))
        if (strtol(value_get(unit, "id")->text + 1, NULL, 10) == id) return unit;
    return NULL;
}

TEST(a_stack_has_a_limit_and_one_formation)
{
    start_plain(context, "");
    Stack *stack = muster(anns, "soldier", 9, anns->space)->stack;
    int second = muster(anns, "brave", 1, anns->space)->id, third = muster(anns, "hand", 1, anns->space)->id;
    assert_denied(context, ann, "one_formation", "regroup, stack: %d, units: [%d]", stack->id,
                  muster(anns, "pikeman", 1, anns->space)->id);
    order(context, ann, "regroup, stack: %d, units: [%d, %d]", stack->id, second, third);
    assert_denied(context, ann, "stack_limit", "regroup, stack: %d, units: [%d]", stack->id,
                  muster(anns, "brave", 1, anns->space)->id);
    stack_place(world, stack, beside(anns, 3, 3));
    assert_denied(context, ann, "stack_limit", "split, unit: %d, figures: 4", ((Troop *)stack->troops.items[0])->id);
}

TEST(a_stack_passes_through_a_full_tile_but_cannot_stop_there)
{
    start_plain(context, "");
    muster(anns, "pikeman", 1, beside(anns, 4, 3));
    const Troop *passer = muster(anns, "soldier", 1, beside(anns, 3, 3));
    send_to(context, passer, beside(anns, 5, 3));
    pass_turns(context, 1);
    assert_int_equal(passer->stack->space, beside(anns, 5, 3));
    send_to(context, passer, beside(anns, 4, 3));
    pass_turns(context, 1);
    assert_int_equal(passer->stack->space, beside(anns, 5, 3));
    assert_int_equal(times_told("halted"), 1);
}

TEST(a_march_keeps_to_the_turns_of_its_path_over_any_land)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        start_world(context, "arcane", "players: 4, size: 40, start_gold: 9999", seed);
        ann = join(context, "ann");
        Space goal = world->land->starts[1];
        City *capital = ann->cities.items[0];
        const Troop *troop = muster(capital, "archer", 1, capital->space);
        const Value *steps =
            value_get(view(context, ann, "path, stack: %d, to: %s", troop->stack->id, tile(context, goal)), "steps");
        assert_true(steps->count >= 10);
        send_to(context, troop, goal);
        for (int step = 0, turn = 1; step < steps->count; turn++) {
            while (step < steps->count && steps->items[step]->items[2]->whole == turn) step++;
            pass_turns(context, 1);
            assert_true(land_cost(world, troop->stack->space) > 0);
            assert_true(turn < 40);
        }
        assert_int_equal(troop->stack->space, goal);
        assert_int_equal(times_told("arrived"), 1);
    }
}

TEST(a_guerrilla_makes_one_long_march_and_a_tribe_sometimes_marches_twice)
{
    start_plain(context, "");
    const Troop *rebel = muster(anns, "rebel", 1, anns->space);
    send_to(context, rebel, beside(anns, 15, 0));
    pass_turns(context, 2);
    assert_int_equal(rebel->stack->space, beside(anns, 10, 0));

    int64_t seen[2] = {0};
    const Troop *brave = muster(anns, "brave", 1, anns->space);
    for (int i = 0; i < 300; i++) {
        stack_place(world, brave->stack, beside(anns, 0, 2));
        send_to(context, brave, beside(anns, 9, 2));
        pass_turns(context, 1);
        int distance = land_distance(world, brave->stack->space, beside(anns, 0, 2));
        assert_true(distance == 2 || distance == 4);
        seen[distance == 4]++;
    }
    assert_distribution(seen, ((double[]){0.5, 0.5}), 2);
}

TEST(neither_player_is_favoured_in_a_race_for_a_tile)
{
    int64_t wins[2] = {0};
    start_plain(context, "");
    Stack *stacks[] = {muster(anns, "hand", 1, anns->space)->stack, muster(bobs, "hand", 1, bobs->space)->stack};
    for (int i = 0; i < 300; i++) {
        for (int side = 0; side < 2; side++) stack_place(world, stacks[side], beside(anns, 4 + 4 * side, 8));
        for (int side = 0; side < 2; side++) send_to(context, stacks[side]->troops.items[0], beside(anns, 6, 8));
        pass_turns(context, 1);
        wins[stacks_at(world, beside(anns, 6, 8)) == stacks[1]]++;
    }
    assert_distribution(wins, ((double[]){0.5, 0.5}), 2);
}

TEST(a_path_is_the_same_with_or_without_an_unseen_enemy_on_it)
{
    start_plain(context, "");
    int stack = muster(anns, "soldier", 5, anns->space)->stack->id;
    for (int goal = 9; goal <= 11; goal += 2) {
        const char *request =
            arena_format(context->arena, "path, stack: %d, to: %s", stack, tile(context, beside(anns, goal, 0)));
        const char *clear = as_json(context, view(context, ann, "%s", request)),
                   *map = as_json(context, view(context, ann, "map"));
        Troop *enemy = muster(bobs, "soldier", 5, beside(anns, 9, 0));
        assert_string_equal(as_json(context, view(context, ann, "%s", request)), clear);
        assert_string_equal(as_json(context, view(context, ann, "map")), map);
        stack_place(world, enemy->stack, beside(anns, 5, 0));
        assert_string_not_equal(as_json(context, view(context, ann, "%s", request)), clear);
        stack_place(world, enemy->stack, bobs->space);
    }
}

TEST(allies_share_their_sight_and_a_city_is_remembered_but_not_its_garrison)
{
    start_plain(context, "");
    const Troop *guard = muster(bobs, "pikeman", 77, bobs->space), *scout = muster(anns, "hand", 1, beside(bobs, 1, 1));
    pass_turns(context, 1);
    const char *map = as_json(context, view(context, ann, "map"));
    assert_non_null(strstr(map, "\"garrison\":[30,100]"));
    assert_null(strstr(map, "pikeman"));
    assert_null(strstr(as_json(context, value_get(value_get(view(context, ann, "forecast, stack: %d, to: %s",
                                                                 muster(anns, "soldier", 1, anns->space)->stack->id,
                                                                 tile(context, bobs->space)),
                                                            "scenario"),
                                                  "sides")),
                       "pikeman"));

    stack_place(world, scout->stack, anns->space);
    const Value *remembered = value_get(view(context, ann, "map"), "cities")->items[1];
    assert_string_equal(value_get(remembered, "name")->text, bobs->name);
    assert_null(value_get(remembered, "population"));
    ally_them(context);
    assert_non_null(
        strstr(as_json(context, view(context, ann, "map")), arena_format(context->arena, "\"unit\":%d", guard->id)));
}

TEST(friends_within_support_range_join_a_clash_and_a_unit_fights_once_a_turn)
{
    start_plain(context, "");
    const Troop *held = muster(bobs, "coward", 5, beside(anns, 6, 6)),
                *near = muster(bobs, "coward", 5, beside(anns, 7, 7));
    const Troop *far = muster(bobs, "coward", 5, beside(anns, 8, 8));
    const Troop *first = muster(anns, "coward", 5, beside(anns, 5, 5)),
                *second = muster(anns, "coward", 5, beside(anns, 5, 7));
    pass_turns(context, 1);
    send_to(context, first, held->stack->space);
    send_to(context, second, held->stack->space);
    const Value *forecast =
        view(context, ann, "forecast, stack: %d, to: %s", first->stack->id, tile(context, held->stack->space));
    assert_true(
        value_get(value_get(value_get(value_get(forecast, "scenario"), "sides"), "defender"), "fortified")->flag);
    pass_turns(context, 1);
    assert_int_equal(world->annals.clashes, 1);
    assert_non_null(unit_in(report_for("bob", 0), near->id));
    assert_null(unit_in(report_for("bob", 0), far->id));
    assert_int_equal(held->state.chronicle.deeds[1].kind, DEED_BATTLE);
    assert_int_equal(held->state.chronicle.deeds[1].turn, 2);
}

TEST(the_routed_fall_back_and_their_workers_are_captured)
{
    start_plain(context, "");
    Space field = beside(anns, 6, 6);
    const Troop *escort = muster(bobs, "coward", 5, field), *hands = muster_in(escort->stack, "hand", 8);
    const Troop *attacker = muster(anns, "terror", 1, beside(anns, 5, 5));
    send_to(context, attacker, field);
    pass_turns(context, 1);
    assert_int_equal(land_distance(world, escort->stack->space, beside(anns, 5, 5)), 2);
    assert_ptr_equal(escort->stack->owner, bob);
    assert_ptr_equal(hands->stack->owner, ann);
    assert_int_equal(attacker->stack->space, field);
    pass_turns(context, 3);
    assert_int_equal(hands->stack->space, anns->space);
}

TEST(a_stack_is_fortified_only_while_it_holds_its_ground)
{
    start_plain(context, "");
    const Troop *holder = muster(bobs, "coward", 5, beside(anns, 6, 6));
    const Troop *raider = muster(anns, "terror", 1, beside(bobs, 1, 0));
    pass_turns(context, 1);
    assert_true(holder->stack->fortified && raider->stack->fortified);

    world->news = &news;
    fight_clash(world, muster(anns, "terror", 1, beside(anns, 5, 5))->stack, holder->stack->space, 1);
    assert_int_not_equal(holder->stack->space, beside(anns, 6, 6));
    assert_false(holder->stack->fortified);

    send_to(context, raider, bobs->space);
    pass_turns(context, 1);
    assert_int_equal(raider->stack->space, beside(bobs, 1, 0));
    assert_false(raider->stack->fortified);
}

TEST(a_city_that_only_the_garrison_sees_is_remembered)
{
    start_plain(context, "city_sight: 1, stack_sight: 16, size: 20");
    muster(anns, "soldier", 1, anns->space);
    assert_false(list_has(&ann->known, bobs));
    pass_turns(context, 1);
    assert_true(list_has(&ann->known, bobs));
}

TEST(a_stack_follows_the_one_that_it_was_sent_against)
{
    start_plain(context, "");
    const Troop *prey = muster(bobs, "soldier", 1, beside(anns, 5, 3)),
                *hunter = muster(anns, "rebel", 50, beside(anns, 1, 3));
    send_to(context, hunter, prey->stack->space);
    stack_place(world, prey->stack, beside(anns, 5, 6));
    pass_turns(context, 1);
    assert_null(prey->stack);
}

TEST(two_stacks_sent_against_the_same_workers_capture_them_once)
{
    start_plain(context, "");
    const Troop *hands = muster(bobs, "hand", 5, beside(anns, 5, 5));
    send_to(context, muster(anns, "soldier", 5, beside(anns, 4, 5)), hands->stack->space);
    send_to(context, muster(anns, "soldier", 5, beside(anns, 5, 4)), hands->stack->space);
    pass_turns(context, 1);
    assert_ptr_equal(hands->stack->owner, ann);
    assert_int_equal(times_told("captured"), 2);
}

TEST(allies_and_protected_players_are_not_attacked_and_attacking_ends_protection)
{
    start_plain(context, "protection: 9");
    const Troop *army = muster(anns, "soldier", 50, beside(bobs, 1, 0));
    assert_denied(context, ann, "protection", "move, stack: %d, to: %s", army->stack->id, tile(context, bobs->space));
    bob->protected_until = 0;
    send_to(context, army, bobs->space);
    ally_them(context);
    pass_turns(context, 1);
    assert_int_equal(army->stack->space, bobs->space);
    assert_true(is_protected(world, ann));

    order(context, bob, "leave");
    pass_turns(context, 1);
    assert_int_equal(army->stack->errand, ERRAND_RETURN);
    send_to(context, army, bobs->space);
    pass_turns(context, 2);
    assert_int_equal(world->annals.assaults, 1);
    assert_false(is_protected(world, ann));
}

TEST(waves_of_111_and_11_and_11_each_meet_what_the_last_left)
{
    start_plain(context, "start_people: 150, start_gold: 9999, ruin_below: 1, manpower: 100, land_food: 9999");
    Player *others[] = {join(context, "cat"), join(context, "dan")};
    const Troop *guard = muster(bobs, "soldier", 400, bobs->space);
    send_to(context, muster(anns, "soldier", 111, beside(bobs, 1, 0)), bobs->space);
    for (int i = 0; i < 2; i++)
        send_to(context, muster(others[i]->cities.items[0], "soldier", 11, beside(bobs, i, 1)), bobs->space);
    pass_turns(context, 1);
    assert_int_equal(world->annals.assaults, 3);
    int64_t left = 400;
    for (int wave = 0; wave < 3; wave++) {
        const Value *garrison = unit_in(report_for("bob", wave), guard->id);
        assert_int_equal(value_get(garrison, "start")->whole, left);
        assert_true(value_get(garrison, "figures")->whole < left);
        left = value_get(garrison, "figures")->whole;
    }
    assert_int_equal(guard->state.figures, left);
}

TEST(a_forecast_that_guesses_right_is_the_assault_that_follows)
{
    start_plain(context, "");
    const Troop *guard = muster(bobs, "pikeman", 60, bobs->space),
                *army = muster(anns, "soldier", 90, beside(bobs, 1, 0));
    order(context, ann, "tactic, stack: %d, tactic: {soldier: {attack: 2, left_flank: 1}}", army->stack->id);
    const Value *forecast = view(context, ann, "forecast, stack: %d, to: %s, guess: [{type: pikeman, figures: 60}]",
                                 army->stack->id, tile(context, bobs->space));
    const Scenario *scenario =
        scenario_read(context, &(Library){0}, parse_json(context, as_json(context, value_get(forecast, "scenario"))));
    assert_ok(context);
    const Result *foreseen = battle_fight(context, scenario, &(BattleOptions){0});
    send_to(context, army, bobs->space);
    pass_turns(context, 1);
    assert_true(army->state.figures < 90 && guard->state.figures < 60);
    assert_int_equal(army->state.figures, foreseen->units[0].state.figures);
    assert_int_equal(guard->state.figures, foreseen->units[1].state.figures);
}

TEST(a_throwaway_scout_learns_nothing_of_the_garrison)
{
    start_plain(context, "");
    muster(bobs, "pikeman", 123, bobs->space);
    send_to(context, muster(anns, "soldier", 1, beside(bobs, 1, 0)), bobs->space);
    pass_turns(context, 1);
    const Value *report = report_for("ann", 0);
    assert_true(value_get(report, "blind")->flag);
    assert_int_equal(value_get(report, "losses")->whole, 1);
    assert_null(value_get(report, "battle"));
    assert_null(value_get(report, "kills"));
    assert_null(strstr(as_json(context, news.events), "123"));
    assert_non_null(strstr(as_json(context, report_for("bob", 0)), "pikeman"));
}

TEST(an_army_beaten_in_the_field_learns_nothing_of_those_behind_the_walls)
{
    start_plain(context, "manpower: 100");
    ally_them(context);
    Player *raider = join(context, "cat");
    muster(bobs, "pikeman", 7, bobs->space);
    muster(anns, "soldier", 300, bobs->space);
    assert_false(
        value_get(value_get(view(context, bob, "city, city: %d", bobs->id), "reinforcements")->items[0], "admitted")
            ->flag);
    send_to(context, muster(raider->cities.items[0], "brave", 60, beside(bobs, 1, 0)), bobs->space);
    pass_turns(context, 1);
    const char *report = as_json(context, report_for("cat", 0));
    assert_non_null(strstr(report, "\"field\""));
    assert_non_null(strstr(report, "\"soldier\""));
    assert_null(strstr(report, "pikeman"));
    assert_null(strstr(report, "peasant"));
    assert_null(strstr(report, "seed"));
    assert_int_equal(value_get(report_for("bob", 0), "to")->count, 2);
}

TEST(stacks_of_one_home_sack_as_one_army_and_carry_the_loot_home)
{
    start_plain(context, "tax: 0, start_food: 2000, manpower: 100, start_gold: 10000, sack: 2");
    const Troop *first = muster(anns, "brave", 200, beside(bobs, 1, 0)),
                *second = muster(anns, "soldier", 22, beside(bobs, 0, 1));
    send_to(context, first, bobs->space);
    send_to(context, second, bobs->space);
    pass_turns(context, 1);
    assert_int_equal(world->annals.assaults, 1);
    assert_int_equal(second->stack->gold, 200);
    assert_int_equal(second->stack->food, fewer(40, 10 * second->state.figures - 200));
    assert_int_equal(first->stack->gold, 0);
    assert_int_equal(bob->gold, 9800);
    assert_int_equal(bobs->wrecked[0], 1);
    assert_int_equal(bobs->people, 810);

    while (second->stack->space != anns->space) pass_turns(context, 1);
    assert_int_equal(bobs->people, 729);
    assert_int_equal(ann->gold - world->books.entries[BOOK_GOLD][CAUSE_WAGES], 10200);
}

TEST(a_fallen_sovereign_returns_and_can_enchant_and_dispel)
{
    start_plain(context, "");
    Troop *king = muster(anns, "king", 1, beside(bobs, 1, 0));
    assert_denied(context, ann, "not_the_sovereign", "disband, unit: %d", king->id);
    send_to(context, king, bobs->space);
    pass_turns(context, 3);
    assert_null(king->stack);
    pass_turns(context, 1);
    assert_int_equal(king->stack->space, anns->space);

    const Troop *troop = muster(anns, "soldier", 3, beside(anns, 1, 0));
    order(context, ann, "cast, unit: %d, spell: ward, target: %d", king->id, troop->id);
    pass_turns(context, 1);
    assert_exactly(troop->profile->hp, 17);
    order(context, ann, "dispel, unit: %d, spell: ward, target: %d", king->id, troop->id);
    assert_exactly(troop->profile->hp, 10);
    assert_denied(context, ann, "enough_mana", "cast, unit: %d, spell: ward, target: %d", king->id, troop->id);
}

TEST(splitting_and_merging_keep_figures_and_wounds)
{
    start_plain(context, "");
    Troop *troop = muster(anns, "soldier", 10, anns->space);
    troop_take_state(world, troop, &(UnitState){.wounds = (Wound[]){{8, 2}, {4, 5}}, .wound_count = 2, .morale = 100});
    Troop *half = player_troop(ann, order(context, ann, "split, unit: %d, figures: 6", troop->id).made);
    assert_near(troop_health(troop), 1 - 24.0 / 40, 1e-12);
    assert_near(troop_health(half), 1 - 12.0 / 60, 1e-12);
    order(context, ann, "merge, unit: %d, into: %d", half->id, troop->id);
    assert_near(troop_health(troop), 1 - 36.0 / 100, 1e-12);
    pass_turns(context, 1);
    assert_near(troop_health(troop), 1 - 15.0 / 100, 1e-12);
}

TEST(a_beaten_lair_gives_its_hoard_and_its_creatures_until_it_wakes)
{
    start_plain(context, "tax: 0");
    Lair *lair = &world->lairs[0];
    assert_denied(context, ann, "own_lair", "tame, city: %d, lair: 1, figures: 1", anns->id);
    send_to(context, muster(anns, "brave", 20, anns->space), lair->space);
    pass_turns(context, 1);
    assert_int_equal(ann->gold, 1070);
    assert_denied(context, ann, "the most is 3", "tame, city: %d, lair: 1, figures: 4", anns->id);
    order(context, ann, "tame, city: %d, lair: 1, figures: 3", anns->id);
    pass_turns(context, 10);
    assert_int_equal(ann->gold, 1070 - 9);
    assert_int_equal(player_manpower(world, ann).people,
                     1000 + ((Troop *)((Stack *)ann->stacks.items[0])->troops.items[0])->state.figures);
    assert_null(lair->owner);
}

TEST(a_stack_that_comes_second_to_a_lair_is_told_why_it_did_not_fight)
{
    start_plain(context, "tax: 0");
    Lair *lair = &world->lairs[0];
    send_to(context, muster(anns, "brave", 20, anns->space), lair->space);
    send_to(context, muster(anns, "brave", 20, beside(anns, 5, 0)), lair->space);
    pass_turns(context, 6);
    assert_non_null(strstr(as_json(context, news.events), "arrived, and found the lair already beaten."));
}

TEST(a_lair_is_fought_by_hand_once_and_for_good_or_else_by_the_bots)
{
    start_plain(context, "tax: 0");
    const Troop *troop = muster(anns, "brave", 20, anns->space), *other = muster(bobs, "brave", 20, bobs->space);
    order(context, ann, "delve, stack: %d, lair: 1", troop->stack->id);
    order(context, bob, "delve, stack: %d, lair: 2", other->stack->id);
    assert_denied(context, ann, "in_a_fight", "hold, stack: %d", troop->stack->id);
    assert_denied(context, ann, "in_a_fight", "disband, unit: %d", troop->id);

    Value *offer = value_new(context->arena, VALUE_MAP), *result = value_new(context->arena, VALUE_MAP);
    fight_write_scenario(context, offer, world, (OpenFight){&world->lairs[0]});
    const Scenario *scenario =
        scenario_read(context, &(Library){0}, parse_json(context, as_json(context, value_get(offer, "scenario"))));
    assert_ok(context);
    result_write(result, battle_fight(context, scenario, &(BattleOptions){.seed = 3}));
    assert_denied(context, NULL, "own_result", "finish, fight: lair-2, result: %s", as_json(context, result));
    assert_denied(context, ann, "host_only", "finish, fight: lair-1, result: %s", as_json(context, result));
    order(context, NULL, "finish, fight: lair-1, result: %s", as_json(context, result));
    assert_true(troop->state.experience > 0);
    world->lairs[0] = (Lair){1, 0, world->lairs[0].space, 6};
    assert_denied(context, ann, "has fought in this turn", "delve, stack: %d, lair: 1", troop->stack->id);
    assert_denied(context, NULL, "open_fight", "finish, fight: lair-1, result: %s", as_json(context, result));
    pass_turns(context, 1);
    assert_int_equal(ann->gold, 1070);
    assert_int_equal(bob->gold, 1070);
}

static double earned_from_rats(Context *context, City *capital)
{
    const Troop *troop = muster(capital, "brave", 20, capital->space);
    send_to(context, troop, world->lairs[capital->owner->number].space);
    pass_turns(context, 1);
    return troop->state.experience;
}

TEST(a_war_is_fought_in_the_world_and_every_peace_bonus_tells)
{
    start_plain(context, "manpower: 100, tax: 0.2, start_people: 999999, land_food: 1e6");
    const Troop *champion = muster(anns, "terror", 1, anns->space);
    order(context, ann, "found, guild: reds");
    order(context, bob, "found, guild: blues");
    assert_denied(context, bob, "own_unit", "sign_up, territory: mint, unit: %d", champion->id);
    order(context, ann, "sign_up, territory: mint, unit: %d", champion->id);
    order(context, bob, "sign_up, territory: mint");
    int64_t taxes = player_yield(world, ann, YIELD_GOLD).total;
    pass_turns(context, 7);
    assert_int_equal(world->annals.wars, 1);
    assert_int_equal(world->books.entries[BOOK_GOLD][CAUSE_MATCHES], 140);
    assert_exactly(champion->state.experience, 10);
    assert_int_equal(champion->state.figures, 1);

    assert_near((double)player_yield(world, ann, YIELD_GOLD).total, (double)taxes * 1.5, 2);
    Ruling bought = order(context, ann, "buy, item: mail, count: 10"),
           plain = order(context, bob, "buy, item: mail, count: 10");
    assert_int_equal(bought.gold * 10, plain.gold * 8);
    assert_int_equal(bought.turns * 2, plain.turns);
    order(context, ann, "arena, territory: mint, unit: %d", champion->id);
    pass_turns(context, 1);
    assert_exactly(champion->state.experience, 30);
    double with_bonus = earned_from_rats(context, anns), without = earned_from_rats(context, bobs);
    assert_true(without > 0);
    assert_near(with_bonus, 2 * without, 0.02);
    order(context, ann, "leave");
    assert_near((double)player_yield(world, ann, YIELD_GOLD).total, (double)taxes, 5);
    assert_books_balance();
}
