/* Seeding, results, no-shows, corrections and ratings. With four entrants, matches 1 and 2 lead to the final, 3. */
#include "fixture.h"

static War *started(Context *context, int entrants, const char *territory)
{
    War *war = entrants_of(context, entrants, territory);
    advance_to(context, war, war->starts);
    return war;
}

static int rating_of(Context *context, const War *war, const char *guild)
{
    return war_find_guild(context, war, guild)->rating;
}

/* These pairings are those that brackets-manager 1.11.1 gives. */
TEST(seeding_is_standard_with_byes_to_the_top_seeds)
{
    static const struct {
        int entrants;
        const char *rounds;
    } CASES[] = {
        {1, "[]"},
        {2, "[[['g1','g2']]]"},
        {3, "[[['g1',null],['g2','g3']],[['g1','g2']]]"},
        {6, "[[['g1',null],['g4','g5'],['g2',null],['g3','g6']],[['g1','g4'],['g2','g3']],[['g1','g2']]]"},
        {12, "[[['g1',null],['g8','g9'],['g4',null],['g5','g12'],['g2',null],['g7','g10'],['g3',null],['g6','g11']],"
             "[['g1','g8'],['g4','g5'],['g2','g7'],['g3','g6']],[['g1','g4'],['g2','g3']],[['g1','g2']]]"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        War *war = started(context, CASES[i].entrants, "");
        for (List due; (due = war_due_matches(context, war)).count;)
            report_match(context, war, (int)((Match *)due.items[0])->number, "draw");
        assert_json(context, rounds_of(context, war), CASES[i].rounds);
        assert_string_equal(owner_of(war, 0), "g1");
    }
}

TEST(the_owner_is_first_and_equal_ratings_go_by_sign_up)
{
    War *war = war_of(context, SMALL_PACK "territories: [{id: docks, owner: d}]\n"
                                          "guilds: [{id: a, members: a}, {id: b, members: b}, {id: c, members: c, "
                                          "rating: 1501}, {id: d, members: d, rating: 9}]");
    for (const char *player = "badc"; *player; player++)
        give(context, war, (char[]){*player, 0}, "sign_up, territory: docks");
    advance_to(context, war, war->starts);
    assert_json(context, rounds_of(context, war), "[[['d','a'],['c','b']],[[null,null]]]");
}

TEST(a_draw_goes_to_the_better_seed_on_either_side)
{
    War *war = started(context, 4, "");
    report_match(context, war, 1, "away");
    report_match(context, war, 2, "home");
    report_match(context, war, 3, "draw");
    assert_string_equal(owner_of(war, 0), "g2");
}

TEST(tenure_grows_with_each_war_held_and_starts_again_with_a_new_owner)
{
    War *war = started(context, 2, "owner: g2, tenure: 3");
    report_match(context, war, 1, "home");
    assert_int_equal(war->territories[0].tenure, 4);
    advance_to(context, war, war->starts);
    assert_int_equal(war->territories[0].tenure, 4);
    give(context, war, "p1", "sign_up, territory: docks");
    advance_to(context, war, war->starts);
    assert_string_equal(owner_of(war, 0), "g1");
    assert_int_equal(war->territories[0].tenure, 0);
}

TEST(when_both_semi_finalists_are_absent_the_other_finalist_has_a_bye)
{
    War *war = started(context, 4, "owner: g1, tenure: 2");
    report_match(context, war, 1, "nobody");
    report_match(context, war, 2, "away, forfeit: true");
    assert_json(context, rounds_of(context, war), "[[['g1','g4'],['g2','g3']],[[null,'g3']]]");
    assert_string_equal(owner_of(war, 0), "g3");
    assert_int_equal(rating_of(context, war, "g3"), 1970);
}

TEST(when_both_finalists_are_absent_the_owner_keeps_it_and_gains_no_tenure)
{
    War *war = started(context, 4, "owner: g1, tenure: 2");
    report_match(context, war, 1, "away");
    report_match(context, war, 2, "home");
    report_match(context, war, 3, "nobody");
    assert_string_equal(owner_of(war, 0), "g1");
    assert_int_equal(war->territories[0].tenure, 2);
    assert_int_equal(war->phase, PHASE_OPEN);
}

TEST(a_match_that_nobody_reports_by_its_deadline_puts_both_out)
{
    War *war = started(context, 8, "");
    Moment start = war->now;
    for (int match = 1; match <= 3; match++) report_match(context, war, match, "home");
    give(context, war, HOST, "begin, match: 4");
    report_match(context, war, 5, "home");
    advance_to(context, war, start + minutes(30) - 1);
    assert_int_equal(war_find_match(war, 4)->state, MATCH_BEGUN);
    advance_to(context, war, start + hours(5));
    assert_json(context, rounds_of(context, war)->items[2], "[['g1','g2']]");
    assert_int_equal(war_find_match(war, 7)->deadline, start + hours(5) + minutes(30));
    assert_breaks(context, war, HOST, "report, match: 4, winner: home", "one_result");
}

TEST(a_result_and_its_rewards_are_applied_once_and_taxed_for_the_owner_of_the_time)
{
    War *war = started(context, 2, "owner: g1");
    const Value *events = report_match(context, war, 1, "away, payout: true");
    assert_json(context, value_get(events->items[0], "purse"), "38");
    assert_json(context, value_get(events->items[1], "purse"), "95");
    assert_int_equal(war_find_guild(context, war, "g1")->bank, 7);
    assert_string_equal(owner_of(war, 0), "g2");

    const char *before = save_of(context, war);
    assert_json(context, report_match(context, war, 1, "away, payout: true"), "[]");
    assert_string_equal(save_of(context, war), before);
    assert_breaks(context, war, HOST, "report, match: 1, winner: home", "one_result");
    assert_breaks(context, war, HOST, "report, match: 1, winner: away, forfeit: true", "one_result");
}

TEST(a_report_is_all_or_nothing_and_a_match_is_claimed_once)
{
    War *war = started(context, 4, "");
    assert_breaks(context, war, HOST, "report, match: 1, winner: home, rewards: [{player: p1, gold: 5}, {player: x}]",
                  "known_player");
    assert_breaks(context, war, HOST, "report, match: 3, winner: home", "match_due");
    assert_breaks(context, war, HOST, "report, match: 4, winner: home", "known_match");
    give(context, war, HOST, "begin, match: 1");
    assert_breaks(context, war, HOST, "begin, match: 1", "match_due");
}

TEST(ratings_move_by_elos_formula)
{
    static const struct {
        const char *winner;
        int lead, gain;
    } CASES[] = {{"home", 0, 16},   {"draw", 0, 0},     {"home", 200, 8}, {"away", 200, -24},
                 {"draw", 200, -8}, {"away", 400, -29}, {"home", 9000, 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        War *war = started(context, 2, "");
        war_find_guild(context, war, "g1")->rating = 1980 + CASES[i].lead;
        report_match(context, war, 1, CASES[i].winner);
        assert_int_equal(rating_of(context, war, "g1"), 1980 + CASES[i].lead + CASES[i].gain);
        assert_int_equal(rating_of(context, war, "g2"), 1980 - CASES[i].gain);
    }
}

TEST(after_a_corrected_semi_final_only_the_new_winner_advances)
{
    War *war = started(context, 4, "");
    report_match(context, war, 1, "away");
    report_match(context, war, 2, "home");
    int right = rating_of(context, war, "g4");

    war = started(context, 4, "");
    assert_breaks(context, war, HOST, "correct, match: 1, winner: away", "no_result");
    report_match(context, war, 1, "home");
    report_match(context, war, 2, "home");
    give(context, war, HOST, "correct, match: 1, winner: away, reason: wrong way round");
    assert_json(context, rounds_of(context, war)->items[1], "[['g4','g2']]");
    assert_int_equal(rating_of(context, war, "g4"), right);
    assert_string_equal(((Note *)war->territories[0].history.items[0])->reason, "wrong way round");

    give(context, war, HOST, "begin, match: 3");
    assert_breaks(context, war, HOST, "correct, match: 1, winner: home", "too_late");
    report_match(context, war, 3, "home");
    assert_string_equal(owner_of(war, 0), "g4");
}

TEST(a_corrected_final_gives_the_owner_back_their_tenure_until_the_next_lock)
{
    War *war = started(context, 2, "owner: g1, tenure: 3");
    report_match(context, war, 1, "away");
    give(context, war, HOST, "correct, match: 1, winner: home");
    assert_string_equal(owner_of(war, 0), "g1");
    assert_int_equal(war->territories[0].tenure, 4);
    assert_int_equal(war->night, 2);
    advance_to(context, war, war->starts - MINUTE);
    assert_breaks(context, war, HOST, "correct, match: 1, winner: away", "too_late");
}

TEST(a_correction_passes_through_byes_but_cannot_reopen_a_war_or_undo_the_host)
{
    War *war = started(context, 4, "");
    report_match(context, war, 1, "nobody");
    report_match(context, war, 2, "home");
    assert_breaks(context, war, HOST, "correct, match: 1, winner: home", "too_late");
    give(context, war, HOST, "correct, match: 2, winner: away");
    assert_string_equal(owner_of(war, 0), "g3");
    give(context, war, HOST, "set_owner, territory: docks, guild: g1, reason: replayed");
    assert_breaks(context, war, HOST, "correct, match: 2, winner: home", "too_late");
}
