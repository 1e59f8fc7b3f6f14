#include "play/fights.h"

#include "base/log.h"
#include "play/games.h"
#include "play/world.h"

static json_t *command_on(const char *command, const json_t *fight)
{
    return make("{s:s, s:O}", "command", command, "fight", get(fight, "fight"));
}

/* The payout and the closing of the game are in one transaction, so it is paid once or is still to be paid. */
static void settle(Server *server, Game *game)
{
    json_t *result = answer_tree(machine_ask(game->machine, "result", NULL));
    Answer answer = world_command(server, NULL, set(command_on("finish", game->about), "result", result));
    if (answer.ok)
        set(game->about, "news", get(parsed(answer.text), "events"));
    else
        log_error("the world refused a result",
                  make("{s:O, s:O?}", "game", get(game->about, "id"), "error", answer_error(answer)));
    game_close(game);
}

static json_t *people_in(const json_t *players)
{
    json_t *people = make("{}");
    FOR_EACH_JSON (player, players) set_whole(people, json_string_value(player), account_of(json_string_value(player)));
    return people;
}

/* A fight that cannot be started is left to the next turn's bots. */
static bool begin(Server *server, json_t *fight)
{
    Answer answer =
        answer_copy(machine_ask(server->world->machine, "fight", make("{s:O}", "fight", get(fight, "fight"))));
    json_t *setting = answer_tree(answer), *about = merged(fight, NULL);
    json_object_del(about, "players");
    json_object_del(about, "begun");
    Game *game = setting
                     ? game_start(server, about, get(setting, "scenario"), people_in(get(setting, "players")), &answer)
                     : NULL;
    if (game && !get_flag(fight, "begun")) answer = world_command(server, NULL, command_on("begin", fight));
    if (answer.ok) return true;
    log_error("a fight cannot be started", make("{s:O, s:O?}", "fight", fight, "error", answer_error(answer)));
    if (game) game_close(game);
    return false;
}

/* The open fights that have no game, by id. A game whose fight is gone, as when its player starts afresh, is closed. */
static json_t *match_up(Server *server)
{
    json_t *unplayed = make("{}");
    FOR_EACH_JSON (fight, get(world_status(server), "fights")) set(unplayed, get_text(fight, "fight"), fight);
    for (Game *game = server->games, *next; game; game = next) {
        next = game->next;
        const char *id = get_text(game->about, "fight");
        if (id && json_object_del(unplayed, id) != 0) game_close(game);
    }
    return unplayed;
}

void fights_tick(Server *server)
{
    World *world = server->world;
    for (Game *game = server->games, *next; game; game = next) {
        next = game->next;
        if (get(game->about, "fight") && get_flag(game->about, "over")) settle(server, game);
    }
    if (!world->may_have_fights || world->phase != PHASE_RUNNING) return;
    /* Starting a game takes a few milliseconds, so a war's are spread over several passes of the loop. */
    json_t *unplayed = match_up(server), *fight = NULL;
    const char *id = NULL;
    bool began = false;
    json_object_foreach (unplayed, id, fight) began = began || begin(server, fight);
    world->may_have_fights = began;
    server->has_more_to_do |= began;
}

bool fights_include_a_war(const Server *server)
{
    for (const Game *game = server->games; game; game = game->next)
        if (get_is(game->about, "kind", "war")) return true;
    return false;
}

bool fights_make_way(Server *server)
{
    bool is_clear = !server->world->may_have_fights;
    for (Game *game = server->games; game; game = game->next) {
        FOR_EACH_JSON (seat, get_is(game->about, "kind", "lair") ? get(game->about, "seats") : NULL)
            game_set_away(game, seat, true);
        is_clear &= !get(game->about, "fight") || game_is_attended(game);
    }
    return is_clear;
}
