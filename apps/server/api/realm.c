/* A player's commands, views and reports. They pass through: the engine knows their keys, and what a player may see. */
#include "api/handlers.h"
#include "http/streams.h"
#include "play/news.h"
#include "play/world.h"

/* A value in the query is JSON where it reads as that, as in ?at=[3,4]. */
void get_view(Exchange *exchange)
{
    json_t *keys = make("{}"), *text = NULL;
    const char *key = NULL;
    json_object_foreach (exchange->arguments, key, text) {
        json_t *value = parsed(json_string_value(text));
        set(keys, key, value ? value : text);
    }
    const char *player = player_of(caller_id(exchange));
    reply_as_engine(exchange, world_view(exchange->server, player, get_text(exchange->arguments, "view"), keys), NULL);
}

void post_command(Exchange *exchange)
{
    Server *server = exchange->server;
    const char *player = player_of(caller_id(exchange));
    if (!world_takes_commands(exchange)) return;
    world_note_presence(server, caller_id(exchange));
    world_tell_time(server);
    Answer answer = world_command(server, player, exchange->body);
    if (!answer.ok) {
        refuse_as_engine(exchange, answer.text, "command.");
        return;
    }
    json_t *outcome = parsed(answer.text), *turn = make("I", (json_int_t)server->world->turn);
    publish(server, caller_id(exchange),
            make("{s:s, s:O, s:O?}", "event", "command", "key", get(exchange->receipt, "key"), "turn", turn));
    reply(exchange, make("{s:O?, s:O?, s:O}", "turn", turn, "made", get(outcome, "made"), "news",
                         news_for(get(outcome, "events"), player)));
}

void check_command(Exchange *exchange)
{
    json_t *request = make("{s:s, s:O}", "player", player_of(caller_id(exchange)), "command", exchange->body);
    reply_as_engine(exchange, machine_ask(exchange->server->world->machine, "check", request), "command.");
}

void list_reports(Exchange *exchange)
{
    json_t *reports = make("[]");
    FOR_EACH_JSON (row, store_rows(exchange->server->store, LIST_REPORTS,
                                   WITH(WHOLE(caller_id(exchange)), WHOLE(page_start(exchange)), WHOLE(PAGE_ROWS))))
        json_array_append(reports, get(row, "body"));
    reply(exchange, make("{s:O}", "reports", reports));
}

void get_report(Exchange *exchange)
{
    json_t *row =
        store_row(exchange->server->store, FIND_REPORT, WITH(WHOLE(caller_id(exchange)), WHOLE(path_id(exchange))));
    if (row)
        reply_text(exchange, get_text(row, "body"));
    else
        refuse(exchange, 404, "id", "you have no such report");
}

void get_books(Exchange *exchange)
{
    Server *server = exchange->server;
    json_t *books = answer_tree(world_view(server, NULL, "books", NULL));
    json_t *save = answer_tree(machine_ask(server->world->machine, "save", NULL));
    reply(exchange, make("{s:O?, s:O?, s:O?}", "turn", get(world_status(server), "turn"), "hash", get(save, "hash"),
                         "books", books));
}
