/* Sign-up: who fights for which territory, until the rosters lock. */
#include "war/commands.h"

static void tell(const Act *act, const char *name, const WarRoster *roster, const WarPlayer *player, const char *reason)
{
    Value *event = act_event(act, name, NULL, player);
    event_put_text(event, "guild", roster->name);
    event_put_text(event, "territory", roster->territory->place->id);
    if (reason) put_text(event, "reason", reason);
}

/* Whose place the command is about: a member's own, or anyone's for an officer. NULL after a refusal. */
static WarPlayer *read_member(const Act *act)
{
    WarPlayer *named = act_player(act);
    if (!act->player && !named && act_ok(act))
        report(act->context, act->record.map, "from the host, this command needs \"player\"");
    bool is_own = !named || named == act->player;
    const Guild *guild = act_own_guild(act, is_own ? RANK_MEMBER : RANK_OFFICER);
    WarPlayer *member = is_own ? act->player : act_member(act, guild);
    if (act_ok(act) && act->war->phase != PHASE_OPEN)
        refuse(act->context, act->record.map, "roster_locked", "the rosters are locked until this war is over");
    return act_ok(act) ? member : NULL;
}

static void check_place(const Act *act, const WarPlayer *member, const Territory *territory, const WarRoster *roster)
{
    Context *context = act->context;
    const WarPlace *place = territory->place;
    int size = act->war->rules->team_size;
    if (member->roster)
        refuse(context, act_at(act, "player"), "one_roster",
               "%s is already on the roster for %s, and every territory is fought over at once",
               quoted(context, member->id), quoted(context, member->roster->territory->place->id));
    else if (!guild_has_rank_for(act->war, member->guild, territory))
        refuse(context, act_at(act, "territory"), "rank_needed",
               "%s is of rank %d, so %s must first own a territory of rank %d or higher", quoted(context, place->id),
               place->rank, quoted(context, member->guild->id), place->rank - 1);
    else if (roster && roster->fighters.count >= size)
        refuse(context, act_at(act, "player"), "roster_full", "the roster of %s for %s is full: team_size is %d",
               quoted(context, member->guild->id), quoted(context, place->id), size);
}

static void sign_up(Act *act)
{
    War *war = act->war;
    Territory *territory = act_territory(act);
    WarPlayer *member = read_member(act);
    if (!member) return;
    WarRoster *roster = guild_roster(member->guild, territory);
    WarFighter *fighter = roster ? roster_fighter(roster, member) : NULL;
    if (!fighter) check_place(act, member, territory, roster);
    const char *unit = act_unit(act, territory);
    if (!act_ok(act)) return;

    if (!roster)
        roster =
            list_add(&territory->rosters, &war->arena, roster_new(war, member->guild->id, member->guild, territory));
    if (fighter)
        fighter->unit = war_text(war, unit);
    else if (!roster_add(war, roster, member, unit))
        return;
    member->roster = roster;
    tell(act, "signed_up", roster, member, NULL);
}

static void take_off(const Act *act, WarPlayer *player)
{
    WarRoster *roster = player->roster;
    player->roster = NULL;
    list_remove(&roster->fighters, roster_fighter(roster, player));
    if (!roster->fighters.count) list_remove(&roster->territory->rosters, roster);
    tell(act, "withdrew", roster, player, NULL);
}

static void withdraw(Act *act)
{
    WarPlayer *member = read_member(act);
    if (member && !member->roster)
        refuse(act->context, act_at(act, "player"), "not_signed_up", "%s is on no roster",
               quoted(act->context, member->id));
    else if (member)
        take_off(act, member);
}

void roster_lose(const Act *act, WarPlayer *player)
{
    WarRoster *roster = player->roster;
    if (!roster) return;
    if (act->war->phase == PHASE_OPEN) {
        take_off(act, player);
        return;
    }
    player->roster = NULL;
    roster_fighter(roster, player)->gone = true;
    tell(act, "withdrew", roster, player, NULL);
    if (roster_strength(roster)) return;
    FOR_EACH_MATCH (match, &roster->territory->bracket)
        if (match->state == MATCH_DUE && match_has_side(match, roster)) match_ready(act, match);
}

static void release(const WarRoster *roster)
{
    FOR_EACH_ITEM (const WarFighter, fighter, roster->fighters) fighter->player->roster = NULL;
}

void rosters_release(const List *rosters)
{
    FOR_EACH_ITEM (const WarRoster, roster, *rosters) release(roster);
}

static const char *fault_of(const War *war, const WarRoster *roster)
{
    if (roster_strength(roster) < war->rules->min_team) return "min_team";
    bool has_rank = war->phase != PHASE_OPEN || guild_has_rank_for(war, roster->guild, roster->territory);
    return has_rank ? NULL : "rank_needed";
}

void rosters_check(const Act *act, Territory *territory)
{
    List *rosters = &territory->rosters;
    int kept = 0;
    for (int i = 0; i < rosters->count; i++) {
        WarRoster *roster = rosters->items[i];
        const char *fault = fault_of(act->war, roster);
        if (fault) {
            release(roster);
            tell(act, "roster_dropped", roster, NULL, fault);
        } else {
            rosters->items[kept++] = roster;
        }
    }
    rosters->count = kept;
}

void rosters_unlock(Territory *territory)
{
    for (int i = territory->rosters.count; i--;) {
        WarRoster *roster = territory->rosters.items[i];
        for (int place = roster->fighters.count; place--;) {
            const WarFighter *fighter = roster->fighters.items[place];
            if (fighter->gone) list_remove(&roster->fighters, fighter);
        }
        if (!roster->fighters.count) list_remove(&territory->rosters, roster);
    }
}

static const Field MEMBER_FIELDS[] = {
    {"player", FIELD_NAME, .help = "From an officer: the member whose place it is. The default is the player."}, {0}};
static const Field SIGN_UP_FIELDS[] = {TERRITORY_FIELD, UNIT_FIELD, {0}};

const WarCommand WAR_SIGN_UP = {"sign_up",
                                "Takes a place on the guild's roster for a territory, or changes its unit.",
                                BY_EITHER,
                                {"sign_up command", {OFFICER_FIELDS, SIGN_UP_FIELDS, MEMBER_FIELDS}},
                                sign_up};
const WarCommand WAR_WITHDRAW = {"withdraw",
                                 "Gives up a place on a roster.",
                                 BY_EITHER,
                                 {"withdraw command", {OFFICER_FIELDS, MEMBER_FIELDS}},
                                 withdraw};
