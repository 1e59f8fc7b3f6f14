#include "realm/armies/upkeep.h"

#include "base/number.h"
#include "realm/armies/stack.h"
#include "realm/world/news.h"
#include "rules/upkeep.h"

int64_t troop_wages(const Troop *troop)
{
    return whole_up(troop->profile->wage * (double)troop->state.figures);
}

int64_t player_wages(const Player *player)
{
    int64_t wages = 0;
    FOR_EACH_TROOP (troop, player) wages += troop_wages(troop);
    return wages;
}

static void rest(Realm *realm, const Player *player, Troop *troop)
{
    const UnitState *state = &troop->state;
    if (!state->wound_count && !state->enchantment_count && state->morale >= troop->profile->morale &&
        state->mana >= troop->profile->mana)
        return;
    Unit unit = troop_as_unit(troop);
    Unit rested = unit_rested(realm->news->context, realm->pack, &unit, 1);
    troop_take_state(realm, troop, &rested.state);
    const Profile *profile = profile_for(realm, player, troop);
    if (profile) troop->profile = profile;
}

/* Its morale does not recover, and once that is gone its figures leave. */
static void go_unpaid(Realm *realm, Player *player, Troop *troop, double morale)
{
    troop->state.morale = tidy(larger(0, morale - troop->profile->morale * realm_share(realm, REALM_UNPAID_MORALE)));
    int64_t leaving = morale > 0 ? 0 : whole_up((double)troop->state.figures * realm_share(realm, REALM_DESERTION));
    if (!leaving) return;
    tell(realm, player, TIDING_DESERTED, (Facts){.troop = troop, .count = leaving}, "%.0f deserted from %s, unpaid.",
         (double)leaving, troop_label(realm, troop));
    troop_lose(realm, troop, leaving, CAUSE_DESERTION);
}

static void pay_and_rest(Realm *realm, Player *player)
{
    List troops = {0};
    FOR_EACH_TROOP (troop, player) list_add(&troops, scratch_of(realm), troop);
    int64_t owed = 0;
    FOR_EACH_ITEM (Troop, troop, troops) {
        int64_t wages = troop_wages(troop), paid = wages <= player->gold ? wages : 0;
        double morale = troop->state.morale;
        player->gold -= paid;
        books_enter(&realm->books, BOOK_GOLD, CAUSE_WAGES, -paid);
        owed += wages - paid;
        troop->has_fought = false;
        rest(realm, player, troop);
        if (paid < wages) go_unpaid(realm, player, troop, morale);
    }
    if (owed)
        tell(realm, player, TIDING_UNPAID, (Facts){.gold = owed}, "Wages of %.0f gold could not be paid.",
             (double)owed);
}

static void bring_back_sovereign(Realm *realm, Player *player)
{
    Troop *sovereign = player->fallen;
    City *capital = player->cities.items[0];
    player->fallen = NULL;
    sovereign->has_fought = false;
    sovereign->state.enchantment_count = 0;
    troop_refit(realm, player, sovereign);
    sovereign->state.morale = sovereign->profile->morale;
    sovereign->state.mana = sovereign->profile->mana;
    troop_gain(realm, sovereign, 1, CAUSE_RETURNS);
    city_quarter(realm, capital, sovereign);
    tell(realm, player, TIDING_SOVEREIGN_RETURNED, (Facts){.city = capital, .troop = sovereign},
         "%s has returned to %s.", troop_label(realm, sovereign), capital->name);
}

void armies_pass_season(Realm *realm, Player *player)
{
    pay_and_rest(realm, player);
    FOR_EACH_ITEM (Stack, stack, player->stacks)
        stack->fortified = stack->errand == ERRAND_HOLD && stack->space == stack->came_from;
    if (player->fallen && realm->turn >= player->returns) bring_back_sovereign(realm, player);
}
