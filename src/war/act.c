#include "war/act.h"

#include "io/fold.h"
#include "io/json.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_UNIT = 16 * 1024 };

bool act_ok(const Act *act)
{
    return act->context->diagnostics->reports == act->reports && context_status(act->context) != FRAY_OUT_OF_MEMORY;
}

const Value *act_at(const Act *act, const char *key)
{
    const Value *value = record_get(&act->record, key);
    return value ? value : act->record.map;
}

void act_check_hosts_key(const Act *act, const char *key)
{
    if (act->player && record_get(&act->record, key))
        refuse(act->context, act_at(act, key), "host_only", "only the host can give \"%s\"", key);
}

/* A refusal suggests no player, since it is not for everyone to know who else there is. */
WarPlayer *known_player(Context *context, const War *war, const Value *name)
{
    const char *id = read_name(context, name);
    WarPlayer *player = war_find_player(context, war, id);
    if (id && !player) refuse(context, name, "known_player", "unknown player %s", quoted(context, id));
    return player;
}

Guild *known_guild(Context *context, const War *war, const Value *name)
{
    const char *id = read_name(context, name);
    Guild *guild = war_find_guild(context, war, id);
    if (!id || guild) return guild;
    Names live = {0};
    FOR_EACH_ITEM (const Guild, other, war->guilds) names_add(&live, context->arena, other->key, other->id);
    refuse(context, name, "known_guild", "unknown guild %s%s", quoted(context, id),
           suggestion(context, fold_name(context->arena, id), &live));
    return NULL;
}

Territory *known_territory(Context *context, const War *war, const Value *name)
{
    const char *id = read_name(context, name);
    if (!id) return NULL;
    const char *key = fold_name(context->arena, id);
    int number = names_find(&war->rules->place_names, key);
    if (number != NONE) return &war->territories[number];
    refuse(context, name, "known_territory", "unknown territory %s%s", quoted(context, id),
           suggestion(context, key, &war->rules->place_names));
    return NULL;
}

Match *known_match(Context *context, const War *war, const Value *number)
{
    static const Field FIELD = MATCH_FIELD;
    int64_t read = (int64_t)read_number(context, number, &FIELD);
    Match *match = read ? war_find_match(war, read) : NULL;
    if (read && !match)
        refuse(context, number, "known_match", "match %" PRId64 " %s", read,
               read > war->match_count ? "has not been made" : "is of an earlier war or day, and is forgotten");
    return match;
}

WarPlayer *act_player(const Act *act)
{
    return known_player(act->context, act->war, record_get(&act->record, "player"));
}

Guild *act_guild(const Act *act)
{
    return known_guild(act->context, act->war, record_get(&act->record, "guild"));
}

Territory *act_territory(const Act *act)
{
    return known_territory(act->context, act->war, record_get(&act->record, "territory"));
}

Match *act_match(const Act *act)
{
    return known_match(act->context, act->war, record_get(&act->record, "match"));
}

/* The host need not name the guild of a player whom the command names. */
static Guild *hosts_guild(const Act *act)
{
    const WarPlayer *named = act_player(act);
    if (named && !named->guild)
        refuse(act->context, act_at(act, "player"), "member_only", "%s is in no guild, and the command names none",
               quoted(act->context, named->id));
    else if (!named && act_ok(act))
        report(act->context, act->record.map, "from the host, this command needs \"guild\"");
    return named ? named->guild : NULL;
}

Guild *act_own_guild(const Act *act, GuildRank least)
{
    Context *context = act->context;
    const WarPlayer *player = act->player;
    Guild *named = act_guild(act);
    if (!act_ok(act)) return NULL;
    if (!player) return named ? named : hosts_guild(act);

    const char *who = quoted(context, player->id);
    if (!player->guild || (named && named != player->guild))
        refuse(context, act_at(act, "guild"), "member_only", "%s is not in %s", who, named ? "that guild" : "a guild");
    else if (player->rank < least && least == RANK_LEADER)
        refuse(context, act->record.map, "leader_only", "only the leader can do this, and %s is not", who);
    else if (player->rank < least)
        refuse(context, act->record.map, "officer_only", "only the leader and officers can do this, and %s is neither",
               who);
    return act_ok(act) ? player->guild : NULL;
}

WarPlayer *act_member(const Act *act, const Guild *guild)
{
    WarPlayer *member = guild ? act_player(act) : NULL;
    if (!member || member->guild == guild) return member;
    refuse(act->context, act_at(act, "player"), "member_only", "%s is not in %s", quoted(act->context, member->id),
           quoted(act->context, guild->id));
    return NULL;
}

const char *act_unit(const Act *act, const Territory *territory)
{
    Context *context = act->context;
    const Value *value = record_get(&act->record, "unit");
    Unit unit;
    if (!value || !territory || !war_unit_read(context, act->war->rules, territory->place, value, &unit)) return NULL;
    /* A type is kept by its name in the pack, since JSON would respell one that looks like a number. */
    const Value type = {VALUE_TEXT, .text = unit.type->entry.name};
    const char *text = json_write(context->arena, value->kind == VALUE_MAP ? value : &type);
    if (!text)
        report_no_memory(context);
    else if (!unit_fights(&unit))
        refuse(context, value, "fighting_unit", "%s never fights; name another unit", quoted(context, type.text));
    else if (strlen(text) > LONGEST_UNIT)
        report(context, value, "this unit is past the limit of %d bytes of JSON", LONGEST_UNIT);
    return text;
}

void event_put_text(Value *event, const char *key, const char *text)
{
    if (event) put_text(event, key, text ? arena_text(event->arena, text, strlen(text)) : NULL);
}

Value *act_event(const Act *act, const char *name, const Guild *guild, const WarPlayer *player)
{
    War *war = act->war;
    Value *event = put_map(act->events, NULL);
    put_text(event, "event", name);
    put_whole(event, "number", ++war->event_count);
    war_put_moment(event, "at", war->rules, war->now);
    if (guild) event_put_text(event, "guild", guild->id);
    if (player) event_put_text(event, "player", player->id);
    return event;
}

void event_restrict(Value *event, const Guild *guild, const WarPlayer *player, const WarPlayer *other)
{
    Value *to = put_list(event, "to");
    if (guild)
        FOR_EACH_ITEM (const WarPlayer, member, guild->members) event_put_text(to, NULL, member->id);
    if (player && !(guild && player->guild == guild)) event_put_text(to, NULL, player->id);
    if (other) event_put_text(to, NULL, other->id);
}

void act_note(const Act *act, List *notes, Note note)
{
    note.at = act->war->now;
    note.night = act->war->night;
    notes_add(act->war, notes, note);
}
