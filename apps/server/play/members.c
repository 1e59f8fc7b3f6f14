/* The people in the world: who is ready, and who is away. */
#include "http/streams.h"
#include "play/world.h"

json_t *world_member(Server *server, int64_t account)
{
    return store_row(server->store, FIND_MEMBER, WITH(WHOLE(account)));
}

json_t *join_command(const json_t *member)
{
    return make("{s:s, s:s, s:O, s:O*}", "command", "join", "player", player_of(get_whole(member, "account")), "name",
                get(member, "name"), "race", get(member, "race"));
}

Answer world_join(Server *server, const json_t *member)
{
    json_t *command = join_command(member);
    Answer answer = world_command(server, NULL, command);
    if (answer.ok || !get_is(answer_error(answer), "rule", "unique_name")) return answer;
    const char *name = printed("%s (%s)", get_text(member, "name"), dumped(get(member, "account")));
    return world_command(server, NULL, set_text(command, "name", name));
}

static void put_member(Server *server, int64_t account, bool ready, bool acted, int64_t missed)
{
    store_write(server->store, SET_MEMBER, WITH(WHOLE(account), WHOLE(ready), WHOLE(acted), WHOLE(missed)));
    server->world->may_be_ready = true;
}

static void set_steward(Server *server, int64_t account, bool away)
{
    world_command(
        server, NULL,
        make("{s:s, s:s, s:s*}", "command", "control", "player", player_of(account), "bot", away ? "steward" : NULL));
}

void world_note_presence(Server *server, int64_t account)
{
    World *world = server->world;
    json_t *member = world->phase == PHASE_RUNNING ? world_member(server, account) : NULL;
    bool was_away = get_whole(member, "missed") >= MISSES_TO_BE_AWAY;
    if (!member || get_flag(member, "acted") || (was_away && world->machine->stepping)) return;
    put_member(server, account, get_flag(member, "ready"), true, 0);
    if (was_away) set_steward(server, account, false);
    bool stood_still = !world->turn_ends && !world->paused;
    if (stood_still) world->turn_ends = server_now(server) + world_turn_seconds(server);
    if (was_away || stood_still) world_changed(server);
}

void world_set_ready(Server *server, int64_t account, bool ready)
{
    world_note_presence(server, account);
    if (get_flag(world_member(server, account), "ready") == ready) return;
    put_member(server, account, ready, true, 0);
    publish(server, EVERYONE, make("{s:s, s:s, s:b}", "event", "ready", "player", player_of(account), "ready", ready));
}

void world_stop_waiting_for(Server *server, int64_t account)
{
    if (!world_member(server, account)) return;
    if (server->world->phase == PHASE_LOBBY)
        store_write(server->store, REMOVE_MEMBER, WITH(WHOLE(account)));
    else
        put_member(server, account, false, false, MISSES_TO_BE_AWAY);
    if (server->world->phase == PHASE_RUNNING) set_steward(server, account, true);
    world_changed(server);
}

bool members_begin_turn(Server *server)
{
    bool is_anyone_here = false;
    FOR_EACH_JSON (member, store_rows(server->store, LIST_MEMBERS, NULL)) {
        int64_t account = get_whole(member, "account");
        int64_t missed = get_flag(member, "acted") ? 0 : get_whole(member, "missed") + 1;
        if (missed <= MISSES_TO_BE_AWAY) put_member(server, account, false, false, missed);
        if (missed == MISSES_TO_BE_AWAY) set_steward(server, account, true);
        is_anyone_here |= missed < MISSES_TO_BE_AWAY;
    }
    return is_anyone_here;
}
