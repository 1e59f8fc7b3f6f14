#include "realm/guilds/fights.h"

#include "base/number.h"
#include "match/match.h"
#include "realm/battles/battles.h"
#include "realm/guilds/guilds.h"
#include "realm/world/charter.h"
#include "realm/world/replies.h"

#include <inttypes.h>
#include <string.h>

static const char *const KINDS[] = {"lair", "war", "arena", NULL};

const Shape FIGHT_SHAPE = SHAPE_OF("fight", HAS(NAME, "fight", "Its id."), HAS_CHOICE("kind", KINDS, "What it is for."),
                                   HAS_LIST(NAME, "players", "The humans who have a seat."),
                                   HAS(FLAG, "begun", "It is being played."), MAY(WHOLE, "lair", "The lair."),
                                   MAY(WHOLE, "match", "The match."), MAY(NAME, "territory", "Its territory."));

const Shape FIGHT_REPLY_SHAPE = SHAPE_OF("fight to play", HAS(ANY, "scenario", "For game_start, with the whole pack."),
                                         HAS_LIST(NAME, "players", "The seats of the humans."));

/* The number after a prefix, or 0. */
static uint64_t number_after(const char *id, const char *prefix)
{
    uint64_t number = 0;
    bool fits = strncmp(id, prefix, strlen(prefix)) == 0 && number_parse_unsigned(id + strlen(prefix), &number);
    return fits && number <= INT64_MAX ? number : 0;
}

OpenFight fight_read(Context *context, const Realm *realm, const Value *id)
{
    const char *text = read_name(context, id);
    if (!text) return (OpenFight){0};
    uint64_t lair = number_after(text, "lair-"), number = number_after(text, "match-");
    const Match *match = number ? war_find_match(realm->war, (int64_t)number) : NULL;
    if (match && match_is_open(match)) return (OpenFight){.match = match};
    if (lair && lair <= (uint64_t)realm->lair_count && realm->lairs[lair - 1].delver)
        return (OpenFight){&realm->lairs[lair - 1]};
    refuse(context, id, "open_fight", "%s is no open fight; it may be over already", quoted(context, text));
    return (OpenFight){0};
}

static void put_players(Context *context, Value *map, const Realm *realm, OpenFight fight)
{
    Value *players = put_list(map, "players");
    List humans = fight.match ? match_humans(context->arena, realm, fight.match) : (List){0};
    if (fight.lair) put_text(players, NULL, fight.lair->delver->owner->id);
    FOR_EACH_ITEM (Player, human, humans) put_text(players, NULL, human->id);
}

void fights_write(Context *context, Value *list, const Realm *realm)
{
    for (Lair *lair = realm->lairs; lair < realm->lairs + realm->lair_count; lair++) {
        Value *entry = lair->delver ? put_map(list, NULL) : NULL;
        if (!entry) continue;
        put_text(entry, "fight", arena_format(context->arena, "lair-%d", lair->id));
        put_text(entry, "kind", "lair");
        put_players(context, entry, realm, (OpenFight){lair});
        put_flag(entry, "begun", true);
        put_whole(entry, "lair", lair->id);
    }
    List matches = war_due_matches(context, realm->war);
    FOR_EACH_ITEM (Match, match, matches) {
        Value *entry = put_map(list, NULL);
        put_text(entry, "fight", arena_format(context->arena, "match-%" PRId64, match->number));
        put_text(entry, "kind", match->round ? "war" : "arena");
        put_players(context, entry, realm, (OpenFight){.match = match});
        put_flag(entry, "begun", match->state == MATCH_BEGUN);
        put_whole(entry, "match", match->number);
        put_text(entry, "territory", match->territory->place->id);
    }
}

void fight_write_scenario(Context *context, Value *reply, const Realm *realm, OpenFight fight)
{
    Value *scenario = put_map(reply, "scenario");
    if (fight.match) match_write_scenario(context, scenario, realm->war, fight.match);
    if (fight.lair) {
        lair_write(scenario, realm, fight.lair->delver, fight.lair);
        charter_put_rules(scenario, realm->charter);
    }
    put_players(context, reply, realm, fight);
}

bool fight_begin(Context *context, Realm *realm, OpenFight fight, bool only_check)
{
    if (fight.lair) return true;
    Value *command = value_new(context->arena, VALUE_MAP);
    put_text(command, "command", "begin");
    put_whole(command, "match", fight.match->number);
    if (!context_ok(context)) return false;
    return only_check ? guilds_would_accept(context, realm, NULL, command)
                      : guilds_command(context, realm, NULL, command);
}

bool fight_finish(Context *context, Realm *realm, OpenFight fight, const Value *result, bool only_check)
{
    static const char *const WINNERS[] = {"home", "away", "draw", NULL};
    if (fight.lair) return finish_lair(context, realm, fight.lair, result, only_check);
    const Value *named = value_get(result, "winner");
    if (!named) refuse(context, result, "own_result", "this is not what game_result gives: it has no \"winner\"");
    int winner = (int)read_number(context, named, &(Field){"winner", FIELD_CHOICE, .choices = WINNERS});
    return context_ok(context) &&
           (only_check || guilds_report(context, realm, fight.match, winner == MATCH_SIDES ? NONE : winner));
}
