/* The world from outside: its lobby, who is in it, and the pace of its turns. */
#include "api/handlers.h"
#include "play/world.h"

#include <inttypes.h>

bool world_takes_commands(Exchange *exchange)
{
    World *world = exchange->server->world;
    if (world->phase == PHASE_RUNNING) return !machine_holds_back(world->machine, exchange);
    refuse(exchange, 409, NULL, world->phase == PHASE_OVER ? "this world has ended" : "the world has not begun");
    return false;
}

static int64_t free_places(Server *server)
{
    int64_t places = get_whole(world_status(server), "places");
    if (server->world->phase != PHASE_LOBBY) return places;
    places -= get_whole(store_row(server->store, COUNT_MEMBERS, WITH(WHOLE(0))), "members");
    return places > 0 ? places : 0;
}

/* A quarter of the places stay free for latecomers. */
static int64_t usual_bots(Server *server)
{
    int64_t most = free_places(server) * 3 / 4, wanted = get_whole(server->config, "bots");
    return wanted < most ? wanted : most;
}

static json_t *members_of(Server *server)
{
    json_t *members = make("[]");
    FOR_EACH_JSON (row, store_rows(server->store, LIST_MEMBERS, NULL))
        json_array_append(members, make("{s:s, s:O, s:O?, s:O, s:b}", "player", player_of(get_whole(row, "account")),
                                        "name", get(row, "name"), "race", get(row, "race"), "ready", get(row, "ready"),
                                        "away", get_whole(row, "missed") >= MISSES_TO_BE_AWAY));
    return members;
}

static json_t *lobby_of(Server *server)
{
    json_t *config = server->config;
    return make("{s:I, s:O, s:O, s:O}", "bots", (json_int_t)usual_bots(server), "evening_turn_seconds",
                get(config, "evening_turn_seconds"), "evening_war_turns", get(config, "evening_war_turns"),
                "slow_turn_seconds", get(config, "slow_turn_seconds"));
}

void get_world(Exchange *exchange)
{
    Server *server = exchange->server;
    const World *world = server->world;
    bool has_begun = world->phase != PHASE_LOBBY;
    json_t *status = merged(world_status(server), NULL), *fights = make("[]");
    FOR_EACH_JSON (fight, get(status, "fights"))
        FOR_EACH_JSON (player, get(fight, "players"))
            if (account_of(json_string_value(player)) == caller_id(exchange)) json_array_append(fights, fight);
    set(status, "fights", fights);
    json_t *about = make("{s:I, s:s, s:b}", "number", (json_int_t)world->number, "phase", PHASE_NAMES[world->phase],
                         "paused", world->paused);
    set_text(about, "pace", !has_begun ? NULL : world->is_slow ? "slow" : "evening");
    set_text(about, "now", time_text(server_now(server)));
    set_text(about, "turn_ends", time_text(world->turn_ends));
    set(about, "next_war", world->next_war);
    set_whole(about, "places", free_places(server));
    set_flag(about, "joined", world_member(server, caller_id(exchange)) != NULL);
    set(about, "members", members_of(server));
    set(about, "lobby", has_begun ? NULL : lobby_of(server));
    reply(exchange, set(about, "status", has_begun ? status : NULL));
}

void get_rules(Exchange *exchange)
{
    reply_as_engine(exchange, world_view(exchange->server, NULL, "rules", NULL), NULL);
}

static void reply_changed(Exchange *exchange)
{
    world_changed(exchange->server);
    get_world(exchange);
}

static void seat_member(Exchange *exchange, bool is_member)
{
    Server *server = exchange->server;
    json_t *race = get(exchange->body, "race");
    json_t *member = make("{s:O, s:O, s:O*}", "account", get(exchange->caller, "id"), "name",
                          get(exchange->caller, "name"), "race", race);
    bool in_lobby = server->world->phase == PHASE_LOBBY;
    Answer answer = in_lobby
                        ? machine_ask(server->world->machine, "check", make("{s:O}", "command", join_command(member)))
                        : world_join(server, member);
    json_t *verdict = in_lobby ? answer_tree(answer) : NULL;
    if (!answer.ok) {
        refuse_as_engine(exchange, answer.text, "command.");
    } else if (verdict && !get_flag(verdict, "allowed")) {
        refuse(exchange, 409, race ? "race" : NULL, "%s", get_text(verdict, "reason"));
    } else {
        store_write(server->store, PUT_MEMBER, WITH(WHOLE(caller_id(exchange)), TEXT(json_string_value(race))));
        if (!is_member) world_note_presence(server, caller_id(exchange));
        reply_changed(exchange);
    }
}

void join_world(Exchange *exchange)
{
    Server *server = exchange->server;
    bool in_lobby = server->world->phase == PHASE_LOBBY, is_member = world_member(server, caller_id(exchange));
    if (!in_lobby && !world_takes_commands(exchange)) return;
    if (is_member && !in_lobby) {
        world_note_presence(server, caller_id(exchange));
        get_world(exchange);
    } else if (!is_member && !free_places(server)) {
        refuse(exchange, 409, NULL, "this world is full");
    } else {
        seat_member(exchange, is_member);
    }
}

static bool check_lobby(Exchange *exchange)
{
    if (exchange->server->world->phase == PHASE_LOBBY) return true;
    refuse(exchange, 409, NULL, "the world has begun");
    return false;
}

void leave_world(Exchange *exchange)
{
    if (!check_lobby(exchange)) return;
    store_write(exchange->server->store, REMOVE_MEMBER, WITH(WHOLE(caller_id(exchange))));
    reply_changed(exchange);
}

/* The request names its turn, so that sending it twice cannot end two. */
static bool check_turn(Exchange *exchange)
{
    if (!world_takes_commands(exchange)) return false;
    int64_t turn = exchange->server->world->turn;
    if (get_whole(exchange->body, "turn") == turn) return true;
    refuse(exchange, 409, "turn", "it is now turn %" PRId64, turn);
    return false;
}

void set_ready(Exchange *exchange)
{
    if (!check_turn(exchange)) return;
    world_set_ready(exchange->server, caller_id(exchange), get_flag(exchange->body, "ready"));
    reply_done(exchange);
}

void end_turn(Exchange *exchange)
{
    if (!check_turn(exchange)) return;
    exchange->server->world->is_hurried = true;
    put_on_record(exchange, exchange->body);
    world_changed(exchange->server);
    reply_done(exchange);
}

static bool check_bots(Exchange *exchange, int64_t bots)
{
    int64_t places = free_places(exchange->server);
    if (bots > places) refuse(exchange, 409, "bots", "there is room for %" PRId64, places);
    return bots <= places;
}

void start_world(Exchange *exchange)
{
    Server *server = exchange->server;
    int64_t bots = get(exchange->body, "bots") ? get_whole(exchange->body, "bots") : usual_bots(server);
    if (!check_lobby(exchange) || !check_bots(exchange, bots)) return;
    Answer answer = world_start(server, get_is(exchange->body, "pace", "slow"), bots);
    if (!answer.ok) {
        refuse_as_engine(exchange, answer.text, NULL);
        return;
    }
    put_on_record(exchange, exchange->body);
    get_world(exchange);
}

void add_bots(Exchange *exchange)
{
    Server *server = exchange->server;
    int64_t bots = get_whole(exchange->body, "bots");
    if (!world_takes_commands(exchange) || !check_bots(exchange, bots)) return;
    for (int64_t i = 0; i < bots; i++) {
        const char *player = printed("added%" PRId64, get_whole(world_status(server), "players") + 1);
        world_command(server, NULL, make("{s:s, s:s, s:s}", "command", "join", "player", player, "bot", "any"));
    }
    put_on_record(exchange, exchange->body);
    reply_changed(exchange);
}

void set_paused(Exchange *exchange)
{
    Server *server = exchange->server;
    World *world = server->world;
    bool paused = get_flag(exchange->body, "paused");
    if (!world_takes_commands(exchange)) return;
    if (paused != world->paused) {
        int64_t now = server_now(server), left = world->turn_ends ? world->turn_ends - now : world_turn_seconds(server);
        if (paused) world->seconds_left = left > 0 ? left : 0;
        world->turn_ends = paused ? 0 : now + world->seconds_left;
        world->paused = paused;
        put_on_record(exchange, exchange->body);
    }
    reply_changed(exchange);
}

void open_lobby(Exchange *exchange)
{
    Server *server = exchange->server;
    bool is_current =
        server->world->phase != PHASE_LOBBY && get_whole(exchange->body, "number") == server->world->number;
    if (!is_current) {
        refuse(exchange, 409, "number", "that is not the number of a world that has begun");
        return;
    }
    Answer answer = world_open_lobby(server);
    if (!answer.ok) {
        refuse_as_engine(exchange, answer.text, NULL);
        return;
    }
    put_on_record(exchange, exchange->body);
    get_world(exchange);
}
