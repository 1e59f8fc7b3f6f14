/* Sign-up, the lock, the clock, and the arena. */
#include "fixture.h"

static War *war_with(Context *context, const char *settings)
{
    return war_of(
        context,
        arena_format(context->arena,
                     SMALL_PACK
                     "wars: {team_size: 2, %s}\n"
                     "territories: [{id: docks, owner: reds}, {id: mill}, {id: keep, rank: 2}, {id: crown, rank: 3}]\n"
                     "guilds: [{id: reds, members: [ann, bob, cat]}, {id: blues, members: [yan, zed], open: true}]",
                     settings));
}

TEST(a_sign_up_that_breaks_a_rule_is_refused_by_its_name)
{
    War *war = war_with(context, "");
    give(context, war, "bob", "sign_up, territory: docks");
    give(context, war, "ann", "sign_up, territory: docks, player: cat");
    assert_breaks(context, war, "bob", "sign_up, territory: mill", "one_roster");
    assert_breaks(context, war, "ann", "sign_up, territory: docks", "roster_full");
    assert_breaks(context, war, "zed", "sign_up, territory: keep", "rank_needed");
    assert_breaks(context, war, "ann", "sign_up, territory: crown", "rank_needed");
    assert_breaks(context, war, "bob", "withdraw, player: cat", "officer_only");
    assert_breaks(context, war, "zed", "withdraw", "not_signed_up");

    advance_to(context, war, war->starts - minutes(10) - 1);
    give(context, war, "ann", "sign_up, territory: keep");
    advance_to(context, war, war->starts - minutes(10));
    assert_breaks(context, war, "zed", "sign_up, territory: mill", "roster_locked");
    assert_breaks(context, war, "bob", "withdraw", "roster_locked");
}

TEST(rank_is_checked_again_at_the_lock_and_an_owner_can_always_defend)
{
    War *war = war_with(context, "");
    give(context, war, HOST, "set_owner, territory: crown, guild: blues");
    give(context, war, "ann", "sign_up, territory: keep");
    give(context, war, "zed", "sign_up, territory: crown");
    give(context, war, HOST, "set_owner, territory: docks");
    const Value *dropped = event_named(advance_to(context, war, war->starts), "roster_dropped");
    assert_json(context, value_get(dropped, "reason"), "'rank_needed'");
    assert_string_equal(owner_of(war, 2), "nobody");
    assert_int_equal(war->territories[3].tenure, 1);
}

TEST(someone_who_changes_guild_after_the_lock_plays_for_neither)
{
    War *war = war_with(context, "");
    give(context, war, "ann", "sign_up, territory: mill");
    give(context, war, "bob", "sign_up, territory: mill");
    give(context, war, "zed", "sign_up, territory: mill");
    advance_to(context, war, war->starts - MINUTE);
    give(context, war, "bob", "leave");
    give(context, war, "bob", "apply, guild: blues");
    advance_to(context, war, war->starts);
    const Value *match = value_get(view_of(context, war, (Viewer){0}), "matches")->items[0];
    assert_json(context, value_get(value_get(match, "home"), "players"), "[{'id':'ann'}]");
    assert_json(context, value_get(value_get(match, "away"), "players"), "[{'id':'zed'}]");

    const Value *done = event_named(give(context, war, "ann", "leave"), "match_done");
    assert_json(context, value_get(done, "outcome"), "'forfeit'");
    assert_string_equal(owner_of(war, 1), "blues");
}

TEST(a_roster_under_min_team_is_no_entry)
{
    War *war = war_with(context, "min_team: 2");
    give(context, war, "ann", "sign_up, territory: docks");
    give(context, war, "yan", "sign_up, territory: docks");
    give(context, war, "zed", "sign_up, territory: docks");
    advance_to(context, war, war->starts);
    assert_string_equal(owner_of(war, 0), "blues");
}

TEST(a_players_unit_is_seen_by_their_own_guild_alone)
{
    War *war = war_with(context, "");
    give(context, war, "ann", "sign_up, territory: docks");
    give(context, war, "ann", "sign_up, territory: docks, unit: {type: man, level: 2}");
    static const char *const SEEN[][2] = {{"bob", "[{'id':'ann','unit':{'type':'man','level':2}}]"},
                                          {"zed", "[{'id':'ann'}]"}};
    for (size_t i = 0; i < COUNT_OF(SEEN); i++) {
        const Value *docks = value_get(view_of(context, war, (Viewer){SEEN[i][0]}), "territories")->items[0];
        assert_json(context, value_get(value_get(docks, "rosters")->items[0], "players"), SEEN[i][1]);
    }
}

TEST(a_war_that_was_missed_is_postponed_with_its_rosters)
{
    War *war = war_with(context, "");
    Moment saturday = war->starts;
    give(context, war, "zed", "sign_up, territory: docks");
    advance_to(context, war, saturday - MINUTE);
    assert_non_null(event_named(advance_to(context, war, saturday + minutes(30) + 1), "postponed"));
    assert_int_equal(war->starts, saturday + hours(48));
    give(context, war, "yan", "sign_up, territory: mill");
    advance_to(context, war, war->starts + minutes(30));
    assert_string_equal(owner_of(war, 0), "blues");
    assert_int_equal(war->night, 2);
}

TEST(wake_is_the_next_moment_at_which_anything_happens)
{
    static const char *const WAKES[] = {"'2027-03-20T00:00:00Z'", "'2027-03-20T19:50:00Z'", "'2027-03-20T20:00:00Z'",
                                        "'2027-03-20T20:30:00Z'", "'2027-03-21T00:00:00Z'"};
    War *war = entrants_of(context, 2, "");
    for (size_t i = 0; i < COUNT_OF(WAKES); i++) {
        const Value *wake = value_get(view_of(context, war, (Viewer){0}), "wake");
        assert_json(context, wake, WAKES[i]);
        Moment moment = war_read_moment(context, war->rules, wake);
        assert_json(context, advance_to(context, war, moment - 1), "[]");
        advance_to(context, war, moment);
    }
}

TEST(wars_can_go_by_turns_and_time_never_runs_back)
{
    War *war = war_with(context, "every_turns: 20");
    give(context, war, "zed", "sign_up, territory: docks");
    assert_json(context, give(context, war, HOST, "advance, now: 19"), "[]");
    give(context, war, HOST, "advance, now: 3");
    assert_int_equal(war->now, 19);
    assert_json(context, value_get(event_named(advance_to(context, war, 20), "settled"), "at"), "20");
    assert_int_equal(war->starts, 40);
}

TEST(the_arena_has_a_daily_limit_and_one_match_at_a_time)
{
    War *war = war_with(context, "arena_limit: 2, zone: UTC");
    give(context, war, "zed", "arena, territory: crown");
    assert_breaks(context, war, "zed", "arena, territory: docks", "one_match");
    report_match(context, war, 1, "away");
    give(context, war, "zed", "arena, territory: docks");
    report_match(context, war, 2, "home");
    assert_breaks(context, war, "zed", "arena, territory: docks", "arena_limit");
    advance_to(context, war, FRIDAY + hours(12));
    give(context, war, "zed", "arena, territory: docks");
    assert_json(context, report_match(context, war, 2, "home"), "[]");
    assert_int_equal(war_find_guild(context, war, "blues")->rating, 1500);
}

TEST(a_challenge_is_a_match_once_it_is_returned_between_wars)
{
    War *war = war_with(context, "");
    assert_breaks(context, war, "zed", "arena, territory: docks, opponent: zed", "two_players");
    assert_json(context, value_get(give(context, war, "zed", "arena, territory: docks, opponent: ann")->items[0], "to"),
                "['zed','ann']");
    const Value *due = event_named(give(context, war, "ann", "arena, territory: docks, opponent: zed"), "match_due");
    assert_json(context, value_get(due, "home"), "'zed'");
    assert_json(context, value_get(due, "away"), "'ann'");

    war = entrants_of(context, 2, "");
    advance_to(context, war, war->starts);
    assert_breaks(context, war, "p1", "arena, territory: docks", "between_wars");
}
