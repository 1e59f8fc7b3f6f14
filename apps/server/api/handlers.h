/* What answers each route. routes.c says which does what, and for whom. */
#ifndef FRAY_SERVER_HANDLERS_H
#define FRAY_SERVER_HANDLERS_H

#include "http/route.h"
#include "play/engine.h"
#include "play/records.h"

/* about.c */
Handler get_health, get_openapi, get_metrics, get_server;
/* accounts.c */
Handler create_account, create_session, end_session, get_me, change_password, reset_password, claim_host;
/* As the shape Account; NULL for a stranger. */
json_t *caller_account(const Exchange *exchange);
/* host.c */
Handler list_accounts, set_ban, create_reset, list_invitations, create_invitation, remove_invitation, list_keys,
    create_key, remove_key, set_registration, list_records, move_clock;
/* lab.c */
Handler post_odds, post_battle, post_tactic, post_call, create_share, get_share;
/* lobby.c */
Handler get_world, get_rules, join_world, leave_world, set_ready, start_world, set_paused, end_turn, add_bots,
    open_lobby;
/* realm.c */
Handler get_view, post_command, check_command, list_reports, get_report, get_books;
/* wars.c */
Handler get_wars, get_calendar, post_ruling, post_war_command, get_match;
/* games.c */
Handler list_games, create_game, get_game, get_options, get_battle, check_orders, weigh_orders, suggest_orders,
    submit_orders, set_away;

static inline int64_t path_id(const Exchange *exchange)
{
    return get_whole(exchange->arguments, "id");
}

static inline void reply_done(Exchange *exchange)
{
    reply_text(exchange, "{}");
}

/* With the engine's reply, or its refusal. `prefix` is cut from the paths in that, and may be NULL. */
static inline void reply_as_engine(Exchange *exchange, Answer answer, const char *prefix)
{
    if (answer.ok)
        reply_text(exchange, answer.text);
    else
        refuse_as_engine(exchange, answer.text, prefix);
}

/* Whether the world is running and can take a command now. If not, the exchange is refused, or held until the turn has
 * been run. */
bool world_takes_commands(Exchange *exchange);

/* The action is the route's name. */
static inline void put_on_record(const Exchange *exchange, json_t *details)
{
    record_action(exchange->server, get_text(exchange->caller, "name"), exchange->route->name, details);
}

#endif
