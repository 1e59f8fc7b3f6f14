/* What the benchmarks of territory wars share: a war on the arcane pack's twenty territories, and commands as JSON. */
#ifndef FRAY_BENCH_WARS_H
#define FRAY_BENCH_WARS_H

#include "bench.h"
#include "io/json.h"
#include "war/file.h"
#include "war/state.h"

#include <string.h>

static inline const Value *parse(Context *context, const char *json)
{
    return json_read(context, (Source){.bytes = json, .size = strlen(json)}, DOCUMENT_LIMITS);
}

static inline const WarRules *rules_with(Context *context, const char *settings)
{
    const Value *file = parse(context, arena_format(context->arena, "{\"wars\": {%s}}", settings));
    const WarRules *rules = war_file_rules(context, &(Library){0}, file);
    require(context);
    return rules;
}

/* The host's command, read from JSON and with its events written as JSON, as a call would. `keys` starts at its name.
 */
PRINTF_LIKE(2, 3) static inline void command(War *war, const char *keys, ...)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    va_list arguments;
    va_start(arguments, keys);
    const char *text = arena_format(&arena, "{\"command\": %s}", arena_vformat(&arena, keys, arguments));
    va_end(arguments);
    Value *events = value_new(&arena, VALUE_LIST);
    war_command(&context, war, THE_HOST, parse(&context, text), events);
    json_write(&arena, events);
    require(&context);
    arena_free(&arena);
}

/* Guild g is "gG", and its members are "gG.0", "gG.1" and so on. */
static inline void add_guild(War *war, int guild, int rating, int members)
{
    for (int i = 0; i < members; i++) {
        command(war, "\"enrol\", \"players\": \"g%d.%d\"", guild, i);
        if (i)
            command(war, "\"admit\", \"guild\": \"g%d\", \"player\": \"g%d.%d\"", guild, guild, i);
        else
            command(war, "\"found\", \"guild\": \"g%d\", \"leader\": \"g%d.0\", \"rating\": %d", guild, guild, rating);
    }
}

static inline void sign_up(War *war, int guild, int member, const Territory *territory)
{
    command(war, "\"sign_up\", \"player\": \"g%d.%d\", \"territory\": \"%s\"", guild, member, territory->place->id);
}

typedef int Judge(const Match *match, Dice *dice);

/* Starts the coming war, and reports every match as the judge decides. */
static inline void fight_war(War *war, Judge *judge, Dice *dice)
{
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Context context = {&arena, &diagnostics};
    war_advance(&context, war, war->starts, NULL);
    while (war->phase == PHASE_FIGHTING) {
        List due = war_due_matches(&context, war);
        require(&context);
        FOR_EACH_ITEM (const Match, match, due)
            command(war, "\"report\", \"match\": %lld, \"winner\": \"%s\", \"payout\": true", (long long)match->number,
                    MATCH_SIDE_NAMES[judge(match, dice)]);
    }
    arena_free(&arena);
}

#endif
