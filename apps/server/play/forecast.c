#include "play/forecast.h"

#include "play/world.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WAITING = 64, MOST_AN_ACCOUNT = 6, BATTLES_A_BUDGET = 20, MOST_STATES = 5000000, SMALL_BATTLE = 100000 };

typedef struct Forecast {
    Job job;
    Exchange *exchange;
    const char *kind, *call; /* `kind` is the machine's, or NULL */
    json_t *request, *save, *journal, *rules;
    int64_t budget;
    Answer answer;
    struct Forecast *next;
} Forecast;

int64_t battle_budget(const Server *server)
{
    return server_limit(server, "forecast_strikes") / BATTLES_A_BUDGET;
}

/* One trial goes first, with twice its share of the budget. What is far too large is so refused at once, and not when
 * the whole budget has been spent. */
static Answer ask_odds(FrayEngine *engine, json_t *request, int64_t budget)
{
    int64_t trials = get_whole(request, "trials"), most = budget / BATTLES_A_BUDGET;
    int64_t share = trials ? 2 * budget / trials + SMALL_BATTLE : most;
    json_t *one = make("{s:i, s:s, s:b}", "trials", 1, "method", "sampled", "outcomes", false);
    Answer answer = engine_ask(engine, set_whole(merged(request, one), "work_budget", share < most ? share : most));
    if (!answer.ok) return answer;
    return engine_ask(engine,
                      set_whole(request, "work_budget", get_is(request, "method", "exact") ? MOST_STATES : budget));
}

static Answer ask_alone(const Forecast *job)
{
    FrayEngine *engine = job->job.engine;
    json_t *request = set_text(job->request, "call", job->call);
    /* Reading the pack takes longer than most forecasts do. */
    if (strstr(dumped(request), WORLD_PACK))
        engine_ask(engine, make("{s:s, s:s, s:O}", "call", "load_pack", "name", WORLD_PACK, "pack", job->rules));
    return strcmp(job->call, "odds") == 0 ? ask_odds(engine, request, job->budget) : engine_ask(engine, request);
}

static void work(Job *base)
{
    Forecast *job = (Forecast *)base;
    if (!job->kind) {
        job->answer = ask_alone(job);
        return;
    }
    machine_rebuild(base->engine, job->kind, job->save, job->journal);
    job->answer = machine_call(base->engine, job->kind, job->call, job->request);
}

static void answer_exchange(const Forecast *job)
{
    Exchange *exchange = job->exchange;
    FrayStatus status = fray_last_status(job->job.engine);
    if (job->answer.ok)
        reply_text(exchange, job->answer.text);
    else if (status == FRAY_OVER_BUDGET && !get_is(job->request, "method", "exact"))
        refuse(exchange, 422, get(job->request, "trials") ? "trials" : "scenario",
               "this is past the server's budget of %" PRId64 " strikes (forecast_strikes), and of a twentieth of that "
               "for one battle; ask for fewer trials or a smaller battle",
               job->budget);
    else if (status == FRAY_CANCELLED && !exchange->server->stopping)
        refuse(exchange, 422, "scenario", "this took more than %.0f s (forecast_seconds); ask for less",
               job->job.seconds);
    else
        refuse_as_engine(exchange, job->answer.text, NULL);
}

static void finish(Job *base)
{
    Forecast *job = (Forecast *)base, **link = &job->exchange->server->forecasts;
    while (*link != job) link = &(*link)->next;
    *link = job->next;
    answer_exchange(job);
    fray_close(base->engine);
    json_decref(job->request);
    json_decref(job->save);
    json_decref(job->journal);
    json_decref(job->rules);
    free(job);
}

static bool has_room(Exchange *exchange)
{
    int own = 0;
    for (const Forecast *job = exchange->server->forecasts; job; job = job->next)
        own += caller_id(job->exchange) == caller_id(exchange);
    if (own < MOST_AN_ACCOUNT && workers_load(exchange->server->workers, LANE_FORECASTS) < MOST_WAITING)
        return admit(exchange, "forecasts_per_minute", dumped(get(exchange->caller, "id")));
    reply_header(exchange, "Retry-After", "1");
    refuse(exchange, 429, NULL, "an account may have %d forecasts under way, and the server %d; try again in a moment",
           MOST_AN_ACCOUNT, MOST_WAITING);
    return false;
}

void forecast_on(Exchange *exchange, const Machine *machine, const char *verb, json_t *request)
{
    Server *server = exchange->server;
    if (!has_room(exchange)) return;
    Forecast *job = must(malloc(sizeof *job));
    *job = (Forecast){{work, finish, must(fray_open()), (double)server_limit(server, "forecast_seconds")},
                      exchange,
                      .call = verb,
                      .request = json_deep_copy(request),
                      .rules = json_incref(world_rules(server)),
                      .budget = server_limit(server, "forecast_strikes"),
                      .next = server->forecasts};
    if (machine) {
        job->kind = machine->kind;
        job->save = json_incref(machine->save);
        job->journal = json_copy(machine->journal);
    }
    server->forecasts = job;
    workers_add(server->workers, LANE_FORECASTS, &job->job);
}

void forecast(Exchange *exchange, const char *call, json_t *request)
{
    forecast_on(exchange, NULL, call, request);
}
