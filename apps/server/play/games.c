#include "play/games.h"

#include "base/secret.h"
#include "http/streams.h"
#include "play/records.h"
#include "play/world.h"

#include <stdlib.h>

/* Someone who keeps nobody else waiting gets this many times as long for a move. */
enum { TIMES_AS_LONG_ALONE = 20 };
/* Bots that play on by themselves hand the game back this often, so that it can be watched and taken over. */
static const double BOTS_SECONDS = 0.5;

static Game *game_new(Server *server, Machine *machine, json_t *about)
{
    Game *game = must(malloc(sizeof *game));
    *game = (Game){machine, json_incref(about), time_read(get_text(about, "deadline")), server->games};
    server->games = game;
    return game;
}

static void game_free(Game *game)
{
    Game **link = &game->machine->server->games;
    while (*link != game) link = &(*link)->next;
    *link = game->next;
    machine_free(game->machine);
    json_decref(game->about);
    free(game);
}

static void set_deadline(Game *game, int64_t deadline)
{
    game->deadline = deadline;
    set_text(game->about, "deadline", time_text(deadline));
}

/* One game must not keep a whole world shut. If it was a fight, that is still open, and begins again. */
static void drop_game(Server *server, json_t *about, const char *why)
{
    set(set_flag(about, "live", false), "deadline", NULL);
    store_write(server->store, SET_GAME, WITH(WHOLE(get_whole(about, "id")), WHOLE(false), TEXT(dumped(about))));
    record_loss(server, "dropped_game", make("{s:O}", "game", get(about, "id")), make("{s:s?}", "error", why));
}

const char *games_load(Server *server)
{
    FOR_EACH_JSON (row, store_rows(server->store, LIST_LIVE_GAMES, NULL)) {
        json_t *about = get(row, "body");
        Answer answer = {0};
        Machine *machine = machine_load(server, get_whole(about, "id"), "game", &answer);
        if (machine) {
            Game *game = game_new(server, machine, about);
            if (game->deadline && game->deadline < server->grace_ends) set_deadline(game, server->grace_ends);
            continue;
        }
        const char *why = get_text(answer_error(answer), "message");
        if (!get_is(answer_error(answer), "status", "bad_input"))
            return printed("a live game cannot be opened: %s", why);
        drop_game(server, about, why);
    }
    return NULL;
}

void games_unload(Server *server)
{
    while (server->games) game_free(server->games);
}

Game *game_find(const Server *server, int64_t id)
{
    Game *game = server->games;
    while (game && game->machine->id != id) game = game->next;
    return game;
}

json_t *game_seat(const json_t *about, int64_t account)
{
    FOR_EACH_JSON (seat, get(about, "seats"))
        if (get_whole(seat, "account") == account) return seat;
    return NULL;
}

bool game_is_attended(const Game *game)
{
    FOR_EACH_JSON (seat, get(game->about, "seats"))
        if (!get_flag(seat, "away")) return true;
    return false;
}

static void game_changed(Game *game)
{
    Server *server = game->machine->server;
    json_t *about = game->about;
    store_write(server->store, SET_GAME,
                WITH(WHOLE(game->machine->id), WHOLE(get_flag(about, "live")), TEXT(dumped(about))));
    json_t *event = make("{s:s, s:O?, s:O?, s:O?}", "event", "game", "game", get(about, "id"), "step",
                         get(about, "step"), "live", get(about, "live"));
    FOR_EACH_JSON (seat, get(about, "seats")) publish(server, get_whole(seat, "account"), event);
}

static bool is_listed(const json_t *pending, const json_t *seat)
{
    FOR_EACH_JSON (entry, pending)
        if (json_equal(get(entry, "seat"), get(seat, "seat"))) return true;
    return false;
}

static void take_status(json_t *about, const json_t *status)
{
    static const char *const KEYS[] = {"step", "round", "over", "winner"};
    for (size_t i = 0; i < LENGTH_OF(KEYS); i++) set(about, KEYS[i], get(status, KEYS[i]));
    FOR_EACH_JSON (seat, get(about, "seats")) set_flag(seat, "pending", is_listed(get(status, "pending"), seat));
}

static bool awaits_someone(const json_t *about)
{
    FOR_EACH_JSON (seat, get(about, "seats"))
        if (get_flag(seat, "pending") && !get_flag(seat, "away")) return true;
    return false;
}

static void start_clock(Game *game)
{
    Server *server = game->machine->server;
    bool is_alone = json_array_size(get(game->about, "seats")) == 1 && !get_is(game->about, "kind", "war");
    int64_t seconds = get_whole(server->config, "move_seconds") * (is_alone ? TIMES_AS_LONG_ALONE : 1);
    set_deadline(game, awaits_someone(game->about) ? server_now(server) + seconds : 0);
}

static void seat_people(Game *game, const json_t *view, const json_t *people)
{
    Store *store = game->machine->server->store;
    json_t *seats = make("[]");
    FOR_EACH_JSON (seat, get(view, "seats")) {
        int64_t id = get_whole(people, get_text(seat, "seat"));
        json_t *account = store_row(store, FIND_ACCOUNT, WITH(WHOLE(id)));
        if (!account) continue;
        store_write(store, ADD_SEAT, WITH(WHOLE(id), WHOLE(game->machine->id)));
        json_array_append(seats, make("{s:O, s:O, s:O, s:O, s:i, s:b}", "seat", get(seat, "seat"), "side",
                                      get(seat, "side"), "account", get(account, "id"), "name", get(account, "name"),
                                      "missed", 0, "away", get_flag(account, "banned")));
    }
    set(game->about, "seats", seats);
}

Game *game_start(Server *server, json_t *about, json_t *scenario, json_t *people, Answer *answer)
{
    json_t *players = make("[]"), *account = NULL;
    const char *seat = NULL;
    json_object_foreach (people, seat, account) json_array_append(players, make("s", seat));
    json_t *request = make("{s:O, s:s, s:O}", "scenario", scenario, "seed", secret_seed(), "players", players);
    set_whole(request, "effort", json_array_size(players) ? get_whole(server->config, "bot_effort") : 0);
    int64_t id = get_whole(store_row(server->store, NEXT_GAME, NULL), "id");
    Machine *machine = machine_start(server, id, "game", request, answer);
    if (!machine) return NULL;

    store_write(server->store, ADD_GAME, WITH(WHOLE(id), TEXT(get_text(about, "kind"))));
    json_t *view = answer_tree(machine_ask(machine, "view", NULL));
    json_t *own = make("{s:I, s:O?, s:O?, s:b, s:s}", "id", (json_int_t)id, "mode", get(view, "mode"), "name",
                       get(view, "name"), "live", true, "began", time_text(server_now(server)));
    Game *game = game_new(server, machine, merged(own, about));
    seat_people(game, view, people);
    take_status(game->about, view);
    start_clock(game);
    game_changed(game);
    return game;
}

Answer game_submit(Game *game, json_t *seat, json_t *orders)
{
    Answer answer = answer_copy(
        machine_apply(game->machine, "submit", make("{s:O, s:O}", "seat", get(seat, "seat"), "orders", orders)));
    if (!answer.ok) return answer;
    set_flag(set_whole(seat, "missed", 0), "away", false);
    take_status(game->about, parsed(answer.text));
    game_changed(game);
    return answer;
}

void game_set_away(Game *game, json_t *seat, bool away)
{
    if (get_flag(seat, "away") == away) return;
    set_flag(set_whole(seat, "missed", 0), "away", away);
    if (!game->deadline) start_clock(game);
    game_changed(game);
}

void game_close(Game *game)
{
    set_flag(game->about, "live", false);
    set_deadline(game, 0);
    game_changed(game);
    store_write(game->machine->server->store, REMOVE_SAVE, WITH(WHOLE(game->machine->id)));
    game_free(game);
}

void games_abandon_fights(Server *server)
{
    for (Game *game = server->games, *next; game; game = next) {
        next = game->next;
        if (get(game->about, "fight")) game_close(game);
    }
}

/* What is kept of a game that is over: its last view, and its battle with no seed. */
static json_t *with_ending(FrayEngine *engine, json_t *status)
{
    json_t *view = answer_tree(machine_call(engine, "game", "view", NULL));
    json_t *battle = answer_tree(machine_call(engine, "game", "result", make("{s:b}", "events", true)));
    json_object_del(battle, "seed");
    return view && battle ? set_text(set_text(status, "view", dumped(view)), "battle", dumped(battle)) : NULL;
}

/* It goes on until somebody who is there has something to decide. */
static json_t *advance(FrayEngine *engine, json_t *about)
{
    json_t *status = NULL;
    double end = stopwatch() + BOTS_SECONDS;
    do {
        status = answer_tree(machine_call(engine, "game", "advance", make("{s:b}", "stand_in", true)));
        if (!status) return NULL;
        take_status(about, status);
    } while (!get_flag(status, "over") && !awaits_someone(about) && stopwatch() < end);
    return get_flag(status, "over") ? with_ending(engine, status) : status;
}

static void conclude_step(Machine *machine, json_t *status)
{
    Game *game = game_find(machine->server, machine->id);
    if (!status) return;
    take_status(game->about, status);
    start_clock(game);
    if (get_flag(status, "over"))
        store_write(machine->server->store, SET_ENDING,
                    WITH(WHOLE(machine->id), TEXT(get_text(status, "view")), TEXT(get_text(status, "battle"))));
    if (get_flag(status, "over") && !get(game->about, "fight"))
        game_close(game);
    else
        game_changed(game);
}

static void count_misses(Game *game)
{
    FOR_EACH_JSON (seat, get(game->about, "seats")) {
        if (!get_flag(seat, "pending") || get_flag(seat, "away")) continue;
        set_whole(seat, "missed", get_whole(seat, "missed") + 1);
        set_flag(seat, "away", get_whole(seat, "missed") >= MISSES_TO_BE_AWAY);
    }
}

void games_tick(Server *server)
{
    static const Step ADVANCE = {LANE_GAMES, advance, conclude_step};
    for (Game *game = server->games; game; game = game->next) {
        if (game->machine->job || get_flag(game->about, "over")) continue;
        if (awaits_someone(game->about) && !server_has_reached(server, game->deadline)) continue;
        count_misses(game);
        machine_step(game->machine, &ADVANCE, game->about);
    }
}
