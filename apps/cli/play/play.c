/* Opens a game, passes it from seat to seat, and tells how it ended. */
#include "../engine.h"
#include "../errors.h"
#include "../output.h"
#include "../request.h"
#include "../term/numbers.h"
#include "talk.h"

#include <string.h>

static const Dialect *const DIALECTS[] = {&ORDERS_DIALECT, &SKIRMISH_DIALECT};

typedef struct Session {
    Play play;
    json_t *status;  /* the last reply that told how far the game has got */
    json_t *seen;    /* by seat: the events that it has been told of */
    json_t *earlier; /* clones, from before each of a lone player's decisions */
    int players;
} Session;

json_t *play_ask(Play *play, const char *call, json_t *keys)
{
    json_t *request = or_exit(json_pack("{s:s, s:I}", "call", call, "game", play->game));
    json_object_update(request, keys);
    json_t *reply = engine_parse(engine_ask(request));
    json_decref(request);
    json_decref(keys);
    if (engine_succeeded()) return json_incref(reply);
    play->notice = text_of(part_of(reply, "error"), "message");
    return NULL;
}

/* Takes a reply, and returns whether there was one. */
static bool set_status(Session *session, json_t *reply)
{
    if (!reply) return false;
    json_decref(session->status);
    session->status = reply;
    return true;
}

static void forget_view(Play *play)
{
    canvas_free(&play->canvas);
    roster_free(&play->roster);
    json_decref(play->view);
}

/* As the play's seat, or as an onlooker if it has none. */
static bool take_view(Session *session)
{
    Play *play = &session->play;
    const json_t *seen = play->seat ? part_of(session->seen, play->seat) : NULL;
    json_t *view = play_ask(play, "game_view", json_pack("{s:s*, s:O*}", "seat", play->seat, "since", seen));
    if (!view) return false;
    forget_view(play);
    play->view = view;
    play->roster = roster_read(view);
    play->canvas = canvas_read(view, &play->roster);
    for (int i = play->roster.unit_count - 1; i >= 0 && play->seat; i--) {
        const json_t *unit = play->roster.units[i].json;
        if (has_text(unit, "seat", play->seat) && part_of(unit, "at"))
            play->canvas.centre = point_of(part_of(unit, "at"));
    }
    if (play->seat && play->dialect->actor && !flag_of(view, "over"))
        play->canvas.centre = point_of(part_of(play->dialect->actor(play)->json, "at"));
    return true;
}

/* Returns whether the next person has sat down. Where units act one at a time, there are no orders to hide. */
static bool change_seats(const Play *play)
{
    if (play->dialect->actor) return true;
    Words words;
    screen_clear(play);
    return read_words(play,
                      format("It is %s's turn. Press Enter when the others have looked away. ", short_name(play->seat)),
                      &words);
}

static bool take_back(Session *session)
{
    Play *play = &session->play;
    size_t count = json_array_size(session->earlier);
    if (!count) {
        play->notice = "There is nothing to take back.";
        return true;
    }
    json_decref(play_ask(play, "game_close", NULL));
    set_status(session, json_incref(json_array_get(session->earlier, count - 1)));
    play->game = json_integer_value(part_of(session->status, "game"));
    json_array_remove(session->earlier, count - 1);
    json_object_clear(session->seen);
    play->notice = "The last turn is taken back.";
    return true;
}

static bool commit(Session *session)
{
    Play *play = &session->play;
    if (session->players == 1) json_array_append_new(session->earlier, play_ask(play, "game_clone", NULL));
    json_object_set(session->seen, play->seat, part_of(play->view, "event_count"));
    return set_status(
        session, play_ask(play, "game_submit", json_pack("{s:s, s:O}", "seat", play->seat, "orders", play->draft)));
}

/* Returns whether all went well. The game is then over, or has been left. */
static bool play_on(Session *session)
{
    Play *play = &session->play;
    for (bool well = true; !flag_of(session->status, "over");) {
        const char *seat = json_string_value(part_of(json_array_get(part_of(session->status, "pending"), 0), "seat"));
        if (!seat) {
            well = set_status(session, play_ask(play, "game_advance", NULL));
        } else {
            bool changes = play->seat && strcmp(play->seat, seat) != 0;
            play->seat = format("%s", seat);
            if (changes && !change_seats(play)) return true;
            if (!take_view(session)) return false;
            Resolve resolve = talk(play);
            if (resolve == QUITS) return true;
            well = resolve == COMMITS ? commit(session) : take_back(session);
        }
        if (!well) return false;
    }
    return true;
}

static void tell_ending(const Play *play, const json_t *result)
{
    screen_clear(play);
    say_title(result, format("seed %s", text_of(result, "seed")));
    screen_tell(play, part_of(play->view, "events"));
    blank_line();
    canvas_print(&play->canvas);
    const char *turns = counted(number_of(result, "rounds"), "turn");
    heading(has_text(result, "winner", "draw") ? format("A draw after %s", turns)
                                               : format("Victory for %s after %s", name_of(result, "winner"), turns));
}

static Exit conclude(Session *session, const char *replay_path)
{
    Play *play = &session->play;
    if (!take_view(session)) return EXIT_TROUBLE;
    if (!flag_of(play->view, "over")) {
        if (play->quiet) say("%s", json_text(play->view, JSON_COMPACT));
        return EXIT_OK;
    }
    json_t *result = play_ask(play, "game_result", json_pack("{s:b}", "replay", replay_path != NULL));
    if (!result) return EXIT_TROUBLE;
    bool saved = !replay_path || output_save(replay_path, json_text(part_of(result, "replay"), JSON_COMPACT));
    json_object_del(result, "replay");
    if (play->quiet)
        say("%s", json_text(result, JSON_COMPACT));
    else
        tell_ending(play, result);
    if (saved && replay_path && !play->quiet) say("The replay is in %s.", harmless(replay_path));
    json_decref(result);
    return saved ? EXIT_OK : EXIT_TROUBLE;
}

/* Those whom --players names; else, in a new game, the first seat. NULL leaves a saved game's as they are. */
static json_t *choose_players(const Invocation *invocation, const Play *play)
{
    const char *names = json_string_value(part_of(invocation->local, "players"));
    if (!names)
        return play->seed ? json_pack("[O]", part_of(json_array_get(part_of(play->view, "seats"), 0), "seat")) : NULL;
    json_t *players = or_exit(json_array());
    char *rest = NULL;
    for (char *name = strtok_r((char *)format("%s", names), ",", &rest); name; name = strtok_r(NULL, ",", &rest))
        json_array_append_new(players, json_string(name));
    return players;
}

/* The seats are known only once the game is open, so it is the clone of that game which is played. */
static Exit seat_players(Session *session, const Invocation *invocation)
{
    Play *play = &session->play;
    if (!take_view(session)) return EXIT_TROUBLE;
    for (size_t i = 0; i < COUNT_OF(DIALECTS); i++)
        if (has_text(play->view, "mode", DIALECTS[i]->mode)) play->dialect = DIALECTS[i];
    if (!play->dialect)
        return complain("the mode \"%s\" cannot be played in the terminal", text_of(play->view, "mode"));
    /* A skirmish may open with planned turns, and leave the rest to be decided. */
    if (!json_array_size(part_of(play->view, "pending")) && play->seed && !play->dialect->actor)
        return complain("this scenario leaves nothing to decide; remove its \"turns\", or watch it with fray battle");

    if (!set_status(session,
                    play_ask(play, "game_clone", json_pack("{s:o*}", "players", choose_players(invocation, play)))))
        return complain("--players: %s", play->notice);
    json_decref(play_ask(play, "game_close", NULL));
    play->game = json_integer_value(part_of(session->status, "game"));
    if (!take_view(session)) return EXIT_TROUBLE;
    FOR_EACH_JSON (seat, part_of(play->view, "seats")) {
        session->players += flag_of(seat, "player");
        /* In a new game, others may act before a seat first decides. */
        if (play->seed) json_object_set_new(session->seen, json_string_value(part_of(seat, "seat")), json_integer(0));
    }
    return EXIT_OK;
}

static Exit open_game(Play *play, const Invocation *invocation)
{
    json_t *request = invocation->request;
    const char *path = json_string_value(part_of(request, "file"));
    json_t *check = or_exit(json_pack("{s:s, s:s}", "call", "check", "file", path));
    const char *reply = engine_ask(check);
    json_decref(check);
    if (!engine_succeeded()) return errors_print(reply, invocation->command);
    bool is_save = has_text(json_array_get(part_of(engine_parse(reply), "checked"), 0), "kind", "save");
    if (is_save && part_of(request, "seed")) return complain("a saved game has its own seed; leave out --seed");

    request_set_text(request, "call", is_save ? "game_load" : "game_start");
    if (!is_save) pick_seed(request);
    reply = engine_ask(request);
    if (!engine_succeeded()) return errors_print(reply, invocation->command);
    play->game = json_integer_value(part_of(engine_parse(reply), "game"));
    play->seed = is_save ? NULL : text_of(request, "seed");
    play->loaded = is_save ? path : NULL;
    return EXIT_OK;
}

Exit play_run(const Invocation *invocation)
{
    const char *path = json_string_value(part_of(invocation->request, "file"));
    const char *replay_path = json_string_value(part_of(invocation->local, "replay"));
    if (strcmp(path, "-") == 0) return complain("play reads your orders from standard input, so it needs a file");

    Session session = {{.quiet = flag_of(invocation->local, "json")},
                       .seen = or_exit(json_object()),
                       .earlier = or_exit(json_array())};
    Play *play = &session.play;
    Exit status = open_game(play, invocation);
    if (status == EXIT_OK) status = seat_players(&session, invocation);
    if (status == EXIT_OK) status = play_on(&session) ? conclude(&session, replay_path) : EXIT_TROUBLE;
    if (status == EXIT_TROUBLE && play->notice) complain("%s", play->notice);

    forget_view(play);
    json_t *const held[] = {play->draft, play->verdicts, session.status, session.seen, session.earlier};
    for (size_t i = 0; i < COUNT_OF(held); i++) json_decref(held[i]);
    return status;
}
