/* Matches as battles, and the territories of the arcane pack. */
#include "fixture.h"

#include "io/json.h"
#include "match/match.h"

#include <string.h>

static War *duel_in(Context *context, const char *territories, const char *where, const char *red_unit)
{
    War *war = war_of(
        context,
        arena_format(context->arena,
                     "territories: %s\nguilds: [{id: reds, rating: 1600, members: [r]}, {id: blues, members: [b]}]\n"
                     "rosters: [{guild: reds, territory: %s, players: [{id: r, unit: %s}]}, {guild: blues, territory: "
                     "%s, players: b}]",
                     territories, where, red_unit, where));
    advance_to(context, war, war->starts);
    return war;
}

/* Read back from JSON, as a game would get it. */
static const Scenario *scenario_of(Context *context, const War *war, int match)
{
    Value *document = value_new(context->arena, VALUE_MAP);
    match_write_scenario(context, document, war, war_find_match(war, match));
    const Scenario *scenario =
        scenario_read(context, &(Library){0}, parse_json(context, json_write(context->arena, document)));
    assert_ok(context);
    return scenario;
}

static const Unit *unit_of(const Scenario *duel, const char *player)
{
    return &duel->units[strcmp(duel->units[0].owner, player) != 0];
}

TEST(the_combat_bonus_is_the_owners_in_that_territory_and_nowhere_else)
{
    static const char PLACES[] =
        "[{id: keep, owner: reds, tenure: 2, default_unit: militia, combat: [{stat: dodge, add: 20}]},"
        " {id: field, default_unit: militia, combat: [{stat: dodge, add: 30}]}]";
    const Scenario *scenario = scenario_of(context, duel_in(context, PLACES, "keep", "militia"), 1);
    double plain = unit_stat(unit_of(scenario, "b"), STAT_DODGE);
    assert_exactly(unit_stat(unit_of(scenario, "r"), STAT_DODGE), plain + 24);
    scenario = scenario_of(context, duel_in(context, PLACES, "field", "militia"), 1);
    assert_exactly(unit_stat(unit_of(scenario, "r"), STAT_DODGE), plain);
    assert_exactly(unit_stat(unit_of(scenario, "b"), STAT_DODGE), plain);
}

TEST(a_copy_is_fresh_and_worth_the_budget_whatever_the_original_was)
{
    static const char *const UNITS[] = {"{type: militia, figures: 1}",
                                        "{type: spearman, figures: 9000, wounds: [[5, 40]]}", "sovereign", "dragon"};
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        const Scenario *scenario = scenario_of(context, duel_in(context, "[{id: field}]", "field", UNITS[i]), 1);
        const Unit *unit = unit_of(scenario, "r");
        Unit plain = unit_of_type(unit->type);
        unit_assemble(context, scenario->pack, &plain, NULL, 0);
        double size = (double)unit->state.figures * unit_stat(unit, STAT_HP) / unit_stat(&plain, STAT_HP);
        assert_near(size * unit_stat(unit, STAT_COST), 480, 480 * 0.1);
        assert_int_equal(unit->state.wound_count, 0);
        assert_string_equal(unit->owner, "r");
    }
}

TEST(bots_fight_just_the_battle_that_a_game_would_be_given_and_its_report_pays)
{
    War *war = duel_in(context, "[{id: saltgate_docks}]", "saltgate_docks", "{type: archer, meta: {unit: 12}}");
    const Match *match = war_find_match(war, 1);
    const Result *result = match_fight(context, war, match, &(BattleOptions){0});
    assert_int_equal(result->hash, battle_fight(context, scenario_of(context, war, 1), &(BattleOptions){0})->hash);

    Value *events = value_new(context->arena, VALUE_LIST);
    assert_true(war_command(context, war, THE_HOST, match_report(context, match, match_side_that_won(result)), events));
    assert_json(context, value_get(event_named(events, "rewarded"), "meta"), "{'unit':12}");
    assert_string_equal(owner_of(war, 0), match_side_that_won(result) == AWAY ? "blues" : "reds");
}

TEST(a_player_may_share_a_name_with_a_side_or_the_bot)
{
    War *war = war_of(context, SMALL_PACK "territories: [{id: pit}]\nguilds: [{id: a, members: [Bot, away]}]");
    give(context, war, "bot", "arena, territory: pit");
    give(context, war, "away", "arena, territory: pit");
    for (int match = 1; match <= 2; match++) assert_int_equal(scenario_of(context, war, match)->seat_names.count, 2);
}

TEST(a_board_with_no_room_for_a_team_is_refused)
{
    const War *war = war_of(context, "territories:\n  - {id: pool, board: {map: ['.~~~~.', '.~~~~.', '.~~~~.']}}");
    match_check_boards(context, war->rules);
    assert_error(context, 2, "open ground for a team of 4");
}

TEST(arcane_has_twenty_territories_with_boards_of_their_own_on_which_matches_end)
{
    War *war = war_of(context, "wars: {arena_limit: 20}\nguilds: [{id: a, members: p}]");
    int ranks[4] = {0}, decided = 0;
    Names boards = {0};
    match_check_boards(context, war->rules);
    FOR_EACH_TERRITORY (territory, war) {
        const WarPlace *place = territory->place;
        const char *board = json_write(context->arena, value_get(place->source, "board"));
        names_add(&boards, context->arena, board, board);
        ranks[place->rank]++;
        assert_true(place->combat.count && value_get(place->source, "peace"));

        give(context, war, "p", arena_format(context->arena, "arena, territory: %s", place->id));
        const Result *result = match_fight(context, war, war_find_match(war, war->match_count), &(BattleOptions){1});
        assert_ok(context);
        decided += result->winner != NONE;
        report_match(context, war, (int)war->match_count, "home");
    }
    assert_int_equal(boards.count, 20);
    assert_true(ranks[1] == 10 && ranks[2] == 7 && ranks[3] == 3);
    assert_in_range(decided, 16, 20);
}

/* A fair coin falls outside these bounds about once in 7,000 times. */
TEST(equal_teams_win_about_equally_often_in_every_territory)
{
    enum { MATCHES = 60, FEWEST_WINS = 16 };
    War *war = war_of(context, "wars: {arena_limit: 20}\nguilds: [{id: a, members: p}]");
    FOR_EACH_TERRITORY (territory, war) {
        give(context, war, "p", arena_format(context->arena, "arena, territory: %s", territory->place->id));
        int wins[MATCH_SIDES] = {0};
        for (uint64_t seed = 0; seed < MATCHES; seed++) {
            const Match *match = war_find_match(war, war->match_count);
            int winner = match_side_that_won(match_fight(context, war, match, &(BattleOptions){seed}));
            if (winner != NONE) wins[winner]++;
        }
        if (wins[HOME] < FEWEST_WINS || wins[AWAY] < FEWEST_WINS)
            fail_msg("in %s, home won %d and away %d", territory->place->id, wins[HOME], wins[AWAY]);
        report_match(context, war, (int)war->match_count, "home");
    }
}
