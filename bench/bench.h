/* What the benchmarks share: a clock, and scenarios from files. Any error ends the program. */
#ifndef FRAY_BENCH_BENCH_H
#define FRAY_BENCH_BENCH_H

#include "battle/battle.h"
#include "io/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static inline void require(const Context *context)
{
    if (context_ok(context)) return;
    fprintf(stderr, "%s\n", context->diagnostics->count ? context->diagnostics->items[0].message : "out of memory");
    exit(EXIT_FAILURE);
}

static inline const char *read_file(void *user, const char *path, size_t most, Source *source)
{
    FILE *file = fopen(path, "rb");
    if (!file) return "it cannot be opened";
    char *bytes = ARENA_NEW(user, char, most + 1);
    source->size = bytes ? fread(bytes, 1, most + 1, file) : 0;
    source->bytes = bytes;
    fclose(file);
    return NULL;
}

static inline Battle *load(Context *context, const char *path)
{
    Library library = {.files = {.resolve = read_file, .user = context->arena}};
    const Value *document = files_read(context, &library.files, path, NULL, DOCUMENT_LIMITS);
    const Scenario *scenario = document ? scenario_read(context, &library, document) : NULL;
    Battle *battle = scenario ? battle_create(context->arena, scenario, &(BattleSetup){0}) : NULL;
    require(context);
    return battle;
}

/* Each battle starts afresh from the loaded scenario. */
static inline double seconds_a_battle(Battle *battle, uint64_t trials)
{
    double start = cpu_seconds();
    for (uint64_t trial = 0; trial < trials; trial++) battle_run(battle, 0, trial, (Meter){.budget = UINT64_MAX});
    return (cpu_seconds() - start) / (double)trials;
}

#endif
