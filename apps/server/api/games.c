/* Playing and watching the games on a board. Anyone may watch a match; a lair or a practice game is its player's own.
 */
#include "play/games.h"
#include "api/handlers.h"
#include "play/forecast.h"
#include "play/news.h"
#include "play/world.h"

#include <inttypes.h>

enum { USUAL_TRIALS = 1000 };

static bool may_watch(const Exchange *exchange, const json_t *about)
{
    return game_seat(about, caller_id(exchange)) || get_is(about, "kind", "war") || get_is(about, "kind", "arena");
}

static json_t *as_seen(const Exchange *exchange, json_t *about)
{
    json_t *seen = merged(about, NULL);
    set(seen, "seat", get(game_seat(about, caller_id(exchange)), "seat"));
    return set(seen, "news", news_for(get(about, "news"), player_of(caller_id(exchange))));
}

void list_games(Exchange *exchange)
{
    Server *server = exchange->server;
    json_t *live = make("[]"), *past = make("[]");
    for (Game *game = server->games; game; game = game->next)
        if (may_watch(exchange, game->about)) json_array_append(live, as_seen(exchange, game->about));
    Datum before = WHOLE(page_start(exchange)), most = WHOLE(PAGE_ROWS);
    json_t *rows = get_is(exchange->arguments, "of", "wars")
                       ? store_rows(server->store, LIST_WAR_GAMES, WITH(before, most))
                       : store_rows(server->store, LIST_OWN_GAMES, WITH(WHOLE(caller_id(exchange)), before, most));
    FOR_EACH_JSON (row, rows) json_array_append(past, as_seen(exchange, get(row, "body")));
    reply(exchange, make("{s:O, s:O}", "live", live, "past", past));
}

static void give_up_practice(Server *server, const Game *kept, int64_t account)
{
    for (Game *game = server->games, *next; game; game = next) {
        next = game->next;
        if (game != kept && get_is(game->about, "kind", "practice") && game_seat(game->about, account))
            game_close(game);
    }
}

/* Only an example, whose size is known: a live game is looked at on the event loop. */
void create_game(Exchange *exchange)
{
    Server *server = exchange->server;
    if (!admit(exchange, "forecasts_per_minute", dumped(get(exchange->caller, "id")))) return;
    json_t *request = make("{s:s, s:O}", "call", "new", "example", get(exchange->body, "example"));
    json_t *scenario = answer_tree(engine_ask(server->world->machine->engine, request));
    const char *side = json_object_iter_key(json_object_iter(get(scenario, "sides")));
    Answer answer = {0};
    Game *game = side ? game_start(server, make("{s:s}", "kind", "practice"), scenario,
                                   make("{s:O}", side, get(exchange->caller, "id")), &answer)
                      : NULL;
    if (!game) {
        refuse(exchange, 400, "example", "name an example that has a board, such as \"orders\" or \"skirmish\"");
        return;
    }
    give_up_practice(server, game, caller_id(exchange));
    reply(exchange, as_seen(exchange, game->about));
}

/* What is known of the game in the path, live or not; or NULL once it has refused. */
static json_t *watched(Exchange *exchange)
{
    const Game *game = game_find(exchange->server, path_id(exchange));
    json_t *about =
        game ? game->about : get(store_row(exchange->server->store, FIND_GAME, WITH(WHOLE(path_id(exchange)))), "body");
    if (may_watch(exchange, about)) return about;
    refuse(exchange, 404, "id", "there is no such game");
    return NULL;
}

static json_t *ending_of(const Exchange *exchange)
{
    return store_row(exchange->server->store, FIND_ENDING, WITH(WHOLE(path_id(exchange))));
}

static const char *last_view(const Exchange *exchange, const json_t *seat)
{
    json_t *ending = ending_of(exchange), *view = parsed(get_text(ending, "last_view")), *events = make("[]");
    if (view && get(exchange->arguments, "since")) {
        json_t *battle = parsed(get_text(ending, "battle"));
        if (!get_whole(exchange->arguments, "since")) set(view, "opening", get(battle, "opening"));
        FOR_EACH_JSON (event, get(battle, "events"))
            if ((int64_t)event_index >= get_whole(exchange->arguments, "since")) json_array_append(events, event);
        set(view, "events", events);
    }
    return dumped(set(view, "seat", get(seat, "seat")));
}

void get_game(Exchange *exchange)
{
    json_t *about = watched(exchange);
    if (!about) return;
    const Game *game = game_find(exchange->server, path_id(exchange));
    json_t *seat = game_seat(about, caller_id(exchange));
    json_t *request = make("{s:O*, s:O*}", "seat", get(seat, "seat"), "since", get(exchange->arguments, "since"));
    Answer view = game ? machine_ask(game->machine, "view", request) : (Answer){true, last_view(exchange, seat)};
    if (view.ok) view.text = printed("{\"game\":%s,\"view\":%s}", dumped(as_seen(exchange, about)), view.text);
    reply_as_engine(exchange, view, NULL);
}

void get_battle(Exchange *exchange)
{
    if (!watched(exchange)) return;
    const char *battle = get_text(ending_of(exchange), "battle");
    if (battle)
        reply_text(exchange, battle);
    else
        refuse(exchange, 409, "id", "this game has not been played to its end");
}

/* The live game in the path and the caller's seat in it; or NULL once it has refused, or held the exchange back. */
static Game *played(Exchange *exchange, json_t **seat)
{
    json_t *about = watched(exchange);
    if (!about) return NULL;
    Game *game = game_find(exchange->server, path_id(exchange));
    *seat = game_seat(about, caller_id(exchange));
    if (!*seat)
        refuse(exchange, 403, "id", "you are only watching this game");
    else if (!game || get_flag(about, "over"))
        refuse(exchange, 409, "id", "this game is over");
    else if (!machine_holds_back(game->machine, exchange))
        return game;
    return NULL;
}

static json_t *request_of(const Exchange *exchange, const json_t *seat)
{
    return set(merged(exchange->body, NULL), "seat", get(seat, "seat"));
}

static void ask_for_seat(Exchange *exchange, const char *verb)
{
    json_t *seat = NULL;
    const Game *game = played(exchange, &seat);
    if (game) reply_as_engine(exchange, machine_ask(game->machine, verb, request_of(exchange, seat)), NULL);
}

void get_options(Exchange *exchange)
{
    ask_for_seat(exchange, "options");
}

void check_orders(Exchange *exchange)
{
    ask_for_seat(exchange, "check");
}

void weigh_orders(Exchange *exchange)
{
    json_t *seat = NULL;
    const Game *game = played(exchange, &seat);
    if (!game) return;
    json_t *request = merged(make("{s:i}", "trials", USUAL_TRIALS), request_of(exchange, seat));
    forecast_on(exchange, game->machine, "odds", set_whole(request, "work_budget", battle_budget(exchange->server)));
}

void suggest_orders(Exchange *exchange)
{
    json_t *seat = NULL;
    const Game *game = played(exchange, &seat);
    if (game) forecast_on(exchange, game->machine, "suggest", request_of(exchange, seat));
}

void submit_orders(Exchange *exchange)
{
    json_t *seat = NULL;
    Game *game = played(exchange, &seat);
    if (!game) return;
    int64_t step = get_whole(game->about, "step");
    if (get_whole(exchange->body, "step") != step) {
        refuse(exchange, 409, "step", "the game has moved on to step %" PRId64 "; look again", step);
        return;
    }
    if (get(game->about, "fight")) world_note_presence(exchange->server, caller_id(exchange));
    reply_as_engine(exchange, game_submit(game, seat, get(exchange->body, "orders")), NULL);
}

void set_away(Exchange *exchange)
{
    json_t *seat = NULL;
    Game *game = played(exchange, &seat);
    if (!game) return;
    game_set_away(game, seat, get_flag(exchange->body, "away"));
    reply(exchange, as_seen(exchange, game->about));
}
