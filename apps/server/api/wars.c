/* The territory wars: for a world's players to look at, for its host to rule on, and for another game to run. */
#include "api/handlers.h"
#include "base/person.h"
#include "http/shapes.h"
#include "play/news.h"
#include "play/world.h"

#include <string.h>

enum { CALENDAR_WARS = 24 };

static json_t *parts_of(const char *list)
{
    json_t *parts = make("[]");
    for (const char *at = list; *at; at += strspn(at, ",")) {
        json_array_append(parts, make("s#", at, (int)strcspn(at, ",")));
        at += strcspn(at, ",");
    }
    return parts;
}

void get_wars(Exchange *exchange)
{
    Server *server = exchange->server;
    const char *parts = get_text(exchange->arguments, "parts"), *player = get_text(exchange->arguments, "player");
    json_t *keys = make("{s:O*}", "parts", parts ? parts_of(parts) : NULL);
    bool is_backend = !server_has_realm(server) && !get_is(exchange->caller, "role", "player");
    if (player && !is_backend) {
        refuse(exchange, 403, "player", "only a war service's backend may look as another player");
    } else if (server->world->phase == PHASE_LOBBY) {
        refuse(exchange, 409, NULL, "the world has not begun");
    } else if (server_has_realm(server)) {
        player = world_member(server, caller_id(exchange)) ? player_of(caller_id(exchange)) : NULL;
        reply_as_engine(exchange, world_view(server, player, "war", keys), NULL);
    } else {
        set_flag(set_text(keys, "player", player), "host", is_backend && !player);
        reply_as_engine(exchange, machine_ask(server->world->machine, "view", keys), NULL);
    }
}

/* A calendar program cannot log in, and the times are no secret. */
void get_calendar(Exchange *exchange)
{
    Server *server = exchange->server;
    if (server->world->phase != PHASE_RUNNING || !server->world->is_slow) {
        refuse(exchange, 409, NULL, "no wars go by the calendar here now");
        return;
    }
    Answer answer =
        machine_ask(server->world->machine, "calendar", make("{s:i, s:b}", "count", CALENDAR_WARS, "ical", true));
    const char *text = get_text(answer_tree(answer), "ical");
    if (text)
        reply_as(exchange, 200, "text/calendar; charset=utf-8", text);
    else
        refuse_as_engine(exchange, answer.text, NULL);
}

static const char *name_of(const json_t *command)
{
    const char *name = get_text(command, "command");
    return name_folded(name ? name : "");
}

static void apply(Exchange *exchange, json_t *request, const char *prefix)
{
    Server *server = exchange->server;
    if (!world_takes_commands(exchange)) return;
    world_tell_time(server);
    Answer answer = world_apply(server, request);
    if (!answer.ok) {
        refuse_as_engine(exchange, answer.text, prefix);
        return;
    }
    json_t *command = get(request, "command"), *events = get(parsed(answer.text), "events");
    if (is_ruling(name_of(command)))
        record_action(server, get_text(exchange->caller, "name"), name_of(command), command);
    reply(exchange, make("{s:O}", "news", server_has_realm(server) ? news_for(events, "") : events));
}

void post_ruling(Exchange *exchange)
{
    if (is_ruling(name_of(exchange->body)))
        apply(exchange, make("{s:O}", "command", exchange->body), "command.");
    else
        refuse(exchange, 400, "command", "a ruling is \"correct\" or \"set_owner\"");
}

void post_war_command(Exchange *exchange)
{
    const char *name = name_of(get(exchange->body, "command"));
    if (!*name || strcmp(name, "advance") == 0)
        refuse(exchange, 400, "command.command", *name ? "the server keeps the time itself" : "\"command\" is missing");
    else
        apply(exchange, exchange->body, NULL);
}

void get_match(Exchange *exchange)
{
    json_t *request = make("{s:O}", "match", get(exchange->arguments, "id"));
    reply_as_engine(exchange, machine_ask(exchange->server->world->machine, "match", request), NULL);
}
