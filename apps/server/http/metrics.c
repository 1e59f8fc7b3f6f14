#include "http/metrics.h"

#include "http/http.h"
#include "http/streams.h"
#include "play/games.h"
#include "play/world.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/resource.h>

static const double BOUNDS[LATENCY_BUCKETS] = {0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 10};

Metrics *metrics_new(void)
{
    size_t routes = 0;
    while (ROUTES[routes].method) routes++;
    Metrics *metrics = must(calloc(1, sizeof *metrics + (routes + 1) * sizeof metrics->by_route[0]));
    metrics->routes = routes;
    return metrics;
}

void metrics_count_request(Metrics *metrics, const Route *route, int status, double seconds)
{
    metrics->by_route[route ? (size_t)(route - ROUTES) : metrics->routes][status / 100]++;
    metrics->requests++;
    metrics->request_seconds += seconds;
    for (int i = 0; i < LATENCY_BUCKETS; i++) metrics->slower[i] += seconds > BOUNDS[i];
}

static void describe(FILE *text, const char *name, const char *kind, const char *help)
{
    fprintf(text, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, kind);
}

static void write_one(FILE *text, const char *name, const char *kind, const char *help, double value)
{
    describe(text, name, kind, help);
    fprintf(text, "%s %.15g\n", name, value);
}

static void write_requests(FILE *text, const Metrics *metrics)
{
    describe(text, "fray_requests_total", "counter", "Requests, by route and class of status.");
    for (size_t route = 0; route <= metrics->routes; route++)
        for (int class = 0; class < STATUS_CLASSES; class ++)
            if (metrics->by_route[route][class])
                fprintf(text, "fray_requests_total{route=\"%s\",status=\"%dxx\"} %" PRId64 "\n",
                        route < metrics->routes ? ROUTES[route].name : "other", class, metrics->by_route[route][class]);

    describe(text, "fray_request_seconds", "histogram", "From a whole request to the start of its reply.");
    for (int i = 0; i < LATENCY_BUCKETS; i++)
        fprintf(text, "fray_request_seconds_bucket{le=\"%g\"} %" PRId64 "\n", BOUNDS[i],
                metrics->requests - metrics->slower[i]);
    fprintf(text, "fray_request_seconds_bucket{le=\"+Inf\"} %" PRId64 "\n", metrics->requests);
    fprintf(text, "fray_request_seconds_sum %.6f\nfray_request_seconds_count %" PRId64 "\n", metrics->request_seconds,
            metrics->requests);
}

static void write_state(FILE *text, const Server *server)
{
    const Metrics *metrics = server->metrics;
    int games = 0;
    for (const Game *game = server->games; game; game = game->next) games++;
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    double cpu = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                 (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;

    write_one(text, "fray_commands_total", "counter", "Commands that were applied.", (double)metrics->commands);
    write_one(text, "fray_commits_total", "counter", "Transactions put on the disk.", (double)metrics->commits);
    write_one(text, "fray_failed_commits_total", "counter", "Transactions undone.", (double)metrics->failed_commits);
    write_one(text, "fray_turns_total", "counter", "Turns that this process has run.", (double)metrics->turns);
    write_one(text, "fray_turn_seconds", "gauge", "How long the last turn took.", metrics->turn_seconds);
    write_one(text, "fray_turn", "gauge", "The turn being ordered.", (double)server->world->turn);
    write_one(text, "fray_connections", "gauge", "Open connections.", http_connections(server->http));
    write_one(text, "fray_streams", "gauge", "Open event streams.", streams_count(server->streams));
    write_one(text, "fray_games", "gauge", "Live games.", games);
    write_one(text, "fray_forecasts", "gauge", "Forecasts running or waiting.",
              workers_load(server->workers, LANE_FORECASTS));
    write_one(text, "process_cpu_seconds_total", "counter", "Processor time, user and system.", cpu);
}

const char *metrics_text(const Server *server)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *text = must(open_memstream(&bytes, &size));
    write_requests(text, server->metrics);
    write_state(text, server);
    fclose(text);
    const char *whole = printed("%s", bytes);
    free(bytes);
    return whole;
}
