/* What falls due in the world: its turns, and its wars by the calendar. */
#include "base/log.h"
#include "http/metrics.h"
#include "http/streams.h"
#include "play/fights.h"
#include "play/games.h"
#include "play/news.h"
#include "play/world.h"

int64_t world_turn_seconds(const Server *server)
{
    return get_whole(server->config, server->world->is_slow ? "slow_turn_seconds" : "evening_turn_seconds");
}

void world_read_calendar(Server *server)
{
    World *world = server->world;
    json_t *keys = make("{s:[s]}", "parts", "settings"), *status = NULL;
    if (world->phase != PHASE_LOBBY)
        status = answer_tree(server_has_realm(server) ? world_view(server, NULL, "war", keys)
                                                      : machine_ask(world->machine, "view", keys));
    world->wake = time_read(get_text(status, "wake"));
    hold(&world->next_war, get(status, "starts"));
}

void world_tell_time(Server *server)
{
    World *world = server->world;
    int64_t now = server_now(server);
    if (!world->is_slow || world->paused || now == world->told || now < server->grace_ends) return;
    bool wakes = server_has_reached(server, world->wake);
    world->told = now;
    world_command(server, NULL, make("{s:s, s:s}", "command", "advance", "now", time_text(now)));
    if (wakes) world_read_calendar(server);
}

static json_t *run_turn(FrayEngine *engine, json_t *input)
{
    (void)input;
    return news_packed(answer_tree(machine_call(engine, "realm", "turn", NULL)));
}

/* An evening world that everyone has left stands still, so that it is not over by the morning. */
static void conclude_turn(Machine *machine, json_t *outcome)
{
    Server *server = machine->server;
    World *world = server->world;
    if (!outcome) return;
    world->is_stale = world->may_have_fights = true;
    world->all_ready = world->is_hurried = false;
    world->turn = get_whole(outcome, "turn");
    news_publish(server, outcome);
    world_read_calendar(server);

    int64_t now = server_now(server), seconds = world_turn_seconds(server);
    bool is_on_time = world->turn_ends <= now && now - world->turn_ends < MINUTE && seconds > HOUR;
    if (get_flag(outcome, "over")) {
        world->phase = PHASE_OVER;
        games_abandon_fights(server);
    }
    bool goes_on = world->phase == PHASE_RUNNING && (members_begin_turn(server) || world->is_slow) && !world->paused;
    /* Long turns keep their time of day. */
    world->turn_ends = goes_on ? (is_on_time ? world->turn_ends : now) + seconds : 0;
    world->seconds_left = seconds;
    world_changed(server);
    publish(server, EVERYONE, make("{s:s, s:O?}", "event", "turn", "turn", get(outcome, "turn")));

    server->metrics->turns++;
    server->metrics->turn_seconds = stopwatch() - world->turn_began;
    log_info("a turn has begun",
             make("{s:O?, s:f}", "turn", get(outcome, "turn"), "seconds", server->metrics->turn_seconds));
}

static bool is_everyone_ready(Server *server)
{
    World *world = server->world;
    if (world->may_be_ready) {
        json_t *counts = store_row(server->store, COUNT_MEMBERS, WITH(WHOLE(MISSES_TO_BE_AWAY)));
        world->all_ready = get_whole(counts, "ready") && !get_whole(counts, "awaited");
    }
    world->may_be_ready = false;
    return world->all_ready;
}

/* Nobody loses a short turn by playing in a war. */
static bool is_turn_due(Server *server)
{
    World *world = server->world;
    if (world->is_hurried) return true;
    if (world->paused) return false;
    return is_everyone_ready(server) ||
           (server_has_reached(server, world->turn_ends) && (world->is_slow || !fights_include_a_war(server)));
}

void world_tick(Server *server)
{
    static const Step TURN = {LANE_WORLD, run_turn, conclude_turn};
    World *world = server->world;
    if (world->phase == PHASE_LOBBY || world->machine->stepping) return;
    if (world->phase == PHASE_RUNNING && server_has_reached(server, world->wake)) world_tell_time(server);
    if (!server_has_realm(server)) return;
    fights_tick(server);
    if (world->phase != PHASE_RUNNING || !is_turn_due(server) || !fights_make_way(server) || world->machine->job)
        return;
    world->turn_began = stopwatch();
    machine_step(world->machine, &TURN, NULL);
}
