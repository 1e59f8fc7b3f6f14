/* Counts, in Prometheus's text format. They name no player and show nothing that is hidden. */
#ifndef FRAY_SERVER_METRICS_H
#define FRAY_SERVER_METRICS_H

#include "http/route.h"

enum { LATENCY_BUCKETS = 9, STATUS_CLASSES = 6 };

typedef struct Metrics {
    int64_t commands, commits, failed_commits, turns;
    double turn_seconds;

    int64_t slower[LATENCY_BUCKETS], requests;
    double request_seconds;
    size_t routes;
    int64_t by_route[][STATUS_CLASSES]; /* the last row is for what is no route */
} Metrics;

/* To be freed with free. */
Metrics *metrics_new(void);
void metrics_count_request(Metrics *metrics, const Route *route, int status, double seconds);
const char *metrics_text(const Server *server);

#endif
