/* Joining a guild, leaving it, and rank within it. An application and an invitation are both offers: once there is one
 * of each, the player joins. */
#include "war/commands.h"

enum { MOST_OFFERS = 100 };

bool check_has_no_guild(const Act *act, const WarPlayer *player)
{
    if (player->guild)
        refuse(act->context, act_at(act, record_get(&act->record, "leader") ? "leader" : "player"), "one_guild",
               "%s is already in %s, and a player has one guild", quoted(act->context, player->id),
               quoted(act->context, player->guild->id));
    return !player->guild;
}

/* Returns whether there was one. */
static bool drop_offer(Guild *guild, WarPlayer *player)
{
    int before = guild->applicants.count + guild->invitees.count;
    list_remove(&guild->applicants, player);
    list_remove(&guild->invitees, player);
    int dropped = before - guild->applicants.count - guild->invitees.count;
    player->offers -= dropped;
    return dropped > 0;
}

void guild_take_in(War *war, Guild *guild, WarPlayer *player, GuildRank rank)
{
    drop_offer(guild, player);
    for (int i = 0; player->offers && i < war->guilds.count; i++) drop_offer(war->guilds.items[i], player);
    list_add(&guild->members, &war->arena, player);
    player->guild = guild;
    player->rank = rank;
}

static void join(const Act *act, Guild *guild, WarPlayer *player)
{
    int cap = act->war->rules->member_cap;
    if (guild->members.count >= cap) {
        refuse(act->context, act_at(act, "player"), "member_cap", "%s is full: a guild has at most %d members",
               quoted(act->context, guild->id), cap);
        return;
    }
    guild_take_in(act->war, guild, player, RANK_MEMBER);
    act_event(act, "joined", guild, player);
}

static void offer(const Act *act, Guild *guild, List *offers, WarPlayer *player, const char *event)
{
    if (list_has(offers, player)) return;
    if (offers->count >= MOST_OFFERS) {
        refuse(act->context, act->record.map, "offer_limit", "%s already has %d of these waiting",
               quoted(act->context, guild->id), MOST_OFFERS);
        return;
    }
    guild_add_offer(act->war, offers, player);
    event_restrict(act_event(act, event, guild, player), guild, player, NULL);
}

static void take_back(const Act *act, Guild *guild, WarPlayer *player, const char *event)
{
    if (!guild || !player) return;
    if (drop_offer(guild, player))
        event_restrict(act_event(act, event, guild, player), guild, player, NULL);
    else
        refuse(act->context, act->record.map, "no_offer", "%s has not applied to %s, and is not invited",
               quoted(act->context, player->id), quoted(act->context, guild->id));
}

static void apply(Act *act)
{
    Guild *guild = act_guild(act);
    if (!guild || !check_has_no_guild(act, act->player)) return;
    if (guild->open || list_has(&guild->invitees, act->player))
        join(act, guild, act->player);
    else
        offer(act, guild, &guild->applicants, act->player, "applied");
}

static void decline(Act *act)
{
    take_back(act, act_guild(act), act->player, "declined");
}

/* The player whom an officer would bring in, or NULL. */
static WarPlayer *read_newcomer(const Act *act, const Guild *guild)
{
    WarPlayer *player = guild ? act_player(act) : NULL;
    return player && check_has_no_guild(act, player) ? player : NULL;
}

static void invite(Act *act)
{
    Guild *guild = act_own_guild(act, RANK_OFFICER);
    WarPlayer *player = read_newcomer(act, guild);
    if (!player) return;
    if (list_has(&guild->applicants, player))
        join(act, guild, player);
    else
        offer(act, guild, &guild->invitees, player, "invited");
}

static void admit(Act *act)
{
    Guild *guild = act_own_guild(act, RANK_OFFICER);
    WarPlayer *player = read_newcomer(act, guild);
    if (!player) return;
    if (!act->player || list_has(&guild->applicants, player))
        join(act, guild, player);
    else
        refuse(act->context, act_at(act, "player"), "no_offer", "%s has not applied; invite them instead",
               quoted(act->context, player->id));
}

static void reject(Act *act)
{
    Guild *guild = act_own_guild(act, RANK_OFFICER);
    if (guild) take_back(act, guild, act_player(act), "rejected");
}

static void give_rank(const Act *act, WarPlayer *member, GuildRank rank)
{
    member->rank = rank;
    put_text(act_event(act, "rank_set", member->guild, member), "rank", GUILD_RANK_NAMES[rank]);
}

/* The senior of those with the highest rank. */
static WarPlayer *foremost(const Guild *guild)
{
    WarPlayer *first = guild->members.items[0];
    FOR_EACH_ITEM (WarPlayer, member, guild->members)
        if (member->rank > first->rank) first = member;
    return first;
}

static void depart(const Act *act, WarPlayer *member, const char *event)
{
    Guild *guild = member->guild;
    bool led = member->rank == RANK_LEADER;
    list_remove(&guild->members, member);
    member->guild = NULL;
    member->rank = RANK_MEMBER;
    act_event(act, event, guild, member);
    if (!guild->members.count)
        guild_dissolve(act, guild, member);
    else if (led)
        give_rank(act, foremost(guild), RANK_LEADER);
    roster_lose(act, member);
}

static void leave(Act *act)
{
    if (act_own_guild(act, RANK_MEMBER)) depart(act, act->player, "left");
}

static void expel(Act *act)
{
    WarPlayer *member = act_member(act, act_own_guild(act, RANK_OFFICER));
    if (!member) return;
    if (act->player && member->rank >= act->player->rank)
        refuse(act->context, act_at(act, "player"), "outranks", "only someone of a higher rank can expel %s",
               quoted(act->context, member->id));
    else
        depart(act, member, "expelled");
}

static void set_rank(Act *act)
{
    GuildRank rank = (GuildRank)record_int(&act->record, "rank");
    WarPlayer *member = act_member(act, act_own_guild(act, RANK_LEADER));
    if (!member || member->rank == rank) return;
    if (member->rank == RANK_LEADER) {
        refuse(act->context, act_at(act, "player"), "one_leader", "a guild needs a leader; make another the leader");
        return;
    }
    if (rank == RANK_LEADER) give_rank(act, foremost(member->guild), RANK_OFFICER);
    give_rank(act, member, rank);
}

static const Field GUILD_FIELDS[] = {{"guild", FIELD_NAME, "The guild.", .required = true}, {0}};
static const Field WHOM_FIELDS[] = {PLAYER_FIELD("The player."), {0}};
static const Field RANK_FIELDS[] = {
    {"rank", FIELD_CHOICE, "Their new rank.", .required = true, .choices = GUILD_RANK_NAMES}, {0}};

const WarCommand WAR_APPLY = {"apply",
                              "Applies to a guild, or joins one that is open or has invited the player.",
                              BY_PLAYER,
                              {"apply command", {COMMAND_FIELDS, GUILD_FIELDS}},
                              apply};
const WarCommand WAR_DECLINE = {"decline",
                                "Takes back an application, or turns down an invitation.",
                                BY_PLAYER,
                                {"decline command", {COMMAND_FIELDS, GUILD_FIELDS}},
                                decline};
const WarCommand WAR_INVITE = {"invite",
                               "An officer invites a player, who joins at once if they have applied.",
                               BY_EITHER,
                               {"invite command", {OFFICER_FIELDS, WHOM_FIELDS}},
                               invite};
const WarCommand WAR_ADMIT = {"admit",
                              "An officer admits an applicant; or the host, anyone.",
                              BY_EITHER,
                              {"admit command", {OFFICER_FIELDS, WHOM_FIELDS}},
                              admit};
const WarCommand WAR_REJECT = {"reject",
                               "An officer turns down an application, or takes back an invitation.",
                               BY_EITHER,
                               {"reject command", {OFFICER_FIELDS, WHOM_FIELDS}},
                               reject};
const WarCommand WAR_LEAVE = {"leave", "Leaves the guild.", BY_PLAYER, {"leave command", {COMMAND_FIELDS}}, leave};
const WarCommand WAR_EXPEL = {"expel",
                              "An officer removes someone of a lower rank.",
                              BY_EITHER,
                              {"expel command", {OFFICER_FIELDS, WHOM_FIELDS}},
                              expel};
const WarCommand WAR_SET_RANK = {"set_rank",
                                 "The leader gives a rank, and is an officer after giving their own.",
                                 BY_EITHER,
                                 {"set_rank command", {OFFICER_FIELDS, WHOM_FIELDS, RANK_FIELDS}},
                                 set_rank};
