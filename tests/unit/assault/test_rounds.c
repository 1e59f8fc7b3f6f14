/* The steps of a fight, each on numbers that are worked by hand. */
#include "sieges.h"

#define UNIT(id, type, figures) "{id: " #id ", type: " #type ", figures: " #figures "}, "
#define UNITS(list) "units: [" list "]"
#define NO_FORMATIONS "attack_formation: 0, reserve_formation: 0"

static const Value *fought(Context *context, const char *settings, const char *attacker, const char *defender)
{
    return battle_reply(context, siege_of(context, settings, attacker, defender));
}

TEST(a_formation_covers_only_those_whose_mission_it_is)
{
    const Value *reply = fought(context, "", UNITS(UNIT(a, foot, 1000)),
                                UNITS(UNIT(own, dummy, 500) UNIT(stray, axe, 500)) ", tactic: {axe: {attack: 1}}");
    assert_int_equal(figures_after(reply, "own", 1), 490);
    assert_int_equal(figures_after(reply, "stray", 1), 450);
    assert_int_equal(figures_after(reply, "a", 1), 990);
}

TEST(half_a_figure_lives_and_any_more_dies)
{
    assert_int_equal(figures_after(fought(context, "", UNITS(UNIT(a, foot, 75)), UNITS(UNIT(d, dummy, 9))), "d", 1), 8);
    assert_int_equal(figures_after(fought(context, "", UNITS(UNIT(a, foot, 76)), UNITS(UNIT(d, dummy, 9))), "d", 1), 7);
}

TEST(effort_passes_over_the_immune_and_on_from_the_destroyed)
{
    /* The axes need 0.2 of the effort, and the other 0.8 kills 16 of the dummies. */
    const Value *reply =
        fought(context, "", UNITS(UNIT(a, foot, 1000)),
               UNITS(UNIT(x, axe, 20) UNIT(d, dummy, 20) UNIT(g, ghost, 999)) ", tactic: {axe: {attack: 1}}");
    assert_int_equal(figures_after(reply, "x", 1), 0);
    assert_int_equal(figures_after(reply, "d", 1), 4);
    assert_int_equal(figures_after(reply, "g", 0), 999);
}

TEST(a_centre_goes_on_with_the_initiative_that_it_has_left)
{
    const Value *reply = fought(context, NO_FORMATIONS, UNITS(UNIT(a, foot, 1000)),
                                UNITS(UNIT(d, dummy, 30) UNIT(r, guard, 50) UNIT(f, axe, 200)));
    assert_int_equal(figures_after(reply, "r", 1), 0);
    assert_int_equal(figures_after(reply, "f", 1), 180);
    assert_int_equal(round_of_event(reply, "overrun", "defender"), 1);
}

TEST(archers_open_on_the_centre_and_then_turn_to_the_reserve)
{
    const char *attacker = UNITS(UNIT(a, bow, 1000) UNIT(screen, ghost, 1));
    const char *defender = UNITS(UNIT(d, dummy, 1000) UNIT(r, guard, 1000));
    const Value *reply = fought(context, NO_FORMATIONS, attacker, defender);
    assert_int_equal(figures_after(reply, "d", 1), 940);
    assert_int_equal(figures_after(reply, "r", 1), 1000 - 20 - 80);
    reply = fought(context, NO_FORMATIONS ", second_volley: false", attacker, defender);
    assert_int_equal(figures_after(reply, "r", 1), 980);
}

TEST(only_archers_shell)
{
    const Value *reply =
        fought(context, "", UNITS(UNIT(a, foot, 1000) UNIT(s, ghost, 1)) ", tactic: {foot: {archers: 1}}",
               UNITS(UNIT(d, dummy, 1000)));
    assert_int_equal(figures_after(reply, "d", 0), 1000);
}

TEST(shooting_into_the_press_hits_ones_own_centre)
{
    const Value *reply =
        fought(context, NO_FORMATIONS, UNITS(UNIT(a, bow, 1000) UNIT(own, dummy, 500)), UNITS(UNIT(d, dummy, 1000)));
    assert_int_equal(figures_after(reply, "d", 1), 920);
    assert_int_equal(figures_after(reply, "own", 1), 500);
    assert_int_equal(figures_after(reply, "d", 2), 860);
    assert_int_equal(figures_after(reply, "own", 2), 480);
}

TEST(a_centre_with_too_few_reservists_is_exhausted_from_round_four)
{
    const char *defender = UNITS(UNIT(d, dummy, 1000)), *relieved = UNITS(UNIT(a, foot, 900) UNIT(r, guard, 100));
    const Value *reply = fought(context, "", UNITS(UNIT(a, foot, 1000)), defender);
    assert_int_equal(figures_after(reply, "d", 3), 940);
    assert_int_equal(figures_after(reply, "d", 4), 930);
    assert_int_equal(round_of_event(fought(context, "reserve_at: 9", relieved, defender), "exhausted", "attacker"), 0);
    assert_int_equal(round_of_event(fought(context, "reserve_at: 10", relieved, defender), "exhausted", "attacker"), 4);
}

TEST(the_left_flank_breaks_a_formation_for_the_right)
{
    const char *attacker = UNITS(UNIT(a, axe, 200) UNIT(s, dummy, 1)), *defender = UNITS(UNIT(d, dummy, 100));
    const Value *reply = fought(context, "break_at: 5", attacker, defender);
    assert_int_equal(figures_after(reply, "d", 3), 100 - 6 - 30);
    assert_int_equal(round_of_event(reply, "broken", "defender"), 3);
    assert_int_equal(figures_after(fought(context, "break_at: 6", attacker, defender), "d", 3), 100 - 6 - 6);
}

TEST(a_maneuver_with_no_flank_before_it_falls_on_the_rear)
{
    const Value *reply = fought(context, "", UNITS(UNIT(a, horse, 200) UNIT(s, dummy, 1)),
                                UNITS(UNIT(d, dummy, 1) UNIT(rear, foot, 100)) ", tactic: {foot: {archers: 1}}");
    assert_int_equal(figures_after(reply, "rear", 2), 100);
    assert_int_equal(figures_after(reply, "rear", 3), 70);
    assert_int_equal(figures_after(reply, "a", 3), 190);
}

TEST(a_flank_that_destroys_its_maneuver_joins_the_centre_a_round_early)
{
    const char *attacker = UNITS(UNIT(a, axe, 100) UNIT(s, ghost, 1)) ", tactic: {axe: {left_flank: 1}}";
    const char *met = UNITS(UNIT(d, horse, 5) UNIT(t, ghost, 1)) ", tactic: {horse: {right_maneuver: 1}}";
    assert_int_equal(round_of_event(fought(context, "", attacker, met), "merge", "attacker"), 4);
    assert_int_equal(round_of_event(fought(context, "", attacker, UNITS(UNIT(t, ghost, 1))), "merge", "attacker"), 5);
}

TEST(a_stalemate_ends_after_eight_rounds)
{
    const Value *unarmed = fought(context, "", UNITS(UNIT(a, dummy, 5)), UNITS(UNIT(d, dummy, 5)));
    const Value *immune = fought(context, "", UNITS(UNIT(a, ghost, 5)), UNITS(UNIT(d, ghost, 5)));
    const char *held = "[{'kind':'storm','winner':'defender','rounds':8,'reinforcements':[]}]";
    assert_json(context, value_get(unarmed, "fights"), held);
    assert_json(context, value_get(immune, "fights"), held);
}

TEST(a_trillion_figures_are_counted_exactly)
{
    const Value *reply = fought(context, "", UNITS(UNIT(a, foot, 1e12)),
                                UNITS(UNIT(d, dummy, 600000000001) UNIT(e, dummy, 399999999999)));
    assert_int_equal(figures_after(reply, "d", 0), 600000000001 - 66000000000);
    assert_int_equal(figures_after(reply, "e", 0), 399999999999 - 44000000000);
}
