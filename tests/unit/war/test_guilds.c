/* Membership, ranks, the bank, and what each player may see. */
#include "fixture.h"

static War *two_guilds(Context *context)
{
    War *war = war_of(context, SMALL_PACK
                      "wars: {member_cap: 4}\n"
                      "territories: [{id: docks, owner: reds, tenure: 2, peace: {gold: 10, prices: 30}},"
                      " {id: mill, owner: reds, tenure: 9, peace: {gold: 4, prices: 30}}]\n"
                      "guilds: [{id: reds, members: [ann, bob, cat], officers: cat}, {id: blues, members: [zed]}]");
    give(context, war, HOST, "enrol, players: [new, late]");
    return war;
}

static const Value *reds_for(Context *context, const War *war, const char *player, const char *key)
{
    return value_get(value_get(view_of(context, war, (Viewer){player}), "guilds")->items[0], key);
}

TEST(the_members_are_those_listed_through_applying_rejecting_expelling_and_leaving)
{
    War *war = two_guilds(context);
    give(context, war, "new", "apply, guild: REDS");
    give(context, war, "new", "apply, guild: reds");
    give(context, war, "late", "apply, guild: reds");
    assert_json(context, reds_for(context, war, "bob", "applicants"), "['new','late']");
    give(context, war, "cat", "reject, player: late");
    assert_breaks(context, war, "cat", "admit, player: late", "no_offer");
    give(context, war, "cat", "admit, player: new");
    give(context, war, "cat", "invite, player: late");
    assert_breaks(context, war, "late", "apply, guild: reds", "member_cap");

    give(context, war, "cat", "expel, player: bob");
    give(context, war, "late", "apply, guild: reds");
    give(context, war, "ann", "leave");
    assert_json(context, reds_for(context, war, NULL, "members"),
                "[{'id':'cat','rank':'leader'},{'id':'new','rank':'member'},{'id':'late','rank':'member'}]");
    give(context, war, "cat", "leave");
    assert_json(context, reds_for(context, war, NULL, "members"),
                "[{'id':'new','rank':'leader'},{'id':'late','rank':'member'}]");
}

TEST(joining_one_guild_ends_every_other_offer)
{
    War *war = two_guilds(context);
    give(context, war, "new", "apply, guild: reds");
    give(context, war, "zed", "edit_guild, open: true");
    give(context, war, "new", "apply, guild: blues");
    assert_string_equal(war_find_player(context, war, "new")->guild->id, "blues");
    assert_json(context, reds_for(context, war, "ann", "applicants"), "[]");
}

TEST(a_command_beyond_its_givers_rank_is_refused_by_name)
{
    static const char *const CASES[][3] = {
        {"bob", "invite, player: new", "officer_only"},
        {"bob", "expel, player: cat", "officer_only"},
        {"bob", "pay, player: bob, amount: 1", "officer_only"},
        {"bob", "edit_guild, name: Mine", "officer_only"},
        {"bob", "sign_up, territory: docks, player: cat", "officer_only"},
        {"cat", "set_rank, player: bob, rank: officer", "leader_only"},
        {"cat", "expel, player: ann", "outranks"},
        {"ann", "set_rank, player: ann, rank: member", "one_leader"},
        {"zed", "expel, guild: reds, player: bob", "member_only"},
        {"zed", "expel, player: bob", "member_only"},
        {"new", "leave", "member_only"},
        {"bob", "found, guild: greens", "one_guild"},
        {"zed", "invite, player: bob", "one_guild"},
        {"new", "found, guild: Reds", "unique_guild"},
        {"zed", "edit_guild, name: REDS", "unique_guild"},
        {"new", "found, guild: greens, rating: 9000", "host_only"},
        {"ann", "set_owner, territory: docks, guild: reds", "host_only"},
        {"ann", "reward, id: a, territory: docks, player: ann, gold: 9", "host_only"},
        {HOST, "leave", "player_only"},
        {"stranger", "found, guild: greens", "known_player"},
        {"new", "apply, guild: redz", "known_guild"},
        {"ann", "sign_up, territory: dock", "known_territory"},
        {"ann", "sign_up, territory: docks, unit: cook", "fighting_unit"},
        {"ann", "deposit, amount: 101", "enough_gold"},
        {"ann", "pay, player: bob, amount: 1", "enough_gold"},
        {"ann", "deposit, amount: -6", ""},
        {"ann", "edit_guild, name: Fine, colours: [red]", ""},
    };
    War *war = two_guilds(context);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) assert_breaks(context, war, CASES[i][0], CASES[i][1], CASES[i][2]);
}

TEST(the_leader_who_hands_over_is_an_officer)
{
    War *war = two_guilds(context);
    give(context, war, "ann", "set_rank, player: bob, rank: leader");
    assert_json(context, reds_for(context, war, NULL, "members"),
                "[{'id':'ann','rank':'officer'},{'id':'bob','rank':'leader'},{'id':'cat','rank':'officer'}]");
}

TEST(the_last_to_leave_takes_the_bank_and_frees_the_territories_and_the_name)
{
    War *war = two_guilds(context);
    give(context, war, "bob", "deposit, amount: 70");
    give(context, war, "ann", "leave");
    give(context, war, "bob", "leave");
    const Value *events = give(context, war, "cat", "leave");
    assert_json(context, value_get(event_named(events, "paid"), "purse"), "70");
    assert_string_equal(owner_of(war, 0), "nobody");
    assert_int_equal(war->territories[1].tenure, 0);
    assert_int_equal(war_banked(war), 0);
    give(context, war, "new", "found, guild: reds");
    assert_string_equal(owner_of(war, 0), "nobody");
}

TEST(the_ledger_shows_each_payment_to_members_alone)
{
    War *war = two_guilds(context);
    const Value *deposited = give(context, war, "bob", "deposit, amount: 70")->items[0];
    assert_json(context, value_get(deposited, "purse"), "-70");
    assert_json(context, value_get(deposited, "to"), "['ann','bob','cat']");
    give(context, war, "cat", "pay, player: ann, amount: 25");
    assert_json(
        context, reds_for(context, war, "bob", "ledger")->items[1],
        "{'kind':'payment','night':1,'at':'2027-03-19T12:00:00Z','player':'ann','by':'cat','amount':-25,'balance':45}");
    assert_null(reds_for(context, war, "zed", "ledger"));
    assert_null(reds_for(context, war, NULL, "bank"));
}

TEST(a_reward_is_taxed_once_for_its_id)
{
    War *war = two_guilds(context);
    const char *reward = "reward, id: r1, territory: docks, player: zed, gold: 119";
    assert_json(context, give(context, war, HOST, reward),
                "[{'event':'rewarded','number':1,'at':'2027-03-19T12:00:00Z','guild':'reds','player':'zed',"
                "'territory':'docks','gold':119,'tax':5,'purse':114,'experience':0,'to':['zed']}]");
    assert_json(context, give(context, war, HOST, reward), "[]");
    assert_breaks(context, war, HOST, "reward, id: r1, territory: docks, player: zed, gold: 120", "one_reward");
    assert_json(context, reds_for(context, war, "ann", "bank"), "5");
}

TEST(peace_bonuses_grow_with_tenure_to_its_cap_and_discounts_to_theirs)
{
    War *war = two_guilds(context);
    double percents[PEACE_COUNT];
    war_peace(context, war, "bob", percents);
    assert_exactly(percents[PEACE_GOLD], 10 * 1.2 + 4 * 1.5);
    assert_exactly(percents[PEACE_PRICES], 50);
    war_peace(context, war, "zed", percents);
    assert_exactly(percents[PEACE_GOLD], 0);
}

TEST(colours_are_kept_in_one_spelling)
{
    War *war = two_guilds(context);
    give(context, war, "ann", "edit_guild, colours: ['#A1F', 00FF7f]");
    assert_json(context, reds_for(context, war, NULL, "colours"), "['#aa11ff','#00ff7f']");
}
