#include "engine.h"

#include "input.h"
#include "term/chart.h"
#include "term/numbers.h"

#include <fray/fray.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct Progress {
    double start, last_drawn; /* in seconds; the second is 0 until it is drawn */
} Progress;

static FrayEngine *engine;
static const char *last_reply;
static json_t *parsed;

void engine_open(void)
{
    engine = or_exit(fray_open());
    fray_set_resolver(engine, input_resolve, NULL);
}

void engine_close(void)
{
    json_decref(parsed);
    fray_close(engine);
}

static double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static const char *duration_text(double seconds)
{
    if (seconds < 100) return format("%.0f s", seconds);
    return seconds < 6000 ? format("%.0f min", seconds / 60) : format("%s h", fixed(seconds / 3600, 0));
}

static void draw_progress(void *user, uint64_t done, uint64_t total)
{
    enum { WIDTH = 20 };
    static const double DELAY = 0.4, INTERVAL = 0.2;
    Progress *progress = user;
    double now = seconds_now(), spent = now - progress->start;
    if (spent < DELAY || now - progress->last_drawn < INTERVAL || done == 0 || done >= total) return;
    progress->last_drawn = now;
    double share = (double)done / (double)total;
    paint_for(stderr);
    fprintf(stderr, "\r%s %2d%%, about %s left; Ctrl-C stops\033[K", gauge(share, WIDTH, GREEN), (int)(100 * share),
            duration_text(spent / share - spent));
    paint_for(stdout);
}

static void cancel(int signal_number)
{
    (void)signal_number;
    fray_cancel(engine);
}

const char *engine_ask(const json_t *request)
{
    char *text = or_exit(json_dumps(request, JSON_COMPACT));
    Progress progress = {seconds_now()};
    fray_set_progress(engine, is_terminal(stderr) ? draw_progress : NULL, &progress);
    /* With no SA_RESTART, Ctrl-C also ends a wait for standard input. */
    struct sigaction before, during = {.sa_handler = cancel};
    sigaction(SIGINT, &during, &before);

    last_reply = fray_call(engine, text);

    sigaction(SIGINT, &before, NULL);
    fray_set_progress(engine, NULL, NULL);
    if (progress.last_drawn > 0) fputs("\r\033[K", stderr);
    free(text);
    return last_reply;
}

const char *engine_ask_for_events(json_t *request)
{
    json_object_set_new(request, "events", json_true());
    engine_ask(request);
    if (fray_last_status(engine) != FRAY_OVER_LIMIT) return last_reply;
    json_object_set_new(request, "events", json_false());
    return engine_ask(request);
}

const char *engine_last_reply(void)
{
    return last_reply;
}

json_t *engine_parse(const char *reply)
{
    json_decref(parsed);
    parsed = or_exit(json_loads(reply, 0, NULL));
    return parsed;
}

bool engine_succeeded(void)
{
    return fray_last_status(engine) == FRAY_OK;
}
