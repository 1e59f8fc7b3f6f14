/* Measures the odds of scripted boards of orders, in CPU time on one thread: trials a second, and the time and memory
 * of the exact odds. It exits with 1 if exact odds take a second or 256 MiB. */
#include "bench.h"
#include "lab/odds.h"
#include "rules/library.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

enum { TRIALS = 500000, MOST_MIB = 256 };

static const struct {
    const char *name;
    int lanes, turns;
} BOARDS[] = {{"a duel", 1, 1}, {"five attacks", 5, 1}, {"four attacks, for two turns", 4, 2}};

/* In each lane three riflemen attack three, and go on attacking. The lanes' defenders have different cover. */
static const Scenario *lanes_of_attack(Context *context, int lanes, int turns)
{
    static const char *const COVER[] = {"grass", "trenches", "forest", "town", "dirt"};
    Arena *arena = context->arena;
    const char *tiles = "", *red = "", *blue = "", *orders = "", *later = "";
    for (int y = 0; y < lanes; y++) {
        tiles = arena_format(arena, "%s{at: [2, %d], type: %s}, ", tiles, y, COVER[y]);
        red = arena_format(arena, "%s{id: r%d, type: rifleman, figures: 3, at: [0, %d]}, ", red, y, y);
        blue = arena_format(arena, "%s{id: b%d, type: rifleman, figures: 3, at: [2, %d]}, ", blue, y, y);
        orders = arena_format(arena, "%s{unit: r%d, order: move, path: [[1, %d], [2, %d]]}, ", orders, y, y, y);
    }
    for (int turn = 1; turn < turns; turn++) later = arena_format(arena, "%s{}, ", later);
    const char *text = arena_format(arena,
                                    "{mode: orders, rules: trench, board: {size: [20, 13], tiles: [%s]}, sides: "
                                    "{red: {units: [%s]}, blue: {units: [%s]}}, turns: [{orders: {red: [%s]}}, %s]}",
                                    tiles, red, blue, orders, later);
    const Value *document = document_parse(context, (Source){"lanes.yaml", text, strlen(text)}, DOCUMENT_LIMITS);
    return document ? scenario_read(context, &(Library){0}, document) : NULL;
}

/* Returns whether the exact odds kept within their marks. */
static bool measure(Context *context, const char *name, const Scenario *scenario)
{
    double start = cpu_seconds();
    if (!scenario || !odds_forecast(context, scenario, &(OddsOptions){.trials = TRIALS})) return false;
    double sampled = cpu_seconds();
    if (!odds_forecast(context, scenario, &(OddsOptions){.method = FRAY_METHOD_EXACT})) return false;
    double exact = cpu_seconds() - sampled;
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    long mib = usage.ru_maxrss / 1024;
    printf("%-28s  %15.0f  %7.3f  %8ld\n", name, TRIALS / (sampled - start), exact, mib);
    return exact < 1 && mib < MOST_MIB;
}

int main(void)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    bool holds = true;
    printf("%-28s  %15s  %7s  %8s\n", "board", "trials a second", "exact s", "peak MiB");
    for (size_t i = 0; i < COUNT_OF(BOARDS); i++)
        holds &= measure(&context, BOARDS[i].name, lanes_of_attack(&context, BOARDS[i].lanes, BOARDS[i].turns));
    if (diagnostics.count) fprintf(stderr, "%s\n", diagnostics.items[0].message);
    diagnostics_clear(&diagnostics);
    arena_free(&arena);
    return !holds;
}
