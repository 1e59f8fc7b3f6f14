/* The lab: the engine's own calls on a scenario that the caller wrote. The shapes admit no key that names a file, asks
 * for threads or sets a budget. */
#include "api/handlers.h"
#include "base/secret.h"
#include "play/forecast.h"

#include <string.h>

enum { SHARE_ID_LENGTH = 20 };

static json_t *with_seed(json_t *request)
{
    return merged(make("{s:s}", "seed", printed("%.9s", secret_seed())), request);
}

/* A scenario's own keys may stand beside the forecast's. */
static json_t *with_scenario_apart(const Exchange *exchange)
{
    json_t *known = get(get(exchange->server->schemas, exchange->route->request), "properties");
    json_t *request = make("{}"), *scenario = make("{}"), *value = NULL;
    const char *key = NULL;
    json_object_foreach (exchange->body, key, value) set(get(known, key) ? request : scenario, key, value);
    if (!get(request, "scenario")) return set(request, "scenario", scenario);
    return json_object_size(scenario) ? NULL : request;
}

void post_odds(Exchange *exchange)
{
    json_t *request = with_scenario_apart(exchange);
    if (request)
        forecast(exchange, "odds", with_seed(request));
    else
        refuse(exchange, 400, "scenario", "beside \"scenario\", this route takes seed, trials, method and outcomes");
}

void post_battle(Exchange *exchange)
{
    json_t *request = merged(make("{s:s}", "detail", "auto"), with_seed(exchange->body));
    forecast(exchange, "battle", set_whole(request, "work_budget", battle_budget(exchange->server)));
}

void post_tactic(Exchange *exchange)
{
    json_t *request = merged(exchange->body, NULL);
    forecast(exchange, "tactic", set_whole(request, "work_budget", server_limit(exchange->server, "forecast_strikes")));
}

/* The call has the name that ends the route's path. */
void post_call(Exchange *exchange)
{
    forecast(exchange, strrchr(exchange->route->path, '/') + 1, exchange->body);
}

void create_share(Exchange *exchange)
{
    if (!admit(exchange, "shares_per_minute", dumped(get(exchange->caller, "id")))) return;
    const char *body = dumped(exchange->body), *id = printed("%.*s", SHARE_ID_LENGTH, secret_digest(body));
    store_write(exchange->server->store, ADD_SHARE, WITH(TEXT(id), WHOLE(caller_id(exchange)), TEXT(body)));
    reply(exchange, make("{s:s}", "id", id));
}

void get_share(Exchange *exchange)
{
    json_t *share = store_row(exchange->server->store, FIND_SHARE, WITH(TEXT(get_text(exchange->arguments, "name"))));
    if (share)
        reply_text(exchange, get_text(share, "body"));
    else
        refuse(exchange, 404, "name", "nothing has been shared under this link");
}
