#include "play/world.h"

#include "base/secret.h"
#include "http/metrics.h"
#include "http/streams.h"
#include "play/games.h"
#include "play/news.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const PHASE_NAMES[] = {"lobby", "running", "over"};

const char *player_of(int64_t account)
{
    return printed("p%" PRId64, account);
}

int64_t account_of(const char *player)
{
    char *rest = NULL;
    int64_t account = player && *player == 'p' ? strtoll(player + 1, &rest, 10) : 0;
    return account > 0 && !*rest ? account : 0;
}

static const char *kind_of(const Server *server)
{
    return server_has_realm(server) ? "realm" : "war";
}

static void store_world(Server *server)
{
    const World *world = server->world;
    json_t *kept = make("{s:s, s:s, s:b, s:b}", "kind", kind_of(server), "phase", PHASE_NAMES[world->phase], "slow",
                        world->is_slow, "paused", world->paused);
    set_flag(kept, "hurried", world->is_hurried);
    set_whole(kept, "number", world->number);
    set_whole(kept, "turn_ends", world->turn_ends);
    set_whole(kept, "seconds_left", world->seconds_left);
    store_put_document(server->store, "world", kept);
}

void world_changed(Server *server)
{
    store_world(server);
    publish(server, EVERYONE, make("{s:s}", "event", "world"));
}

json_t *world_status(Server *server)
{
    World *world = server->world;
    if (world->is_stale && server_has_realm(server))
        hold(&world->status, answer_tree(world_view(server, NULL, "status", NULL)));
    world->is_stale = false;
    return world->status;
}

static void adopt(Server *server, Machine *machine)
{
    World *world = server->world;
    machine_free(world->machine);
    world->machine = machine;
    world->is_stale = world->may_have_fights = world->may_be_ready = true;
    world->all_ready = false;
    world->turn = get_whole(world_status(server), "turn");
    world_read_calendar(server);
}

/* In the lobby, the realm is never stored. */
static Answer start_preview(Server *server)
{
    Answer answer = {0};
    Machine *machine = machine_start(server, NO_MACHINE, "realm", make("{s:O}", "rules", world_rules(server)), &answer);
    if (machine) adopt(server, machine);
    return answer;
}

static Answer start_service(Server *server)
{
    json_t *request =
        make("{s:s, s:{s:O}}", "now", time_text(server_now(server)), "war_file", "rules", world_rules(server));
    Answer answer = {0};
    Machine *machine = machine_start(server, WORLD_MACHINE, "war", request, &answer);
    if (!machine) return answer;
    server->world->phase = PHASE_RUNNING;
    server->world->is_slow = true;
    adopt(server, machine);
    store_world(server);
    return answer;
}

static Answer resume(Server *server)
{
    Answer answer = {0};
    Machine *machine = machine_load(server, WORLD_MACHINE, kind_of(server), &answer);
    if (machine) adopt(server, machine);
    return answer;
}

const char *world_load(Server *server)
{
    json_t *kept = store_document(server->store, "world");
    World *world = server->world = must(malloc(sizeof *world));
    *world = (World){.number = kept ? get_whole(kept, "number") : 1,
                     .is_slow = get_flag(kept, "slow"),
                     .paused = get_flag(kept, "paused"),
                     .is_hurried = get_flag(kept, "hurried"),
                     .turn_ends = get_whole(kept, "turn_ends"),
                     .seconds_left = get_whole(kept, "seconds_left")};
    for (Phase phase = PHASE_LOBBY; phase <= PHASE_OVER; phase++)
        if (get_is(kept, "phase", PHASE_NAMES[phase])) world->phase = phase;
    if (kept && !get_is(kept, "kind", kind_of(server)))
        return server_has_realm(server)
                   ? "it is a war service's; put \"realm: false\" in the config, or use another --db"
                   : "it holds a world, and the config says \"realm: false\"; use another --db";
    if (world->turn_ends && world->turn_ends < server->grace_ends) world->turn_ends = server->grace_ends;

    Answer answer = world->phase != PHASE_LOBBY ? resume(server)
                    : server_has_realm(server)  ? start_preview(server)
                                                : start_service(server);
    return answer.ok ? NULL : printed("its world cannot be opened: %s", get_text(answer_error(answer), "message"));
}

void world_unload(Server *server)
{
    if (!server->world) return;
    machine_free(server->world->machine);
    json_decref(server->world->status);
    json_decref(server->world->next_war);
    free(server->world);
    server->world = NULL;
}

Answer world_open_lobby(Server *server)
{
    World *world = server->world;
    Phase before = world->phase;
    world->phase = PHASE_LOBBY;
    Answer answer = start_preview(server);
    if (!answer.ok) {
        world->phase = before;
        return answer;
    }
    games_abandon_fights(server);
    store_write(server->store, REMOVE_SAVE, WITH(WHOLE(WORLD_MACHINE)));
    store_write(server->store, REMOVE_REPORTS, NULL);
    store_write(server->store, REMOVE_NEWS, NULL);
    store_write(server->store, RESET_MEMBERS, NULL);
    world->number++;
    world->paused = world->is_hurried = false;
    world->turn_ends = 0;
    world_changed(server);
    return answer;
}

/* Bots stand in for whoever is absent, so no match needs a deadline. */
static json_t *start_request(const Server *server, bool is_slow, int64_t bots)
{
    const char *seed = server->world->number == 1 ? get_text(server->config, "seed") : NULL;
    json_t *wars = make("{s:i}", "deadline", 0);
    json_t *request =
        make("{s:O, s:s, s:O}", "rules", world_rules(server), "seed", seed ? seed : secret_seed(), "wars", wars);
    set_whole(wars, "every_turns", is_slow ? 0 : get_whole(server->config, "evening_war_turns"));
    if (is_slow) set_text(request, "now", time_text(server_now(server)));
    return set_whole(request, "bots", bots);
}

Answer world_start(Server *server, bool is_slow, int64_t bots)
{
    World *world = server->world;
    Answer answer = {0};
    Machine *machine = machine_start(server, WORLD_MACHINE, "realm", start_request(server, is_slow, bots), &answer);
    if (!machine) return answer;
    world->phase = PHASE_RUNNING;
    world->is_slow = is_slow;
    world->turn_ends = server_now(server) + world_turn_seconds(server);
    adopt(server, machine);
    store_write(server->store, RESET_MEMBERS, NULL);
    /* The config may have lost a race since someone chose it. */
    FOR_EACH_JSON (member, store_rows(server->store, LIST_MEMBERS, NULL))
        if (!world_join(server, member).ok && !world_join(server, set(member, "race", NULL)).ok)
            store_write(server->store, REMOVE_MEMBER, WITH(WHOLE(get_whole(member, "account"))));
    world_changed(server);
    return answer;
}

Answer world_apply(Server *server, json_t *request)
{
    World *world = server->world;
    Answer answer = answer_copy(machine_apply(world->machine, "command", request));
    if (!answer.ok) return answer;
    json_t *outcome = parsed(answer.text);
    if (json_object_get(outcome, "wake")) world->wake = time_read(get_text(outcome, "wake"));
    world->is_stale = world->may_have_fights = true;
    server->metrics->commands++;
    news_publish(server, outcome);
    return answer;
}

Answer world_command(Server *server, const char *player, json_t *command)
{
    return world_apply(server, make("{s:s*, s:O}", "player", player, "command", command));
}

Answer world_view(const Server *server, const char *player, const char *view, json_t *keys)
{
    return machine_ask(server->world->machine, "view",
                       merged(keys, make("{s:s*, s:s}", "player", player, "view", view)));
}
